"""Where a board's squares go. Each function raises ValueError if the squares do not fit the shape."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from kitgen.base.geometry.sizes import Size
from kitgen.render.press.slots import Slot

NARROWEST = 10


@dataclass(frozen=True)
class Track:
    """A slot for each square, in order. A ring also has the indexes of its corners, and the space in its middle."""

    slots: tuple[Slot, ...]
    corners: tuple[int, ...] = ()
    middle: Slot | None = None


def ring_sides(count: int, size: Size, corners: Sequence[int], columns: int | None, rows: int | None) -> list[int]:
    """How many squares lie between the corners: along the bottom, left, top and right."""
    if count < 4:
        raise ValueError(f"a ring needs at least its 4 corners, and this has {count} squares")
    if corners:
        sides = _sides_from_corners(count, corners)
    elif columns or rows:
        sides = _sides_from_columns_and_rows(count, columns, rows)
    else:
        sides = _sides_in_proportion(count, size)
    across = columns - 2 if columns else sides[0]
    down = rows - 2 if rows else sides[1]
    wanted = [across, down, across, down]
    if sum(sides) + 4 != count or ((columns or rows) and sides != wanted):
        shape = f"a ring of {across + 2} columns and {down + 2} rows"
        why = "its corners are marked elsewhere" if sum(wanted) + 4 == count else f"the list has {count}"
        raise ValueError(f"{shape} has {sum(wanted) + 4} squares, and {why}")
    return sides


def _sides_from_corners(count: int, corners: Sequence[int]) -> list[int]:
    if len(corners) != 4 or corners[0] != 0:
        marked = ", ".join(str(corner + 1) for corner in corners)
        raise ValueError(f"a ring has 4 corners, the first square among them; the squares marked are {marked}")
    return [after - before - 1 for before, after in pairwise((*corners, count))]


def _sides_from_columns_and_rows(count: int, columns: int | None, rows: int | None) -> list[int]:
    """The sides, when at least one of the two is given. The other takes the squares that are left."""
    on_two_sides = (count - 4) // 2
    across = columns - 2 if columns else on_two_sides - ((rows or 2) - 2)
    down = rows - 2 if rows else on_two_sides - across
    return [max(0, across), max(0, down)] * 2


def _sides_in_proportion(count: int, size: Size) -> list[int]:
    """The sides that best suit the board's shape. An odd square goes along the bottom."""
    on_two_sides = (count - 4) // 2
    ideal = (count - 4) * size.width / (size.width + size.height) / 2
    across = min(round(ideal - 1e-9), on_two_sides)
    down = on_two_sides - across
    return [across + count % 2, down, across, down]


def ring(sides: Sequence[int], area: Slot, depth: float | None) -> Track:
    """Lay squares round the edge, clockwise from the bottom right corner. Each faces the player on its side."""
    width, height = area.size.width, area.size.height
    if depth is None:
        columns, rows = max(*sides[::2], 1) + 2, max(*sides[1::2], 1) + 2
        depth = min(width / columns, height / rows)
    if min(width, height) - 2 * depth < NARROWEST:
        raise ValueError(f"squares {depth:g} mm deep leave no middle on a board of {area.size}")
    slots: list[Slot] = []
    corners = []
    for side, between in enumerate(sides):
        corners.append(len(slots))
        # Each side is laid out as the bottom one of the board turned to face its player.
        slots += _bottom_side(Slot(area.x, area.y, area.size, turn=90 * side), between, depth)
    return _checked(Track(tuple(slots), tuple(corners), middle=area.grown(-depth)))


def _bottom_side(board: Slot, between: int, depth: float) -> list[Slot]:
    """The bottom right corner of a turned board, and the squares between that and the next corner."""
    length, top = board.face_size.width, board.face_size.height - depth
    step = (length - 2 * depth) / max(between, 1)
    # With no square between two corners, the first of them reaches to the second.
    corner = (length - depth, depth) if between else (depth, length - depth)
    others = [(length - depth - number * step, step) for number in range(1, between + 1)]
    slots = []
    for left, width in (corner, *others):
        x1, y1 = board.point(left, top)
        x2, y2 = board.point(left + width, top + depth)
        size = Size(round(abs(x2 - x1), 6), round(abs(y2 - y1), 6))
        slots.append(Slot(min(x1, x2), min(y1, y2), size, board.turn))
    return slots


def grid(count: int, area: Slot, columns: int | None, rows: int | None, *, snake: bool) -> Track:
    """Lay squares in rows: in reading order, or winding from the bottom left as in snakes and ladders."""
    if not columns and not rows:
        ideal = math.sqrt(count * area.size.width / area.size.height)
        divisors = [divisor for divisor in range(1, count + 1) if count % divisor == 0]
        columns = min(divisors, key=lambda divisor: abs(math.log(divisor / ideal)))
    columns = columns or math.ceil(count / (rows or 1))
    rows = rows or math.ceil(count / columns)
    if columns * rows != count:
        raise ValueError(
            f"a grid of {columns} columns and {rows} rows has {columns * rows} squares, and the list has {count}"
        )
    size = Size(area.size.width / columns, area.size.height / rows)
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        if snake:
            if row % 2:
                column = columns - 1 - column
            row = rows - 1 - row
        slots.append(Slot(area.x + column * size.width, area.y + row * size.height, size))
    return _checked(Track(tuple(slots)))


def _checked(track: Track) -> Track:
    narrowest = min(min(slot.size.width, slot.size.height) for slot in track.slots)
    if narrowest < NARROWEST:
        raise ValueError(f"{len(track.slots)} squares would be only {narrowest:.1f} mm wide; make the board larger")
    return track
