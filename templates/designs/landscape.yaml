# yaml-language-server: $schema=schemas/design.schema.json
# A card that lies on its side: the picture at the left, and the words at the right.
size: 88.9x63.5mm
elastic: yes
steady: yes
roomier: reference
typefaces: {title: Zilla Slab, text: Fira Sans}
boxes:
  - {at: [0, 0, 0, 0], fill: paper}
  - at: [0, 0, 0, 0]
    row:
      - picture: "{art}"
        grow: 3
        pad: [4, 3, 4, 4]
        gap: 1
        column:
          - &badge
            each: top_left
            least: 10
            gap: 0.2
            pad: [1, 1.3]
            radius: 1.8
            fill: dark
            column:
              - {text: "{value}", size: 16, bold: yes, leading: 0.95, lines: 2, align: centre, colour: white}
              - {text: "{label}", size: 7.5, leading: 1, lines: 2, align: centre, colour: white}
          - {grow: 1}
          - {<<: *badge, each: bottom_left}
      - grow: 5
        column:
          - fill: deep
            pad: [4, 4.2, 2, 3]
            gap: 1.5
            row:
              - grow: 1
                gap: 0.6
                column:
                  - {text: "{name}", font: title, size: 15, bold: yes, leading: 1, lines: 2, fit: 8, colour: white}
                  - {text: "{type}", size: 7.5, bold: yes, caps: yes, spacing: 0.07, leading: 1.1, lines: 2, colour: "#ffe2a0"}
              - {grow: 1, unless: [name, type]}
              - {<<: *badge, each: top_right}
          - {height: 3.4, fill: deep, unless: [name, type, top_right]}
          - fill: pale
            pad: [1, 4.2, 1, 3]
            column:
              - each: stats
                align: justify
                gap: 0.8
                column:
                  - {text: "{value}", size: 12.5, bold: yes, leading: 0.9, lines: 2, fit: 7.5, align: centre, colour: deep}
                  - {text: "{label}", size: 7.5, leading: 0.95, lines: 2, align: centre, colour: deep}
          - grow: 1
            pad: [2, 4.5, 0.6, 3]
            gap: 1.4
            column:
              - {text: "{text}", size: 10, fit: 7.5, gap: 0.9}
              - {text: "{flavour}", size: 8.5, fit: 7.5, italic: yes, leading: 1.15, colour: deep}
              - {icon: "{emblem}", when: name, unless: [text, flavour], width: 14, colour: main 35%}
              - {icon: "{emblem}", when: type, unless: [name, text, flavour], width: 14, colour: main 35%}
              - {picture: "{art}", grow: 1,
                 unless: [name, type, art, text, flavour, stats, footer, top_left, top_right, bottom_left, bottom_right]}
          - pad: [0, 4.2, 0, 3]
            gap: 1.5
            valign: bottom
            row:
              - {grow: 1, valign: bottom, column: [{text: "{footer}", size: 7.5, lines: 2, leading: 1.1, colour: deep}]}
              - {grow: 1, unless: footer}
              - {<<: *badge, each: bottom_right}
          - {height: 4}
back:
  - {at: [0, 0, 0, 0], fill: deep}
  - at: [4.5, 4.5, -4.5, -4.5]
    radius: 2
    border: [0.5, accent]
    row:
      - {picture: "{emblem}", ground: horizon, grow: 4}
      - grow: 5
        fill: dark
        pad: 3
        gap: 1.2
        column:
          - {text: "{kit.title}", font: title, size: 19, bold: yes, leading: 1, lines: 4, align: centre, colour: paper}
          - {text: "{back}", size: 10, caps: yes, spacing: 0.1, lines: 2, align: centre, colour: accent}
