# yaml-language-server: $schema=schemas/design.schema.json
# For party games and prompts: large words on a plain colour.
size: poker
elastic: yes
steady: yes
roomier: reference
typefaces: {title: Fira Sans, text: Fira Sans}
boxes:
  - {at: [0, 0, 0, 0], fill: main}
  - {at: [2, 2, -2, -2], border: [0.5, main], radius: 2.5, when: low_ink}
  - at: [6, 5.5, -6, -5]
    gap: 2.4
    valign: top
    column:
      - valign: top
        row:
          - &badge
            each: top_left
            least: 10
            gap: 0.2
            pad: [1, 1.5]
            radius: 2
            border: [0.45, on-main]
            column:
              - {text: "{value}", font: title, size: 15, bold: yes, leading: 1, lines: 2, align: centre, colour: on-main}
              - {text: "{label}", size: 7.5, leading: 1, lines: 2, align: centre, colour: on-main}
          - {grow: 1}
          - {<<: *badge, each: top_right}
      - {picture: "{art}", when: has_picture, grow: 4, least: 22, radius: 2}
      - {text: "{name}", unless: text, font: title, size: 20, bold: yes, leading: 1.13, fit: 8, gap: 1.6, valign: top, colour: on-main}
      - {text: "{name}", when: text, font: title, size: 18, bold: yes, leading: 1.02, lines: 3, fit: 9, colour: on-main}
      - {when: [name, text], height: 0.7, fill: on-main}
      - {text: "{text}", when: name, size: 13, fit: 7.5, gap: 1.6, colour: on-main}
      - {text: "{text}", unless: name, size: 18, bold: yes, leading: 1.15, fit: 7.5, gap: 1.6, colour: on-main}
      - {text: "{flavour}", size: 10.5, italic: yes, fit: 7.5, colour: on-main}
      - {grow: 1}
      - {picture: "{art}", grow: 1000,
         unless: [name, type, art, text, flavour, stats, footer, top_left, top_right, bottom_left, bottom_right]}
      - {each: stats, gap: 1, pad: [0.6, 1.5], radius: 1.5, border: [0.3, on-main], row: [
          {text: "{label}", size: 8, leading: 1.1, colour: on-main},
          {text: "{value}", size: 9.5, bold: yes, leading: 1.1, fit: 7.5, colour: on-main}]}
      - gap: 1.6
        valign: bottom
        row:
          - {<<: *badge, each: bottom_left}
          - {icon: "{emblem}", width: 6, colour: on-main}
          - grow: 1
            column:
              - {text: "{type}", size: 8.5, bold: yes, leading: 1.1, lines: 2, colour: on-main}
              - {text: "{kit.title}", unless: [type, footer], size: 8.5, bold: yes, leading: 1.1, lines: 2, colour: on-main}
              - {text: "{footer}", size: 7.5, leading: 1.1, lines: 3, colour: on-main}
          - {<<: *badge, each: bottom_right}
back:
  - {at: [0, 0, 0, 0], fill: main}
  - {at: [4, 4, -4, -4], border: [0.7, on-main], radius: 2.5}
  - at: [8, 9, -8, -8]
    gap: 2.5
    column:
      - {text: "{kit.title}", font: title, size: 28, bold: yes, leading: 1.02, lines: 4, colour: on-main}
      - {text: "{back}", size: 14, lines: 3, colour: on-main}
      - {grow: 1}
      - {align: right, row: [{icon: "{emblem}", width: 18, colour: on-main}]}
