# yaml-language-server: $schema=schemas/cards.schema.json
# One entry for each card. Every field is optional. A CSV or XLSX file with the same columns works too.
- name: Lighthouse
  type: Place
  cost: 3
  text: Ships within **two** spaces ignore the Fog.
  flavour: Somebody has to stay up.
  count: 3                  # copies in the deck
- name: Fog
  type: Weather
  cost: 1
  text: "Each ship moves one space less, or pays 1 :coins:."   # quotes, because the text has a colon
  icon: cloud-fog           # any name from phosphoricons.com; or use your own picture with "art: fog.png"
  count: 4
- name: Full Moon
  type: Weather
  cost: 2
  text: Draw a card, *then* sail again.
  colour: "#34508f"
  count: 2
