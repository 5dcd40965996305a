"""The words and signs by which a writer says "not for the players". Reading and screening both use them."""
