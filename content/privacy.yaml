# How people and other programs say that something is not for the players.
#
# kitgen reads a heading, a file's name, a folder, a tag or a comment as a mark when its words are in this table and add
# up to "keep out". So "Keeper briefing" and "Nicht für Spieler" are marks, and "Secrets of the Deep" is a title.
# Case and accents do not matter. Words may be run together, as in "Spielleiternotizen". Join a phrase with hyphens.
#
#   runner   whoever runs the game, in a word that means nothing else
#   role     the same, in a word that may also be someone in the story
#   only     "GM only"
#   notes    what a runner keeps: "GM notes", "private notes"
#   things   the same, in a word that titles use too: "GM map" is a mark, and "Secret Map" is not
#   from     makes the GM someone who speaks to the table: "A note from your GM"
#   to-all   does the same: "GM note to players"
#   secret   a mark by itself, unless it is part of a title
#   prep     the same, in a word that no story uses
#   unready  the state of something that has not been played or finished
#   plans    the same, in a word that the players use too
#   group    the players, in a word that the story uses too. It counts only in a heading such as "What the party doesn't know"
#   players, not, publish, learn: "do not publish", "the players must not know"
#   begin, end, below: the two ends of a stretch, and "everything below"
#   whole    "this file"
#   here     "this paragraph" or "below this line"
#   begone   "players, go away"
#   remove   "delete before posting"
#   conceal  "keep from": a notice, if the players or the site are named too
#   medium   where the notes will be read: "the site"
#   myself   the writer, alone: "for my eyes only"
#   hush     an order to oneself to say nothing
#   article  starts a title: "The Secret"
#   filler   may stand among the others, and means nothing
#   saying   a whole phrase that is a mark
languages:
  en:
    runner: gm gms dm dms game-master dungeon-master games-master g-m d-m
    role: keeper referee warden storyteller mc judge narrator handler director ref st
    only: only exclusive exclusively
    notes: >
      note notes info information stuff aside asides reminder reminders section comment comments commentary briefing
      copy version edition thoughts scratch scratchpad memo annotated annotations details stats to-do checklist bits
      content appendix cheat-sheet run-sheet quick-reference thread hook hooks tip tips
    things: >
      eyes knowledge truth truths corner screen brief background backstory material map maps lore side area zone
      reference view layer use whisper audience access
    from: from your our
    secret: secret secrets hidden hide private spoiler spoilers confidential unrevealed
    prep: prep unpublished unplayed nopublish noexport
    unready: draft drafts planned upcoming scheduled wip unfinished unreleased undiscovered restricted internal
    plans: plan plans planning future ideas outline preparation
    players: player players pcs to-players to-the-players to-everyone
    to-all: to-players to-the-players to-everyone
    group: party group table heroes investigators
    not: >
      not no never don-t didn-t doesn-t mustn-t shouldn-t haven-t hasn-t can-t cannot unknown stop keep-out look-away false
      off-limits stop-reading read-no-further skip without
    publish: >
      share shared sharing publish published publishing publication public export reveal revealed distribute played
      upload post posting uploading sending blog wiki website the-website the-blog the-wiki before-posting before-sharing
      before-publishing before-uploading before-sending
    learn: >
      know known knows see seen read reading show shown tell told find found learn learned visible discovered aloud
      notice noticed realise realised realize realized
    begin: begin begins start starts if region
    end: end ends endif endregion
    below: >
      below following onward onwards beyond from-here past-this after-this everything-below everything-after all-below anything-below the-following under-this
      stop-reading stop-here read-no-further read-on further
    whole: >
      this-file this-page this-document this-doc this-note these-notes this-session this-folder whole-file entire-file
      whole-page whole-note whole-session anything-in everything-in
    here: >
      this-line this-point this-bit this-part this-section this-paragraph this-scene the-following everything-below
      everything-after all-below anything-below from-here know-this see-this tell-this
    begone: go-away keep-out stay-out get-out look-away turn-back close-this stop-reading stop-here no-peeking hands-off off-limits shoo
    remove: remove delete strip cut redact omit leave-out take-out
    conceal: >
      keep-from keep-this-from keep-it-from keep-that-from keep-hidden keep-secret keep-away-from keep-off keep-this-off
      hide-from hide-this-from hidden-from secret-from withhold-from not-for not-meant-for not-put-on not-go-on
    medium: >
      the-site the-website the-blog the-wiki the-recap the-write-up the-summary from-site before-posting before-sharing
      before-publishing before-uploading before-sending
    myself: >
      my-eyes-only for-me-only note-to-self reminder-for-me reminder-to-me fyi-future-me my-co-gm my-co-dm
      my-notes-not for-me-not
    hush: >
      don-t-reveal do-not-reveal not-to-tell-them don-t-tell-them-yet don-t-let-it-slip don-t-tell-the-rest
      don-t-tell-the-group don-t-tell-the-party don-t-tell-the-others others-mustn-t others-must-not
    article: the a an
    filler: >
      for to with and or is are be do does must should this these that it yet my please here point line before
      everything all session sessions next time npc npcs clues plot warning alert caution ahead contains what out keep
      top campaign major block text true yes in on safe rest file page document whole entire paragraph part visibility
    saying: >
      behind-the-screen behind-the-gm-screen behind-the-dm-screen behind-the-scenes note-to-self
      notes-to-self memo-to-self reminder-to-self note-for-me notes-for-me my-eyes-only for-me-only just-for-me only-me me-only next-session-ideas ideas-for-next-session
      ideas-for-the-next-session ideas-for-next-time what-is-really-going-on what-s-really-going-on
      what-is-actually-going-on what-s-actually-going-on what-really-happened what-actually-happened off-screen backstage
      do-not-read do-not-show don-t-show do-not-reveal redact
  de:
    runner: sl spielleiter spielleiterin spielleitung spielleiters
    role: meister meisterin erzähler hüter
    only: nur
    notes: notiz notizen infos informationen wissen hinweis hinweise anmerkung anmerkungen kommentar
    things: augen hintergrund bereich karte
    secret: geheim geheime geheimes geheimnis geheimnisse verborgen versteckt privat vertraulich
    prep: ungespielt unveröffentlicht
    unready: entwurf entwürfe geplant geplante kommende vorbereitung
    plans: planung pläne ideen vorbereitungen
    players: spieler spielern spielerinnen spielende
    not: nicht kein keine nie niemals ohne stopp
    publish: teilen veröffentlichen weitergeben öffentlich gespielt verraten vorlesen
    learn: lesen weiterlesen zeigen sehen erfahren sagen sichtbar
    begin: anfang beginn
    end: ende
    below: ab ab-hier alles-folgende unten folgendes weiterlesen
    whole: diese-datei diese-seite dieses-dokument diese-notiz diese-notizen
    here: ab-hier alles-folgende dieser-linie
    begone: finger-weg draußen-bleiben raus
    remove: löschen entfernen streichen
    conceal: geheim-halten geheimhalten verheimlichen verschweigen vorenthalten
    myself: nur-für-mich notiz-an-mich
    article: der die das ein eine
    filler: für den dem des vor mit an und bitte noch ist sind dürfen sollen diese dies hier sitzung nächste achtung streng was zum von datei
    saying: hinter-dem-schirm hinter-den-kulissen notiz-an-mich notiz-für-mich nur-für-mich
  es:
    runner: dj director-de-juego directora-de-juego
    role: máster narrador narradora guardián
    only: solo solamente
    notes: nota notas información apuntes
    things: ojos trasfondo mapa
    secret: secreto secretos secreta secretas oculto oculta ocultos privado privada privadas privados confidencial
    unready: borrador borradores planificada planificado planeada próximas preparación
    plans: planes planificación futuro
    players: jugador jugadores jugadoras pjs
    not: nunca sin
    publish: compartir publicar público revelar jugada
    learn: leáis lean leer mostrar enseñar saber saben sepan ver decir contar
    begin: inicio
    end: fin
    below: abajo a-partir-de-aquí seguir
    whole: este-archivo esta-página este-documento esta-nota estas-notas
    here: a-partir-de-aquí esta-línea
    begone: fuera
    remove: borrar quitar eliminar
    conceal: ocultar esconder
    myself: solo-para-mí
    article: el la los las un una
    filler: para de del al con y por favor esto este esta aquí aún todavía deben lo que sesión sesiones próxima apto
    saying: tras-la-pantalla detrás-de-la-pantalla solo-para-mí nota-para-mí
  fr:
    runner: mj maître-du-jeu maître-de-jeu meneur-de-jeu maîtresse-du-jeu
    role: gardien meneur conteur
    only: seulement uniquement réservé réservée réservées
    notes: remarques
    things: yeux coin carte
    secret: secrète secrètes cachée cachés privé privée privées confidentiel confidentielle divulgâcheur
    prep: prépa
    unready: brouillon brouillons prévue prévu planifiée à-venir
    plans: idées
    players: joueur joueurs joueuses pj
    not: pas jamais interdit interdite sans
    publish: partager publier diffuser divulguer révéler jouée
    learn: lisez lire montrer savoir savent voir dire
    begin: début
    below: dessous suite à-partir-d-ici ci-dessous
    whole: ce-fichier cette-page ce-document cette-note ces-notes
    here: à-partir-d-ici cette-ligne ci-dessous
    begone: passez-votre-chemin
    remove: supprimer retirer
    conceal: cacher
    myself: note-pour-moi seulement-pour-moi
    article: le les une l
    filler: pour du d au aux avec et ne ce ceci cette ci ici encore doivent séance séances prochaine attention
    saying: derrière-l-écran en-coulisses note-pour-moi note-perso notes-perso
  it:
    role: master custode narratore
    only: soltanto riservato riservata riservate
    notes: appunti informazioni
    things: retroscena mappa
    secret: segreto segreti segreta segrete nascosto nascosta privato privata
    unready: bozza bozze pianificata preparazione prossime
    plans: piani idee
    players: giocatore giocatori pg
    not: non mai vietato
    publish: condividere pubblicare pubblico rivelare giocata
    learn: leggete leggere mostrare sapere sanno vedere
    begin: inizio
    end: fine
    below: sotto da-qui
    whole: questo-file questa-pagina questo-documento questa-nota
    here: da-qui
    remove: cancellare rimuovere togliere
    conceal: nascondere
    myself: solo-per-me
    article: il gli
    filler: per i ai dei di da e questo questa qui ancora devono sessione sessioni prossima
    saying: dietro-lo-schermo dietro-le-quinte solo-per-me nota-per-me
  pt:
    role: mestre guardião
    only: apenas somente só
    notes: anotações informações
    secret: segredo segredos escondido sigiloso
    unready: rascunho rascunhos planejada planeada preparação
    plans: planos ideias
    players: jogador jogadores
    not: não proibido
    publish: compartilhar partilhar jogada
    learn: leiam ler sabem
    end: fim
    below: abaixo
    whole: este-arquivo este-ficheiro
    remove: apagar remover
    article: o os um uma
    filler: aos ao dos com isto aqui ainda devem sessão sessões
    saying: atrás-do-escudo
  nl:
    runner: spelleider
    only: alleen enkel
    notes: notitie notities aantekeningen informatie
    things: achtergrond kaart
    secret: geheimen vertrouwelijk
    unready: gepland voorbereiding
    plans: plannen ideeën
    players: speler spelers
    not: niet geen nooit
    publish: delen publiceren openbaar gespeeld
    learn: lezen tonen weten zien vertellen
    end: einde
    below: hieronder vanaf-hier
    whole: dit-bestand deze-pagina
    here: vanaf-hier
    remove: verwijderen
    article: het een
    filler: voor van met aan en dit nog mogen sessie sessies volgende
    saying: achter-het-scherm achter-de-schermen
  sv:
    runner: spelledare spelledaren spelledarens spelledar spilleder spillederen spilleders
    only: endast bara enbart kun
    notes: anteckning anteckningar noter notater
    things: bakgrund karta
    secret: hemlig hemligt hemliga hemlighet hemligheter dold dolt hemmelig hemmeligt hemmeligheder hemmeligheter skjult
    unready: utkast planerad kommande förberedelse förberedelser
    plans: planer idéer
    players: spelare spelarna spillere spillerne
    not: inte ej ikke aldrig
    publish: dela publicera spelad
    learn: läs läsa visa vet veta
    begin: början
    end: slut
    below: nedan
    whole: denna-fil den-här-filen denna-sida
    remove: radera ta-bort
    article: den det
    filler: för till och detta här än får nästa
    saying: bakom-skärmen
  pl:
    runner: mg mistrz-gry mistrza-gry
    only: tylko wyłącznie
    notes: notatka notatki informacje uwagi
    secret: sekret sekrety tajne tajny tajemnice ukryte prywatne poufne
    unready: szkic szkice planowana przygotowanie
    plans: plany pomysły
    players: gracze graczy graczom
    publish: udostępniać publikować ujawniać
    learn: czytać pokazywać wiedzą
    begin: początek
    end: koniec
    below: poniżej
    whole: ten-plik
    filler: dla sesja sesji
  cs:
    runner: pán-jeskyně pána-jeskyně
    role: vypravěč vypravěče
    only: jen pouze
    notes: poznámka poznámky
    secret: tajné tajemství skryté soukromé
    unready: příprava
    players: hráči hráče hráčům
    filler: pro
  fi:
    runner: pelinjohtaja pelinjohtajan pelinjohtajalle
    only: vain
    notes: muistiinpanot
    secret: salainen salaista salaisuudet salaisuus
    players: pelaajat pelaajille
    not: ei älä
  ru:
    runner: гм дм гма дма
    role: мастер мастера ведущего
    only: только
    notes: заметки заметка
    secret: секрет секреты секретно спойлер спойлеры скрыто
    unready: черновик подготовка
    players: игроков игрокам игроки
    not: не
    learn: читать показывать
    filler: для

# Signs that mark what follows them.
signs: 🔒 🔐 🤫 🙈 🚫 ⛔

# Keys of front matter. Any key that is itself a mark, such as `gm-only`, also makes its file private when it says yes.
keys:
  # Anything but a plain no makes the file private.
  private: draft private hidden secret password passphrase encrypted protected unlisted exclude exclude-from-site ignore headless
  # A no makes it private.
  public: >
    publish published dg-publish share shared public visible export listed render released revealed played permalink
    players player-visible visible-to-players show-to-players for-players player-facing player-safe player-access
    öffentlich veröffentlichen veröffentlicht gespielt publicar publicado público publier publié pubblica pubblicato
    publicera publiceren
  # A value that is a mark makes it private.
  audience: >
    visibility audience access permission permissions privacy ownership visible-to for readers classification
    sichtbarkeit zielgruppe visibilidad visibilité visibilità visibilidade synlighet zichtbaarheid widoczność
  state: status state stage type estado statut état stato
  tags: tags tag category categories cssclass cssclasses labels etiquetas schlagwörter
  # A day that has not come yet is a question.
  date: date session-date publishdate publish-date datum fecha data
yes: yes true on y 1 ja oui sí sim tak wahr vrai
no: no false off n 0 none never nobody nein non não nej nee nie falsch faux falso

# Before one of these, a word such as PRIVATE is something that the characters read.
inscriptions: >
  sign signs signpost plaque notice label labelled labeled marked stamp stamped painted written carved engraved etched
  scrawled printed embossed stencilled stenciled inscribed inscription lettering letters says said reads read reading
  word words cover envelope folder file memo letter telegram dossier door gate poster screen headed titled
  handout quote report terminal monitor display displayed printout newspaper headline banner
  schild aufschrift stand steht letrero cartel decía dice panneau écriteau pancarte cartello scritta placa skylt bord
# In a list with one of these, "Hidden" is a condition too.
conditions: >
  prone concealed invisible stunned poisoned frightened grappled grabbed restrained unconscious blinded charmed dying
  wounded bloodied exhausted undetected
# What a session's record lists. A line such as "Loot: a rope" is not somebody speaking.
records: >
  date day time players player present absent attendees attendance party cast location place weather loot treasure xp
  gold level summary recap note notes session campaign system game npcs npc quest quests rolls dice initiative combat
  inventory rewards items quotes rules transcript log status tags title next previously
# Someone who says one of these is speaking.
first_person: i me my let ich je j yo io eu jag ik
# What is introduced with one of these is the players' own.
the_party: we us our wir uns unsere nous nos notre nosotros nuestros noi nostri vi vara wij onze
# A sentence with one of these tells what happened, and gives no order.
past: did didn was wasn were weren had hadn could couldn would wouldn said asked told never
# A picture with one of these in its name is of the people at the table, as in "gm-birthday.jpg".
at_the_table: photo photos foto selfie our birthday screen snacks dice minis

# The words of the rules for slips of the hand, which are in English.
slips:
  # These start a word to one player, as in "Whispered to Kael:".
  asides: whisper whispered privately
  cues: secretly agenda offscreen donotpublish dontpublish caché
  # A character can be these, so they count for less in a table or in the middle of a sentence.
  conditions: hidden hide private secretly confidential verborgen versteckt oculto oculta caché cachée nascosto dold
  runners: mc keeper referee warden storyteller gamemaster
  qualifiers: only eyes note notes info knowledge prep stuff aside reminder section corner plans comment truth screen
  little_words: >
    a about ahead alert all and are be begin below by clues end everyone fact for from here is keep known later line
    link mark me next now npc of on others part please plot player players re self session should start still table
    text that the this to top true until warning was weird yes yet only note notes info knowledge prep stuff
    aside reminder section comment
  # After one of these, "hidden" ends a sentence in the ordinary way.
  before_hidden: >
    is are was were be been has have had keep keeps kept stay stays stayed staying remain remains remained remaining
    lie lies lay well half and something
  # Real words that are one slip away from a cue.
  near_misses: secrete ridden bidden midden spoiled spoiler's primate privet pirate
  # These cues count even with one letter dropped, added, changed or moved.
  often_mistyped: secret hidden agenda spoiler private
  # These are never a label. They count only in the looser check, as of a line that the game has refused.
  loose_cues: whisper sacred
  # After "GM" or "DM", these make a label even with no punctuation: "GM note she lies".
  after_gm: only note secret eyes info
  # What a slip of the finger or dictation leaves for the notation's slash and bar. Case matters here.
  typed_for_a_slash: 7 l I slash Slash
  typed_for_a_bar: l I 1 bar pipe
  # A secret that ends in one of these goes on in the next passage.
  unfinished: the a an and but or of to that who because is was his their

# The words for finding a hidden person's name in a public line, which are in English.
names:
  # One of these alone does not name someone who has other names.
  titles: >
    mr mrs ms miss mx dr doctor prof professor sir dame lady lord madam madame captain major colonel general
    sergeant king queen prince princess duke baron count father mother brother sister aunt uncle old young
    saint st agent officer detective inspector judge master widow
  # These join the parts of a name.
  joining: the a an of de la le van von der and
  # An everyday word that starts a sentence is a name if one of these follows: "Rose knows".
  after_a_name: >
    is was has had will would did does can could must never always still really herself himself knows knew says said
    wants watches follows lives waits comes came took stole left sent wrote paid saw
  # These have a capital only because they start a sentence, so they are no part of the name after them. Case matters here.
  sentence_openers: And But Then When If So

# Before a number, these make a file a session.
session: >
  session sessions sesion sesions sesh sesión sessão sessao sessione sitzung séance seance sessie sesja spelmöte
  spielabend chapter episode ep game s

# Beside another file of the same session, one with such a word in its name is more of what was played.
parts: part pt continued cont half epilogue prologue interlude recap teil partie parte deel del

# A link whose words are only these, as in [[The Count|he]], gives no name.
pointers: he she it they him her his its their them we us our you your my this that these those there here someone somebody something
