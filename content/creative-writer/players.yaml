# Each has a mat, and a pawn and a career marker in pieces.yaml.
- {name: The Poet, icon: feather, colour: --plot, ground: rain}
- {name: The Hack, icon: coffee, colour: --media, ground: skyline}
- {name: The Ghost, icon: ghost, colour: --character, ground: starfield}
- {name: The Hermit, icon: lighthouse, colour: --setting, ground: waves}
- {name: The Rambler, icon: boot, colour: --genre, ground: mountains}
- {name: The Diva, icon: martini, colour: --publishing, ground: spotlight}
