"""Many games, and what they say about the deck and the board."""
