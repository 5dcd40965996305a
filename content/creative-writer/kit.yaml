# An unofficial kit for Creative Writer, a board game by Curufea.
title: Creative Writer
game: creative-writer
styles: creative-writer.css
data:
  terms: terms.yaml
components:
  cards:
    kind: deck
    size: poker
    cards: cards.yaml
    front: card.html.j2
    back: card-back.html.j2
    styles: card.css
