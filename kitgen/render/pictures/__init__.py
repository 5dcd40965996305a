"""Users' pictures, for kits and write-ups alike.

1. `finding` finds the file that a cell names.
2. `decoding` reads it as upright sRGB pixels, at the size that is needed.
3. `filters` applies CSS's filters.
4. `encoding` writes the pixels for a PDF or the web. A JPEG that needs no change only loses its metadata, in
   `jpeg_segments`.
"""
