"""A short way to the page for a design's face, which needs no CSS layout since its boxes are placed already.

It takes only flat colours, composed pictures and text, and only where nothing can be wrong with them. Any other face
goes through WeasyPrint's layout, which also reports what is wrong. The tests hold both ways to the same page.

`blocks` reads the HTML, `lines` breaks its text, `soundness` decides whether all is well, and `pages` paints it.
"""
