# The game's words and the icon that goes with each. Cards, board and rulebook all read them here.

types:
  media: {name: Media Type, code: MED, icon: stack}
  genre: {name: Genre, code: GEN, icon: mask-happy}
  setting: {name: Setting, code: SET, icon: map-pin}
  plot: {name: Plot, code: PLOT, icon: path}
  character: {name: Character, code: CHAR, icon: user}
  publishing: {name: Publishing, code: PUB, icon: envelope-simple}
  event: {name: Event, code: EVENT, icon: lightning}

families:
  paper: {name: Paper, icon: book-open}
  electronic: {name: Electronic, icon: television-simple}
  games: {name: Games, icon: dice-five}

media:
  SS: {name: Short Story, family: paper}
  N: {name: Novel, family: paper}
  CB: {name: Comic Book, family: paper}
  GN: {name: Graphic Novel, family: paper}
  TV: {name: TV Series, family: electronic}
  TM: {name: TV Miniseries, family: electronic}
  M: {name: Movie, family: electronic}
  BCG: {name: Board Game, family: games}
  CG: {name: Computer Game, family: games}

themes:
  city: {name: City, icon: buildings}
  wilds: {name: Wilds, icon: tree-evergreen}
  cosmos: {name: Cosmos, icon: planet}
  past: {name: Past, icon: hourglass}
  magic: {name: Magic, icon: sparkle}
  home: {name: Hearth, icon: armchair}
