"""From data to pages, for kits and campaigns alike.

The stages, in order:

1. `templating`: values and Jinja templates become HTML.
2. `layout`: HTML becomes a fitted PDF page, and `layout/checks` finds what would spoil it.
3. `press`: pages become sheets of paper, with their marks.

They draw on `art` (pictures made from data), `pictures` (users' bitmaps), `svg` and `fonts`.
"""
