"""The pictures on a page: how they are loaded, and how much of them reaches the PDF.

`loading` takes over from WeasyPrint's loader. `decoding_last` decodes a bitmap only when its size on paper is known.
`svg_pruning` removes a drawing's hidden parts, which `svg_parts` finds. `svg_as_pixels` makes a bitmap of a drawing
that cannot be pruned, or that WeasyPrint would draw wrongly. `tinting` gives an icon the colour of the text.
"""
