- {name: Closed, text: No deals or royalties, icon: lock, colour: --ink, token_size: 42mm}
- {name: BestSeller, text: +$20, icon: trophy, colour: --media, token_size: 42mm}
- {name: Dealer, text: Plays last, icon: cards, colour: --event, token_size: 42mm}
# Career markers, one for each writer in players.yaml.
- {icon: feather, colour: --plot}
- {icon: coffee, colour: --media}
- {icon: ghost, colour: --character}
- {icon: lighthouse, colour: --setting}
- {icon: boot, colour: --genre}
- {icon: martini, colour: --publishing}
