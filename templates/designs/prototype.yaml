# yaml-language-server: $schema=schemas/design.schema.json
# For a game that is still changing: big numbers, little ink, room to write, and no picture but your own.
size: poker
elastic: yes
steady: yes
roomier: reference
typefaces: {title: Fira Sans, text: Fira Sans}
boxes:
  - {at: [2.6, 2.6, -2.6, -2.6], border: [0.8, main], radius: 2.4}
  - at: [4.8, 4.8, -4.8, -4.6]
    gap: 1.4
    column:
      - gap: 1.8
        row:
          - &number
            each: top_left
            least: 12
            gap: 0.1
            pad: [0.8, 1.2]
            radius: 1.6
            border: [0.4, main]
            column: &figure
              - {text: "{value}", size: 23, bold: yes, leading: 0.95, lines: 2, fit: 8, align: centre}
              - {text: "{label}", size: 7.5, leading: 1, lines: 2, align: centre, colour: deep}
          - grow: 1
            gap: 0.7
            column:
              - {text: "{name}", font: title, size: 15, bold: yes, leading: 1, lines: 3, fit: 8}
              - {text: "{type}", size: 8, bold: yes, caps: yes, spacing: 0.05, leading: 1.1, lines: 2, fit: 7.5, colour: deep}
          - {grow: 1, unless: [name, type]}
          - {<<: *number, each: top_right}
      - {height: 0.4, fill: main}
      - {picture: "{art}", when: has_picture, grow: 3, least: 20, radius: 1.2}
      - {<<: *number, each: stats, when: big_stats, gap: 1, align: justify}
      - each: stats
        unless: big_stats
        align: justify
        gap: 0.8
        column:
          - {text: "{value}", size: 14, bold: yes, leading: 0.95, lines: 2, fit: 7.5, align: centre}
          - {text: "{label}", size: 7.5, leading: 1, lines: 2, align: centre, colour: deep}
      - grow: 4
        gap: 1.4
        valign: top
        column:
          - {text: "{text}", size: 10, fit: 7.5, gap: 0.9}
          - {text: "{flavour}", size: 8.5, fit: 7.5, italic: yes, leading: 1.15, colour: deep}
          - {grow: 1, ruled: yes}
      - gap: 1.5
        valign: bottom
        row:
          - {<<: *number, each: bottom_left}
          - {grow: 1, valign: bottom, column: [{text: "{footer}", size: 7.5, lines: 2, leading: 1.1, align: centre, colour: deep}]}
          - {grow: 1, unless: footer}
          - {<<: *number, each: bottom_right}
back:
  - {at: [4.5, 4.5, -4.5, -4.5], border: [0.8, main], radius: 2.4}
  - at: [8, 8, -8, -8]
    gap: 2.5
    column:
      - {text: "{kit.title}", font: title, size: 20, bold: yes, leading: 1.02, lines: 4, align: centre, colour: deep}
      - {text: "{back}", size: 12, lines: 3, align: centre}
