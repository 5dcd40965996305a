# Brazilian Portuguese. Model-translated; corrections are welcome.

reference:
  house_key: marca o que este kit acrescenta às regras dele.
  house_key_on_card: marca um acréscimo deste kit.
  roll:
    player: Jogador
    gm: MJ
    player_wins:
      one: Jogador ganha<br>{count} ponto
      other: Jogador ganha<br>{count} pontos
    gm_wins:
      one: MJ ganha<br>{count} ponto
      other: MJ ganha<br>{count} pontos
    critical: Crítico!
    tie: Role de novo
  odds:
    rating: Valor
    bonus_dice:
      0: Sem dado bônus
      1: Um dado bônus
      2: Dois dados bônus
      3: Três dados bônus
    dice: Dados
    pools: "{dice} x {against}"
    win: Vence
    critical: Crítico
    mean_points: Média pontos

quick_reference:
  title: Left Coast em resumo

setting_chart:
  title: Mapa do cenário
  hint: Escreva com a sua caneta. 0 e 7 pedem um reset.
  author: Autor
  player: Jogador
  gm: MJ
  group_title: Mapa do grupo
  group_hint: Trace conexões do mundo de um Autor ao de outro.
  story: História
  story_hint: 7 encerra a sessão

map:
  lands: Cada cor é o mundo de um Autor.

filled_chart:
  hint: "Anel pontilhado: de outra página. Após a sessão {session}[, página {page}]."
  after: Após a sessão {session}.[ {part}.]
  whose: com {author}
  in_full: Na íntegra

author_sheet:
  title: Autor
  title_continued: Autor, continuação
  note: Comece com 2, 2, 4 e 6, em qualquer ordem.
  name: Nome, com uma inicial
  name_continued: Nome
  player: Jogador
  gm: MJ
  pen: Cor
  type: Tipo
  persona: Imagem pública
  domestic_element: Elemento doméstico
  ratings:
    heading: Valores
    hint: "Maior é melhor: role esse número de dados contra 7 menos ele. Com 0 ou 7, reset no próximo turno; depois vá ao indicado."
    reset: para {rating}
  money_scene:
    heading: Cena de Dinheiro livre
    hint: Marque a lápis após cena ou conflito de Família. Apague ao jogar a cena de Dinheiro.
  banked_dice:
    heading: Dados guardados
    hint: Ganhos como MJ, rolados para este Autor. Deixe as fichas aqui.
  goals:
    heading: Objetivos
    hint: Marque o que você persegue. Você ganha outro a cada crítico e no fim da sessão.
    goal: Objetivo
    active: Ativo
  problems:
    heading: Problemas
    hint: Risque os que ficarem para trás.
  works:
    heading: Bibliografia
    hint: Autor de…
    format: Formato
    genre: Gênero
    points: Pontos
    dice_left: Dados restantes

npc_cards:
  note: Corte as linhas cheias. Dobre para trás no tracejado.
  heading: NPC
  met: Visto
  author: Autor
  owner: Dono
  up: "Alto: obsessão"
  down: "Baixo: aflição"
  thing: Traço
  obsession_or_worry: Obsessão ou aflição
  backstory: Histórico
  hidden:
    heading: Oculto
    hint: Só para o dono. Deixe para baixo.
    secret: Segredo
    stance: Sobre as metas do Autor
    supports: A favor
    opposes: Contra
    want: Quer agora

weird_sheet:
  title: O Estranho do MJ
  note: Privado. Nunca mostre ao jogador do Autor.
  author: O Autor na mira
  gm: MJ
  agenda:
    heading: Plano
    hint: Alguém escreve a vida deste Autor. Para onde vai a trama? Preencha antes da primeira cena.
    wants: Ele quer
    works_through: Age por meio de
    next_move: Seu próximo passo
  advances:
    heading: Avanços
    hint: Um fato simples cada vez que o Estranho ganha terreno.
    session: Sessão
    fact: O que agora é verdade
    point: Ponto
    reset: Reset
    end: Fim
    charted: Anotado
  hints:
    heading: Pistas mostradas
    hint: "Uma por cena: um detalhe errado, sem explicação."
    session: Sessão
    shown: O que apareceu
    noticed_by: Quem notou

next_scenes:
  title: Próximas cenas
  note: Guarde esta lista de uma sessão para outra.
  how_to_add: <b>Acrescente</b> no fim. A cada revisão, quem está na vez pode citar algo a explorar, e os outros, juntos, mais uma coisa.
  how_to_designate: Cenas <b>designadas</b> vêm de um ponto do MJ ou de um reset de Estranho. Reforce os parênteses e jogue primeiro a mais antiga do Autor.
  columns:
    subject: Quem ou o quê
    author: Autor
    asked_for_by: Pedida por
    designated: Designada
    played: Jogada

money_worksheet:
  title: Cena de Dinheiro
  note: Exige antes uma cena ou conflito de Família.
  author: Autor
  needs_money_for: Precisa de dinheiro para
  genre:
    heading: 1. Escolha um gênero
    allegory: Alegoria/Sátira
    comedy: Comédia
    hard_sf: FC hard
    horror: Terror
    psycho_drama: Psicodrama
    thriller: Suspense
    tone: Tom
  world:
    heading: 2. Mude o mundo
    hint: Pegue algo do dia a dia e vire do avesso.
    aspect: Aspecto da sociedade
    change: Mudança radical
    opening: A história começa
  cover:
    heading: FC
    hint: Desenhe a capa
    price: 75¢
  cast:
    heading: 3. Escale o elenco
    hint: Você distribui os Desejos e os outros atuam. Cada novo Desejo conflita com um anterior.
    character: Personagem
    played_by: Intérprete
    want: Desejo
    in_the_way: Obstáculo
  roll:
    heading: 4. Role Dinheiro
    hint: Você escolhe a hora. Se vencer, seus pontos de vitória dizem o que escreveu.
    points:
      one: ponto
      other: pontos
    title: Título
  formats:
    novel: Romance
    novella: Novela
    short_story: Conto
    tv_script: Roteiro de TV
    novelisation: Livro de filme
    cult_short_story: Conto cult
  sold:
    heading: Vendida
    hint: Você venceu.
    listed: Anote a obra na sua bibliografia.
    dice: Marque lá um dado bônus por ponto.
    spent: Gaste esses pontos como sempre.
    need_met: "Opcional: suba Dinheiro com um e saia do aperto."
  rejected:
    heading: Recusada
    hint: O MJ venceu.
    intrusion: O 1º ponto do MJ torna real um personagem.
    who: Quem
    nutty: Loucura sobe 1, sem custo para o MJ.
    spent: O MJ gasta os pontos que sobrarem.

slips:
  note: Corte nas linhas cheias.
  author: Autor
  goal:
    heading: Meta
    active: Ativo
    aim: Pretendo
  nutty_reset:
    heading: "Segredo: reset Loucura"
    hint: Os outros combinam.
    truth: O que houve de verdade
  family_reset:
    heading: "Segredo: reset Família"
    hint: Quem tem NPC decide.
    connection: Uma conexão muda
    step: Um NPC trama sua ruína
    turncoat: Um aliado agora se opõe
  questions:
    heading: Vinte perguntas
    hint: O que houve com você? Circule cada resposta e jogue uma cena de Família.
    yes_or_no: sim    não

session_notes:
  title: Notas da sessão
  note: Anote cada dado; os pontos se calculam depois.
  campaign: Campanha
  session: Sessão
  date: Data
  page: Página
  session_title: Título
  story: História
  types:
    wide_screen: Panorâmica
    family: Família
    money: Dinheiro
    designated: Designada
    forgo: Cedida
    ensemble: Coletiva
    reset: Reset
  scene:
    heading: Cena
    title: Título
    author: Autor
    with: Com
    place: Lugar
    weather: Clima
    what_happened: O que aconteceu
    rating: Valor
    rolled: Dados
    against: vs
    stake: Em jogo
    bonus: Bônus de
    spending: Pontos gastos em
  ending: Recompensa final, ou por que paramos
  ended_early: Acabou antes

write_up:
  by: de {author}
  campaign: Uma campanha de Left Coast
  chart_after: O Mapa do cenário após a sessão {number}
  chart_document: "{campaign}: Mapa do cenário"
  cover_of: A capa de {title}
  designated_row: <b>{subject}</b>, para {author} (cena designada){rest}
  designated_scene: "Cena designada: {subject}"
  end: Fim da sessão {number}
  game: Left Coast
  goal: "Objetivo: {text}"
  in_quadrant: No quadrante {quadrant} de {author}
  leads: Os Autores
  needs_money: Precisa de dinheiro para {purpose}
  new_entry: "Novidade[ em {quadrant}]: {text}"
  new_on_chart: Novo no mapa
  new_this_session: Novo nesta sessão
  next_document: "{campaign}: próxima sessão"
  next_row: <b>{subject}</b>, para {author}{rest}
  next_scene: "Próxima cena: {subject}"
  next_scenes: Próximas cenas
  older_goals: e {count} de antes
  own_works: Obras
  played_by: "[Personagem de {player}]"
  plots: Como foi a noite
  problem: "Problema: {text}"
  reset_due: É hora de um reset de {rating}
  sold: Vendida!
  standing: Como estão as coisas
  story: História
  story_is: História está em {value}.
  their_works: Suas obras
  threads: Objetivos e tramas em aberto
  works: As obras dos Autores

details:
  persona: Em público
  domestic: Em casa
  mind: Na cabeça
  backstory: Histórico
  stance: Postura
  want: Quer
  agenda: O Estranho quer

terms:
  family: Família
  nutty: Loucura
  weird: Estranho
  money: Dinheiro
  story: História
  supports: apoia
  opposes: combate
  Hard SF: FC hard
  Psycho-drama: Psicodrama
  Allegory/Satire: Alegoria/Sátira
  Comedy: Comédia
  Thriller: Suspense
  Horror: Terror
  Novel: Romance
  Novella: Novela
  Short story: Conto
  TV script: Roteiro de TV
  Film novelisation: Livro de filme
  Cult short story: Conto cult
  Book: Livro
  Story: História

beats:
  roll: "{stakes} {verdict}"
  rating: "{change}[ {said}]"
  reset: Após o reset, {change}
  rejected: A história não vende, e {change}
  correction: "Uma correção: {change}[ ({remark})]"
  bank: O MJ guarda um dado bônus[ para {who}].
  paid: Isso paga {said}
  need: "{who} precisa de dinheiro{rest}"
  sale: "{who} vende {quoted}."
  author: "{who_in_full} entra na história."
  npc_in_quadrant: "{who} entra no quadrante {quadrant} de {whom}{rest}"
  npc_in_life: "{who} entra na vida de {whom}{rest}"
  moved: "{who} se muda[ para o quadrante {quadrant} de {whom}]."
  handed: "{text} assume {who}."
  aspect: Há mais a saber sobre {who}{rest}
  fact: "{who} tem um novo fato de {quadrant}{rest}"
  refact: "{before} vira {quoted}, no quadrante {quadrant} de {who}."
  refact_moved: "{quoted} muda de lugar no quadrante {quadrant} de {who}."
  designate: "{whom} terá uma cena designada com {who}{rest}"
  next: "{who} entra nas Próximas cenas de {whom}{rest}"
  goal: "{who} tem um novo objetivo{rest}"
  focus: "{who} se volta para outro objetivo{rest}"
  step: "{who} está um passo mais perto de {quoted}{step}"
  step_unnamed: "{who} está um passo mais perto de um objetivo{step}"
  achieved: "{who} alcança um objetivo{rest}"
  problem: "{who} tem um novo problema{rest}"
  eased: Um problema de {who} diminui{rest}
  solved: "{who} se livra de um problema{rest}"
  pitch_questions:
    one: Basta {count} pergunta para reconstituir o que houve.
    other: São precisas {count} perguntas para reconstituir o que houve.
  pitch_tone: O tom{rest}
  pitch_aspect: O tema{rest}
  pitch_change: A reviravolta{rest}
  pitch_cast: O elenco{rest}
  hardship: "Tempos difíceis para {who}: {hardship}."
  absent: "{text} não veio hoje."
  left: "{text} deixa a mesa."
  review: Depois{rest}
  answer: No que {who} deve ficar de olho{rest}
  answer_honest: "{whom} dá a {who} uma resposta sincera{rest}"
  secret: "{answer} {who}{rest}"
  want: "{answer} {who}{rest}"
  agenda: "{answer} {who}{rest}"
  stance: Na verdade, {who} {stance} os objetivos do Autor.
  reveal: "{answer} {who}{rest}"
  reveal_stance: Na verdade, {who} {stance} os objetivos do Autor.
  reveal_untold: "Vem à tona: {answer} {who}."
  truth: O que realmente aconteceu com {who}{rest}
  backstory_of_someone: Sobre {who}{rest}

rolls:
  stakes: "{who} rola {rating}{rest}[ Ganha dados extras por {bonuses}.]"
  stakes_run_on: "{who} rola {rating} {said}[ Ganha dados extras por {bonuses}.]"
  joining_words: para por contra
  against: contra
  bonus a fact: um fato
  bonus a banked die: um dado guardado
  player: "{who} ganha {points}{critical}."
  gm: O MJ ganha {points}{critical}.
  tie: Todos os dados empatam, então rolam de novo.
  critical: ", e é um crítico"
  points:
    one: "{count} ponto de vitória"
    other: "{count} pontos de vitória"

badges:
  rating: "[{who}: ]{rating} [{before} → ]{after}"
  rating_by: "[{who}: ]{rating} {step}"
  fact: "{text}"
  refact: "{text}"
  unfact: "{text}"
  problem: "{text}"
  eased: "{text}"
  solved: "{text}"
  need: "Precisa de dinheiro[: {text}]"
  goal: "Nova meta: {text}"
  next: "Por vir: {who}[ ({text})]"
  designate: "A seguir: {whom} com {who}"
  bank:
    one: Um dado guardado
    other: "{count} dados guardados"

changes:
  up: "{rating}[ de {who}] sobe."
  down: "{rating}[ de {who}] cai."
  up_to: "{rating}[ de {who}] sobe para {value}{so}."
  down_to: "{rating}[ de {who}] cai para {value}{so}."
  set: "{rating}[ de {who}] está em {value}{so}."
  same: "{rating}[ de {who}] continua em {value}."
  end: ", então é hora de um reset"
  end_of_story: ", o que encerra a sessão"

openings:
  wide-screen: Encontramos {who} com {cast}.
  wide-screen_alone: Encontramos {who} em sua rotina.
  forgo: Encontramos {who} com {cast}[, e {sidekick} vai junto].
  forgo_alone: Encontramos {who} em sua rotina[, e {sidekick} vai junto].
  family: "{who} tem problemas em casa[, com {cast}]."
  money: "{who} se senta para escrever[, com {cast}]."
  designated: "{who} sofre uma interrupção[ de {cast}]."
  ensemble: "{who} reúne os Autores[, com {cast}]."
  weird_reset: O Estranho se agita pelas costas de {who}[, com {cast}].
  nutty_reset: "{who} precisa descobrir o que aconteceu[, com {cast}]."
  reset: As coisas chegam ao limite para {who}[, com {cast}].

briefing:
  heading: Para a sessão {number}
  about: <b>{campaign}.</b> História recomeça em 1. A seguir vêm as fichas de Autor, a lista de Próximas cenas, as cartas de NPC e o Mapa do cenário. Traga os dados e as canetas.
  reset: "É hora de um reset de {rating}: jogue-o primeiro."
  no_reset: Nenhum reset pendente.
  listed: "Na lista: {subject}"
  unlocked: Uma cena de Dinheiro está liberada.
  more_goal: "Outro objetivo: {text}[ ({steps})]"
  more_work: "Também escreveu {title}[, dados bônus restantes: {dice}]"
  notes: Anotações
  in_full: Não cabe nas fichas
  footnote: " (nota {number})"

live:
  chart: O Mapa do cenário
  no_chart: O mapa começa com a primeira linha <b>/author</b>.
  no_authors: Os Autores aparecem aqui com a primeira linha <b>/author</b>.
  over: A sessão acabou
  ready: Tudo pronto
  last: "História está em 7: a sessão termina com esta cena"
  turn: Vez de {name}
  next: "Depois, na rodada {round}: {names}"
  or: " ou "
  round: Rodada {number}
  who_first: Quem começa?
  unspent: Pontos a gastar
  gm: "[MJ {name}]"
