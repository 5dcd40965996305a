"""The rules as a seeded engine, with no input or output, and the bots that play by them."""
