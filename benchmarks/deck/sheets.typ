// The same cards for Typst.
#let put(left, top, what) = place(dx: left * 1mm, dy: top * 1mm, what)
#let marks = for cut in range(4) {
  for end in (0, 1) {
    put(10 + 63.5 * cut, 9 + 274 * end, line(end: (0mm, 5mm), stroke: .3pt))
    put(4 + 197.5 * end, 15 + 88.9 * cut, line(end: (5mm, 0mm), stroke: .3pt))
  }
}
#set page("a4", margin: (left: 10mm, top: 15mm, rest: 0mm), background: marks)
#set text(8pt, font: "DejaVu Sans")
#set par(leading: 3.3pt)
#let face(card) = block(width: 63.5mm, height: 88.9mm)[
  #put(1.5, 1.5, rect(width: 60.5mm, height: 85.9mm, stroke: 3mm + rgb(card.colour)))
  #put(5, 7, text(9pt, strong(card.name)))
  #put(49, 5, block(width: 9mm, height: 9mm, radius: 4.5mm, fill: rgb(card.colour),
    align(horizon + center, text(12pt, fill: white, strong(card.price)))))
  #put(20, 15.5, image(card.emblem, height: 24mm))
  #put(5, 43, strong(card.suit))
  #put(5, 48.5, block(width: 53mm, card.effect))
  #put(5, 80, text(7pt, style: "italic", card.motto))
]
#grid(columns: 3, ..csv("cards.csv", row-type: dictionary).map(face))
