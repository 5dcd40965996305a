"""Play `/roll` and `/track`.

`scorekeeper` takes each line. `rolls` and `changes` parse its numbers, `owners` finds whose they are, and `trackers`
keeps the running totals.
"""
