"""Measuring text from a font's file."""

import pytest
from reportlab.pdfbase.ttfonts import TTFont

from kitgen.render.fonts.bundled import font_file
from kitgen.render.fonts.letter_widths import widths_in


@pytest.mark.parametrize("text", ["Sheet 1 of 12 · print at 100%", "no\u00a0break", "a dragon: 龍"])
def test_text_is_as_wide_as_the_library_that_draws_captions_makes_it(text: str) -> None:
    file = font_file("Fira Sans")
    assert widths_in(file).of_text(text, 2.4) == TTFont("Measured", file).stringWidth(text, 2.4)


def test_widths_do_not_depend_on_how_many_units_a_font_has_to_the_em() -> None:
    file = font_file("Righteous")
    widths = widths_in(file)
    assert widths.units_per_em != 1000
    assert widths.thousandths["W"] == TTFont("Measured", file).face.charWidths[ord("W")] == 1000 * widths.ems["W"]
