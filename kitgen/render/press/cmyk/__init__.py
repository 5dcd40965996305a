"""A finished PDF in a print shop's inks.

1. `profiles` reads the shop's ICC profile.
2. `converting` rewrites each page, with `paints` for its colours, gradients and bitmaps.

`coverage` measures the most ink that lands on any spot.
"""
