"""Where a face's text is on the paper."""

from kitgen.base.geometry.sizes import Size
from kitgen.render.layout.faces import Drawn
from kitgen.render.press.slots import Slot


def text_slots(face: Drawn, slot: Slot) -> list[Slot]:
    """Where a face's lines of text land when it is placed in a slot."""
    corners = [(slot.point(left, top), slot.point(right, bottom)) for left, top, right, bottom in face.text]
    return [Slot(min(x1, x2), min(y1, y2), Size(abs(x2 - x1), abs(y2 - y1))) for (x1, y1), (x2, y2) in corners]
