# yaml-language-server: $schema=schemas/design.schema.json
# For units that fight: a number in each corner, and the name on a ribbon.
size: poker
elastic: yes
steady: yes
roomier: reference
typefaces: {title: Alegreya Sans, text: Alegreya Sans}
boxes:
  - {at: [0, 0, 0, 0], fill: dark}
  - at: [0, 0, 0, 0]
    column:
      - picture: "{art}"
        grow: 5
        least: 28
        valign: top
        column:
          - pad: [3.6, 4, 1]
            valign: top
            row:
              - &corner
                each: top_left
                gap: 0.2
                column:
                  - &number {text: "{value}", shape: circle, fill: accent, border: [0.6, dark], height: 12, least: 12, pad: [1, 1.8],
                             font: title, size: 19, bold: yes, leading: 1, lines: 1, align: centre, colour: ink}
                  - &label {text: "{label}", fill: dark, radius: 1.4, pad: [0.3, 1.1], size: 8, bold: yes, leading: 1, lines: 2, align: centre, colour: white}
              - {grow: 1}
              - {<<: *corner, each: top_right, column: [{<<: *number, shape: hexagon, fill: paper}, *label]}
      - {height: 0.6, fill: accent}
      - fill: deep
        pad: [1.5, 5, 1.7]
        gap: 0.3
        column:
          - {text: "{name}", font: title, size: 14.5, bold: yes, caps: yes, spacing: 0.03, leading: 1, lines: 2, fit: 8, align: centre, colour: white}
          - {text: "{type}", size: 9, italic: yes, leading: 1.05, lines: 2, fit: 7.5, align: centre, colour: "#ffe2a0"}
      - grow: 3
        pad: [1.6, 3.4, 0]
        column:
          - grow: 1
            fill: paper
            radius: 1.6
            column:
              - fill: pale
                pad: [0.8, 1.6]
                column:
                  - each: stats
                    align: justify
                    gap: 0.6
                    row:
                      - {text: "{label}", size: 8, leading: 1.1, colour: deep}
                      - {text: "{value}", size: 11, bold: yes, leading: 1, fit: 7.5}
              - grow: 1
                pad: [1.5, 2.2]
                gap: 1.2
                column:
                  - {text: "{text}", size: 10.5, fit: 7.8, leading: 1.1, gap: 0.9, align: auto}
                  - {text: "{flavour}", size: 9, fit: 7.8, italic: yes, leading: 1.05, align: centre, colour: deep}
      - pad: [1.2, 4, 0]
        gap: 1
        row:
          - &foot
            each: bottom_left
            gap: 0.8
            row: [{<<: *number, shape: diamond, fill: "#b92b2b", border: [0.5, accent], colour: white, height: 11.5, least: 11.5, size: 16},
                  &beside {text: "{label}", size: 8, bold: yes, leading: 1, lines: 2, colour: paper}]
          - {grow: 1}
          - {<<: *foot, each: bottom_right, row: [{<<: *beside, align: right},
             {<<: *number, shape: shield, fill: "#2a5c9f", border: [0.5, accent], colour: white, height: 11.5, least: 11.5, size: 16}]}
      - {text: "{footer}", pad: [1, 5, 0.6], size: 8, leading: 1.05, lines: 2, align: centre, colour: paper}
      - {height: 3.2}
back:
  - {at: [0, 0, 0, 0], fill: dark}
  - at: [4.5, 4.5, -4.5, -4.5]
    ground: rings
    radius: 2
    border: [0.6, accent]
    gap: 4
    column:
      - {icon: "{emblem}", shape: shield, fill: dark, border: [0.9, accent], width: 30, height: 33, pad: [7, 6, 9], colour: accent}
      - fill: dark
        pad: [2.2, 3]
        gap: 0.6
        column:
          - {text: "{kit.title}", font: title, size: 17, bold: yes, caps: yes, spacing: 0.05, leading: 1, lines: 3, align: centre, colour: paper}
          - {text: "{back}", size: 11, italic: yes, lines: 2, align: centre, colour: accent}
