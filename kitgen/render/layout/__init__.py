"""HTML becomes a fitted, checked PDF page. No other package knows WeasyPrint.

`faces` has the values that go in and come out. `batches` is the way in: it shares the faces among processes, and caches
the results. `typesetting` has `direct` paint a face if it can, and else takes it through these stages:

1. `rewriting` changes the HTML and CSS that WeasyPrint would treat differently from a browser.
2. `fit` shrinks overfull text, and `tightening` saves a short document's last page.
3. `effects` marks the boxes that have shadows, outlines, clips or filters.
4. `placing` tells each of the `pictures` its size on paper.
5. `checks` finds what would spoil the print, from the boxes and then from the PDF's pixels.

`engine` sets WeasyPrint up and reads its boxes. `preload` imports it only when it is needed.
"""
