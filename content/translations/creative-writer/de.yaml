# German. Model-translated; corrections are welcome.

money:
  amount: "{amount} $"
  negative: −{amount} $

house:
  badge: Hausregel
  key: markiert eine Regel dieses Kits, die im Original fehlt.
  on_card: Hausregel dieses Kits

effects:
  popularity: <b>{signed}</b> Beliebtheit.
  popularity_if:
    plus: <b>{signed} extra</b> in {family}-Medien.
    minus: <b>{amount} weniger</b> in {family}-Medien.
  popularity_with:
    plus: <b>{signed} extra</b> mit {theme}-Setting.
    minus: <b>{amount} weniger</b> mit {theme}-Setting.
  pitch: <b>{signed}</b> auf deinen Verlagswurf.
  reroll: "Nach misslungenem Verlagswurf spielen: <b>Würfle neu</b>."
  similar_media: Nimmt dieser Verlag ein Medium einer Familie, nimmt er <b>die ganze Familie</b>.
  market:
    plus: <b>Dauerhaft.</b> Die Basis aller Verlage ist für {family}-Medien <b>{amount} höher</b>.
    minus: <b>Dauerhaft.</b> Die Basis aller Verlage ist für {family}-Medien <b>{amount} niedriger</b>.
  close: "<b>Dauerhaft.</b> Schließe einen Verlag: keine Verträge, keine Tantiemen."
  money:
    plus: Nimm <b>{amount} $</b>.
    minus: Zahle <b>{amount} $</b>.
  draw:
    one: Zieh <b>{count} Karte</b>.
    other: Zieh <b>{count} Karten</b>.
  restore: Eins deiner verramschten Bücher ist <b>wieder frisch</b>.
  scrap: Du darfst aus einem deiner Entwürfe <b>eine Karte abwerfen</b>.

hostile_effects:
  popularity: <b>{signed}</b> Beliebtheit für fremden Entwurf
  pitch: <b>{signed}</b> auf fremden Verlagswurf

card:
  family: "{family}-Medium."
  theme: "{theme}-Setting."
  lasts: "Immer nur eins:"
  bonus: "Helles Symbol:"
  stays_with_player: Leg die Karte dann neben dein Tableau.
  stays_with_manuscript: Leg die Karte dann unter das Manuskript.
  more: <b>{signed} extra</b>
  less: <b>{amount} weniger</b>

board:
  tagline: Ein Spiel um Ehrgeiz und Porto
  piles:
    deck:
      name: Stapel
      note: Verdeckt
    discards:
      name: Ablage
      note: Offen
    lasting:
      name: Dauerereignis
      note: Immer nur eins
  score: Ziel
  base: Basis
  any_medium: Jedes Medium
  start: Start

banknote:
  bank: Tantiemen
  in_words:
    one: "{name} Dollar"
    other: "{name} Dollar"

mat:
  career: "Karriere: veröffentlichte Bücher"
  published: Erschienen
  published_note: "Medium und Marker obenauf.<br>Aufrecht ist <b>frisch</b>.<br>Quer ist <b>verramscht</b>: −1."
  draft: Entwurf {number}
  required: nur eine
  optional: optional

box:
  tagline: Ein Spiel um Ehrgeiz und Porto
  players: 2 bis 6 Personen
  spine: "{count} Karten[ · Band {number} von {total}]"
  headline: In dir steckt ein Buch.
  before_example: Vielleicht sogar
  blurb: Finde fünf mutige Verlage, verdirb deinen Freunden die Entwürfe und lebe von den Tantiemen.
  credit: Ein inoffizielles Kit zum Spiel von Curufea

rulebook:
  between_titles: " und "

report:
  document_title: "{campaign}, Partie {number}[: {title}]"
  untitled_game: Partie {number}
  dateline: Partie {number} · {writers}[ · {rounds}][ · {date}]
  list: "[{earlier} und ]{last}"
  counts:
    book:
      zero: keine Bücher
      one: "{count} Buch"
      other: "{count} Bücher"
    game:
      zero: keine Partien
      one: "{count} Partie"
      other: "{count} Partien"
    round:
      zero: keine Runden
      one: "{count} Runde"
      other: "{count} Runden"
    Tour:
      zero: keine Lesereisen
      one: "{count} Lesereise"
      other: "{count} Lesereisen"
    writer:
      zero: keine Autoren
      one: "{count} Autor"
      other: "{count} Autoren"
    anything:
      zero: 0 × {noun}
      one: "{count} × {noun}"
      other: "{count} × {noun}"
  headings:
    result: Das Ergebnis
    so_far: Zwischenstand
    race: Das Rennen ums Geld
    shelves: Die Regale
    shelf: Das Regal von {name}
    story: So lief es
  verdict:
    nobody: Noch sitzt niemand am Tisch
    won:
      one: "{names} gewinnt"
      other: "{names} teilen sich den Sieg"
    leading:
      one: "{names} führt"
      other: "{names} liegen gleichauf"
  citation:
    ahead:
      one: "Bilanz: {score}[ und {books}][, {lead} vor {next}]."
      other: "Bilanz: je {score}[ und {books}][, {lead} vor {next}]."
    level_on_money:
      one: "Bilanz: {score}[ und {books}]. Beim Geld gleichauf mit {next}, aber mehr veröffentlicht (eine Hausregel)."
      other: "Bilanz: je {score}[ und {books}]. Beim Geld gleichauf mit {next}, aber mehr veröffentlicht (eine Hausregel)."
    bestseller: "{name} hatte zuerst fünf Bücher und ist BestSeller."
    not_over: Die Partie ist nicht vorbei.
  bestseller: BestSeller
  career: "{books}[, {tours}][, {bonus} als BestSeller]"
  unpublished: Nichts veröffentlicht. Es soll aber sehr gut vorangehen.
  untitled_book: Ohne Titel Nr. {number}
  pitch:
    with_medium: "{cards}[, verdorben durch {hostile}]."
    without_medium: Ein Werk {cards}[, verdorben durch {hostile}].
    without_cards: Niemand weiß mehr, worum es ging[, verdorben durch {hostile}].
    another_of_a_type: und {name}
  fates:
    remaindered: Verramscht
    out_of_print: Vergriffen
  events:
    publish: "{name} veröffentlicht „{title}“[ für {royalty}]."
    tour: "{name} geht auf Lesereise[ und verdient {takings}]."
    tour_and_decline: "{name} geht auf Lesereise[ und verdient {takings}], doch der Absatz sinkt."
    restore: "{name} legt „{title}“ neu auf."
    cash: "{name} hat {cash}."
  race_key:
    by_round: Bargeld, Runde für Runde.
    by_event: Bargeld, in der Folge der Ereignisse.
    marks: Jede Markierung ist ein Buch.
    arrow: Der Pfeil ist der BestSeller-Bonus.
  pictures:
    photo: Ein Bild aus der Partie
    covers: Die Cover der Bücher von {name}
  credit: Creative Writer ist ein Spiel von Curufea. Dieses Kit ist inoffiziell. Die Symbole stammen von Phosphor, die Porträts von Open Peeps.
