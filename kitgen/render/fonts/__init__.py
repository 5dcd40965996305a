"""Fonts: the `bundled` ones, `emoji` as drawings, and `letter_widths`, which measures text without laying it out."""
