"""What a browser draws and WeasyPrint does not: outlines, shadows, clips, blends and filters.

`rewriting` turns their CSS into custom properties, which the cascade carries. `applying` reads those from the finished
boxes, and `painting` wraps the three functions of WeasyPrint's that then have more to draw.
"""
