# Swedish. Model-translated; corrections are welcome.

money:
  amount: "{amount} $"
  negative: −{amount} $

house:
  badge: husregel
  key: visar en regel som inte finns i originalspelet.
  on_card: satsens husregel

effects:
  popularity: <b>{signed}</b> popularitet.
  popularity_if:
    plus: <b>{signed} extra</b> i {family}-medier.
    minus: <b>{amount} mindre</b> i {family}-medier.
  popularity_with:
    plus: <b>{signed} extra</b> med {theme}-miljö.
    minus: <b>{amount} mindre</b> med {theme}-miljö.
  pitch: <b>{signed}</b> på ditt utgivningsslag.
  reroll: "Spela när ditt utgivningsslag misslyckas: <b>slå om</b>."
  similar_media: Tar förlaget ett medium i en familj, tar det <b>hela familjen</b>.
  market:
    plus: <b>Varaktig.</b> Alla förlags bas är <b>{amount} högre</b> för {family}-medier.
    minus: <b>Varaktig.</b> Alla förlags bas är <b>{amount} lägre</b> för {family}-medier.
  close: "<b>Varaktig.</b> Stäng ett förlag: det sluter inga avtal och betalar ingen royalty."
  money:
    plus: Ta <b>{amount} $</b>.
    minus: Betala <b>{amount} $</b>.
  draw:
    one: Dra <b>{count} kort</b>.
    other: Dra <b>{count} kort</b>.
  restore: En av dina reaböcker blir <b>färsk igen</b>.
  scrap: Du får <b>slänga ett kort</b> från ett av dina utkast.

hostile_effects:
  popularity: <b>{signed}</b> popularitet på en rivals utkast
  pitch: <b>{signed}</b> på en rivals utgivningsslag

card:
  family: "{family}-medium."
  theme: "{theme}-miljö."
  lasts: "En i taget:"
  bonus: "Ljust märke:"
  stays_with_player: Lägg sedan kortet bredvid din matta.
  stays_with_manuscript: Lägg sedan kortet under det manuset.
  more: <b>{signed} extra</b>
  less: <b>{amount} mindre</b>

board:
  tagline: Ett spel om ärelystnad och porto
  piles:
    deck:
      name: Lek
      note: Baksidan upp
    discards:
      name: Slänghög
      note: Framsidan upp
    lasting:
      name: Varaktig händelse
      note: En i taget
  score: Krav
  base: Bas
  any_medium: Alla medier
  start: Start

banknote:
  bank: Royalty
  in_words:
    one: "{name} dollar"
    other: "{name} dollar"

mat:
  career: "Karriär: utgivna böcker totalt"
  published: Utgiven
  published_note: "Medietyp och markör överst.<br>Stående är <b>färsk</b>.<br>Liggande är <b>på rea</b>: −1."
  draft: Utkast {number}
  required: bara ett
  optional: valfritt

box:
  tagline: Ett spel om ärelystnad och porto
  players: 2 till 6 spelare
  spine: "{count} kort[ · del {number} av {total}]"
  headline: Du bär på en bok.
  before_example: Kanske till och med
  blurb: Hitta fem förlag som vågar, sabba dina vänners utkast och lev gott på royaltyn.
  credit: En inofficiell sats till Curufeas spel

rulebook:
  between_titles: " och "

report:
  document_title: "{campaign}, parti {number}[: {title}]"
  untitled_game: Parti {number}
  dateline: Parti {number} · {writers}[ · {rounds}][ · {date}]
  list: "[{earlier} och ]{last}"
  counts:
    book:
      zero: inga böcker
      one: "{count} bok"
      other: "{count} böcker"
    game:
      zero: inga partier
      one: "{count} parti"
      other: "{count} partier"
    round:
      zero: inga rundor
      one: "{count} runda"
      other: "{count} rundor"
    Tour:
      zero: inga turnéer
      one: "{count} turné"
      other: "{count} turnéer"
    writer:
      zero: inga författare
      one: "{count} författare"
      other: "{count} författare"
    anything:
      zero: 0 × {noun}
      one: "{count} × {noun}"
      other: "{count} × {noun}"
  headings:
    result: Resultatet
    so_far: Hittills
    race: Jakten på pengarna
    shelves: Bokhyllorna
    shelf: I hyllan hos {name}
    story: Så gick det
  verdict:
    nobody: Ingen har satt sig än
    won:
      one: "{names} vinner"
      other: "{names} delar segern"
    leading:
      one: "{names} leder"
      other: "{names} ligger lika"
  citation:
    ahead:
      one: Med {score}[ och {books}][, {lead} före {next}].
      other: Med {score} var[ och {books}][, {lead} före {next}].
    level_on_money:
      one: "Med {score}[ och {books}]: lika med {next} i pengar, men mer utgivet (en husregel)."
      other: "Med {score} var[ och {books}]: lika med {next} i pengar, men mer utgivet (en husregel)."
    bestseller: "{name} var först till fem böcker och är BestSeller."
    not_over: Partiet är inte slut.
  bestseller: BestSeller
  career: "{books}[, {tours}][, {bonus} som BestSeller]"
  unpublished: Inget utgivet. Det sägs gå mycket bra.
  untitled_book: Utan titel nr {number}
  pitch:
    with_medium: "{cards}[, alltihop förstört av {hostile}]."
    without_medium: Ett verk {cards}[, förstört av {hostile}].
    without_cards: Ingen minns vad det handlade om[, förstört av {hostile}].
    another_of_a_type: och {name}
  fates:
    remaindered: På rea
    out_of_print: Utgången
  events:
    publish: "{name} ger ut ”{title}”[ för {royalty}]."
    tour: "{name} turnerar[ och tjänar {takings}]."
    tour_and_decline: "{name} turnerar[ och tjänar {takings}], men försäljningen sjunker."
    restore: "{name} ger nytt liv åt ”{title}”."
    cash: "{name} har {cash}."
  race_key:
    by_round: Kontanter, runda för runda.
    by_event: Kontanter, i händelseordning.
    marks: Varje märke är en bok.
    arrow: Pilen är BestSeller-bonusen.
  pictures:
    photo: En bild från partiet
    covers: Omslagen till böckerna av {name}
  credit: Creative Writer är ett spel av Curufea. Den här satsen är inofficiell. Ikonerna kommer från Phosphor och porträtten från Open Peeps.
