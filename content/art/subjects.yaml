# How kitgen reads words to find a picture. The subjects themselves are in the folder "subjects".
#
# In those files, a line such as "[forest old]" gives the ground for the subjects below it, and perhaps their setting:
# old, now or future. Each subject is one line: its icons, "=", and its words in English | German | French | Spanish.
# An icon such as "galleon/old" suits only that setting. A word such as "~ring" has other meanings too, so it counts
# only as a whole name, or in a deck of its own setting. The first word in each language is the subject's main one.
# The words were written and translated by a model. related.txt is made by scripts/write_related_words.py.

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
    cognates: ""
    rules: >-
      card deck hand turn round table point time target creature enemy player game play life power step list token pile
      phase board action effect level number order end start way choose option team group friend ally may can will
      place set rest show face top bottom first last next draw discard shuffle pay resource light left right
      move reveal roll score win rule base land bonus help lose use used work build
  de:
    head: last
    breaks: der die das des dem den von vom aus im in am an auf zu zum zur für mit ohne und oder gegen ist
    endings: e= en= n= er= s= es= ern= in= innen= en=e chen=
    suffixes: ung= ung=en isch= ig=
    denials: nicht kein keine gegen ausser ohne
    selves: dieser diese dieses diesem diesen
    characters: charakter charaktere held helden person personen figur
    cognates: = ik=ic ität=ity ismus=ism ieren= ie=y isch=ic
    rules: karte hand runde zug tisch punkt zeit ziel spieler spiel leben feld weg ziehe ziehen ablegen mischen platz
  fr:
    head: first
    breaks: de du des d la le les l à au aux en dans sur sous pour avec sans par et ou contre vers entre chez avant après un une est
    endings: s= x= e= es= aux=al euse=eur ière=ier ienne=ien ez=er
    suffixes: ee=er e=er eur=er iste= isme= ique= ment=
    denials: pas contre sauf sans jamais
    selves: ce cet cette
    characters: personnage personnages héros personne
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
    cognates: = ción=tion ciones=tion dad=ty ismo=ism ista=ist ico=ic ica=ic ía=y ario=ary encia=ence o= a= o=e a=e
    rules: carta mano turno mesa punto tiempo objetivo jugador juego vida roba descarta dado

# In English, an icon also pictures its own name, unless that is one of these or begins with one of the next.
misleading_names: >-
  ace ages arm atlas balkenkreuz baton bo bud cancer catch character chart circle click clout coma confirmed convince cooler
  cube cubes cycle dam disc doubled dozen drop duration expand expander expense falling fat female field hole info iron-cross
  jelly join joint kindle lambda led lift lighter load log male orange overhead pc person pin platform plug present private
  read rss sai save scales select share sink skills sly spring square squib stable stack static suicide tablet tap tick tie
  token tread turd usable watch hexes diamonds spades clubs hearts suits arrowed charging well black-bar crane ermine
  fountain cheerful
  leo libra virgo aries taurus gemini scorpio pisces aquarius capricorn sagittarius oden oni dart galley shorts trail
# These are vague, as if they had a "~".
ambiguous_names: >-
  bulb butter comb crane dam drill flake funnel grab grain hanger hook ketchup kite knot leak leg lever liver mite mole nails olive
  paper pickle pillow powder prism rake razor reed ribbon ricochet screw siren sloth speaker spray toggles tongue whistle
  move walk spikes diagram wrench zipper blast blanket barrier basket bookmark burn chart flour palm pawn plum vault
misleading_prefixes: [abstract-, card-, dice-, perspective-, inverted-, logic-, rank-, level-, player-]

# What the studio offers before anything is typed.
usual_icons: >-
  broadsword round-shield hearts two-coins flame water-drop power-lightning oak mountains castle dragon-head wolf-head
  death-skull magic-potion spell-book crown key gears rocket galleon wheat rolling-dices hourglass trophy
