title: Benchmark
styles: card.css
components:
  cards: {kind: deck, size: poker, cards: cards.csv, front: card.html.j2}
