# yaml-language-server: $schema=schemas/design.schema.json
# The picture fills the card, and the words lie on a shadow at its foot.
size: poker
elastic: yes
steady: yes
roomier: reference
typefaces: {title: DM Serif Display, text: Fira Sans}
boxes:
  - {at: [0, 0, 0, 0], fill: dark}
  - {at: [0, 0, 0, 0], picture: "{art}", when: has_picture}
  - at: [0, 0, 0, 0]
    valign: top
    column:
      - {grow: 1, least: 42, when: has_picture, valign: top, column: &corners [{pad: 0},
          {pad: [4, 4, 1], valign: top, row: [
            &badge {each: top_left, least: 11, gap: 0.1, pad: [1.2, 1.6], radius: 3, fill: dark, border: [0.3, paper], column: [
              {text: "{value}", font: title, size: 17, leading: 1, lines: 2, align: centre, colour: white},
              {text: "{label}", size: 7.5, leading: 1, lines: 2, align: centre, colour: paper}]},
            {grow: 1},
            {<<: *badge, each: top_right}]}]}
      - {grow: 1, unless: has_picture, picture: "{art}", valign: top, column: *corners}
      - {when: has_picture, fill: dark 88%, fade: 10, pad: [9, 5, 4.4], gap: 1.1, valign: top, column: &words [
          {text: "{name}", font: title, size: 19, leading: 1, lines: 2, fit: 9, colour: white},
          {text: "{type}", size: 7.5, bold: yes, caps: yes, spacing: 0.09, lines: 2, colour: accent},
          {each: stats, gap: 1, pad: [0.5, 1.4], radius: 1.2, border: [0.25, paper], row: [
            {text: "{label}", size: 7.5, leading: 1.1, colour: paper},
            {text: "{value}", size: 9, bold: yes, leading: 1.1, fit: 7.5, colour: white}]},
          {text: "{text}", size: 9.5, fit: 7.5, gap: 0.9, colour: white},
          {text: "{flavour}", size: 8.5, fit: 7.5, italic: yes, leading: 1.15, colour: "#e9dfc8"},
          {gap: 1.5, valign: bottom, row: [
            {<<: *badge, each: bottom_left},
            {grow: 1, valign: bottom, column: [{text: "{footer}", size: 7.5, lines: 2, leading: 1.1, align: centre, colour: "#e9dfc8"}]},
            {grow: 1, unless: footer},
            {<<: *badge, each: bottom_right}]}]}
      - {unless: has_picture, height: 0.5, fill: accent}
      - {unless: has_picture, pad: [2.6, 5, 4.4], gap: 1.1, valign: top, column: *words}
back:
  - {at: [0, 0, 0, 0], ground: starfield}
  - {at: [4.5, 4.5, -4.5, -4.5], border: [0.35, accent], radius: 2}
  - at: [8, 8, -8, -8]
    gap: 4
    column:
      - {icon: "{emblem}", shape: circle, fill: dark, border: [0.5, accent], width: 26, height: 26, pad: 5.5, colour: accent}
      - fill: dark
        radius: 2
        pad: [2.4, 2]
        gap: 1
        column:
          - {text: "{kit.title}", font: title, size: 20, leading: 1, lines: 3, align: centre, colour: paper}
          - {text: "{back}", size: 9, caps: yes, spacing: 0.12, lines: 2, align: centre, colour: accent}
