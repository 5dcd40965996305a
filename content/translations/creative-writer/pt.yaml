# Brazilian Portuguese. Model-translated; corrections are welcome.

money:
  amount: ${amount}
  negative: −${amount}

house:
  badge: regra da casa
  key: marca uma regra deste kit, não do jogo original.
  on_card: regra da casa do kit

effects:
  popularity: <b>{signed}</b> de popularidade.
  popularity_if:
    plus: <b>{signed} a mais</b> em mídia {family}.
    minus: <b>{amount} a menos</b> em mídia {family}.
  popularity_with:
    plus: <b>{signed} a mais</b> com Cenário {theme}.
    minus: <b>{amount} a menos</b> com Cenário {theme}.
  pitch: <b>{signed}</b> na sua rolagem de publicação.
  reroll: "Jogue ao falhar na rolagem de publicação: <b>role de novo</b>."
  similar_media: Se esta editora aceita uma mídia de uma família, aceita <b>a família toda</b>.
  market:
    plus: <b>Duradouro.</b> A base de cada editora <b>sobe {amount}</b> em mídia {family}.
    minus: <b>Duradouro.</b> A base de cada editora <b>cai {amount}</b> em mídia {family}.
  close: "<b>Duradouro.</b> Feche uma editora: ela não faz contratos nem paga royalties."
  money:
    plus: Receba <b>${amount}</b>.
    minus: Pague <b>${amount}</b>.
  draw:
    one: Compre <b>{count} carta</b>.
    other: Compre <b>{count} cartas</b>.
  restore: Um livro seu Encalhado <b>volta a ser novidade</b>.
  scrap: Você pode <b>descartar uma carta</b> de um rascunho seu.

hostile_effects:
  popularity: <b>{signed}</b> popularidade em rascunho rival
  pitch: <b>{signed}</b> na rolagem de publicação rival

card:
  family: Mídia {family}.
  theme: Cenário {theme}.
  lasts: "Um por vez:"
  bonus: "Selo claro:"
  stays_with_player: Depois deixe-a ao lado do seu tapete.
  stays_with_manuscript: Depois deixe-a sob esse manuscrito.
  more: <b>{signed} a mais</b>
  less: <b>{amount} a menos</b>

board:
  tagline: Um jogo de ambição e selos
  piles:
    deck:
      name: Baralho
      note: Virado para baixo
    discards:
      name: Descarte
      note: Virado para cima
    lasting:
      name: Evento duradouro
      note: Um por vez
  score: Meta
  base: Base
  any_medium: Qualquer mídia
  start: Início

banknote:
  bank: Royalties
  in_words:
    one: "{name} dólar"
    other: "{name} dólares"

mat:
  career: "Carreira: livros já publicados"
  published: Publicado
  published_note: "Mídia e marcador por cima.<br>De pé: <b>novidade</b>.<br>Deitado: <b>Encalhado</b>, −1."
  draft: Rascunho {number}
  required: só uma
  optional: opcional

box:
  tagline: Um jogo de ambição e selos
  players: 2 a 6 jogadores
  spine: "{count} cartas[ · volume {number} de {total}]"
  headline: Há um livro em você.
  before_example: Pode até ser
  blurb: Ache cinco editoras corajosas, estrague os rascunhos dos amigos e viva de royalties.
  credit: Um kit não oficial do jogo de Curufea

rulebook:
  between_titles: " e "

report:
  document_title: "{campaign}, partida {number}[: {title}]"
  untitled_game: Partida {number}
  dateline: Partida {number} · {writers}[ · {rounds}][ · {date}]
  list: "[{earlier} e ]{last}"
  counts:
    book:
      zero: nenhum livro
      one: "{count} livro"
      other: "{count} livros"
    game:
      zero: nenhuma partida
      one: "{count} partida"
      other: "{count} partidas"
    round:
      zero: nenhuma rodada
      one: "{count} rodada"
      other: "{count} rodadas"
    Tour:
      zero: nenhuma Turnê
      one: "{count} Turnê"
      other: "{count} Turnês"
    writer:
      zero: nenhum escritor
      one: "{count} escritor"
      other: "{count} escritores"
    anything:
      zero: 0 × {noun}
      one: "{count} × {noun}"
      other: "{count} × {noun}"
  headings:
    result: O resultado
    so_far: Até agora
    race: A corrida pelo dinheiro
    shelves: As estantes
    shelf: A estante de {name}
    story: Como foi
  verdict:
    nobody: Ninguém se sentou ainda
    won:
      one: "{names} vence"
      other: "{names} dividem a vitória"
    leading:
      one: "{names} está na frente"
      other: "{names} empatam"
  citation:
    ahead:
      one: Com {score}[ e {books}][, {lead} à frente de {next}].
      other: Com {score} cada[ e {books}][, {lead} à frente de {next}].
    level_on_money:
      one: "Com {score}[ e {books}]: empate com {next} em dinheiro, mas mais publicações (regra da casa)."
      other: "Com {score} cada[ e {books}]: empate com {next} em dinheiro, mas mais publicações (regra da casa)."
    bestseller: "{name} chegou primeiro a cinco livros e é BestSeller."
    not_over: A partida não acabou.
  bestseller: BestSeller
  career: "{books}[, {tours}][, {bonus} como BestSeller]"
  unpublished: Nada publicado. Dizem que está indo muito bem.
  untitled_book: Sem título nº {number}
  pitch:
    with_medium: "{cards}[, tudo estragado por {hostile}]."
    without_medium: Uma obra {cards}[, estragada por {hostile}].
    without_cards: Ninguém lembra do que se tratava[, obra estragada por {hostile}].
    another_of_a_type: e {name}
  fates:
    remaindered: Encalhado
    out_of_print: Fora de catálogo
  events:
    publish: "{name} publica “{title}”[ por {royalty}]."
    tour: "{name} sai em turnê[ e ganha {takings}]."
    tour_and_decline: "{name} sai em turnê[ e ganha {takings}], mas as vendas caem."
    restore: "{name} relança “{title}”."
    cash: "{name} tem {cash}."
  race_key:
    by_round: Dinheiro em mãos, rodada a rodada.
    by_event: Dinheiro em mãos, na ordem dos eventos.
    marks: Cada marca é um livro.
    arrow: A seta é o bônus de BestSeller.
  pictures:
    photo: Uma imagem da partida
    covers: As capas dos livros de {name}
  credit: Creative Writer é um jogo de Curufea. Este kit não é oficial. Os ícones são do Phosphor e os retratos, do Open Peeps.
