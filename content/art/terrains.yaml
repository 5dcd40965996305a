# How a map shows each kind of land, and the English words for it. The textures are drawn in kitgen/render/art/terrains.py.

terrains:
  - {colour: "#2f7bab", icon: waves, texture: ripple, words: water sea ocean lake river coast bay shallows reef lagoon}
  - {colour: "#35703f", icon: tree-evergreen, texture: fir, words: forest wood woodland jungle grove}
  - {colour: "#9cbb5a", icon: plant, texture: tuft, words: grass grassland plain meadow pasture steppe moor}
  - {colour: "#e2bb4c", icon: grains, texture: furrow, words: field farm farmland wheat}
  - {colour: "#b2703c", icon: mountains, texture: mound, words: hill badland canyon quarry}
  - {colour: "#6c6974", icon: mountains, texture: peak, words: mountain peak cliff rock crag}
  - {colour: "#e8cf96", icon: cactus, texture: mound, words: desert dune waste wasteland}
  - {colour: "#eedcaa", icon: island, texture: grains, words: beach sand shore island}
  - {colour: "#55694d", icon: drop, texture: reeds, words: swamp marsh bog fen}
  - {colour: "#d5e5ee", icon: snowflake, texture: cross, words: snow ice glacier tundra}
  - {colour: "#a23a26", icon: fire, texture: peak, words: volcano lava}
  - {colour: "#b5432e", icon: house-line, texture: brick, words: village town city camp}
  - {colour: "#1f6f85", icon: anchor, texture: brick, words: port harbour harbor}
  - {colour: "#62479a", icon: castle-turret, texture: brick, words: castle fort keep tower ruin}
  - {colour: "#23254a", icon: star-four, texture: cross, words: space void}
