"""Read a kit's folder into a `Kit` (in `kits`), which has a `Part` for each component.

`loading` runs the stages, in order:

1. `finding` finds the `kit.yaml` that the user means.
2. `extending` merges it with the kits that it extends.
3. `translating` swaps in the keys and columns of the language that was asked for.
4. `components` checks the keys, with `print_choices` for those under `print`.
5. `lists` reads each component's rows, and `hex_maps` the cells of a board of hexagons.

`finished_pictures` works out a card's size and bleed from a picture of it.
"""
