"""Where a board's squares go. Each function raises ValueError if the squares do not fit the shape."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.kit.sizes import Size
from kitgen.press.slots import Slot

NARROWEST = 10


@dataclass(frozen=True)
class Track:
    slots: tuple[Slot, ...]
    corners: tuple[int, ...] = ()
    middle: Slot | None = None


def ring_sides(count: int, size: Size, corners: Sequence[int], columns: int | None, rows: int | None) -> list[int]:
    """How many squares lie between the corners: along the bottom, left, top and right."""
    if count < 4:
        raise ValueError(f"a ring needs at least its 4 corners, and this has {count} squares")
    if corners:
        if len(corners) != 4 or corners[0] != 0:
            marked = ", ".join(str(each + 1) for each in corners)
            raise ValueError(f"a ring has 4 corners, the first square among them; the squares marked are {marked}")
        sides = [after - before - 1 for before, after in zip(corners, (*corners[1:], count), strict=True)]
    elif columns or rows:
        across = columns - 2 if columns else (count - 4) // 2 - ((rows or 2) - 2)
        down = rows - 2 if rows else (count - 4) // 2 - across
        sides = [max(0, across), max(0, down)] * 2
    else:
        across = round((count - 4) * size.width / (size.width + size.height) / 2 - 1e-9)
        across, spare = min(across, (count - 4) // 2), count % 2
        sides = [across + spare, (count - 4) // 2 - across, across, (count - 4) // 2 - across]
    wanted = [(columns or sides[0] + 2) - 2, (rows or sides[1] + 2) - 2] * 2
    if sum(sides) + 4 != count or ((columns or rows) and sides != wanted):
        shape = f"a ring of {wanted[0] + 2} columns and {wanted[1] + 2} rows"
        why = "its corners are marked elsewhere" if sum(wanted) + 4 == count else f"the list has {count}"
        raise ValueError(f"{shape} has {sum(wanted) + 4} squares, and {why}")
    return sides


def ring(sides: Sequence[int], area: Slot, depth: float | None) -> Track:
    """Clockwise from the bottom right corner. Each square faces the player on its side."""
    width, height = area.size.width, area.size.height
    if depth is None:
        depth = min(width / (max(*sides[::2], 1) + 2), height / (max(*sides[1::2], 1) + 2))
    if min(width, height) - 2 * depth < NARROWEST:
        raise ValueError(f"squares {depth:g} mm deep leave no middle on a board of {area.size}")
    slots: list[Slot] = []
    corners = []
    for side, between in enumerate(sides):
        # Each side is laid out as the bottom one of the board turned to face its player.
        turned = Slot(area.x, area.y, area.size, 90 * side)
        length, top = turned.face_size.width, turned.face_size.height - depth
        step = (length - 2 * depth) / max(between, 1)
        corners.append(len(slots))
        # With no square between two corners, the first of them reaches to the second.
        corner = (length - depth, depth) if between else (depth, length - depth)
        for left, wide in [
            corner,
            *((length - depth - n * step, step) for n in range(1, between + 1)),
        ]:
            (x1, y1), (x2, y2) = turned.point(left, top), turned.point(left + wide, top + depth)
            size = Size(round(abs(x2 - x1), 6), round(abs(y2 - y1), 6))
            slots.append(Slot(min(x1, x2), min(y1, y2), size, 90 * side))
    return _checked(Track(tuple(slots), tuple(corners), area.grown(-depth)))


def grid(count: int, area: Slot, columns: int | None, rows: int | None, *, snake: bool) -> Track:
    """In reading order, or winding from the bottom left as in snakes and ladders."""
    if not columns and not rows:
        ideal = math.sqrt(count * area.size.width / area.size.height)
        columns = min((n for n in range(1, count + 1) if count % n == 0), key=lambda n: abs(math.log(n / ideal)))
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
            row, column = rows - 1 - row, columns - 1 - column if row % 2 else column
        slots.append(Slot(area.x + column * size.width, area.y + row * size.height, size))
    return _checked(Track(tuple(slots)))


def _checked(track: Track) -> Track:
    narrowest = min(min(slot.size.width, slot.size.height) for slot in track.slots)
    if narrowest < NARROWEST:
        raise ValueError(f"{len(track.slots)} squares would be only {narrowest:.1f} mm wide; make the board larger")
    return track
