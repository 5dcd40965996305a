# The words that kitgen looks for in a campaign's notes. Those that mark a secret are in privacy.yaml.
# A list is words with spaces between them. Where it says "patterns", each is a regular expression.

# The words in other languages than English are model-translated.

# The commonest words of each language that kitgen has its own words in. They tell which a campaign is written in.
common_words:
  en: the and to of a in is was we that it with he she they his her you i for on at but
  de: der die das und ist wir zu den mit sich nicht ein eine er sie in auf von dem nach im ich dass
  es: el la de que y los en un una se con por las del al su para es no lo
  fr: le la de et les des un une est que qui dans il elle nous du pour sur pas je au à
  it: il la di che e un una in con per si non del della gli le è sono da ha al
  pt: o a de que e os em um uma do da com para não se no na as ao dos é
  sv: och att det en som är på i vi med till av för den han hon har inte ett de om sig

# What else a key of front matter may be called.
keys:
  title: titel título titulo titre titolo
  date: datum fecha data
  session: sitzung sesión sesion séance sessione sessão sessao spelmöte
  summary: zusammenfassung resumen résumé riassunto resumo sammanfattning
  cover: titelbild portada couverture copertina capa omslag
  campaign: kampagne campaña campagne campagna campanha kampanj
  aliases: aliase

# A line of links with only such words as these is navigation, and may have the fillers too.
navigation: >
  previous prev next back home index last up zurück weiter vorherige vorige nächste letzte startseite übersicht
  anterior siguiente inicio volver précédent précédente suivant suivante accueil retour precedente successiva
  successivo prossima indietro avanti próxima próximo seguinte voltar início föregående nästa tillbaka hem
navigation_fillers: to the page go zur zum a la al à

# Where site generators keep a site's title, the folders that they keep notes in, and the titles that they come with.
sites:
  files:
    quartz.config.ts: ' *pageTitle'
    quartz.config.yaml: ' *pageTitle'
    mkdocs.yml: site_name
    _config.yml: title
    hugo.toml: title
    hugo.yaml: title
    config.toml: title
    book.toml: title
  folders: [content, docs, src]
  placeholders: '\W*Quartz.*|My Docs|Your awesome title|My New Hugo Site'

# The other words for each status of an entry.
statuses:
  dead: deceased killed destroyed
  gone: missing lost left
  resolved: done closed completed
  open: alive active none

# Patterns for the last words of a folder's name, with the kind of entry that its notes are. The first that fits counts.
entry_folders:
  - [npc, "npcs?|non player.*"]
  - [npc, "nscs?|pnjs?|png|pdms?|slps?|nichtspieler.*|.* n(?:o|on|ão) (?:jugador|joueur|giocant|jogador).*"]
  - [pc, "pcs?|players?|party|heroes|player characters?"]
  - [pc, "scs?|pjs?|pg|spieler(?:charaktere)?|helden|jugadores|héroes|joueurs|héros|giocatori|eroi|jogadores|heróis"]
  - [pc, "spelare|rollpersoner|hjältar"]
  - [group, "factions?|groups?|organi[sz]ations?|guilds?|clans?|famil(?:y|ies)"]
  - [group, "fraktionen|organisationen|gilden|facciones|organizaciones|guildes|fazioni|organizzazioni|facções"]
  - [group, "organizações|fraktioner|organisationer"]
  - [place, "places?|locations?|settlements?|regions?|cities|towns?|districts?|geography|atlas|planets?|sectors?"]
  - [place, "orte|städte|regionen|lugares|ciudades|localizaciones|lieux|villes|luoghi|città|locais|cidades|platser|städer"]
  - [item, "items?|loot|treasures?|artifacts?|artefacts?|equipment|objects?|things"]
  - [item, "gegenstände|schätze|objetos|tesoros|objets|trésors|oggetti|tesori|itens|tesouros|föremål|skatter"]
  - [thread, "quests?|threads?|vows?|missions?|mysteries"]
  - [thread, "aufträge|missionen|misiones|quêtes|missioni|missões|uppdrag"]
  - [npc, "people|persons?|characters?|cast|allies|enemies|villains?|connections"]
  - [npc, "personen|charaktere|figuren|personajes|personnages|personaggi|personagens|pessoas|personer|karaktärer"]

# Patterns for a part of the name of a folder of sessions.
session_folders: sess?i[oó]n sess[oõ]es sitzung séance sessies sesje journal recap \blogs?\b diary chronicle
  spielabend tagebuch chronik diario diário crónica crônica chronique cronac spelmöte speltillfälle dagbok krönika
# A folder with one of these in its name, such as "Arc Two", holds some of the sessions.
part_folders: arc act part season book chapter volume
  akt teil staffel buch kapitel arco acto parte temporada libro acte partie saison livre atto stagione ato livro del säsong bok

# "Session Three" is session 3. The numbers count from zero.
before_a_spelt_number: session chapter
spelt_numbers: zero one two three four five six seven eight nine ten eleven twelve

# The words inside names, for telling whose tracker or roll a line means.
owners:
  articles: the a an
  # These can stand in small letters inside a person's name.
  particles: de del di du la le van von der den al el bin ibn ap
  # The name proper ends at one of these, as "Thorin" does in "Thorin of Erebor".
  connectives: of and in at on to for from with

# What kind of place a scene has is said before one of these: "bank" in "A bank on Market Street".
place_prepositions: in on at of near behind outside off by

# Patterns for words before a colon that are not a speaker's name: how they may end, and what they may be as a whole.
not_a_speaker:
  endings: said says reads? asks? asked
  labels: notes? n\.?b\.? p\.?s\.? title update edit

# Patterns for a picture's text that is no caption.
not_a_caption: [image, "alt(?: text)?", center, left, right]

# In Lonelog, a thread in one of these states is over.
closed_threads: closed abandoned done complete completed failed

# An apostrophe before one of these stands for missing letters, as in 'em, and does not open a quotation.
elisions: em til tis twas n cause bout round
