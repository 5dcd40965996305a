# Spanish. Model-translated; corrections are welcome.

reference:
  house_key: marca lo que este kit añade a sus reglas.
  house_key_on_card: marca un añadido de este kit.
  roll:
    player: Jugador
    gm: DJ
    player_wins:
      one: Jugador gana<br>{count} punto
      other: Jugador gana<br>{count} puntos
    gm_wins:
      one: DJ gana<br>{count} punto
      other: DJ gana<br>{count} puntos
    critical: ¡Crítico!
    tie: Tira otra vez
  odds:
    rating: Valor
    bonus_dice:
      0: Sin dado extra
      1: Un dado extra
      2: Dos dados extra
      3: Tres dados extra
    dice: Dados
    pools: "{dice} vs {against}"
    win: Gana
    critical: Crítico
    mean_points: Media puntos

quick_reference:
  title: Left Coast de un vistazo

setting_chart:
  title: Mapa del mundo
  hint: Escribe con tu color. 0 y 7 exigen un reinicio.
  author: Autor
  player: Jugador
  gm: DJ
  group_title: Mapa del grupo
  group_hint: Traza conexiones del mundo de un Autor al de otro.
  story: Historia
  story_hint: 7 cierra la sesión

map:
  lands: Cada color es el mundo de un Autor.

filled_chart:
  hint: "Aro punteado: de otra página. Tras la sesión {session}[, página {page}]."
  after: Tras la sesión {session}.[ {part}.]
  whose: con {author}
  in_full: Texto completo

author_sheet:
  title: Autor
  title_continued: Autor, continuación
  note: Empieza con 2, 2, 4 y 6, en cualquier orden.
  name: Nombre, con una inicial
  name_continued: Nombre
  player: Jugador
  gm: DJ
  pen: Color
  type: Tipo
  persona: Imagen pública
  domestic_element: Elemento doméstico
  ratings:
    heading: Valores
    hint: "Más es mejor: tira tantos dados contra 7 menos esa cifra. Con 0 o 7, reinicio el próximo turno y pasa al valor indicado."
    reset: a {rating}
  money_scene:
    heading: Escena de Dinero lista
    hint: Marca a lápiz tras una escena o conflicto de Familia. Bórralo al jugar la escena de Dinero.
  banked_dice:
    heading: Dados guardados
    hint: Ganados como DJ, se tiran para este Autor. Deja aquí las fichas.
  goals:
    heading: Objetivos
    hint: Marca el que persigues. Ganas otro con cada crítico y al acabar una sesión.
    goal: Objetivo
    active: Activo
  problems:
    heading: Problemas
    hint: Tacha los que dejes atrás.
  works:
    heading: Bibliografía
    hint: Autor de…
    format: Formato
    genre: Género
    points: Puntos
    dice_left: Dados restantes

npc_cards:
  note: Corta las continuas. Dobla hacia atrás las discontinuas.
  heading: PNJ
  met: Visto
  author: Autor
  owner: Dueño
  up: "Alto: obsesión"
  down: "Bajo: inquietud"
  thing: Rasgo
  obsession_or_worry: Obsesión o inquietud
  backstory: Trasfondo
  hidden:
    heading: Oculto
    hint: Solo para su dueño. Déjala boca abajo.
    secret: Secreto
    stance: Ante los fines del Autor
    supports: A favor
    opposes: En contra
    want: Ahora quiere

weird_sheet:
  title: Lo Extraño del DJ
  note: Privado. No lo muestres al jugador del Autor.
  author: El Autor al que acecha
  gm: DJ
  agenda:
    heading: Plan
    hint: Alguien escribe la vida de este Autor. ¿Adónde va la trama? Rellénalo antes de la primera escena.
    wants: Quiere
    works_through: Actúa mediante
    next_move: Su próximo paso
  advances:
    heading: Avances
    hint: Un hecho simple cada vez que lo Extraño gana terreno.
    session: Sesión
    fact: Qué es cierto ahora
    point: Punto
    reset: Reinicio
    end: Fin
    charted: Anotado
  hints:
    heading: Indicios mostrados
    hint: "Uno por escena: un detalle que no encaja, sin explicar."
    session: Sesión
    shown: Qué se vio
    noticed_by: Quién lo notó

next_scenes:
  title: Próximas escenas
  note: Guarda esta lista de una sesión a otra.
  how_to_add: <b>Añade</b> al final. En cada repaso, quien tiene el turno puede nombrar algo que explorar, y los demás, una cosa más entre todos.
  how_to_designate: Las escenas <b>designadas</b> vienen de un punto del DJ o un reinicio de Extraño. Repasa los paréntesis y juega antes la más antigua del Autor.
  columns:
    subject: Quién o qué
    author: Autor
    asked_for_by: Pedida por
    designated: Designada
    played: Jugada

money_worksheet:
  title: Escena de Dinero
  note: Requiere antes una escena o conflicto de Familia.
  author: Autor
  needs_money_for: Necesita dinero para
  genre:
    heading: 1. Elige un género
    allegory: Alegoría/Sátira
    comedy: Comedia
    hard_sf: CF dura
    horror: Terror
    psycho_drama: Psicodrama
    thriller: Thriller
    tone: Tono
  world:
    heading: 2. Cambia el mundo
    hint: Toma algo cotidiano y ponlo patas arriba.
    aspect: Aspecto de la sociedad
    change: Cambio radical
    opening: Así empieza
  cover:
    heading: CF
    hint: Dibuja la portada
    price: 75¢
  cast:
    heading: 3. Haz el reparto
    hint: Tú repartes los Deseos y los demás actúan. Cada nuevo Deseo choca con uno anterior.
    character: Personaje
    played_by: Intérprete
    want: Deseo
    in_the_way: Obstáculo
  roll:
    heading: 4. Tira Dinero
    hint: Tú eliges el momento. Si ganas, tus puntos de victoria dicen qué has escrito.
    points:
      one: punto
      other: puntos
    title: Título
  formats:
    novel: Novela
    novella: Novela corta
    short_story: Relato
    tv_script: Guion de TV
    novelisation: Novelización
    cult_short_story: Relato de culto
  sold:
    heading: Vendida
    hint: Ganaste la tirada.
    listed: Anota la obra en tu bibliografía.
    dice: Marca allí un dado extra por punto.
    spent: Gasta esos puntos como siempre.
    need_met: "Opcional: sube Dinero con uno y cubre tu apuro."
  rejected:
    heading: Rechazada
    hint: El DJ ganó la tirada.
    intrusion: El primer punto del DJ hace real a un personaje.
    who: Quién
    nutty: Locura sube 1, sin coste para el DJ.
    spent: El DJ gasta los puntos que queden.

slips:
  note: Corta por las líneas continuas.
  author: Autor
  goal:
    heading: Meta
    active: Activo
    aim: Me propongo
  nutty_reset:
    heading: "Secreto: reinicio Locura"
    hint: Lo pacta el resto.
    truth: Qué pasó de verdad
  family_reset:
    heading: "Secreto: reinicio Fam."
    hint: Elige quien lleva PNJ.
    connection: Cambia una conexión
    step: Un PNJ busca su ruina
    turncoat: Un aliado ahora se opone
  questions:
    heading: Veinte preguntas
    hint: ¿Qué te ha pasado? Rodea cada respuesta y juega una escena de Familia.
    yes_or_no: sí    no

session_notes:
  title: Notas de sesión
  note: Anota cada dado; los puntos se calculan luego.
  campaign: Campaña
  session: Sesión
  date: Fecha
  page: Página
  session_title: Título
  story: Historia
  types:
    wide_screen: Panorámica
    family: Familia
    money: Dinero
    designated: Designada
    forgo: Cedida
    ensemble: Coral
    reset: Reinicio
  scene:
    heading: Escena
    title: Título
    author: Autor
    with: Con
    place: Lugar
    weather: Clima
    what_happened: Qué pasó
    rating: Valor
    rolled: Tirada
    against: vs
    stake: En juego
    bonus: Extra por
    spending: Puntos gastados en
  ending: Recompensa final, o por qué paramos
  ended_early: Acabó antes

write_up:
  by: de {author}
  campaign: Una campaña de Left Coast
  chart_after: El Mapa del mundo tras la sesión {number}
  chart_document: "{campaign}: Mapa del mundo"
  cover_of: La portada de {title}
  designated_row: <b>{subject}</b>, para {author} (escena designada){rest}
  designated_scene: "Escena designada: {subject}"
  end: Fin de la sesión {number}
  game: Left Coast
  goal: "Objetivo: {text}"
  in_quadrant: En el cuadrante {quadrant} de {author}
  leads: Los Autores
  needs_money: Necesita dinero para {purpose}
  new_entry: "Novedad[ en {quadrant}]: {text}"
  new_on_chart: Nuevo en el mapa
  new_this_session: Nuevo en esta sesión
  next_document: "{campaign}: próxima sesión"
  next_row: <b>{subject}</b>, para {author}{rest}
  next_scene: "Próxima escena: {subject}"
  next_scenes: Próximas escenas
  older_goals: y {count} de antes
  own_works: Obras
  played_by: "[Personaje de {player}]"
  plots: Cómo fue la velada
  problem: "Problema: {text}"
  reset_due: Toca un reinicio de {rating}
  sold: ¡Vendida!
  standing: Cómo están las cosas
  story: Historia
  story_is: Historia está en {value}.
  their_works: Sus obras
  threads: Objetivos y tramas abiertas
  works: Las obras de los Autores

details:
  persona: En público
  domestic: En casa
  mind: En la cabeza
  backstory: Trasfondo
  stance: Postura
  want: Quiere
  agenda: Lo Extraño quiere

terms:
  family: Familia
  nutty: Locura
  weird: Extraño
  money: Dinero
  story: Historia
  supports: apoya
  opposes: obstaculiza
  Hard SF: CF dura
  Psycho-drama: Psicodrama
  Allegory/Satire: Alegoría/Sátira
  Comedy: Comedia
  Thriller: Thriller
  Horror: Terror
  Novel: Novela
  Novella: Novela corta
  Short story: Relato
  TV script: Guion de TV
  Film novelisation: Novelización
  Cult short story: Relato de culto
  Book: Libro
  Story: Historia

beats:
  roll: "{stakes} {verdict}"
  rating: "{change}[ {said}]"
  reset: Tras el reinicio, {change}
  rejected: La historia no se vende, y {change}
  correction: "Una corrección: {change}[ ({remark})]"
  bank: El DJ guarda un dado extra[ para {who}].
  paid: Eso da para {said}
  need: "{who} necesita dinero{rest}"
  sale: "{who} vende {quoted}."
  author: "{who_in_full} se une a la historia."
  npc_in_quadrant: "{who} entra en el cuadrante {quadrant} de {whom}{rest}"
  npc_in_life: "{who} entra en la vida de {whom}{rest}"
  moved: "{who} se traslada[ al cuadrante {quadrant} de {whom}]."
  handed: "{text} pasa a llevar a {who}."
  aspect: Hay más que saber de {who}{rest}
  fact: "{who} tiene un nuevo hecho de {quadrant}{rest}"
  refact: "{before} pasa a ser {quoted}, en el cuadrante {quadrant} de {who}."
  refact_moved: "{quoted} se mueve en el cuadrante {quadrant} de {who}."
  designate: A {whom} le toca una escena designada con {who}{rest}
  next: "{who} entra en las Próximas escenas de {whom}{rest}"
  goal: "{who} tiene un nuevo objetivo{rest}"
  focus: "{who} se centra en otro objetivo{rest}"
  step: "{who} está un paso más cerca de {quoted}{step}"
  step_unnamed: "{who} está un paso más cerca de un objetivo{step}"
  achieved: "{who} logra un objetivo{rest}"
  problem: "{who} tiene un nuevo problema{rest}"
  eased: Un problema de {who} se alivia{rest}
  solved: "{who} se libra de un problema{rest}"
  pitch_questions:
    one: Hace falta {count} pregunta para reconstruir lo ocurrido.
    other: Hacen falta {count} preguntas para reconstruir lo ocurrido.
  pitch_tone: El tono{rest}
  pitch_aspect: El tema{rest}
  pitch_change: El giro{rest}
  pitch_cast: El reparto{rest}
  hardship: "Malos tiempos para {who}: {hardship}."
  absent: "{text} no está esta noche."
  left: "{text} deja la mesa."
  review: Después{rest}
  answer: Lo que {who} debe vigilar{rest}
  answer_honest: "{whom} da a {who} una respuesta sincera{rest}"
  secret: "{answer} {who}{rest}"
  want: "{answer} {who}{rest}"
  agenda: "{answer} {who}{rest}"
  stance: En realidad, {who} {stance} los objetivos del Autor.
  reveal: "{answer} {who}{rest}"
  reveal_stance: En realidad, {who} {stance} los objetivos del Autor.
  reveal_untold: "Sale a la luz: {answer} {who}."
  truth: Lo que de verdad le pasó a {who}{rest}
  backstory_of_someone: Sobre {who}{rest}

rolls:
  stakes: "{who} tira {rating}{rest}[ Recibe dados extra por {bonuses}.]"
  stakes_run_on: "{who} tira {rating} {said}[ Recibe dados extra por {bonuses}.]"
  joining_words: para por contra
  against: contra
  bonus a fact: un hecho
  bonus a banked die: un dado guardado
  player: "{who} gana {points}{critical}."
  gm: El DJ gana {points}{critical}.
  tie: Todos los dados empatan, así que se tira otra vez.
  critical: ", y es un crítico"
  points:
    one: "{count} punto de victoria"
    other: "{count} puntos de victoria"

badges:
  rating: "[{who}: ]{rating} [{before} → ]{after}"
  rating_by: "[{who}: ]{rating} {step}"
  fact: "{text}"
  refact: "{text}"
  unfact: "{text}"
  problem: "{text}"
  eased: "{text}"
  solved: "{text}"
  need: "Necesita dinero[: {text}]"
  goal: "Nueva meta: {text}"
  next: "Por venir: {who}[ ({text})]"
  designate: "Toca: {whom} con {who}"
  bank:
    one: Un dado guardado
    other: "{count} dados guardados"

changes:
  up: "{rating}[ de {who}] sube."
  down: "{rating}[ de {who}] baja."
  up_to: "{rating}[ de {who}] sube a {value}{so}."
  down_to: "{rating}[ de {who}] baja a {value}{so}."
  set: "{rating}[ de {who}] está en {value}{so}."
  same: "{rating}[ de {who}] sigue en {value}."
  end: ", así que toca un reinicio"
  end_of_story: ", lo que cierra la sesión"

openings:
  wide-screen: Encontramos a {who} con {cast}.
  wide-screen_alone: Encontramos a {who} en su día a día.
  forgo: Encontramos a {who} con {cast}[, y {sidekick} se apunta].
  forgo_alone: Encontramos a {who} en su día a día[, y {sidekick} se apunta].
  family: "{who} tiene líos en casa[, con {cast}]."
  money: "{who} se sienta a escribir[, con {cast}]."
  designated: "{who} sufre una interrupción[ de {cast}]."
  ensemble: "{who} reúne a los Autores[, con {cast}]."
  weird_reset: Lo Extraño se agita a espaldas de {who}[, con {cast}].
  nutty_reset: "{who} tiene que averiguar qué pasó[, con {cast}]."
  reset: Las cosas llegan al límite para {who}[, con {cast}].

briefing:
  heading: Para la sesión {number}
  about: <b>{campaign}.</b> Historia vuelve a empezar en 1. Siguen las hojas de Autor, la lista de Próximas escenas, las cartas de PNJ y el Mapa del mundo. Trae los dados y los bolígrafos.
  reset: "Toca un reinicio de {rating}: juégalo primero."
  no_reset: No toca ningún reinicio.
  listed: "En la lista: {subject}"
  unlocked: Hay una escena de Dinero disponible.
  more_goal: "Otro objetivo: {text}[ ({steps})]"
  more_work: "También escribió {title}[, dados extra restantes: {dice}]"
  notes: Notas
  in_full: No cabe en las hojas
  footnote: " (nota {number})"

live:
  chart: El Mapa del mundo
  no_chart: El mapa empieza con la primera línea <b>/author</b>.
  no_authors: Los Autores aparecen aquí con la primera línea <b>/author</b>.
  over: La sesión ha terminado
  ready: Todo listo
  last: "Historia está en 7: la sesión acaba con esta escena"
  turn: Turno de {name}
  next: "Después, en la ronda {round}: {names}"
  or: " o "
  round: Ronda {number}
  who_first: ¿Quién empieza?
  unspent: Puntos sin gastar
  gm: "[DJ {name}]"
