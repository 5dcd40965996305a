"""The geometry of an Author's page of the Setting Chart, blank or filled. Millimetres."""

from dataclasses import dataclass

from kitgen.games.left_coast.terms import RATINGS
from kitgen.kit.sizes import Size
from kitgen.press.slots import Slot, centred

MARGIN, GAP, FOOT = 7, 2, 6
# Narrower than this, a quadrant's track goes under its name.
WIDE = 92


@dataclass(frozen=True)
class Quadrant:
    rating: str
    frame: Slot
    label: Slot
    room: Slot
    is_lower: bool
    is_right: bool


@dataclass(frozen=True)
class AuthorPage:
    head: Slot
    author: Slot
    quadrants: tuple[Quadrant, ...]
    is_wide: bool


def author_page(size: Size) -> AuthorPage:
    width = size.width - 2 * MARGIN
    head = Slot(MARGIN, MARGIN, Size(width, 21 if width > 170 else 17))
    top = head.bottom + 3
    each = Size((width - GAP) / 2, (size.height - top - MARGIN - FOOT - GAP) / 2)
    is_wide = each.width > WIDE
    label = Size(each.width, 15 if is_wide else 20)
    quadrants = []
    for index, rating in enumerate(RATINGS):
        is_lower, is_right = index > 1, index % 2 == 1
        frame = Slot(MARGIN + (each.width + GAP) * is_right, top + (each.height + GAP) * is_lower, each)
        room = Slot(frame.x, frame.y + label.height * (not is_lower), Size(each.width, each.height - label.height))
        name = Slot(frame.x, room.bottom if is_lower else frame.y, label)
        quadrants.append(Quadrant(rating, frame, name, room, is_lower, is_right))
    author = centred(Size(62, 30), Size(size.width, 2 * each.height + GAP)).moved(0, top)
    return AuthorPage(head, author, tuple(quadrants), is_wide)
