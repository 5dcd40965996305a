# How kitgen reads words to find a picture. The subjects themselves are in the folder "subjects".
#
# In those files, a line such as "[forest old]" gives the ground for the subjects below it, and perhaps their setting:
# old, now or future. Each subject is one line: its icons, "=", and its words in English | German | French | Spanish |
# Italian | Portuguese | Swedish. The last three may be left off.
# Every icon on a line must suit every word on it. An icon such as "galleon/old" suits only that setting.
# A word must nearly always mean what is drawn, in a game of any kind. One such as "~ring" has other meanings in phrases,
# so it counts only as a whole name, or in a deck of its own setting. One such as "mine" is left out, but "gold_mine" is not.
# The first word in each language is the subject's main one. The words were written and translated by a model.

# Ideas give way to things. A card whose type is a craft is pictured as that, whatever it is called.
files: [creatures, people, places, craft, things, ideas]

# For each language, in the order of the subjects' words:
#   head     whether the word that names the thing comes first or last in a phrase
#   breaks   words that start a new phrase
#   endings  what a word may end in, and what stands there in the word's plain form
#   suffixes the same, for endings that make a new word, which need a longer stem
#   denials  words after which a sentence names what a card is not about
#   selves   words by which a card's text speaks of the card itself, as in "this spacecraft"
#   characters  types of card whose names are people's names
#   sayings  words that make a name a sentence, whose words are seldom meant as they stand
#   bearers  main words that leave the picture to the word beside them: a swarm of rats is rats
#   nonwords how words end that only look like compounds
#   cognates endings that turn a long word into its English twin
#   rules    words that say nothing of a card when they are in its rules
languages:
  en:
    head: last
    breaks: of the from in on at to for with without by and or vs against under over into is are
    endings: s= es= ies=y ves=f ves=fe men=man ing= ing=e ed= ed=e ied=y
    suffixes: er= er=e ers= y= ly= ful= ness= ment= ion= ion=e al= or= ive= ist= ism= ous= ling= ish= en=
    denials: cannot against except unless not no never without
    selves: this
    characters: character characters hero heroes person people leader survivor npc
    sayings: >-
      i me my you your we us our he she it its they them their his her this that these those is are was were be am
      no not never to what who where how why when if so too up down off out away used has have had do does did got gets
    bearers: >-
      form shape aspect swarm pack horde flock herd school brood nest pair trio elder lord chief chieftain matriarch alpha
      spawn pup cub whelp hatchling familiar companion totem rider tamer throw toss barrage volley set kit pile heap stack
      bundle piece bunch slice bowl plate cup glass supply supplies stash cache
    nonwords: king ling ship
    cognates: ""
    rules: >-
      card deck hand turn round table point time target creature enemy player game play life power step list token pile
      phase board action effect level number order end start way choose option team group friend ally may can will
      place set rest show face top bottom first last next draw discard shuffle pay resource light left right
      move reveal roll score win rule base land bonus help lose use used work build battle combat war assault
      minion monster beast animal boss
  de:
    head: last
    breaks: der die das des dem den von vom aus im in am an auf zu zum zur für mit ohne und oder gegen ist
    endings: e= en= n= er= s= es= ern= in= innen= en=e chen=
    suffixes: ung= ung=en isch= ig=
    denials: nicht kein keine gegen ausser ohne
    selves: dieser diese dieses diesem diesen
    characters: charakter charaktere held helden person personen figur
    sayings: ich du er sie wir ihr mein dein ist sind war hat haben nicht kein keine was wer wie wo wenn trotz
    bearers: schwarm rudel horde herde haufen stück vorrat
    nonwords: lich liche licher liches lichen ling isch heit keit schaft
    cognates: ik=ic ität=ity ismus=ism ieren= ie=y isch=ic
    rules: karte hand runde zug tisch punkt zeit ziel spieler spiel leben feld weg ziehe ziehen ablegen mischen platz
  fr:
    head: first
    breaks: de du des d la le les l à au aux en dans sur sous pour avec sans par et ou contre vers entre chez avant après un une est
    endings: s= x= e= es= aux=al euse=eur ière=ier ienne=ien ez=er
    suffixes: ee=er e=er eur=er iste= isme= ique= ment=
    denials: pas contre sauf sans jamais
    selves: ce cet cette
    characters: personnage personnages héros personne
    sayings: je tu il elle nous vous ils mon ton est sont ne pas sans que qui quoi comment pourquoi si
    bearers: forme essaim nuée meute horde troupeau tas morceau paire lancer
    nonwords: ""
    cognates: = ique=ic ité=ity isme=ism iste=ist eur=er eur=or ie=y aire=ary oire=ory e=
    rules: carte main tour table point temps cible joueur jeu vie pioche piochez piocher défausse défaussez or été sort coup
  es:
    head: first
    breaks: de del la el los las a al en sobre bajo para con sin por y o contra un una es
    endings: s= es= a=o as=o ces=z a= as= ito=o ita=a itos=o itas=a
    suffixes: ado=ar ada=ar ador=ar ista= ismo= ico=a
    denials: no contra excepto sin nunca
    selves: este esta
    characters: personaje personajes héroe héroes persona
    sayings: yo tú mi mis tus es son está no sin que qué quién cómo si
    bearers: forma enjambre manada horda rebaño montón trozo par lanzamiento
    nonwords: ""
    cognates: = ción=tion ciones=tion dad=ty ismo=ism ista=ist ico=ic ica=ic ía=y ario=ary encia=ence o= a= o=e a=e
    rules: carta mano turno mesa punto tiempo objetivo jugador juego vida roba descarta dado
  it:
    head: first
    breaks: di del dello della dei degli delle dell d il lo la i gli le l a al alla in nel nella su sul sulla da dal dalla per con senza e o contro un uno una
    endings: i=o i=e e=a chi=co ghi=go che=ca ghe=ga a=o
    suffixes: ""
    denials: non contro tranne senza mai
    selves: questo questa
    characters: personaggio personaggi eroe eroi persona
    sayings: io tu noi mio tuo sono non senza che chi come perché se
    bearers: forma sciame branco orda mandria mucchio pezzo paio
    nonwords: ""
    cognates: ""
    rules: carta mano turno tavolo punto tempo bersaglio giocatore gioco vita pesca scarta dado
  pt:
    head: first
    breaks: de do da dos das o a os as ao à em no na nos nas sobre sob para com sem por e ou contra um uma
    endings: s= es= oes=ao aes=ao ais=al eis=el ns=m a=o as=o inho=o inha=a
    suffixes: ""
    denials: não contra exceto sem nunca
    selves: este esta
    characters: personagem personagens herói heróis pessoa
    sayings: eu tu você meu minha seu são está não sem que quem como se
    bearers: forma enxame matilha alcateia horda manada monte pedaço par
    nonwords: ""
    cognates: ""
    rules: carta mão turno mesa ponto tempo alvo jogador jogo vida compre descarte dado criatura
  sv:
    head: last
    breaks: av från i på till för med utan och eller mot under över en ett den det är
    endings: en= et= n= t= ar= er= or=a ar=e arna= erna= orna=a arna=e na= s=
    suffixes: ""
    denials: inte mot utom utan aldrig
    selves: denna detta
    characters: karaktär rollperson hjälte hjältar person
    sayings: jag du vi han hon min din är var har inte ingen vad vem hur om
    bearers: svärm flock hord hjord hög par
    nonwords: ""
    cognates: ""
    rules: kort hand runda tur bord poäng tid mål spelare spel liv dra släng

# In English, an icon also pictures its own name, unless that is one of these or begins with one of the next.
misleading_names: >-
  ace afterburn ages akhet annexation aquarius arena aries arm arrowed atlas avoidance backup balkenkreuz bandaged
  barefoot barricade baton behold bellows black-bar blackball blast blaster bo bomber bookmarklet bridge bud bulb bunker
  burn cancer candlebright capricorn caravan carrier cartwheel catch chaingun champions character charging chart
  cheerful circle cleaver click cloak clout clover clubs coma concentration-orb confirmed contract convince cooler
  corporal cowled crafting crane cricket crossroad crush crystalize cube cubeforce cubes cultist cycle dam dart
  defibrilate delighted diagram diamonds dinosaur-egg disc distraction divert dodge doubled dozen dread drop duel
  duration eclipse ermine evasion expand expander expense fall-down falling fat female field fireflake flake fly
  fomorian fountain fruiting galley gaze gemini grab grapple grenade groundbreaker growth halberd hanger head-shot
  hearts heavy-fighter helmet help hexes hive hole holosphere hops incoming-rocket info iron-cross jelly join joint
  kevlar kindle lambda laser-gun lava leak led leo libra lift light-fighter lighter load log logging male mite mole mute
  nectar night-vision nodular nuclear occupy oden omega oni ophiuchus orange orbital overhead overkill overmind palm
  paper paper-lantern papers papyrus pawn pc person pig-face pin pincers pisces plastron platform plug podium pointing
  poison pounce present private profit pulse pummeled ram reactor read regeneration resonance revolt ribbon rifle
  riposte rogue rss rupee sagittarius sai save scabbard scales scorpio select sensuousness sergeant share shorts shotgun
  shower sideswipe silence sink siren skills slow-blob sly smart soul-vessel spades spatter speaker spikeball spikes
  splash splurt spring square squib stable stack stamper static steam stockpiles stone-tablet strafe strong suicide
  suits sundial suspicious swallow swallower tablet tap targeted targeting taurus tearing telefrag tentacurl tesla
  thrust tick tie toggles token trail trample transform transfuse tread triorb turd tyre underhand usable valley viola
  virgo watch well whiplash worm-mouth wrench
# These are vague, as if they had a "~".
ambiguous_names: >-
  achievement acrobatic amplitude anatomy arrest awareness bank barrel barrier basket bat bed belt blanket
  bookmark boomerang brute bubbles bull butter butterfly cape carousel charm cherish chest chimney choice clamp
  clockwork clothesline comb computing cook cookie coral corkscrew crags cruiser cycling daisy desk detour dew
  divergence dove dreadnought drill drinking duality duck eating electric elevator energise eruption feline fencer
  figurehead files firewall fishing fission flail flour foam footprint forearm funnel gate gauntlet gears giant glider
  gluttony grain gravitation greenhouse guards halt hand haunting hidden honeypot hood hoof hook horseshoe house
  implosion incubator invisible jasmine journey ketchup key keyboard kite kneeling knot ladder leapfrog leg lemon lever
  liver lockers lotus mammoth marbles minefield mining mortar mouse move mustache nails olive orbit overdose overdrive
  paddles palette paw peach peaks peanut pickle pillow pipes plum poppy portrait powder prism processor progression pull
  puppet push pylon quiver rake razor recycle reed resize ricochet ring rock rose run saddle sail salamander screw
  seedling sesame shatter shears slalom sling sloth snatch spade spectacles spill spray sprint steamroller stiletto
  stomach summits surprised table tank temptation theater ticket tinker tomahawk tongue torch trade turbine turret
  twister umbrella unbalanced unlocking valve vines walk waves weight whisk whistle window wisdom world worms yarn
  zipper
misleading_prefixes: [abstract-, card-, dice-, perspective-, inverted-, logic-, rank-, level-, player-]

# What the studio offers before anything is typed.
usual_icons: >-
  broadsword round-shield hearts two-coins flame water-drop power-lightning oak mountains castle dragon-head wolf-head
  death-skull magic-potion spell-book crown key gears rocket galleon wheat rolling-dices hourglass trophy
