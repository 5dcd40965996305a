# The squares, clockwise from Home. A publisher's name must be one in publishers.yaml.
# An element's rules text is generated from its effect.

- name: Home
  type: home
  corner: yes
  text: Draw until you hold **5 cards**.
  art: {motif: house-line, second: coffee, ground: horizon}
- {name: Pulp & Sons, type: publisher}
- {name: Colossal Pictures, type: publisher}
- name: Brainwave
  type: element
  effect: {op: draw, amount: 2}
  art: {motif: lightbulb-filament, second: sparkle, ground: sunburst}
- {name: Kapow! House, type: publisher}
- {name: Self Publishing, type: publisher}
- name: Library
  type: library
  corner: yes
  text: Take **any one card** but an Event from the discards.
  art: {motif: book-open-text, second: eyeglasses, ground: shelves}
- {name: Heron & Hush, type: publisher}
- {name: Channel Umpteen, type: publisher}
- name: Rent Day
  type: element
  effect: {op: money, amount: -2}
  art: {motif: wallet, second: butterfly, ground: rain}
- {name: Garden Shed Press, type: publisher}
- {name: Self Publishing, type: publisher}
- name: Tour
  type: tour
  corner: yes
  text: "Earn **royalties** on each book. Roll once more: on **1–4** all decline."
  art: {motif: van, second: suitcase-rolling, ground: mountains}
- {name: Monolith Global, type: publisher}
- {name: Dog-Ear Books, type: publisher}
- name: Eavesdrop
  type: element
  effect: {op: draw, amount: 2}
  art: {motif: ear, second: chats-circle, ground: rings}
- {name: Wizard’s Hat Ltd, type: publisher}
- {name: Self Publishing, type: publisher}
- name: Workshop
  type: workshop
  corner: yes
  text: You may **discard one card** from a draft of yours. **Draw 1**.
  art: {motif: scissors, second: pencil-simple, ground: room}
- {name: Bargain Bin Films, type: publisher}
- {name: Laurel & Laurel, type: publisher}
- name: Arts Grant
  type: element
  effect: {op: money, amount: 3}
  art: {motif: hand-coins, second: confetti, ground: halftone}
- {name: Atomic Rabbit, type: publisher}
- {name: Self Publishing, type: publisher}
