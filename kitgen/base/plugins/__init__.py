"""How a game plugs in: what it provides, and how it is found by name."""
