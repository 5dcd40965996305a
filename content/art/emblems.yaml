# The English words by which kitgen tells whether someone gets a portrait or, like a robot or a dog, an emblem.

# Each icon, and the words that call for it. Whatever is known only to be no person is "something".
emblems:
  robot: robot android automaton droid cyborg
  desktop-tower: computer mainframe
  gear: machine device appliance typewriter
  radio: radio transmitter broadcast signal
  television: television
  phone: telephone
  dog: dog hound puppy mutt terrier poodle spaniel beagle collie dachshund labrador retriever
  cat: cat kitten tomcat
  bird: bird parrot crow raven owl pigeon gull seagull canary budgie
  horse: horse pony mule donkey
  fish: fish goldfish shark
  rabbit: rabbit hare
  bug-beetle: insect beetle cockroach spider swarm
  paw-print: animal beast creature monster wolf coyote bear rat raccoon ape monkey lizard dragon
  plant: plant houseplant tree cactus fern
  alien: alien martian
  ghost: ghost spirit phantom poltergeist
  eye: conspiracy cabal cult entity presence god
  buildings: organisation organization company corporation agency bureau institute government church publisher
  users-three: group gang club society committee council crowd union commune circle
  car-profile: car van truck bus
  house-line: house
  seal-question: something

# Each look of a portrait, and the words and titles that call for it.
people:
  man: man boy father dad son brother husband uncle nephew grandfather boyfriend monk mr mister sir
  woman: woman girl mother mom daughter sister wife aunt niece grandmother girlfriend nun landlady mrs miss ms

# A name is an organisation's if it has "&", starts with this phrase, or has one of these words.
organisation_start: Church of
organisation_words: Inc Ltd Co Corp Company Corporation Service Books Press Institute Agency Bureau Department

# What comes before the first of these is what a description is about: "a robot from Ohio".
after_the_subject: who that which with from in of on at to under called named and
articles: a an the
possessives: his her their
