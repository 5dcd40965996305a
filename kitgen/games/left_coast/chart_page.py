"""The geometry of an Author's page of the Setting Chart, blank or filled. Millimetres."""

from dataclasses import dataclass

from kitgen.base.geometry.sizes import Size
from kitgen.games.left_coast.terms import RATINGS
from kitgen.render.press.slots import Slot, centred

MARGIN, GAP, FOOT = 7, 2, 6
# Narrower than this, a quadrant's track goes under its name.
WIDE = 92
# The font that a chart is filled in with.
PEN = "Kalam"


@dataclass(frozen=True)
class Quadrant:
    """One rating's quarter of the page: its `frame`, split into the `label` and the `room` to write in."""

    rating: str
    frame: Slot
    label: Slot
    room: Slot
    is_lower: bool
    is_right: bool


@dataclass(frozen=True)
class AuthorPage:
    """Where things go on an Author's page: the heading, the Author in the middle, and the four quadrants."""

    head: Slot
    author: Slot
    quadrants: tuple[Quadrant, ...]
    is_wide: bool


def author_page(size: Size) -> AuthorPage:
    """Divide up a page of this size."""
    width = size.width - 2 * MARGIN
    head = Slot(MARGIN, MARGIN, Size(width, 21 if width > 170 else 17))
    top = head.bottom + 3
    quarter = Size((width - GAP) / 2, (size.height - top - MARGIN - FOOT - GAP) / 2)
    is_wide = quarter.width > WIDE
    label_height = 15 if is_wide else 20
    quadrants = []
    for index, rating in enumerate(RATINGS):
        row, column = divmod(index, 2)
        frame = Slot(MARGIN + (quarter.width + GAP) * column, top + (quarter.height + GAP) * row, quarter)
        quadrants.append(_quadrant(rating, frame, label_height, is_lower=row == 1, is_right=column == 1))
    author = centred(Size(62, 30), Size(size.width, 2 * quarter.height + GAP)).moved(0, top)
    return AuthorPage(head, author, tuple(quadrants), is_wide)


def _quadrant(rating: str, frame: Slot, label_height: float, *, is_lower: bool, is_right: bool) -> Quadrant:
    """Put the label along the edge that is furthest from the Author."""
    label_size = Size(frame.size.width, label_height)
    room_size = Size(frame.size.width, frame.size.height - label_height)
    if is_lower:
        room = Slot(frame.x, frame.y, room_size)
        label = Slot(frame.x, room.bottom, label_size)
    else:
        label = Slot(frame.x, frame.y, label_size)
        room = Slot(frame.x, label.bottom, room_size)
    return Quadrant(rating, frame=frame, label=label, room=room, is_lower=is_lower, is_right=is_right)
