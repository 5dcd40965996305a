"""Pictures made from data, as SVG.

`pictures` composes a picture in these steps, on a `canvas` and in a few `inks`:

1. `grounds` draws the background, and `weather` draws over it.
2. The subject is one of the `portraits`, or one of the bundled `icons`.

`subjects`, `emblems` and `terrains` choose what to draw from the words of a text. `icon_sets` reads a user's own icons,
and `placeholders` draws the panel that stands for a missing picture.
"""
