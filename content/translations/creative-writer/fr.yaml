# French. Model-translated; corrections are welcome.

money:
  amount: "{amount} $"
  negative: −{amount} $

house:
  badge: règle maison
  key: signale une règle du kit, absente du jeu original.
  on_card: règle maison du kit

effects:
  popularity: <b>{signed}</b> en popularité.
  popularity_if:
    plus: <b>{signed} de plus</b> en média {family}.
    minus: <b>{amount} de moins</b> en média {family}.
  popularity_with:
    plus: <b>{signed} de plus</b> avec un Cadre {theme}.
    minus: <b>{amount} de moins</b> avec un Cadre {theme}.
  pitch: <b>{signed}</b> à ton jet de publication.
  reroll: "À jouer après un jet de publication raté : <b>relance</b>."
  similar_media: Si cet éditeur prend un média d’une famille, il prend <b>toute la famille</b>.
  market:
    plus: <b>Durable.</b> La base de chaque éditeur <b>monte de {amount}</b> en média {family}.
    minus: <b>Durable.</b> La base de chaque éditeur <b>baisse de {amount}</b> en média {family}.
  close: "<b>Durable.</b> Ferme un éditeur : il ne signe rien et ne verse aucun droit."
  money:
    plus: Prends <b>{amount} $</b>.
    minus: Paie <b>{amount} $</b>.
  draw:
    one: Pioche <b>{count} carte</b>.
    other: Pioche <b>{count} cartes</b>.
  restore: Un de tes livres Soldés <b>redevient une nouveauté</b>.
  scrap: Tu peux <b>défausser une carte</b> d’un de tes brouillons.

hostile_effects:
  popularity: <b>{signed}</b> popularité à un brouillon rival
  pitch: <b>{signed}</b> au jet de publication d’un rival

card:
  family: Média {family}.
  theme: Cadre {theme}.
  lasts: "Un à la fois :"
  bonus: "Badge clair :"
  stays_with_player: Puis laisse-la près de ton plateau.
  stays_with_manuscript: Puis laisse-la sous ce manuscrit.
  more: <b>{signed} de plus</b>
  less: <b>{amount} de moins</b>

board:
  tagline: Un jeu d’ambition et de timbres
  piles:
    deck:
      name: Pioche
      note: Face cachée
    discards:
      name: Défausse
      note: Face visible
    lasting:
      name: Événement durable
      note: Un à la fois
  score: Seuil
  base: Base
  any_medium: Tout média
  start: Départ

banknote:
  bank: Droits
  in_words:
    one: "{name} dollar"
    other: "{name} dollars"

mat:
  career: "Carrière : total des livres publiés"
  published: Publié
  published_note: "Média et marqueur dessus.<br>Droit : <b>nouveauté</b>.<br>Couché : <b>Soldé</b>, −1."
  draft: Brouillon {number}
  required: une seule
  optional: facultatif

box:
  tagline: Un jeu d’ambition et de timbres
  players: 2 à 6 joueurs
  spine: "{count} cartes[ · tome {number} sur {total}]"
  headline: Un livre sommeille en toi.
  before_example: C’est peut-être même
  blurb: Trouve cinq éditeurs assez braves, gâche les brouillons de tes amis et vis de tes droits d’auteur.
  credit: Un kit non officiel du jeu de Curufea

rulebook:
  between_titles: " et "

report:
  document_title: "{campaign}, partie {number}[ : {title}]"
  untitled_game: Partie {number}
  dateline: Partie {number} · {writers}[ · {rounds}][ · {date}]
  list: "[{earlier} et ]{last}"
  counts:
    book:
      zero: aucun livre
      one: "{count} livre"
      other: "{count} livres"
    game:
      zero: aucune partie
      one: "{count} partie"
      other: "{count} parties"
    round:
      zero: aucun tour
      one: "{count} tour"
      other: "{count} tours"
    Tour:
      zero: aucune Tournée
      one: "{count} Tournée"
      other: "{count} Tournées"
    writer:
      zero: aucun écrivain
      one: "{count} écrivain"
      other: "{count} écrivains"
    anything:
      zero: 0 × {noun}
      one: "{count} × {noun}"
      other: "{count} × {noun}"
  headings:
    result: Le résultat
    so_far: Jusqu’ici
    race: La course à l’argent
    shelves: Les étagères
    shelf: "{name} : son étagère"
    story: Le déroulement
  verdict:
    nobody: Personne n’a encore pris place
    won:
      one: "{names} gagne"
      other: "{names} se partagent la victoire"
    leading:
      one: "{names} est en tête"
      other: "{names} sont à égalité"
  citation:
    ahead:
      one: Avec {score}[ et {books}][, {lead} d’avance sur {next}].
      other: Avec {score} par personne[ et {books}][, {lead} d’avance sur {next}].
    level_on_money:
      one: "Avec {score}[ et {books}] : autant d’argent que {next}, mais plus de publications (règle maison)."
      other: "Avec {score} par personne[ et {books}] : autant d’argent que {next}, mais plus de publications (règle maison)."
    bestseller: "{name} a atteint cinq livres avant les autres et devient BestSeller."
    not_over: La partie n’est pas finie.
  bestseller: BestSeller
  career: "{books}[, {tours}][, {bonus} comme BestSeller]"
  unpublished: Rien de publié. Il paraît que ça avance très bien.
  untitled_book: Sans titre nº {number}
  pitch:
    with_medium: "{cards}[, le tout gâché par {hostile}]."
    without_medium: Une œuvre {cards}[, gâchée par {hostile}].
    without_cards: Personne ne sait plus de quoi ça parlait[, le tout gâché par {hostile}].
    another_of_a_type: et {name}
  fates:
    remaindered: Soldé
    out_of_print: Épuisé
  events:
    publish: "{name} publie « {title} »[ pour {royalty}]."
    tour: "{name} part en tournée[ et gagne {takings}]."
    tour_and_decline: "{name} part en tournée[ et gagne {takings}], mais les ventes baissent."
    restore: "{name} relance « {title} »."
    cash: "{name} a {cash}."
  race_key:
    by_round: Argent en poche, tour par tour.
    by_event: Argent en poche, au fil des événements.
    marks: Chaque repère est un livre.
    arrow: La flèche est le bonus du BestSeller.
  pictures:
    photo: Une image de la partie
    covers: Les couvertures des livres signés {name}
  credit: Creative Writer est un jeu de Curufea. Ce kit n’est pas officiel. Les icônes viennent de Phosphor et les portraits d’Open Peeps.
