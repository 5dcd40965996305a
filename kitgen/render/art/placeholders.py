"""What is printed in the place of a picture that has not been drawn yet: a plain panel with the name of its file."""

import textwrap
from html import escape

# Both white and black words can be read on this grey.
GREY, DARK = "#a3a3a3", "#262626"
# In millimetres.
LARGEST_TYPE, SMALLEST_TYPE = 3.0, 1.8


def placeholder(file: str, width: float, height: float, *, low_ink: bool) -> str:
    """Draw the panel as an SVG document. `width` and `height` are in millimetres."""
    name = file.rpartition("/")[2] if "://" in file else file
    size = max(SMALLEST_TYPE, min(LARGEST_TYPE, width / 12))
    letters_per_line = max(4, int(0.85 * width / (0.58 * size)))
    lines = textwrap.wrap(name, letters_per_line, max_lines=3, placeholder="…")
    # Keep the name high up: where the picture fills a card, the card's own text is usually at the foot.
    top = min(height / 2, width * 0.45) - (len(lines) - 1.6) * size * 0.6
    words = "".join(
        f'<text x="{width / 2:.1f}" y="{top + index * size * 1.2:.1f}">{escape(line)}</text>'
        for index, line in enumerate(lines)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.1f} {height:.1f}">'
        f'<rect width="{width:.1f}" height="{height:.1f}" fill="{"#f4f4f4" if low_ink else GREY}"/>'
        f'<g font-family="Fira Sans" font-size="{size:.1f}" text-anchor="middle" fill="{DARK}">{words}</g></svg>'
    )
