"""A two-sided sheet that measures a printer. The cross on the front shows through, against scales on the back."""

from collections.abc import Sequence

from kitgen.base.geometry.sizes import Size
from kitgen.base.words import Words
from kitgen.render.press.marks import Pen, text_width
from kitgen.render.press.pdf_builder import PdfBuilder
from kitgen.render.press.slots import MARGIN, MOST_OFFSET, Flip, Offset, turns_sideways

REACH = 8
# The two scales start this far from the middle, and run along the arms of the cross.
ASIDE = 10
BAR = 100


def calibration_sheet(page: Size, flip: Flip, offset: Offset, saving: str, words: Words) -> bytes:
    """Make the sheet as a PDF. The back is printed with `offset` applied, and its scales count on from there.

    `saving` is the command that the back says to run.
    """
    builder = PdfBuilder(words.say("calibration.title"), words)
    pen, x, y = builder.pen, page.width / 2, page.height / 2
    is_sideways = turns_sideways(page, flip)

    builder.start_page(page)
    steps = words.say("calibration.front_steps", flip=words.say(f"flip.{flip}"), length=BAR)
    top = MARGIN if is_sideways else page.height - MARGIN - 30
    _heading(pen, top, words.say("calibration.front"), steps.splitlines())
    _cross(pen, x, y, is_sideways=is_sideways)
    _ruler(pen, start=x - BAR / 2, level=y - 20 if is_sideways else y + 22)

    builder.start_page(page)
    _heading(pen, MARGIN, words.say("calibration.back"), [*words.say("calibration.back_steps").splitlines(), saving])
    _past_the_scales(pen, words.say("calibration.past_scale", most=MOST_OFFSET))
    _scales(pen, x + offset[0], y + offset[1], offset)
    return builder.finish(flip)


def _cross(pen: Pen, x: float, y: float, *, is_sideways: bool) -> None:
    """Draw the cross. Its long arms are those that land behind the scales when the sheet is turned over."""
    long, short = _arm_length(pen.page) + 4, ASIDE
    if is_sideways:
        pen.lines([(x - long, y, x + short, y), (x, y - short, x, y + long)], 0.35)
    else:
        pen.lines([(x - short, y, x + long, y), (x, y - long, x, y + short)], 0.35)


def _ruler(pen: Pen, start: float, level: float) -> None:
    ticks = [(start + mm, level, start + mm, level - _tick_length(mm)) for mm in range(BAR + 1)]
    pen.lines([(start, level, start + BAR, level), *ticks], 0.15)
    for mm in range(0, BAR + 1, 10):
        pen.text(start + mm, level + 4, str(mm), 3.2, align=0.5)


def _tick_length(mm: int) -> float:
    if mm % 10 == 0:
        return 4
    return 2.6 if mm % 5 == 0 else 1.6


def _heading(pen: Pen, top: float, title: str, lines: Sequence[str]) -> None:
    size = min(3.8, pen.page.width / 46)
    pen.text(pen.page.width / 2, top + 8, title, 1.8 * size, align=0.5)
    for index, line in enumerate(lines):
        pen.text(pen.page.width / 2, top + 15 + 1.4 * size * index, line, size, align=0.5)


def _past_the_scales(pen: Pen, advice: str) -> None:
    """Write what to do about a larger drift, in the bottom left quarter, which the scales leave empty."""
    size = min(3.4, pen.page.width / 52)
    # The numbers of the X scale stay clear of this, whatever the offset.
    width = pen.page.width / 2 - MARGIN - 4 - (MOST_OFFSET + 16)
    lines = [""]
    for word in advice.split():
        if text_width(f"{lines[-1]} {word}", size) > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    top = pen.page.height - MARGIN - 4 - 1.4 * size * (len(lines) - 1)
    for index, line in enumerate(lines):
        pen.text(MARGIN + 4, top + 1.4 * size * index, line, size)


def _scales(pen: Pen, x: float, y: float, offset: Offset) -> None:
    """Draw the X and Y scales. Each slants, which spreads a millimetre of drift wide enough for legible numbers."""
    run = (_arm_length(pen.page) - ASIDE) / (2 * REACH)
    size = min(3.2, 0.62 * run)

    def point(axis: int, value: float, aside: float = 0) -> tuple[float, float]:
        across = value - offset[axis] + aside
        along = ASIDE + (value - round(offset[axis]) + REACH) * run
        return (x + along, y + across) if axis else (x + across, y + along)

    for axis, name in enumerate("XY"):
        middle = round(offset[axis])
        pen.lines([(*point(axis, middle - REACH), *point(axis, middle + REACH))], 0.25)
        for half in range(2 * (middle - REACH), 2 * (middle + REACH) + 1):
            value = half / 2
            pen.lines([(*point(axis, value), *point(axis, value, 1.2 if half % 2 else 2.4))], 0.15)
            if half % 2 == 0:
                left, top = point(axis, value, 5.2)
                pen.text(left, top + 0.35 * size, f"{value:g}".replace("-", "−"), size, align=0.5)
        left, top = point(axis, middle, -12)
        pen.text(left, top + 2.5, name, 7, align=0.5)


def _arm_length(page: Size) -> float:
    return min(90, min(page.width, page.height) / 2 - MARGIN - 8)
