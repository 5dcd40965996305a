"""Find what would spoil a printed page.

1. Before layout, `markup_mistakes` looks for broken HTML and CSS.
2. From the boxes, `text_placement`, `picture_faults` and `value_pictures` check where things are and how large.
   `text_to_check` picks the text that something may hide.
3. From the PDF's pixels, `text_visibility` checks that text, and `tagged_pixels` checks icons and pictures.

`missing_scripts` adds advice to a fault about a letter that no font has.
"""
