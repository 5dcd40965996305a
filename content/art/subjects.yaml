# How kitgen chooses an icon for the English words on a card, beyond the icons' own names and tags.

# Each icon, and words that games are full of but that its own tags miss.
stand_ins:
  tree-evergreen: forest wood oak grove elf ranger druid
  sword: knight warrior soldier fighter blade attack strike guard
  skull: death undead skeleton zombie poison curse pirate
  paw-print: beast wolf bear creature monster animal
  fire: dragon ember drake inferno
  flask: potion elixir alchemist
  coins: gold treasure merchant market tax
  sailboat: ship vessel captain sailor harbour harbor
  map-trifold: location quest journey explorer
  wine: glassware goblet
  castle-turret: tower fortress citadel
  waves: river lake tide
  mountains: cave cliff
  tent: camp
  cloud-lightning: storm thunder tempest
  cloud-snow: hail blizzard

# These end icons' names, and say nothing of what they show.
vague: open full half empty line down one two three four five six run card

# An icon is no picture of anything if its name matches one of these patterns.
abstract: logo arrow slash simple plus minus check circle square number text file -x$ ^x$ low high gps cross
