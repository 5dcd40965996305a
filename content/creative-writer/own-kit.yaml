extends: creative-writer   # everything not said here comes from the bundled kit
# The files named below are your own copies. Edit any of them.
data:
  publishers: publishers.yaml
  rules: rules.yaml
components:
  rules:
    data: rules.yaml
  board:
    squares: board.yaml
  cards:
    cards: cards.yaml
  publisher-markers:
    tokens: publishers.yaml
