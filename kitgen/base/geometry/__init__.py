"""Geometry that does not depend on how a page is drawn.

- `sizes`: the named sizes of cards and paper, and reading sizes and lengths.
- `rectangles`: points and rectangles.
- `shapes`: the outlines that pieces are cut to.
"""
