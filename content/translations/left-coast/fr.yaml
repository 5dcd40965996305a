# French. Model-translated; corrections are welcome.

reference:
  house_key: signale ce que ce kit ajoute à ses règles.
  house_key_on_card: signale un ajout de ce kit.
  roll:
    player: Joueur
    gm: MJ
    player_wins:
      one: Joueur gagne<br>{count} point
      other: Joueur gagne<br>{count} points
    gm_wins:
      one: MJ gagne<br>{count} point
      other: MJ gagne<br>{count} points
    critical: Critique !
    tie: Relance
  odds:
    rating: Score
    bonus_dice:
      0: Aucun dé bonus
      1: Un dé bonus
      2: Deux dés bonus
      3: Trois dés bonus
    dice: Dés
    pools: "{dice} c. {against}"
    win: Gain
    critical: Critique
    mean_points: Points moyens

quick_reference:
  title: Left Coast en bref

setting_chart:
  title: Tableau du monde
  hint: Écris avec ton stylo. 0 et 7 imposent un reset.
  author: Auteur
  player: Joueur
  gm: MJ
  group_title: Tableau du groupe
  group_hint: Trace des liens entre les mondes des Auteurs.
  story: Récit
  story_hint: 7 clôt la séance

map:
  lands: Chaque teinte est le monde d’un Auteur.

filled_chart:
  hint: "Cercle pointillé : d’une autre page. Après la séance {session}[, page {page}]."
  after: Après la séance {session}.[ {part}.]
  whose: chez {author}
  in_full: En entier

author_sheet:
  title: Auteur
  title_continued: Auteur, suite
  note: Répartis 2, 2, 4 et 6 à ton gré.
  name: Nom, avec une initiale
  name_continued: Nom
  player: Joueur
  gm: MJ
  pen: Stylo
  type: Type
  persona: Image publique
  domestic_element: Élément domestique
  ratings:
    heading: Scores
    hint: "Plus c’est haut, mieux c’est : lance autant de dés contre 7 moins ce score. À 0 ou 7, reset au tour suivant, puis va où indiqué."
    reset: à {rating}
  money_scene:
    heading: Scène d’Argent ouverte
    hint: Coche au crayon après une scène ou un conflit de Famille. Gomme en jouant la scène d’Argent.
  banked_dice:
    heading: Dés en réserve
    hint: Gagnés comme MJ, lancés pour cet Auteur. Pose les jetons ici.
  goals:
    heading: Objectifs
    hint: Coche celui que tu poursuis. Tu en gagnes un à chaque critique et en fin de séance.
    goal: Objectif
    active: Actif
  problems:
    heading: Problèmes
    hint: Raye ceux qui sont derrière toi.
  works:
    heading: Bibliographie
    hint: Auteur de…
    format: Format
    genre: Genre
    points: Points
    dice_left: Dés bonus restants

npc_cards:
  note: Coupe les traits pleins. Replie sur les pointillés.
  heading: PNJ
  met: Vu
  author: Auteur
  owner: Joué par
  up: "Haut : obsession"
  down: "Bas : souci"
  thing: Truc
  obsession_or_worry: Obsession ou souci
  backstory: Passé
  hidden:
    heading: Caché
    hint: Pour qui le joue. Garde face cachée.
    secret: Secret
    stance: Buts de l’Auteur
    supports: Pour
    opposes: Contre
    want: Veut à présent

weird_sheet:
  title: L’Étrange du MJ
  note: Privé. Ne le montre jamais au joueur de l’Auteur.
  author: L’Auteur visé
  gm: MJ
  agenda:
    heading: Dessein
    hint: Quelqu’un écrit la vie de cet Auteur. Où va l’intrigue ? À remplir avant la première scène.
    wants: Il veut
    works_through: Il agit par
    next_move: Son prochain coup
  advances:
    heading: Avancées
    hint: Un fait simple chaque fois que l’Étrange gagne du terrain.
    session: Séance
    fact: Ce qui est désormais vrai
    point: Point
    reset: Reset
    end: Fin
    charted: Noté
  hints:
    heading: Indices montrés
    hint: "Un par scène : un petit détail qui cloche, inexpliqué."
    session: Séance
    shown: Ce qu’on a vu
    noticed_by: Remarqué par

next_scenes:
  title: Scènes à venir
  note: Garde cette liste d’une séance à l’autre.
  how_to_add: <b>Ajoute</b> en bas. À chaque bilan, le joueur actif peut nommer une chose à explorer, et les autres une de plus à eux tous.
  how_to_designate: Les scènes <b>imposées</b> viennent d’un point du MJ ou d’un reset Étrange. Encre les parenthèses et joue d’abord la plus ancienne de l’Auteur.
  columns:
    subject: Qui ou quoi
    author: Auteur
    asked_for_by: Demandée par
    designated: Imposée
    played: Jouée

money_worksheet:
  title: Scène d’Argent
  note: Il faut d’abord une scène ou un conflit de Famille.
  author: Auteur
  needs_money_for: A besoin d’argent pour
  genre:
    heading: 1. Choisis un genre
    allegory: Allégorie/Satire
    comedy: Comédie
    hard_sf: Hard SF
    horror: Horreur
    psycho_drama: Psychodrame
    thriller: Thriller
    tone: Ton
  world:
    heading: 2. Change le monde
    hint: Prends une chose du quotidien et renverse-la.
    aspect: Aspect de la société
    change: Changement radical
    opening: Le récit commence
  cover:
    heading: SF
    hint: Dessine la couv’
    price: 75¢
  cast:
    heading: 3. Distribue les rôles
    hint: Tu donnes les Désirs, les autres jouent les rôles. Chaque nouveau Désir en contrarie un précédent.
    character: Personnage
    played_by: Joué par
    want: Désir
    in_the_way: Obstacle
  roll:
    heading: 4. Jet d’Argent
    hint: Tu choisis le moment. Si tu gagnes, tes points de victoire disent ce que tu as écrit.
    points:
      one: point
      other: points
    title: Titre
  formats:
    novel: Roman
    novella: Novella
    short_story: Nouvelle
    tv_script: Scénario télé
    novelisation: Novélisation
    cult_short_story: Nouvelle culte
  sold:
    heading: Vendu
    hint: Tu as gagné le jet.
    listed: Inscris l’œuvre dans ta bibliographie.
    dice: Coches-y un dé bonus par point.
    spent: Dépense ces points comme d’habitude.
    need_met: "Option : un point en Argent comble ton besoin."
  rejected:
    heading: Refusé
    hint: Le MJ a gagné le jet.
    intrusion: Le 1er point du MJ rend un personnage réel.
    who: Qui
    nutty: Folie monte de 1, sans coût pour le MJ.
    spent: Le MJ dépense les points restants.

slips:
  note: Coupe le long des traits pleins.
  author: Auteur
  goal:
    heading: But
    active: Actif
    aim: Je compte
  nutty_reset:
    heading: "Secret : reset Folie"
    hint: Les autres en décident.
    truth: Ce qui s’est vraiment passé
  family_reset:
    heading: "Secret : reset Famille"
    hint: Qui a un PNJ décide.
    connection: Un lien change
    step: Un PNJ œuvre à sa perte
    turncoat: Un allié devient opposant
  questions:
    heading: Vingt questions
    hint: Que t’est-il arrivé ? Entoure chaque réponse, puis joue une scène de Famille.
    yes_or_no: oui    non

session_notes:
  title: Notes de séance
  note: Note chaque dé, les points se calculent après.
  campaign: Campagne
  session: Séance
  date: Date
  page: Page
  session_title: Titre
  story: Récit
  types:
    wide_screen: Plan large
    family: Famille
    money: Argent
    designated: Imposée
    forgo: Cédée
    ensemble: Chorale
    reset: Reset
  scene:
    heading: Scène
    title: Titre
    author: Auteur
    with: Avec
    place: Lieu
    weather: Météo
    what_happened: Ce qui s’est passé
    rating: Score
    rolled: Jet
    against: vs
    stake: Enjeu
    bonus: Bonus de
    spending: Points dépensés en
  ending: Récompense finale, ou raison de l’arrêt
  ended_early: Écourtée

write_up:
  by: par {author}
  campaign: Une campagne de Left Coast
  chart_after: Le Tableau du monde après la séance {number}
  chart_document: "{campaign} : Tableau du monde"
  cover_of: "Couverture : {title}"
  designated_row: <b>{subject}</b>, pour {author} (scène imposée){rest}
  designated_scene: "Scène imposée : {subject}"
  end: Fin de la séance {number}
  game: Left Coast
  goal: "Objectif : {text}"
  in_quadrant: Dans le quadrant {quadrant}, chez {author}
  leads: Les Auteurs
  needs_money: A besoin d’argent pour {purpose}
  new_entry: "Nouveau[ en {quadrant}] : {text}"
  new_on_chart: Nouveau sur le tableau
  new_this_session: Nouveau cette séance
  next_document: "{campaign} : prochaine séance"
  next_row: <b>{subject}</b>, pour {author}{rest}
  next_scene: "Scène à venir : {subject}"
  next_scenes: Scènes à venir
  older_goals: et {count} d’avant
  own_works: Œuvres
  played_by: "[Rôle tenu par {player}]"
  plots: Le fil de la soirée
  problem: "Problème : {text}"
  reset_due: Un reset {rating} s’impose
  sold: Vendu !
  standing: Où on en est
  story: Récit
  story_is: Récit est à {value}.
  their_works: Leurs œuvres
  threads: Objectifs et intrigues en cours
  works: Les œuvres des Auteurs

details:
  persona: En public
  domestic: À la maison
  mind: En tête
  backstory: Passé
  stance: Position
  want: Veut
  agenda: L’Étrange veut

terms:
  family: Famille
  nutty: Folie
  weird: Étrange
  money: Argent
  story: Récit
  supports: soutient
  opposes: combat
  Hard SF: Hard SF
  Psycho-drama: Psychodrame
  Allegory/Satire: Allégorie/Satire
  Comedy: Comédie
  Thriller: Thriller
  Horror: Horreur
  Novel: Roman
  Novella: Novella
  Short story: Nouvelle
  TV script: Scénario télé
  Film novelisation: Novélisation
  Cult short story: Nouvelle culte
  Book: Livre
  Story: Récit

beats:
  roll: "{stakes} {verdict}"
  rating: "{change}[ {said}]"
  reset: Après le reset, {change}
  rejected: Le texte ne se vend pas, et {change}
  correction: "Une correction : {change}[ ({remark})]"
  bank: Le MJ met un dé bonus en réserve[ pour {who}].
  paid: Cela paie {said}
  need: "{who} a besoin d’argent{rest}"
  sale: "{who} vend {quoted}."
  author: "{who_in_full} rejoint l’histoire."
  npc_in_quadrant: "{who} entre dans le quadrant {quadrant}, chez {whom}{rest}"
  npc_in_life: "{whom} voit {who} entrer dans sa vie{rest}"
  moved: "{who} se déplace[ vers le quadrant {quadrant}, chez {whom}]."
  handed: "{text} reprend {who}."
  aspect: On en apprend plus sur {who}{rest}
  fact: "{who} a un nouveau fait en {quadrant}{rest}"
  refact: "{before} devient {quoted}, dans le quadrant {quadrant}, chez {who}."
  refact_moved: "{quoted} se déplace dans le quadrant {quadrant}, chez {who}."
  designate: Une scène imposée avec {who} attend {whom}{rest}
  next: "{who} rejoint les Scènes à venir pour {whom}{rest}"
  goal: "{who} a un nouvel objectif{rest}"
  focus: "{who} se tourne vers un autre objectif{rest}"
  step: "{who} fait un pas vers {quoted}{step}"
  step_unnamed: "{who} fait un pas vers un objectif{step}"
  achieved: "{who} atteint un objectif{rest}"
  problem: "{who} a un nouveau problème{rest}"
  eased: Un problème s’atténue pour {who}{rest}
  solved: "{who} se débarrasse d’un problème{rest}"
  pitch_questions:
    one: Il faut {count} question pour reconstituer les faits.
    other: Il faut {count} questions pour reconstituer les faits.
  pitch_tone: Le ton{rest}
  pitch_aspect: Le sujet{rest}
  pitch_change: Le bouleversement{rest}
  pitch_cast: Les personnages{rest}
  hardship: "Les temps sont durs pour {who} : {hardship}."
  absent: "{text} n’est pas là ce soir."
  left: "{text} quitte la table."
  review: Après coup{rest}
  answer: Ce à quoi {who} doit prendre garde{rest}
  answer_honest: "{whom} répond franchement à {who}{rest}"
  secret: "{answer} {who}{rest}"
  want: "{answer} {who}{rest}"
  agenda: "{answer} {who}{rest}"
  stance: En vérité, {who} {stance} les objectifs de l’Auteur.
  reveal: "{answer} {who}{rest}"
  reveal_stance: En vérité, {who} {stance} les objectifs de l’Auteur.
  reveal_untold: "C’est révélé : {answer} {who}."
  truth: Ce qui est vraiment arrivé à {who}{rest}
  backstory_of_someone: Concernant {who}{rest}

rolls:
  stakes: "{who} fait un jet en {rating}{rest}[ Dés en plus grâce à {bonuses}.]"
  stakes_run_on: "{who} fait un jet en {rating} {said}[ Dés en plus grâce à {bonuses}.]"
  joining_words: pour contre afin
  against: contre
  bonus a fact: un fait
  bonus a banked die: un dé en réserve
  player: "{who} gagne {points}{critical}."
  gm: Le MJ gagne {points}{critical}.
  tie: Tous les dés sont à égalité, on relance.
  critical: ", et c’est un critique"
  points:
    one: "{count} point de victoire"
    other: "{count} points de victoire"

badges:
  rating: "[{who} : ]{rating} [{before} → ]{after}"
  rating_by: "[{who} : ]{rating} {step}"
  fact: "{text}"
  refact: "{text}"
  unfact: "{text}"
  problem: "{text}"
  eased: "{text}"
  solved: "{text}"
  need: "Besoin d’argent[ : {text}]"
  goal: "Nouveau but : {text}"
  next: "À venir : {who}[ ({text})]"
  designate: "À suivre : {whom} avec {who}"
  bank:
    one: Un dé en réserve
    other: "{count} dés en réserve"

changes:
  up: "{rating} monte[ pour {who}]."
  down: "{rating} baisse[ pour {who}]."
  up_to: "{rating} monte à {value}[ pour {who}]{so}."
  down_to: "{rating} descend à {value}[ pour {who}]{so}."
  set: "{rating} est à {value}[ pour {who}]{so}."
  same: "{rating} reste à {value}[ pour {who}]."
  end: ", donc un reset s’impose"
  end_of_story: ", ce qui clôt la séance"

openings:
  wide-screen: On retrouve {who} avec {cast}.
  wide-screen_alone: On retrouve {who} dans son quotidien.
  forgo: On retrouve {who} avec {cast}[, et {sidekick} suit le mouvement].
  forgo_alone: On retrouve {who} dans son quotidien[, et {sidekick} suit le mouvement].
  family: "{who} a des ennuis à la maison[, avec {cast}]."
  money: "{who} se met à écrire[, avec {cast}]."
  designated: "{who} se fait interrompre[ par {cast}]."
  ensemble: "{who} réunit les Auteurs[, avec {cast}]."
  weird_reset: L’Étrange s’agite sans que {who} le sache[, avec {cast}].
  nutty_reset: "{who} doit découvrir ce qui s’est passé[, avec {cast}]."
  reset: Tout se précipite pour {who}[, avec {cast}].

briefing:
  heading: Pour la séance {number}
  about: <b>{campaign}.</b> Récit repart à 1. Suivent les fiches d’Auteur, la liste des Scènes à venir, les cartes de PNJ et le Tableau du monde. Apporte les dés et les stylos.
  reset: "Un reset {rating} s’impose : joue-le d’abord."
  no_reset: Aucun reset à jouer.
  listed: "Sur la liste : {subject}"
  unlocked: Une scène d’Argent est débloquée.
  more_goal: "Autre objectif : {text}[ ({steps})]"
  more_work: "A aussi écrit {title}[, dés bonus restants : {dice}]"
  notes: Notes
  in_full: Trop long pour les fiches
  footnote: " (note {number})"

live:
  chart: Le Tableau du monde
  no_chart: Le tableau commence à la première ligne <b>/author</b>.
  no_authors: Les Auteurs apparaissent ici dès la première ligne <b>/author</b>.
  over: La séance est terminée
  ready: Tout est prêt
  last: "Récit est à 7 : la séance se termine avec cette scène"
  turn: À {name} de jouer
  next: "Ensuite, au tour {round} : {names}"
  or: " ou "
  round: Tour {number}
  who_first: Qui commence ?
  unspent: Points à dépenser
  gm: "[MJ {name}]"
