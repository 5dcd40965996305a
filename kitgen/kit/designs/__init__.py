"""Design files: a card described as boxes, which are filled from a row, arranged, and written as HTML."""
