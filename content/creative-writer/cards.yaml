# The Creative Writer deck: 171 cards.
#
# Media Type + Genre + Setting + Plot + Character are read aloud as a pitch, lead then name:
# “a Graphic Novel of Cosy Murder set aboard A Haunted Submarine in which Everyone Is Twins
# starring A Retired Assassin”. A new card should fit that sentence beside any of the others.
#
#   name     26 characters at most
#   type     media, genre, setting, plot, character, publishing or event
#   medium   Media Types only. Families: paper (SS N CB GN), electronic (TV TM M), games (BCG CG)
#   theme    Settings only: city, wilds, cosmos, past, magic or home
#   lead     the small words printed above the name (not on Publishing cards or Events)
#   flavour  one dry line, 70 characters at most
#   own      what the card does for you; the printed rules text is generated from these effects.
#            popularity_if counts when the manuscript’s medium is in that family,
#            popularity_with when its Setting has that theme
#   hostile  what it does to a rival (Plots, Characters and Publishing cards)
#   jibe     why that hurts, 36 characters at most
#   art      a large motif and a small second (Phosphor icon names) on a ground
#   look     human Characters only: words for the portrait; the motif is then their prop
#   count    copies in the deck (1 if left out)

# --- Media Types: nine formats, four copies of each ---

- name: Short Story
  type: media
  medium: SS
  lead: a
  flavour: Like a novel, but it knows when to leave.
  own: [{op: popularity, amount: 0}]
  art: {motif: note-pencil, second: coffee, ground: spotlight}
  count: 4

- name: Novel
  type: media
  medium: N
  lead: a
  flavour: Everyone has one in them. Yours got out.
  own: [{op: popularity, amount: 1}]
  art: {motif: book, second: pen-nib, ground: shelves}
  count: 4

- name: Comic Book
  type: media
  medium: CB
  lead: a
  flavour: Death is temporary. Pants are worn on the outside.
  own: [{op: popularity, amount: 0}]
  art: {motif: shield-star, second: lightning, ground: sunburst}
  count: 4

- name: Graphic Novel
  type: media
  medium: GN
  lead: a
  flavour: A comic, but you may read it on the train.
  own: [{op: popularity, amount: 1}]
  art: {motif: book-open, second: chat-circle, ground: halftone}
  count: 4

- name: TV Series
  type: media
  medium: TV
  lead: a
  flavour: Stick with it. It gets good in series four.
  own: [{op: popularity, amount: 1}]
  art: {motif: television, second: couch, ground: room}
  count: 4

- name: TV Miniseries
  type: media
  medium: TM
  lead: a
  flavour: A film that nobody had the heart to cut.
  own: [{op: popularity, amount: 1}]
  art: {motif: video-camera, second: hourglass-medium, ground: stripes}
  count: 4

- name: Movie
  type: media
  medium: M
  lead: a
  flavour: They adore your script. They may even keep the title.
  own: [{op: popularity, amount: 2}]
  art: {motif: film-slate, second: popcorn, ground: spotlight}
  count: 4

- name: Board Game
  type: media
  medium: BCG
  lead: a
  flavour: Ends two to six friendships. Ages eight and up.
  own: [{op: popularity, amount: 0}]
  art: {motif: dice-five, second: cards-three, ground: rings}
  count: 4

- name: Computer Game
  type: media
  medium: CG
  lead: a
  flavour: Three years of your finest dialogue. Press any key to skip.
  own: [{op: popularity, amount: 1}]
  art: {motif: game-controller, second: heart, ground: grid}
  count: 4

# --- Genres: half favour a family of media, half a theme of Setting ---

- name: Cosy Murder
  type: genre
  lead: of
  flavour: Eleven dead, and a recipe for scones at the back.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: knife, second: tea-bag, ground: room}

- name: Unspoken Longing
  type: genre
  lead: of
  flavour: Four hundred pages in, their sleeves touch.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: heart-half, second: envelope-simple, ground: rain}

- name: Aggressive Self-Help
  type: genre
  lead: of
  flavour: "Step one: believe in yourself. Step two: buy the sequel."
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: ladder, second: star, ground: sunburst}

- name: Prize-Winning Misery
  type: genre
  lead: of
  flavour: “Unbearable,” raved the judges.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: cloud-rain, second: medal, ground: halftone}

- name: Regrettable Poetry
  type: genre
  lead: of
  flavour: O Moon! O Spoon! O dear.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: feather, second: moon, ground: starfield}

- name: Thinly Veiled Revenge
  type: genre
  lead: of
  flavour: Any resemblance to Graham from Accounts is coincidental.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: pen-nib, second: target, ground: stripes}

- name: Needless Explosions
  type: genre
  lead: of
  flavour: Even the salad goes up.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: bomb, second: sunglasses, ground: sunburst}

- name: Scandinavian Gloom
  type: genre
  lead: of
  flavour: Two facial expressions and one magnificent jumper.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: cloud-snow, second: smiley-blank, ground: forest}

- name: Competitive Baking
  type: genre
  lead: of
  flavour: Grown adults kneel before an oven and weep.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: cake, second: timer, ground: stripes}

- name: Sudden Singing
  type: genre
  lead: of
  flavour: Somehow the postman knows all the steps.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: microphone-stage, second: music-notes, ground: spotlight}

- name: Canned Laughter
  type: genre
  lead: of
  flavour: Best before 1987.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: jar-label, second: mask-happy, ground: shelves}

- name: Mild Peril
  type: genre
  lead: of
  flavour: Contains one wobbly stool and scenes of tutting.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: stool, second: warning, ground: rings}

- name: Ruthless Carrot Trading
  type: genre
  lead: of
  flavour: Nobody has ever been this angry about crop rotation.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: carrot, second: coins, ground: horizon}

- name: Zombie Etiquette
  type: genre
  lead: of
  flavour: One starts with the outside brain and works inwards.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: brain, second: fork-knife, ground: halftone}

- name: Casual Treachery
  type: genre
  lead: of
  flavour: Trust no one. Especially Gran.
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: spade, second: knife, ground: spotlight}

- name: Polite World Domination
  type: genre
  lead: of
  flavour: Terribly sorry, but is anyone using this continent?
  own: [{op: popularity, amount: 1}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: globe-stand, second: flag-pennant, ground: sunburst}

- name: Full-Contact Chess
  type: genre
  lead: of
  flavour: The bishop has been warned about his elbows.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: boxing-glove, second: crown-cross, ground: grid}

- name: Extreme Fishing
  type: genre
  lead: of
  flavour: Nothing happens, at tremendous speed.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: fish, second: lightning, ground: waves}

- name: Hard-Boiled Crime
  type: genre
  lead: of
  flavour: Three minutes in hot water and anybody cracks.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: city, amount: 2}]
  art: {motif: egg-crack, second: detective, ground: skyline}

- name: Courtroom Shouting
  type: genre
  lead: of
  flavour: The law is quite clear, but the defence is louder.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: city, amount: 2}]
  art: {motif: gavel, second: megaphone, ground: sunburst}

- name: Low-Speed Pursuit
  type: genre
  lead: of
  flavour: They’ll never take us alive. Indicate, Maureen.
  own: [{op: popularity, amount: 0}, {op: popularity_with, theme: city, amount: 2}]
  art: {motif: police-car, second: traffic-cone, ground: skyline}

- name: Survival Against Advice
  type: genre
  lead: of
  flavour: "Day one: ate the emergency rations. Day one, later: the map."
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: wilds, amount: 2}]
  art: {motif: campfire, second: compass, ground: mountains}

- name: Rootin’ and Tootin’
  type: genre
  lead: of
  flavour: The tootin’ is largely down to the beans.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: wilds, amount: 2}]
  art: {motif: cowboy-hat, second: cactus, ground: dunes}

- name: Whispered Nature Facts
  type: genre
  lead: of
  flavour: And here, quite unaware, the cameraman is being eaten.
  own: [{op: popularity, amount: 0}, {op: popularity_with, theme: wilds, amount: 2}]
  art: {motif: binoculars, second: paw-print, ground: forest}

- name: Questionable Physics
  type: genre
  lead: of
  flavour: Say “quantum” and keep walking.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: cosmos, amount: 2}]
  art: {motif: atom, second: question-mark, ground: grid}

- name: Awkward First Contact
  type: genre
  lead: of
  flavour: That was not its hand.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: cosmos, amount: 2}]
  art: {motif: alien, second: hand-waving, ground: starfield}

- name: Space Operetta
  type: genre
  lead: of
  flavour: In space, no one can hear the tenor. Small mercies.
  own: [{op: popularity, amount: 0}, {op: popularity_with, theme: cosmos, amount: 2}]
  art: {motif: shooting-star, second: music-note, ground: rings}

- name: Bonnets and Scandal
  type: genre
  lead: of
  flavour: An ankle has been seen. The family must move abroad.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: past, amount: 2}]
  art: {motif: dress, second: envelope-open, ground: stripes}

- name: Unbuckled Swashing
  type: genre
  lead: of
  flavour: Nobody takes the stairs while there is a chandelier.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: past, amount: 2}]
  art: {motif: sword, second: belt, ground: waves}

- name: Historical Guesswork
  type: genre
  lead: of
  flavour: You can’t prove the Vikings didn’t have roller skates.
  own: [{op: popularity, amount: 0}, {op: popularity_with, theme: past, amount: 2}]
  art: {motif: scroll, second: question-mark, ground: dunes}

- name: Heroic Walking
  type: genre
  lead: of
  flavour: "Volume one: they reach the end of the lane."
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: magic, amount: 2}]
  art: {motif: boot, second: signpost, ground: mountains}

- name: Teenage Vampire Sulking
  type: genre
  lead: of
  flavour: It has been just a phase since 1741.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: magic, amount: 2}]
  art: {motif: tooth, second: moon-stars, ground: rain}

- name: Swords and Saucery
  type: genre
  lead: of
  flavour: The plot thickens. Stir continuously.
  own: [{op: popularity, amount: 0}, {op: popularity_with, theme: magic, amount: 2}]
  art: {motif: cooking-pot, second: sword, ground: rings}

- name: Passive Aggression
  type: genre
  lead: of
  flavour: No, it’s fine. Play a different card. Really.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: home, amount: 2}]
  art: {motif: note, second: smiley-meh, ground: room}

- name: Kitchen-Sink Horror
  type: genre
  lead: of
  flavour: It was left to soak. It has soaked long enough.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: home, amount: 2}]
  art: {motif: hand-soap, second: skull, ground: halftone}

- name: Forbidden Gardening
  type: genre
  lead: of
  flavour: Their love defied reason, and the hosepipe ban.
  own: [{op: popularity, amount: 0}, {op: popularity_with, theme: home, amount: 2}]
  art: {motif: flower-tulip, second: heart, ground: horizon}

# --- Settings: six for each theme (city, wilds, cosmos, past, magic, home) ---

- name: The Night Bus of No Return
  type: setting
  theme: city
  lead: set aboard
  flavour: Forty strangers. One bag of chips.
  own: [{op: popularity, amount: 2}]
  art: {motif: bus, second: moon, ground: skyline}

- name: A Very Slow Lift
  type: setting
  theme: city
  lead: set in
  flavour: It works on so many levels. Eventually.
  own: [{op: popularity, amount: 1}]
  art: {motif: elevator, second: hourglass-low, ground: stripes}

- name: A Villains’ Trade Fair
  type: setting
  theme: city
  lead: set at
  flavour: Free shark with every trapdoor.
  own: [{op: popularity, amount: 1}]
  art: {motif: identification-badge, second: skull, ground: spotlight}

- name: The Fashionable Sewers
  type: setting
  theme: city
  lead: set in
  flavour: The rats have been priced out.
  own: [{op: popularity, amount: 1}]
  art: {motif: pipe, second: martini, ground: rings}

- name: An Endless Car Park
  type: setting
  theme: city
  lead: set in
  flavour: Our ancestors spoke of a Level 4B.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: car, second: ticket, ground: grid}

- name: The Lost Property Office
  type: setting
  theme: city
  lead: set in
  flavour: Last seen somewhere near the station.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: umbrella, second: tag, ground: shelves}

- name: A Haunted Submarine
  type: setting
  theme: wilds
  lead: set aboard
  flavour: Something is knocking. Please don’t get the door.
  own: [{op: popularity, amount: 2}]
  art: {motif: ghost, second: anchor, ground: waves}

- name: A Crowded Desert Island
  type: setting
  theme: wilds
  lead: set on
  flavour: There is a waiting list for the tree.
  own: [{op: popularity, amount: 2}]
  art: {motif: island, second: users-three, ground: horizon}

- name: An Inland Lighthouse
  type: setting
  theme: wilds
  lead: set in
  flavour: Not one shipwreck in ninety years.
  own: [{op: popularity, amount: 1}]
  art: {motif: lighthouse, second: cow, ground: mountains}

- name: The Mild West
  type: setting
  theme: wilds
  lead: set in
  flavour: This town is plenty big enough for the both of us.
  own: [{op: popularity, amount: 1}]
  art: {motif: cactus, second: coffee, ground: dunes}

- name: A Damp Campsite
  type: setting
  theme: wilds
  lead: set on
  flavour: Dad thinks it’s brightening up.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: tent, second: sock, ground: rain}

- name: A Mostly Dormant Volcano
  type: setting
  theme: wilds
  lead: set inside
  flavour: The estate agent called it underfloor heating.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: mountains, second: fire, ground: sunburst}

- name: The Moon, Off Season
  type: setting
  theme: cosmos
  lead: set on
  flavour: Lovely views. No atmosphere.
  own: [{op: popularity, amount: 2}]
  art: {motif: moon, second: beach-ball, ground: starfield}

- name: A Second-Hand Starship
  type: setting
  theme: cosmos
  lead: set aboard
  flavour: One careful owner, and six who are still in the vents.
  own: [{op: popularity, amount: 1}]
  art: {motif: rocket, second: wrench, ground: starfield}

- name: The Wrong Planet
  type: setting
  theme: cosmos
  lead: set on
  flavour: Nobody wants to be the one to tell the captain.
  own: [{op: popularity, amount: 1}]
  art: {motif: planet, second: map-trifold, ground: dunes}

- name: A Rail Replacement UFO
  type: setting
  theme: cosmos
  lead: set aboard
  flavour: Calling at Neptune, Andromeda and Crewe.
  own: [{op: popularity, amount: 1}]
  art: {motif: flying-saucer, second: train, ground: skyline}

- name: A Black Hole’s Gift Shop
  type: setting
  theme: cosmos
  lead: set in
  flavour: Nothing escapes without buying a pencil.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: spiral, second: shopping-bag, ground: rings}

- name: A Robot Retirement Home
  type: setting
  theme: cosmos
  lead: set in
  flavour: They remember when all this was text fields.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: robot, second: armchair, ground: grid}

- name: Rome, the Day It Was Built
  type: setting
  theme: past
  lead: set in
  flavour: The builders said Tuesday, and they meant it.
  own: [{op: popularity, amount: 2}]
  art: {motif: bank, second: hard-hat, ground: sunburst}

- name: The Late-Middle Ages
  type: setting
  theme: past
  lead: set in
  flavour: The whole kingdom makes a noise when it sits down.
  own: [{op: popularity, amount: 1}]
  art: {motif: castle-turret, second: eyeglasses, ground: horizon}

- name: A Pharaoh’s Spare Pyramid
  type: setting
  theme: past
  lead: set in
  flavour: It’s mostly boxes and an exercise bike.
  own: [{op: popularity, amount: 1}]
  art: {motif: triangle, second: sun, ground: dunes}

- name: The Dinosaurs’ Last Picnic
  type: setting
  theme: past
  lead: set at
  flavour: Ooh, look! Make a wish.
  own: [{op: popularity, amount: 1}]
  art: {motif: meteor, second: picnic-table, ground: forest}

- name: A Viking Pleasure Cruise
  type: setting
  theme: past
  lead: set on
  flavour: Pillaging at three. Bingo at four.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: sailboat, second: axe, ground: waves}

- name: A Duke’s Third-Best Castle
  type: setting
  theme: past
  lead: set in
  flavour: Dinner sets out from the kitchen on the previous day.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: crown, second: armchair, ground: stripes}

- name: A Dragon’s Bedsit
  type: setting
  theme: magic
  lead: set in
  flavour: The hoard is mostly loyalty points these days.
  own: [{op: popularity, amount: 2}]
  art: {motif: treasure-chest, second: flame, ground: room}

- name: A Wizards’ Night School
  type: setting
  theme: magic
  lead: set at
  flavour: Must have own beard. Spelling is assessed.
  own: [{op: popularity, amount: 2}]
  art: {motif: magic-wand, second: graduation-cap, ground: starfield}

- name: A Disenchanted Forest
  type: setting
  theme: magic
  lead: set in
  flavour: The trees can talk. They just don’t see the point.
  own: [{op: popularity, amount: 1}]
  art: {motif: tree, second: smiley-meh, ground: forest}

- name: The Underworld’s Canteen
  type: setting
  theme: magic
  lead: set in
  flavour: Abandon soup, all ye who enter here.
  own: [{op: popularity, amount: 1}]
  art: {motif: bowl-steam, second: skull, ground: stripes}

- name: A Goblin Car Boot Sale
  type: setting
  theme: magic
  lead: set at
  flavour: Three rings for a pound. Curses sold as seen.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: games, amount: 1}]
  art: {motif: van, second: diamond, ground: mountains}

- name: A Library That Bites
  type: setting
  theme: magic
  lead: set in
  flavour: Please do not feed the atlases.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: books, second: tooth, ground: shelves}

- name: A Tense Family Christmas
  type: setting
  theme: home
  lead: set during
  flavour: Somebody has brought up the will.
  own: [{op: popularity, amount: 2}]
  art: {motif: tree-evergreen, second: lightning, ground: room}

- name: A Flat-Pack Labyrinth
  type: setting
  theme: home
  lead: set in
  flavour: You only came in for tea lights.
  own: [{op: popularity, amount: 1}]
  art: {motif: dresser, second: screwdriver, ground: grid}

- name: A Cut-Throat Village Fête
  type: setting
  theme: home
  lead: set at
  flavour: The marrow has its own bodyguard.
  own: [{op: popularity, amount: 1}]
  art: {motif: pinwheel, second: knife, ground: horizon}

- name: The Back of the Sofa
  type: setting
  theme: home
  lead: set down
  flavour: A lost civilisation, with an economy of 43p.
  own: [{op: popularity, amount: 1}]
  art: {motif: couch, second: coins, ground: halftone}

- name: Nan’s Airing Cupboard
  type: setting
  theme: home
  lead: set in
  flavour: Deep within lie the towels too good to use.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: paper, amount: 1}]
  art: {motif: towel, second: cat, ground: shelves}

- name: A Stranger’s Wedding
  type: setting
  theme: home
  lead: set at
  flavour: Too late to leave. You’re in the photos.
  own: [{op: popularity, amount: 0}, {op: popularity_if, family: electronic, amount: 1}]
  art: {motif: champagne, second: camera, ground: spotlight}

# --- Plots: improve your own draft, or spoil a rival’s ---

- name: Everyone Is Twins
  type: plot
  lead: in which
  flavour: Except the twins, who turn out to be one very fast man.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: home, amount: 1}]
  hostile: {op: popularity, amount: -1}
  jibe: Readers cannot tell anyone apart.
  art: {motif: users, second: baby-carriage, ground: stripes}

- name: The Pigeons Take Over
  type: plot
  lead: in which
  flavour: It is a military coo.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: city, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: The pigeons have all the best lines.
  art: {motif: bird, second: crown, ground: skyline}

- name: The Map Is Upside Down
  type: plot
  lead: in which
  flavour: That would explain the penguins.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: wilds, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: It loses its way in the middle.
  art: {motif: map-trifold, second: compass, ground: dunes}

- name: Gravity Goes on Strike
  type: plot
  lead: in which
  flavour: Talks continue on the ceiling.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: cosmos, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: The ending is left up in the air.
  art: {motif: balloon, second: chair, ground: starfield}

- name: Trousers Are Invented
  type: plot
  lead: in which
  flavour: Mankind takes great strides.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -1}
  jibe: It falls down in the second half.
  art: {motif: pants, second: lightbulb, ground: sunburst}

- name: The Villain Has a Point
  type: plot
  lead: in which
  flavour: Also a slide show, and a rather good pension scheme.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -1}
  jibe: Readers change sides.
  art: {motif: presentation-chart, second: skull, ground: spotlight}

- name: The Prophecy Has a Typo
  type: plot
  lead: in which
  flavour: All hail the Chosen Onion.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: magic, amount: 1}]
  hostile: {op: popularity, amount: -2}
  jibe: Critics find 200 more.
  art: {motif: eraser, second: sparkle, ground: rings}

- name: History Is Rained Off
  type: plot
  lead: in which
  flavour: The Tudors will receive a full refund.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: past, amount: 2}]
  hostile: {op: popularity, amount: -2}
  jibe: Historians write in. At length.
  art: {motif: hourglass-high, second: umbrella, ground: rain}

- name: It Was All a Dream
  type: plot
  lead: in which
  flavour: Apart from the bit where you called the teacher Mum.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -2}
  jibe: Readers nod off in sympathy.
  art: {motif: bed, second: cloud-moon, ground: starfield}

- name: The Narrator Resigns
  type: plot
  lead: in which
  flavour: And then, oh, work it out for yourselves.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -2}
  jibe: The last third is blank.
  art: {motif: door-open, second: briefcase, ground: spotlight}

- name: The Butler Did It, Badly
  type: plot
  lead: in which
  flavour: He left a card and tidied the clues into a pile.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: The cover gives it away.
  art: {motif: call-bell, second: fingerprint, ground: room}

- name: Death Takes a Gap Year
  type: plot
  lead: in which
  flavour: He has bought a ukulele and won’t stop going on about it.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: It simply refuses to end.
  art: {motif: skull, second: suitcase-rolling, ground: waves}

- name: The Cheese Fights Back
  type: plot
  lead: in which
  flavour: It was mature enough to walk away. It chose not to.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: The story is full of holes.
  art: {motif: cheese, second: sword, ground: sunburst}

- name: Love Conquers Belgium
  type: plot
  lead: in which
  flavour: It will get round to the rest, funds permitting.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: Sales collapse in Belgium.
  art: {motif: heart, second: flag, ground: horizon}

- name: A Small Lie Gets a Parade
  type: plot
  lead: in which
  flavour: All you said was that you had a bit of Spanish.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: Nobody believes a word of it.
  art: {motif: confetti, second: smiley-nervous, ground: skyline}

- name: The Dog Is Fine
  type: plot
  lead: in which
  flavour: Civilisation falls, but the dog is fine.
  own: [{op: popularity, amount: 3}]
  hostile: {op: popularity, amount: -3}
  jibe: Word gets out that he isn’t.
  art: {motif: dog, second: bone, ground: sunburst}

- name: Grannies Rob a Bank
  type: plot
  lead: in which
  flavour: Nobody move. You look thin. Have you eaten?
  own: [{op: popularity, amount: 3}]
  hostile: {op: popularity, amount: -3}
  jibe: Your gran recognises herself.
  art: {motif: vault, second: yarn, ground: stripes}

- name: The World Ends Twice
  type: plot
  lead: in which
  flavour: The second time for those who were out.
  own: [{op: popularity, amount: 3}]
  hostile: {op: popularity, amount: -3}
  jibe: Once was plenty.
  art: {motif: globe-hemisphere-west, second: fire, ground: rings}

# --- Characters: improve your own draft, or spoil a rival’s ---

- name: A Detective with No Clue
  type: character
  lead: starring
  flavour: He has gathered you all here to ask if anyone has any ideas.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: city, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: He arrests the reader.
  art: {motif: magnifying-glass, second: question-mark, ground: skyline}
  look: hat, moustache, suspicious

- name: An Indoor Explorer
  type: character
  lead: starring
  flavour: First woman to reach the loft without oxygen.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: wilds, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: She won’t leave chapter one.
  art: {motif: compass-rose, second: stairs, ground: mountains}
  look: curly hair, hat, smiling

- name: A Work-Experience Martian
  type: character
  lead: starring
  flavour: Take me to your line manager.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: cosmos, amount: 1}]
  hostile: {op: popularity, amount: -1}
  jibe: It has shredded the ending.
  art: {motif: bug-droid, second: printer, ground: starfield}

- name: A Knight Who Works Days
  type: character
  lead: starring
  flavour: Any dragons after five will have to leave a message.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: past, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: He clocks off before the climax.
  art: {motif: shield-checkered, second: sun, ground: horizon}
  look: short hair, beard, tired

- name: An Overqualified Horse
  type: character
  lead: starring
  flavour: Two doctorates, and still they ask about the long face.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -1}
  jibe: It corrects your grammar.
  art: {motif: horse, second: graduation-cap, ground: stripes}

- name: A Mime with a Secret
  type: character
  lead: starring
  flavour: They have ways of making him talk. None has worked.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -1}
  jibe: The audio edition is a disaster.
  art: {motif: mask-sad, second: key, ground: spotlight}
  look: short hair, hat, worried

- name: The Chosen One’s Cousin
  type: character
  lead: starring
  flavour: The Chosen One had the dentist.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: magic, amount: 2}]
  hostile: {op: popularity, amount: -2}
  jibe: Fans wanted the other one.
  art: {motif: medal, second: sword, ground: sunburst}
  look: afro, glasses, worried

- name: Somebody’s Mum
  type: character
  lead: starring
  flavour: She doesn’t care whose dark lord you are. Shoes off.
  own: [{op: popularity, amount: 1}, {op: popularity_with, theme: home, amount: 1}]
  hostile: {op: popularity, amount: -2}
  jibe: She sends the cast to bed early.
  art: {motif: handbag, second: coffee, ground: room}
  look: bun, glasses, serious

- name: A Seasick Pirate
  type: character
  lead: starring
  flavour: The terror of the seven car ferries.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -2}
  jibe: Readers feel queasy too.
  art: {motif: lifebuoy, second: anchor, ground: waves}
  look: long hair, beard, eyepatch, worried

- name: The Author, but Taller
  type: character
  lead: starring
  flavour: Brilliant, adored and right about that thing in 2009.
  own: [{op: popularity, amount: 1}]
  hostile: {op: popularity, amount: -2}
  jibe: Everyone can tell it’s you.
  art: {motif: ruler, second: pen-nib, ground: shelves}
  look: long hair, sunglasses, smiling

- name: A Retired Assassin
  type: character
  lead: starring
  flavour: These days she only deadheads the roses.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: She bumps off your best character.
  art: {motif: scissors, second: flower, ground: forest}
  look: grey hair, bun, old, suspicious

- name: An Extremely Famous Spy
  type: character
  lead: starring
  flavour: Happy to sign your secret documents.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: His scenes are all classified.
  art: {motif: martini, second: camera, ground: rings}
  look: short hair, sunglasses, smiling

- name: A Mildly Cross Scientist
  type: character
  lead: starring
  flavour: Not mad. Just disappointed.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: She insists on footnotes.
  art: {motif: flask, second: lightning, ground: grid}
  look: curly hair, glasses, angry

- name: A Stunt Vicar
  type: character
  lead: starring
  flavour: Dearly beloved, please stand well back.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: The sermon runs to ninety pages.
  art: {motif: motorcycle, second: church, ground: sunburst}
  look: bald, glasses, old, smiling

- name: Three Rabbits in a Coat
  type: character
  lead: starring
  flavour: At the time of writing. Now eleven.
  own: [{op: popularity, amount: 2}]
  hostile: {op: popularity, amount: -1}
  jibe: The cast keeps multiplying.
  art: {motif: rabbit, second: coat-hanger, ground: halftone}

- name: A Cat Who Won’t Take Part
  type: character
  lead: starring
  flavour: Asked to be let into the story. Now wants to be let out.
  own: [{op: popularity, amount: 3}]
  hostile: {op: popularity, amount: -3}
  jibe: It sits on the manuscript.
  art: {motif: cat, second: yarn, ground: room}

- name: An Evil Genius, Aged Two
  type: character
  lead: starring
  flavour: You cut the toast into squares. Now the world will pay.
  own: [{op: popularity, amount: 3}]
  hostile: {op: popularity, amount: -3}
  jibe: Every line is “No”.
  art: {motif: baby, second: bomb, ground: rings}

- name: A Prawn with a Past
  type: character
  lead: starring
  flavour: He swore he’d never touch another cocktail.
  own: [{op: popularity, amount: 3}]
  hostile: {op: popularity, amount: -3}
  jibe: It goes off halfway through.
  art: {motif: shrimp, second: detective, ground: rain}

# --- Publishing cards: help your publishing roll, or hinder a rival’s ---

- name: A Grovelling Letter
  type: publishing
  flavour: Dear Sir, Madam or Radiant Being…
  own: [{op: pitch, amount: 1}]
  hostile: {op: pitch, amount: -1}
  jibe: It names the wrong publisher.
  art: {motif: envelope-open, second: heart, ground: stripes}

- name: Biscuits in the Envelope
  type: publishing
  flavour: It isn’t a bribe if it’s shortbread.
  own: [{op: pitch, amount: 1}]
  hostile: {op: pitch, amount: -1}
  jibe: They arrive as gravel.
  art: {motif: cookie, second: envelope-simple, ground: halftone}

- name: A Brooding Author Photo
  type: publishing
  flavour: The hand is there to hold the chin on.
  own: [{op: pitch, amount: 1}]
  hostile: {op: pitch, amount: -1}
  jibe: The editor’s children are scared.
  art: {motif: camera, second: eyeglasses, ground: spotlight}

- name: A Daring Choice of Font
  type: publishing
  flavour: It says “serious artist”. At least, we think it does.
  own: [{op: pitch, amount: 1}]
  hostile: {op: pitch, amount: -1}
  jibe: It looks like a ransom note.
  art: {motif: printer, second: scribble-loop, ground: grid}

- name: A Quote from Your Mum
  type: publishing
  flavour: “Very neatly typed.”
  own: [{op: pitch, amount: 1}]
  hostile: {op: pitch, amount: -1}
  jibe: She preferred your sister’s.
  art: {motif: quotes, second: heart, ground: room}

- name: A Very Long Lunch
  type: publishing
  flavour: Somewhere around Thursday, a contract is mentioned.
  own: [{op: pitch, amount: 2}]
  hostile: {op: pitch, amount: -1}
  jibe: You left them with the bill.
  art: {motif: fork-knife, second: wine, ground: stripes}

- name: A Terrifying Agent
  type: publishing
  flavour: She takes fifteen per cent, and no prisoners.
  own: [{op: pitch, amount: 2}]
  hostile: {op: pitch, amount: -1}
  jibe: She has bitten the editor.
  art: {motif: phone-call, second: lightning, ground: skyline}

- name: An Obscure Prize
  type: publishing
  flavour: Best Second Chapter by a Left-Handed Resident of Rutland.
  own: [{op: pitch, amount: 2}]
  hostile: {op: pitch, amount: -1}
  jibe: They learn you were the judge.
  art: {motif: trophy, second: seal-question, ground: shelves}

- name: A Well-Timed Scandal
  type: publishing
  flavour: You deny everything, and spell your name for them twice.
  own: [{op: pitch, amount: 2}]
  hostile: {op: pitch, amount: -1}
  jibe: It involves the editor’s tortoise.
  art: {motif: newspaper, second: eye, ground: halftone}

- name: A Bidding War
  type: publishing
  flavour: You are doing two of the voices.
  own: [{op: pitch, amount: 3}]
  hostile: {op: pitch, amount: -2}
  jibe: They are bidding not to have it.
  art: {motif: hand-coins, second: gavel, ground: sunburst}

- name: Auntie Owns the Firm
  type: publishing
  flavour: You were chosen purely on merit, poppet.
  own: [{op: pitch, amount: 3}]
  hostile: {op: pitch, amount: -2}
  jibe: You never thanked her for the socks.
  art: {motif: building-office, second: hand-heart, ground: skyline}

- name: A Cunning Pen Name
  type: publishing
  flavour: No, that was some other writer. This one has a moustache.
  own: [{op: reroll}]
  hostile: {op: pitch, amount: -1}
  jibe: They know it’s you, Colin.
  art: {motif: signature, second: sunglasses, ground: rings}

- name: Refusing to Leave
  type: publishing
  flavour: You have brought a flask and a sleeping bag.
  own: [{op: reroll}]
  hostile: {op: pitch, amount: -1}
  jibe: Security has your photograph.
  art: {motif: chair, second: clock, ground: room}

- name: A Loose Adaptation
  type: publishing
  flavour: Faithful to the original, in that there is a door in both.
  own: [{op: similar_media}]
  hostile: {op: pitch, amount: -1}
  jibe: Only the page numbers survive.
  art: {motif: puzzle-piece, second: hammer, ground: waves}

- name: A Hasty New Label
  type: publishing
  flavour: It’s exactly what they wanted. It says so in felt tip.
  own: [{op: similar_media}]
  hostile: {op: pitch, amount: -1}
  jibe: The old one shows through.
  art: {motif: tag, second: highlighter, ground: shelves}

# --- Events: market and close last until replaced; the rest happen once ---

- name: The Great Wi-Fi Outage
  type: event
  flavour: The nation finds a book and tries to swipe it.
  own: [{op: market, family: paper, amount: 2}]
  art: {motif: wifi-slash, second: book-open, ground: skyline}

- name: A Plague of Bookworms
  type: event
  flavour: At last, someone is devouring your work.
  own: [{op: market, family: paper, amount: -2}]
  art: {motif: bug-beetle, second: books, ground: shelves}

- name: The Wettest Summer Ever
  type: event
  flavour: Yes, the nation is still watching.
  own: [{op: market, family: electronic, amount: 2}]
  art: {motif: cloud-lightning, second: television-simple, ground: rain}

- name: Everyone Loses the Remote
  type: event
  flavour: Millions are stranded on the shopping channel.
  own: [{op: market, family: electronic, amount: -2}]
  art: {motif: television-simple, second: question-mark, ground: room}

- name: Snowed In with Relatives
  type: event
  flavour: It’s this or conversation.
  own: [{op: market, family: games, amount: 2}]
  art: {motif: snowflake, second: dice-three, ground: mountains}

- name: A Fresh Air Craze
  type: event
  flavour: Reviewers praise the graphics but say there’s no plot.
  own: [{op: market, family: games, amount: -2}]
  art: {motif: person-simple-hike, second: sun, ground: forest}

- name: The Auditors Drop In
  type: event
  flavour: The firm’s finest fiction turns out to be its accounts.
  own: [{op: close}]
  art: {motif: calculator, second: magnifying-glass, ground: grid}

- name: Slush Pile Avalanche
  type: event
  flavour: Rescuers aim to respond within six to eight months.
  own: [{op: close}]
  art: {motif: files, second: shovel, ground: mountains}

- name: Big in Luxembourg
  type: event
  flavour: Your foreign earnings arrive. Both readers send their love.
  own: [{op: money, amount: 3}]
  art: {motif: piggy-bank, second: globe-hemisphere-east, ground: sunburst}

- name: An Idea in the Bath
  type: event
  flavour: Two, in fact, and nothing to write on but the soap.
  own: [{op: draw, amount: 2}]
  art: {motif: bathtub, second: lightbulb, ground: waves}

- name: Rumours of Your Death
  type: event
  flavour: Wonderful for sales. Try to stay away from windows.
  own: [{op: restore}]
  art: {motif: flower-lotus, second: chart-line-up, ground: spotlight}

- name: Kill Your Darlings
  type: event
  flavour: Make it look like an edit.
  own: [{op: scrap}]
  art: {motif: axe, second: heart-break, ground: stripes}
