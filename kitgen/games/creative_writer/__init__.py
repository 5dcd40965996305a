"""Creative Writer, a board game by Curufea."""
