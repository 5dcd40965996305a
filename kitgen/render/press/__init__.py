"""Faces become sheets of paper.

1. Decide where things go: `slots` packs pieces on a sheet, `seams` divides something large into tiles, and
   `board_squares` lays out a board.
2. Put the faces there: `impose` for cards and tokens, `tiles` for boards and posters, `tuck_box`, `booklets`, and
   `binding` for documents.
3. Draw over them: `marks` has the pen, `straight_cuts` the lines for hexagons, and `cutting` those for a machine.
4. Write the file: `pdf_builder`, with `forms` for fields to fill in. `cmyk` converts it for a print shop, and `raster`
   makes pictures of its pages.

`proof` and `calibration` make PDFs of their own, for finding faults and for measuring a printer.
"""
