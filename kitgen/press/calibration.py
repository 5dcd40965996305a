"""A two-sided sheet that measures a printer. The cross on the front shows through, against scales on the back."""

from collections.abc import Sequence

from kitgen.kit.sizes import Size
from kitgen.press.forme import Forme
from kitgen.press.impose import Offset
from kitgen.press.marks import Pen
from kitgen.press.slots import MARGIN, Flip

REACH = 8
# The two scales stand this far from the middle, where the arms of the cross pass through them.
ASIDE = 24
BAR = 100


def calibration_sheet(page: Size, flip: Flip, offset: Offset, saving: str) -> bytes:
    """The back is printed with `offset` applied, and its scales count on from there."""
    forme = Forme("Printer calibration")
    pen, x, y = forme.pen, page.width / 2, page.height / 2
    forme.start_page(page)
    _heading(
        pen,
        "Printer check: front",
        [
            f"Print both pages on one sheet of plain paper, at 100%, flipping on the {flip} edge.",
            f"Then measure the bar below. It should be {BAR} mm. If it is not, turn off “Fit to page”,",
            "or set the scale to 10000 ÷ its length: a 97 mm bar needs 103%.",
        ],
    )
    pen.lines([(x - 40, y, x + 40, y), (x, y - 40, x, y + 40)], 0.35)
    start, level = x - BAR / 2, page.height - MARGIN - 12
    ticks = [
        (start + mm, level, start + mm, level - (4 if mm % 10 == 0 else 2.6 if mm % 5 == 0 else 1.6))
        for mm in range(BAR + 1)
    ]
    pen.lines([(start, level, start + BAR, level), *ticks], 0.15)
    for mm in range(0, BAR + 1, 10):
        pen.text(start + mm, level + 4, str(mm), 3.2, align=0.5)

    forme.start_page(page)
    _heading(
        pen,
        "Printer check: back",
        [
            "Hold the sheet up to a light, this side towards you and these words upright.",
            "Read X where the upright line of the cross shows through the X scale,",
            "and Y where the level line shows through the Y scale. Halves count. Then run:",
            saving,
        ],
    )
    _scales(pen, x + offset[0], y + offset[1], offset)
    return forme.finish(flip)


def _heading(pen: Pen, title: str, lines: Sequence[str]) -> None:
    size = min(3.8, pen.page.width / 46)
    pen.text(pen.page.width / 2, MARGIN + 8, title, 1.8 * size, align=0.5)
    for index, line in enumerate(lines):
        pen.text(pen.page.width / 2, MARGIN + 15 + 1.4 * size * index, line, size, align=0.5)


def _scales(pen: Pen, x: float, y: float, offset: Offset) -> None:
    """Numbers alternate between the two sides, so that every millimetre has one that can be read."""
    for axis in (0, 1):
        middle = round(offset[axis])
        for half in range(2 * (middle - REACH), 2 * (middle + REACH) + 1):
            value = half / 2
            along, is_whole = value - offset[axis], half % 2 == 0
            side, rank = (1 if half % 4 else -1), half // 4 % 2
            near, far = (-1.5, 1.5) if not is_whole else sorted((-2.5 * side, side * (4 + 4.5 * rank)))
            label, out = f"{value:g}".replace("-", "−"), side * (6.2 + 4.5 * rank)
            if axis == 0:
                pen.lines([(x + along, y - ASIDE + near, x + along, y - ASIDE + far)], 0.12)
                at = x + along, y - ASIDE + out + 1
            else:
                pen.lines([(x + ASIDE + near, y + along, x + ASIDE + far, y + along)], 0.12)
                at = x + ASIDE + out, y + along + 0.9
            if is_whole:
                pen.text(*at, label, 2.7, align=0.5)
    pen.text(x - REACH - 7, y - ASIDE + 2, "X", 6, align=0.5)
    pen.text(x + ASIDE, y + REACH + 9, "Y", 6, align=0.5)
