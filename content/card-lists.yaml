# The words that kitgen knows in a list of cards. Those that `kitgen new kit` guesses from are in headers.yaml.

# The columns that fill a design's slots when kit.yaml names none. From each inner list, the first that exists is taken.
# The name slot takes the column that names the rows.
slot_columns:
  type: [[type, suit]]
  art: [[art, image, picture], [icon]]
  art_focus: [[art_focus, image_focus, picture_focus]]
  text: [[text, rules, effect, description]]
  flavour: [[flavour, flavor]]
  top_left: [[top_left, cost, rank]]
  top_right: [[top_right]]
  bottom_left: [[bottom_left, attack]]
  bottom_right: [[bottom_right, health, defence, defense]]
  stats: [[stats]]
  footer: [[footer]]
  back: []

# Cells that mean yes, no, and "does not apply".
ticks: [x, ✓, ✔, ☑, "yes", "y", "true"]
no_ticks: ["no", "n", "false"]
dashes: ["-", "–", "—", n/a]

# A pattern for the headers of text that is printed without a label.
plain_text_header: "\
  (?:(?:card|main|rules?|body|game)_?)?\
  (?:text|texte|texto|rules?|effects?|effet|effekt|efecto|abilit(?:y|ies)|desc\
  |description|beschreibung|descripci[oó]n|descrição|content|body|prompt|line|effets|текст|описание)\
  (?:_?\\d)?"

# A pattern for the headers that are printed in capitals, such as hp.
abbreviated_header: "[a-z]{2}|[b-df-hj-np-tv-z]{3}|atk|def"

suits: {heart: ♥, diamond: ♦, club: ♣, spade: ♠}

# A type of card that names a colour or a suit gets a shade that prints well.
type_colours:
  red: &red "#b92b2b"
  black: &black "#26242b"
  blue: "#2a5c9f"
  green: "#3d7a45"
  yellow: "#e5b524"
  white: "#f7f4ec"
  purple: "#62479a"
  orange: "#cf6a1c"
  pink: "#c9528c"
  brown: "#7a4526"
  grey: &grey "#66636b"
  gray: *grey
  heart: *red
  diamond: *red
  club: *black
  spade: *black

# Icons that suit any card, for a type whose name suggests no picture.
ornaments: [compass-rose, diamonds-four, star-four, hexagon, asterisk, sparkle, circles-three, spiral, seal, triangle]

# In a folder of pictures, a back with one of these names, as in "deck back.png", is the back of every card.
whole_deck: ["", card, cards, deck, default]
