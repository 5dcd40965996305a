# The words by which kitgen picks a session's moments, names and pictures, for each language.
# They were written and translated by a model. A list is words with spaces between them.
#
#   events      how words begin that say that something happened
#   gestures    how words begin that tell only of a look, a mood or a guess
#   pronouns    a sentence that starts with one of these leans on the one before
#   third_person  these stand for someone who was named before
#   determiners these stand before a noun
#   within      these stand before a place's name
#   asides      how words begin in a heading whose section is not what happened in the session
#   digests     the same, for a heading over the group's own summary
#   not_names   words that have a capital and are still nobody's name
#   casting     these stand before a spell's name
#   unpictured  nouns that usually mean something else than their picture

# The icons that a story is pictured with. Others are too easily named in passing, or mean something else in prose.
# One mention is enough for a sight. A prop needs more.
sights: >
  alien-stare alien-bug android-mask angel-wings ants bat battle-mech bear-head boar camel cat centaur chicken cobra cow crab
  croc-jaws crowned-skull daemon-skull deer devil-mask dinosaur-rex direwolf djinn dolphin donkey dragon-head eagle-head
  elephant fairy fox frog gargoyle ghost giant giant-squid goat goblin-head golem-head gorilla griffin-symbol hound hydra
  hyena-head imp jellyfish kraken-tentacle lion lizardman mammoth medusa-head mermaid minotaur monkey mummy-head mushrooms
  octopus ogre orc-head owl pegasus pig rabbit rat raven rock-golem scorpion sea-serpent shambling-zombie shark-jaws sheep
  sitting-dog skeleton slime snake spectre sperm-whale spider-alt tiger-head troll turtle ufo unicorn vampire-dracula
  vintage-robot robot-golem vulture werewolf wolf-head forest jungle swamp campfire camping-tent
  ancient-ruins aqueduct arch-bridge arena asteroid barn base-dome bunker castle castle-ruins cave-entrance church coffin
  coliseum crypt-entrance desert dungeon-gate egyptian-sphinx factory graveyard great-pyramid greek-temple habitat-dome
  hospital hut iceberg island lighthouse locked-fortress maze medieval-barracks huts-village mountains oasis
  obelisk observatory ringed-planet river satellite sea-cliff smoking-volcano spooky-house star-altar stone-tower tavern-sign
  tombstone village warehouse watchtower water-fountain water-mill waterfall windmill wood-cabin gold-mine magic-portal
  air-balloon canoe galleon city-car helicopter old-wagon sailboat ship-wreck spaceship steam-locomotive submarine truck zeppelin
props: >
  horse-head pine-tree big-egg vines house hills moon big-wave lightning-storm medieval-gate gate snowflake-2 well guards
  mounted-knight wizard-face shop stone-throne prisoner crown police-car bookshelf theater-curtains open-book chest
  pointy-sword potion-ball tied-scroll mirror-mirror open-treasure-chest war-axe old-lantern barrel crystal-growth
  envelope rune-stone plain-dagger cut-diamond emerald jeweled-chalice key treasure-map gem-pendant cauldron harbor-dock
  revolver ray-gun cannon ringing-bell stone-bust newspaper briefcase laptop compass

# A landscape is drawn only behind an icon that has one of these words in its name.
landscapes:
  forest: forest tree oak pine jungle woods swamp
  mountains: mountain mountains peaks hills cliff volcano cave mine
  waves: wave waves sea river island harbor lighthouse galleon sailboat boat ship canoe beach pier
  dunes: desert pyramid oasis camel
  rain: raining rain storm

en:
  events: >
    kill slay slew slain die dead death defeat destroy attack ambush fight fought battl flee fled escap captur arrest rescu
    save freed free steal stole rob betray reveal discover find found learn realiz realis uncover confess admit arriv reach
    travel return enter leav left set depart sail agree promis accept refus decid hire offer ask demand meet met join
    convinc persuad negotiat bargain deal warn threat transform curs summon banish open burn collaps explod vanish disappear
    receiv reward recover deliver break broke infiltrat investigat confront interrogat surrender win won wound poison kidnap
  gestures: nod smil grin sigh shrug glanc look seem laugh chuckl frown blink star wink maybe perhaps might probabl think
    thought wonder mutter grumbl exhal winc grimac gaz gasp shiver snort scoff huff tilt lean
  pronouns: he she it they this that these those his her its their there but and so which who also however both one
  third_person: he she him her his it its
  determiners: the a an this that his her their its our my some two three four five six several many another each
  within: in into at towards toward near inside outside through across reach reached reaches enter entered enters
  asides: recap previous last loot treasure reward xp experience attend present players cast npc quote rule housekeep
    schedul todo to-do next inventory link tag level stats meta
  digests: summary tl;dr tldr highlight synopsis overview
  not_names: >
    i i'm i'll i've i'd ok okay oh ah yes no well then after before when while but and so as if we you they he she it the a an
    this that there here what who why how where not now meanwhile eventually finally suddenly however also upon once with
    session day night morning party group level round note notes god gods monday tuesday wednesday thursday friday saturday sunday
    january february march april june july august september october november december common elvish dwarvish draconic
    strength dexterity constitution intelligence wisdom charisma perception investigation insight stealth arcana athletics
    acrobatics persuasion deception intimidation survival history nature religion medicine performance check save roll
    attack damage magic detect spell potion mr mrs ms dr sir lord lady captain king queen elf dwarf human player
    corporal lieutenant commander private item items grandma grandmother grandfather mom dad movement action bonus haste whisper
  casting: cast casts casting use uses used using
  unpictured: >
    party group team way rest check save roll level spell attack hit turn round point time day night morning evening man woman
    people person guy head hand face eye foot body back side front top end part lot bit thing place area room floor ground
    wall door table note plan deal job case change charge order power force member leader master friend party session character
    camp club bar bank pool plant light match mine ring bow staff seal crane bat fly watch train trip cast field board box
    band court guard power source line form figure sign mark piece set state stand present contact lead clock program
    building art peak sand miller home shrine clinic
de:
  events: >
    töt getötet stirb starb tot besieg zerstör angriff greif kämpf kampf flieh floh entkomm gefangen verhaft rett befrei stehl
    stahl gestohlen verrat verrät enthüll entdeck find fand gefunden erfahr erfuhr gesteh erreich reis kehr betret betrat verlass
    versprech beschließ beschloss entscheid beauftrag bitt treff traf trifft überzeug verhandel warn droh verwandel verflucht
    öffne brenn verschwind verschwand erhalt bekomm untersuch entführ erzähl ankomm
  gestures: nick lächel grins seufz lach vielleicht wahrscheinlich denk
  pronouns: er sie es das dies diese dieser dort dabei aber und auch außerdem
  third_person: er ihn ihm ihr
  determiners: der die das dem den des ein eine einen einem einer eines im am zum zur vom beim ins ans sein seine seinen
    seinem ihr ihre ihren ihrem unser unsere unseren zwei drei vier einige viele mehrere kein keine keinen
  within: in nach aus richtung
  asides: rückblick bisher letzte beute anwesend teilnehm spieler zitat
  digests: zusammenfassung kurzfassung überblick
  not_names: items wir ich er sie es dann danach als nach und aber sitzung tag nacht gruppe runde hause hilfe angst schaden
    gold zeit leute menschen dinge informationen richtung uhr ende
  casting: wirkt wirken castet casten zaubert
  unpictured: hof tal müller viertel wirt kiste platz gruppe weg rest runde zeit tag nacht morgen abend mann frau leute person kopf hand gesicht auge seite ende teil
    ort raum boden wand tür tisch plan fall bank schloss meister freund
es:
  events: >
    mat muer muri derrot destru atac embosc luch combat huy huir escap captur arrest rescat salv liber rob traicion revel
    descubr encuentr encontr averigu confies lleg viaj regres vuelv entr part acord acept promet decid contrat ofrec pid conoc
    convenc negoci advier amenaz transform maldi abr incendi desaparec recib entreg investig enfrent secuestr
  gestures: asient sonrí suspir mira quizá parec
  pronouns: él ella ellos ellas esto eso este esta ese esa su sus pero y también además
  third_person: él ella
  determiners: el la los las un una unos unas del al su sus este esta ese esa dos tres cuatro varios varias nuestro nuestra
  within: en hacia desde hasta
  asides: anterior botín asistent jugador recompensa experiencia regla
  digests: resumen sinopsis
  not_names: el la los las un una de y pero luego después cuando mientras al en se no sí nos tras sesión día noche grupo ser don
    elfo elfos enano enanos humano humanos
  casting: lanza lanzó usa usó conjura
  unpictured: grupo campo camino resto ronda tiempo día noche mañana hombre mujer gente persona cabeza mano cara ojo lado parte lugar
    sala suelo pared puerta mesa plan caso banco orden amigo forma vez
fr:
  events: >
    tu meur mort vainc détrui attaqu embusc combat affront fui échapp captur arrêt sauv libér vol trahi révèl révél découvr
    trouv appren appri avou arriv attei voyag retourn entr quitt part accept promet décid engag propos demand rencontr
    convain négoci préven menac transform maudi ouvr brûl dispar reço reçu livr enquêt enlèv
  gestures: souri soupir regard semble hoche
  pronouns: celui celle ceux celles il elle ils elles ce cela ça ces cet cette son sa ses leur mais et aussi
  third_person: il elle lui
  determiners: le la les l un une des du au aux son sa ses leur leurs ce cet cette ces deux trois quatre plusieurs notre
  within: dans vers en depuis
  asides: précéd butin présents joueurs récompens expérience citation
  digests: résumé synopsis
  not_names: le la les un une de et mais puis après quand il elle ils nous on je ce séance jour nuit groupe
    elfe elfes nain nains humain humains halfelin halfelins tieffelin
  casting: lance lancé utilise
  unpictured: champ caisse plage cité groupe chemin reste tour temps jour nuit matin homme femme gens personne tête main visage côté partie lieu salle
    pièce sol mur porte table plan cas ordre ami forme fois
it:
  events: >
    uccid uccis muor mort sconfig distrug attacc combatt fugg scapp cattur arrest salv liber rub tradi rivel scopr trov
    confess arriv raggiung viagg torn entr lasci accett promett decid decis offr chied incontr convinc minacc trasform
    apr bruci spari ricev consegn indag affront rapi
  gestures: annuisc sorrid sospir guard sembr forse
  pronouns: lui lei loro questo questa esso ma e anche inoltre
  third_person: lui lei
  determiners: il lo la i gli le l un una uno del della al alla nel nella
  within: in verso
  asides: precedent bottino presenti giocator
  digests: riassunto sinossi
  not_names: il lo la i gli le un una di e ma poi dopo quando mentre sessione giorno notte gruppo
  casting: lancia usa
  unpictured: ""
pt:
  events: >
    mat morr derrot destr atac embosc lut combat fug foge escap captur prend resgat salv libert roub trai revel descobr
    encontr confess cheg viaj volt retorn entr part aceit promet decid contrat oferec ped conhec convenc negoci ameaç
    transform abr queim desaparec receb entreg investig enfrent sequestr
  gestures: sorri suspir olha parec talvez
  pronouns: ele ela eles elas isso isto esse essa este esta mas e também
  third_person: ele ela
  determiners: o a os as um uma do da no na ao
  within: em para até
  asides: anterior espólio presentes jogador
  digests: resumo sinopse
  not_names: o a os as um uma de e mas depois quando enquanto após sessão dia noite grupo
  casting: lança usa conjura
  unpictured: ""
sv:
  events: >
    död dog besegr förstör attack anfall strid slåss fly fång arrester rädd befri stjäl stal förråd avslöj upptäck hitt finn
    fann erkänn anländ komm res återvänd lämn lov beslut bestäm erbjud träff möt övertal förhandl varn hot förvandl öppn
    försvinn försvann undersök kidnapp
  gestures: nick suck titt verkar kanske
  pronouns: han hon de det den detta denna men och också
  third_person: han hon honom henne
  determiners: en ett den det de
  within: i mot från
  asides: förra tidigare närvar spelare
  digests: sammanfattning
  not_names: vi jag han hon de det den en ett och men sedan efter när dag natt gruppen
  casting: kastar använder
  unpictured: ""
