"""SVG drawn as pixels by resvg, where a PDF or a site cannot take it as it is.

`pixels` does the drawing, after `draw_io` has adapted that program's files. `flattening` replaces a whole file with a
bitmap, using `fonts`. `text_visibility` finds text that the bitmap would hide.
"""
