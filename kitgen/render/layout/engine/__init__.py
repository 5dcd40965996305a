"""Set WeasyPrint up, and read what it has made.

Setting up: `libraries` finds Pango, `stylesheets` and `font_set` load CSS and fonts, `file_access` limits what may be
read, and `patches` avoids repeated work.

Reading: `boxes` and `box_metrics` walk the box tree, `log_capture` turns the log into faults, and `streams` shortens
the PDF's drawing commands.
"""
