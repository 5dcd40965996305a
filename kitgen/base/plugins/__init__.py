"""How a game plugs in. `game` has the protocol that it follows, and `registry` finds it by name."""
