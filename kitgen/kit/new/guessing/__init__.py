"""Guessing what the columns of a user's list are for. Only `kitgen new` guesses; a build never does."""
