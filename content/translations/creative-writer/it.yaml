# Italian. Model-translated; corrections are welcome.

money:
  amount: "{amount} $"
  negative: −{amount} $

house:
  badge: variante
  key: indica una regola del kit, assente nell’originale.
  on_card: variante di questo kit

effects:
  popularity: <b>{signed}</b> popolarità.
  popularity_if:
    plus: <b>{signed} in più</b> nei media {family}.
    minus: <b>{amount} in meno</b> nei media {family}.
  popularity_with:
    plus: <b>{signed} in più</b> con Scenario {theme}.
    minus: <b>{amount} in meno</b> con Scenario {theme}.
  pitch: <b>{signed}</b> al tuo tiro di pubblicazione.
  reroll: "Giocala se fallisci il tiro di pubblicazione: <b>ritira</b>."
  similar_media: Se questo editore accetta un media di una famiglia, accetta <b>tutta la famiglia</b>.
  market:
    plus: <b>Duraturo.</b> La base di ogni editore <b>sale di {amount}</b> nei media {family}.
    minus: <b>Duraturo.</b> La base di ogni editore <b>scende di {amount}</b> nei media {family}.
  close: "<b>Duraturo.</b> Chiudi un editore: non firma contratti e non paga diritti."
  money:
    plus: Prendi <b>{amount} $</b>.
    minus: Paga <b>{amount} $</b>.
  draw:
    one: Pesca <b>{count} carta</b>.
    other: Pesca <b>{count} carte</b>.
  restore: Un tuo libro Svenduto <b>torna una novità</b>.
  scrap: Puoi <b>scartare una carta</b> da una tua bozza.

hostile_effects:
  popularity: <b>{signed}</b> popolarità a una bozza rivale
  pitch: <b>{signed}</b> al tiro di pubblicazione rivale

card:
  family: Media {family}.
  theme: Scenario {theme}.
  lasts: "Uno alla volta:"
  bonus: "Simbolo chiaro:"
  stays_with_player: Poi lasciala accanto alla tua plancia.
  stays_with_manuscript: Poi lasciala sotto quel manoscritto.
  more: <b>{signed} in più</b>
  less: <b>{amount} in meno</b>

board:
  tagline: Un gioco di ambizione e francobolli
  piles:
    deck:
      name: Mazzo
      note: A faccia in giù
    discards:
      name: Scarti
      note: A faccia in su
    lasting:
      name: Evento duraturo
      note: Uno alla volta
  score: Soglia
  base: Base
  any_medium: Tutti i media
  start: Via

banknote:
  bank: Diritti
  in_words:
    one: "{name} dollaro"
    other: "{name} dollari"

mat:
  career: "Carriera: totale libri pubblicati"
  published: Pubblicato
  published_note: "Media e segnalino in cima.<br>Diritto: <b>novità</b>.<br>Di traverso: <b>Svenduto</b>, −1."
  draft: Bozza {number}
  required: solo una
  optional: facoltativa

box:
  tagline: Un gioco di ambizione e francobolli
  players: Da 2 a 6 giocatori
  spine: "{count} carte[ · volume {number} di {total}]"
  headline: Hai un libro nel cassetto.
  before_example: Potrebbe perfino essere
  blurb: Trova cinque editori coraggiosi, rovina le bozze degli amici e vivi di diritti d’autore.
  credit: Un kit non ufficiale del gioco di Curufea

rulebook:
  between_titles: " e "

report:
  document_title: "{campaign}, partita {number}[: {title}]"
  untitled_game: Partita {number}
  dateline: Partita {number} · {writers}[ · {rounds}][ · {date}]
  list: "[{earlier} e ]{last}"
  counts:
    book:
      zero: nessun libro
      one: "{count} libro"
      other: "{count} libri"
    game:
      zero: nessuna partita
      one: "{count} partita"
      other: "{count} partite"
    round:
      zero: nessun round
      one: "{count} round"
      other: "{count} round"
    Tour:
      zero: nessun Tour
      one: "{count} Tour"
      other: "{count} Tour"
    writer:
      zero: nessuno scrittore
      one: "{count} scrittore"
      other: "{count} scrittori"
    anything:
      zero: 0 × {noun}
      one: "{count} × {noun}"
      other: "{count} × {noun}"
  headings:
    result: Il risultato
    so_far: Finora
    race: La corsa al denaro
    shelves: Gli scaffali
    shelf: Lo scaffale di {name}
    story: Com’è andata
  verdict:
    nobody: Al tavolo non c’è ancora nessuno
    won:
      one: Vince {names}
      other: "{names} vincono a pari merito"
    leading:
      one: "{names} è in testa"
      other: "{names} sono alla pari"
  citation:
    ahead:
      one: Con {score}[ e {books}][, {lead} di vantaggio su {next}].
      other: Con {score} a testa[ e {books}][, {lead} di vantaggio su {next}].
    level_on_money:
      one: "Con {score}[ e {books}]: pari con {next} nel denaro, ma con più pubblicazioni (variante)."
      other: "Con {score} a testa[ e {books}]: pari con {next} nel denaro, ma con più pubblicazioni (variante)."
    bestseller: "{name} ha raggiunto cinque libri prima degli altri ed è BestSeller."
    not_over: La partita non è finita.
  bestseller: BestSeller
  career: "{books}[, {tours}][, {bonus} come BestSeller]"
  unpublished: Nulla di pubblicato. Pare che proceda benissimo.
  untitled_book: Senza titolo n. {number}
  pitch:
    with_medium: "{cards}[, il tutto rovinato da {hostile}]."
    without_medium: Un’opera {cards}[, rovinata da {hostile}].
    without_cards: Nessuno ricorda di cosa parlasse[, il tutto rovinato da {hostile}].
    another_of_a_type: e {name}
  fates:
    remaindered: Svenduto
    out_of_print: Fuori catalogo
  events:
    publish: "{name} pubblica «{title}»[ per {royalty}]."
    tour: "{name} va in tour[ e incassa {takings}]."
    tour_and_decline: "{name} va in tour[ e incassa {takings}], ma le vendite calano."
    restore: "{name} rilancia «{title}»."
    cash: "{name} ha {cash}."
  race_key:
    by_round: Contanti, round per round.
    by_event: Contanti, nell’ordine degli eventi.
    marks: Ogni segno è un libro.
    arrow: La freccia è il bonus del BestSeller.
  pictures:
    photo: Un’immagine della partita
    covers: Le copertine dei libri di {name}
  credit: Creative Writer è un gioco di Curufea. Questo kit non è ufficiale. Le icone sono di Phosphor e i ritratti di Open Peeps.
