"""Draw a map of people and their connections, so that no line crosses a label or a face. It knows no game.

`webs` has the values that go in and come out, and `atlas` runs the stages:

1. `clusters` divides a web that is too large for one page.
2. `rough_layout` finds roughly where each node belongs.
3. `pages` tries the remaining stages at smaller and smaller scales, until everything fits.
4. `lettering` measures the portraits, names and labels.
5. `seating` gives each node its exact place.
6. `labels` finds a clear place for each connection's label.
7. `routes` draws each line round whatever is in its way.

`geometry` has the arithmetic of lines and polygons.
"""
