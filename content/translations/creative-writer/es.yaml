# Spanish. Model-translated; corrections are welcome.

money:
  amount: "{amount} $"
  negative: −{amount} $

house:
  badge: regla casera
  key: marca una regla de este kit, no del juego original.
  on_card: regla casera del kit

effects:
  popularity: <b>{signed}</b> de popularidad.
  popularity_if:
    plus: <b>{signed} más</b> en medios {family}.
    minus: <b>{amount} menos</b> en medios {family}.
  popularity_with:
    plus: <b>{signed} más</b> con Escenario {theme}.
    minus: <b>{amount} menos</b> con Escenario {theme}.
  pitch: <b>{signed}</b> a tu tirada de publicación.
  reroll: "Juégala si fallas tu tirada de publicación: <b>tira otra vez</b>."
  similar_media: Si esta editorial acepta un medio de una familia, acepta <b>toda la familia</b>.
  market:
    plus: <b>Duradero.</b> La base de cada editorial <b>sube {amount}</b> en medios {family}.
    minus: <b>Duradero.</b> La base de cada editorial <b>baja {amount}</b> en medios {family}.
  close: "<b>Duradero.</b> Cierra una editorial: no firma contratos ni paga regalías."
  money:
    plus: Cobra <b>{amount} $</b>.
    minus: Paga <b>{amount} $</b>.
  draw:
    one: Roba <b>{count} carta</b>.
    other: Roba <b>{count} cartas</b>.
  restore: Uno de tus libros Saldados <b>vuelve a ser novedad</b>.
  scrap: Puedes <b>descartar una carta</b> de uno de tus borradores.

hostile_effects:
  popularity: <b>{signed}</b> popularidad a un borrador rival
  pitch: <b>{signed}</b> a tirada de publicación rival

card:
  family: Medio {family}.
  theme: Escenario {theme}.
  lasts: "Uno a la vez:"
  bonus: "Insignia clara:"
  stays_with_player: Luego déjala junto a tu tapete.
  stays_with_manuscript: Luego déjala bajo ese manuscrito.
  more: <b>{signed} más</b>
  less: <b>{amount} menos</b>

board:
  tagline: Un juego de ambición y franqueo
  piles:
    deck:
      name: Mazo
      note: Boca abajo
    discards:
      name: Descartes
      note: Boca arriba
    lasting:
      name: Evento duradero
      note: Uno a la vez
  score: Meta
  base: Base
  any_medium: Cualquier medio
  start: Salida

banknote:
  bank: Regalías
  in_words:
    one: "{name} dólar"
    other: "{name} dólares"

mat:
  career: "Carrera: total de libros publicados"
  published: Publicado
  published_note: "Medio y marcador encima.<br>Vertical: <b>novedad</b>.<br>De lado: <b>Saldado</b>, −1."
  draft: Borrador {number}
  required: solo una
  optional: opcional

box:
  tagline: Un juego de ambición y franqueo
  players: De 2 a 6 jugadores
  spine: "{count} cartas[ · tomo {number} de {total}]"
  headline: Llevas un libro dentro.
  before_example: Puede que hasta sea
  blurb: Encuentra cinco editoriales valientes, arruina los borradores de tus amigos y vive de las regalías.
  credit: Un kit no oficial del juego de Curufea

rulebook:
  between_titles: " y "

report:
  document_title: "{campaign}, partida {number}[: {title}]"
  untitled_game: Partida {number}
  dateline: Partida {number} · {writers}[ · {rounds}][ · {date}]
  list: "[{earlier} y ]{last}"
  counts:
    book:
      zero: ningún libro
      one: "{count} libro"
      other: "{count} libros"
    game:
      zero: ninguna partida
      one: "{count} partida"
      other: "{count} partidas"
    round:
      zero: ninguna ronda
      one: "{count} ronda"
      other: "{count} rondas"
    Tour:
      zero: ninguna Gira
      one: "{count} Gira"
      other: "{count} Giras"
    writer:
      zero: ningún escritor
      one: "{count} escritor"
      other: "{count} escritores"
    anything:
      zero: 0 × {noun}
      one: "{count} × {noun}"
      other: "{count} × {noun}"
  headings:
    result: El resultado
    so_far: Hasta ahora
    race: La carrera por el dinero
    shelves: Las estanterías
    shelf: La estantería de {name}
    story: Cómo fue
  verdict:
    nobody: Aún no se ha sentado nadie
    won:
      one: Gana {names}
      other: "{names} comparten la victoria"
    leading:
      one: "{names} va en cabeza"
      other: "{names} empatan"
  citation:
    ahead:
      one: Con {score}[ y {books}][, {lead} por delante de {next}].
      other: Con {score} por cabeza[ y {books}][, {lead} por delante de {next}].
    level_on_money:
      one: "Con {score}[ y {books}]: empate en dinero con {next}, pero más publicaciones (regla casera)."
      other: "Con {score} por cabeza[ y {books}]: empate en dinero con {next}, pero más publicaciones (regla casera)."
    bestseller: "{name} llegó antes que nadie a cinco libros y es BestSeller."
    not_over: La partida no ha terminado.
  bestseller: BestSeller
  career: "{books}[, {tours}][, {bonus} como BestSeller]"
  unpublished: Nada publicado. Dicen que va muy bien.
  untitled_book: Sin título n.º {number}
  pitch:
    with_medium: "{cards}[, todo arruinado por {hostile}]."
    without_medium: Una obra {cards}[, arruinada por {hostile}].
    without_cards: Nadie recuerda de qué trataba[, obra arruinada por {hostile}].
    another_of_a_type: y {name}
  fates:
    remaindered: Saldado
    out_of_print: Descatalogado
  events:
    publish: "{name} publica «{title}»[ por {royalty}]."
    tour: "{name} sale de gira[ y gana {takings}]."
    tour_and_decline: "{name} sale de gira[ y gana {takings}], pero las ventas bajan."
    restore: "{name} relanza «{title}»."
    cash: "{name} tiene {cash}."
  race_key:
    by_round: Dinero en mano, ronda a ronda.
    by_event: Dinero en mano, en el orden de los hechos.
    marks: Cada marca es un libro.
    arrow: La flecha es la prima de BestSeller.
  pictures:
    photo: Una imagen de la partida
    covers: Las portadas de los libros de {name}
  credit: Creative Writer es un juego de Curufea. Este kit no es oficial. Los iconos son de Phosphor y los retratos, de Open Peeps.
