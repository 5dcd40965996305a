# How a write-up pictures a scene and a story. In each list of `words`, the first row that matches wins.

scenes:
  wide-screen: {name: Wide-screen, ink: --orange, motif: tree-palm, second: bird, ground: skyline}
  family: {name: Family, ink: --family, motif: house-line, second: heart-break, ground: room}
  money: {name: Money, ink: --money, motif: rocket, second: coins, ground: starfield}
  designated: {name: Designated, ink: --dusk, motif: door-open, second: footprints, ground: spotlight}
  forgo: {name: Forgo, ink: --nutty, motif: car-profile, second: handshake, ground: horizon}
  ensemble: {name: Ensemble, ink: --orange, motif: campfire, second: users-three, ground: waves}
  family reset: {name: Family reset, ink: --family, motif: house-line, second: lightning, ground: sunburst}
  nutty reset: {name: Nutty reset, ink: --nutty, motif: spiral, second: question-mark, ground: rings}
  weird reset: {name: Weird reset, ink: --weird, motif: eye, second: eye, ground: grid}
  money reset: {name: Money reset, ink: --money, motif: wallet, second: receipt, ground: halftone}
  story: {name: "", ink: --orange, motif: tree-palm, second: pen-nib, ground: horizon}

places:
  - {words: kitchen breakfast dinner, motif: cooking-pot, ground: room}
  - {words: diner cafe café coffee doughnut donut restaurant canteen, motif: coffee, ground: room}
  - {words: bar tavern pub lounge saloon party, motif: martini, ground: spotlight}
  - {words: motel hotel bedroom bed, motif: bed, ground: room}
  - {words: bath bathroom bathtub, motif: bathtub, ground: room}
  - {words: laundromat laundry launderette, motif: washing-machine, ground: room}
  - {words: garage workshop shed, motif: garage, ground: horizon}
  - {words: library bookshop bookstore archive, motif: books, ground: shelves}
  - {words: office desk study bureau agency, motif: desk, ground: shelves}
  - {words: hospital clinic doctor dentist, motif: first-aid-kit, ground: room}
  - {words: bank court courthouse hall museum, motif: bank, ground: skyline}
  - {words: school college campus university classroom, motif: graduation-cap, ground: skyline}
  - {words: church chapel temple, motif: church, ground: horizon}
  - {words: cinema theatre theater studio movie, motif: film-reel, ground: spotlight}
  - {words: radio broadcast transmitter, motif: radio, ground: rings}
  - {words: phone telephone booth, motif: phone, ground: skyline}
  - {words: post mailbox, motif: mailbox, ground: skyline}
  - {words: shop store market supermarket mall, motif: storefront, ground: skyline}
  - {words: lighthouse headland point, motif: lighthouse, ground: waves}
  - {words: bridge, motif: bridge, ground: waves}
  - {words: ferry boat houseboat harbour harbor marina pier wharf dock bay, motif: sailboat, ground: waves}
  - {words: beach ocean sea coast shore surf pool, motif: island, ground: waves}
  - {words: bus coach depot greyhound, motif: bus, ground: horizon}
  - {words: train station railway tram, motif: train, ground: skyline}
  - {words: airport plane, motif: airplane-tilt, ground: horizon}
  - {words: car freeway highway road parking drive, motif: car-profile, ground: dunes}
  - {words: desert mojave, motif: cactus, ground: dunes}
  - {words: wood woods forest redwood park camp, motif: tree-evergreen, ground: forest}
  - {words: hill mountain canyon ridge peak, motif: signpost, ground: mountains}
  - {words: garden yard orchard greenhouse, motif: potted-plant, ground: forest}
  - {words: roof rooftop, motif: binoculars, ground: skyline}
  - {words: room parlour parlor basement cellar attic, motif: armchair, ground: room}
  - {words: flat apartment downtown street city, motif: buildings, ground: skyline}
  - {words: house home porch bungalow cottage, motif: house-line, ground: horizon}
  - {words: mars moon planet orbit space, motif: planet, ground: starfield}

weathers:
  - {words: storm stormy thunder lightning, draw: storm}
  - {words: fog foggy mist misty smog haze hazy smoke, draw: fog}
  - {words: rain rainy raining drizzle shower downpour wet, draw: rain}
  - {words: snow snowing hail sleet ash frost, draw: snow}
  - {words: wind windy gale breeze breezy gust gusty, draw: wind}
  - {words: night dark moon moonlight moonlit star midnight dusk, draw: night}
  - {words: hot heat heatwave scorching baking, draw: heat}
  - {words: cloud cloudy overcast grey gray, draw: clouds}

genres:
  Hard SF: {ink: --sea, motif: rocket-launch, second: planet, ground: starfield, blurb: The numbers check out!}
  Psycho-drama: {ink: --dusk, motif: head-circuit, second: key, ground: rings, blurb: Whose mind is it?}
  Allegory/Satire: {ink: --orange, motif: scales, second: crown, ground: skyline, blurb: It could not happen here.}
  Comedy: {ink: --nutty, motif: robot, second: confetti, ground: sunburst, blurb: The future is a riot!}
  Thriller: {ink: --red, motif: detective, second: clock-countdown, ground: spotlight, blurb: Time is running out!}
  Horror: {ink: --ink, motif: skull, second: hand, ground: rain, blurb: Do not read it alone.}
  other: {ink: --sea, motif: flying-saucer, second: sparkle, ground: grid, blurb: Never before in print!}

hardships:
  fiction: a character steps out of the fiction
  move: someone from the Money quadrant moves into another part of life
  enemy: a new enemy appears
  old-enemy: an old enemy is unmasked
  organisation: an organisation is dragged in
  book: a book comes out

answers:
  secret: The secret of
  feeling: The true feelings of
  wish: The wish of
  enemy: An enemy unmasked,
  agenda: What the Weird wants with
  stance: The loyalties of
  want: The desire of
