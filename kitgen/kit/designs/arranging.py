"""Give each filled box its position on the card and its size of type. Text gets room before pictures do."""

import math
from collections.abc import Iterable, Sequence

from kitgen.base.geometry.rectangles import CornerAndSize, Rect, bounds
from kitgen.base.geometry.sizes import POINTS_PER_MM
from kitgen.base.problems import refusal
from kitgen.kit.designs.files import smallest_size_of
from kitgen.kit.designs.filling import Node, lettering_for
from kitgen.kit.designs.frames import Squeeze
from kitgen.kit.designs.spacing import in_equal_parts, rows_of, side_by_side, spread, with_pips

SHRINK_STEP = 0.96
# In a row where some boxes grow, any other box gets at most this share of the width.
MOST_OF_A_ROW = 0.4
# Once the text is at its smallest, the user's picture may shrink to this share of its `least`.
LEAST_PICTURE_SHARE = 0.45
# With `align: auto`, longer text than this is not centred.
MOST_LINES_CENTRED = 4


class Arranger:
    """Arranges one face, with no type below `smallest`. Sets `is_overfull` if something still does not fit."""

    def __init__(self, smallest: float) -> None:
        self._smallest = smallest
        self.is_overfull = False

    def arrange(self, nodes: Sequence[Node], within: CornerAndSize) -> None:
        """Place a face's boxes."""
        self._place_each(nodes, within)

    def _place_each(self, nodes: Sequence[Node], within: CornerAndSize) -> None:
        """Place boxes by their `at`, where a negative number counts from the far side."""
        for node in nodes:
            self._fit(node, rect_of(node, within))

    def _fit(self, node: Node, rect: CornerAndSize) -> None:
        """Place a box of a given size, with its text as large as that allows."""
        width, height = rect[2:]
        smallest = Squeeze(0, LEAST_PICTURE_SHARE)
        tries = self._squeezes_for(node)
        if self._content_height(node, width, Squeeze(0)) > height + 0.05:
            tries = (Squeeze(0, share) for share in (0.85, 0.7, LEAST_PICTURE_SHARE))
        squeeze = next(
            (attempt for attempt in tries if self._content_height(node, width, attempt) <= height + 0.05), smallest
        )
        if squeeze is smallest and not self._run_on(node, width, height):
            self.is_overfull = True
        self._place(node, rect, squeeze)

    def _squeezes_for(self, node: Node) -> Iterable[Squeeze]:
        """How far to shrink a box's text, in the order to try."""
        return (Squeeze(SHRINK_STEP**step) for step in range(45))

    def _valign_of(self, column: Node) -> str:
        """Where a column's parts go when they leave room to spare."""
        return column.box.valign

    def _run_on(self, node: Node, width: float, height: float) -> bool:
        """Shorten the `run_on` text until the box fits, and keep the rest for the next face.

        Returns whether it fits.
        """
        text_node = next((inner for inner in descendants(node) if inner.box.run_on and inner.lettering), None)
        if text_node is None or text_node.lettering is None or text_node.face is None:
            return False
        whole, low, high = text_node.lettering, 0, len(text_node.lettering.words) - 1

        def fits_with(words: int) -> bool:
            assert text_node and text_node.face
            head, text_node.rest = whole.split(whole.words[words].start)
            text_node.lettering = lettering_for(head, text_node.box, text_node.face)
            return self._content_height(node, width, Squeeze(0, LEAST_PICTURE_SHARE)) <= height

        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if fits_with(middle) else (low, middle - 1)
        # The end of a paragraph or a sentence is a better place, if one is near.
        near = range(low, max(0, low - 14), -1)
        ends = (at for at in near if whole.words[at].breaks or whole.html[: whole.words[at].start].endswith(". "))
        if low:
            return fits_with(next(ends, low))
        text_node.lettering, text_node.rest = whole, ""
        return False

    def _size(self, node: Node, room: float, squeeze: Squeeze) -> float:
        """Choose the size of type.

        Text with a limit of `lines` shrinks only to meet it; other text follows `squeeze`.
        """
        box, lettering = node.box, node.lettering
        assert lettering
        floor = max(self._smallest, min(box.size, smallest_size_of(box)))
        share = 0 if squeeze.small_flavour and box.text == "{flavour}" else squeeze.text
        size = max(floor, box.size * (share if not box.lines or box.at or box.height else 1))
        # A slightly smaller line looks better than two.
        fits_on_one_line = box.lines and len(lettering.lines(room, max(floor, 0.84 * size))) == 1
        most = 1 if fits_on_one_line else box.lines or math.inf
        while size > floor and (lettering.widest_word(size) > room or len(lettering.lines(room, size)) > most):
            size = max(floor, size * SHRINK_STEP)
        return size

    def _height(self, node: Node, width: float, squeeze: Squeeze) -> float:
        if node.box.height is not None and not node.copies:
            return node.box.height
        return self._content_height(node, width, squeeze)

    def _content_height(self, node: Node, width: float, squeeze: Squeeze) -> float:
        box = node.box
        if node.copies:
            if _shares_its_box(node):
                return 0
            rows = rows_of(self._widths_of_copies(node, width), width, box.gap)
            return sum(self._row_heights(node, rows, width, squeeze)) + box.gap * (len(rows) - 1)
        top, right, bottom, left = box.padding
        room = width - left - right
        if node.lettering:
            need = text_height(node, room, self._size(node, room, squeeze))
        elif box.column:
            need = sum(self._height(child, width_in(room, child), squeeze) for child in node.children)
            need += box.gap * (len(node.children) - 1)
        elif box.row:
            pairs = zip(node.children, self._widths(node, room), strict=True)
            need = max((self._height(child, child_width, squeeze) for child, child_width in pairs), default=0)
        else:
            need = (box.width or 0) if node.icon and not box.at else 0
        has_users_picture = node.art and node.art.is_the_users
        return max(need + top + bottom, box.least * squeeze.pictures if has_users_picture else 0)

    def _row_heights(self, node: Node, rows: Sequence[range], width: float, squeeze: Squeeze) -> list[float]:
        widths = self._widths_of_copies(node, width)
        return [max(self._height(node.copies[index], widths[index], squeeze) for index in row) for row in rows]

    def _widths_of_copies(self, node: Node, room: float) -> list[float]:
        return [min(room, self._width(copy)) for copy in node.copies]

    def _width(self, node: Node) -> float:
        """The node's natural width, with no line wrapped."""
        box = node.box
        if node.copies:
            return sum(map(self._width, node.copies)) + box.gap * (len(node.copies) - 1)
        if box.width is not None:
            return box.width
        if node.lettering:
            need = max(width for _, width in node.lettering.lines(math.inf, max(box.size, self._smallest))) + 0.3
        elif box.row:
            need = sum(map(self._width, node.children)) + box.gap * (len(node.children) - 1)
        else:
            need = max(map(self._width, node.children), default=0) if box.column else (box.height or 0)
        return max(need + box.padding[1] + box.padding[3], 0 if node.art else box.least)

    def _widths(self, row: Node, room: float) -> list[float]:
        grows = [child.box.grow for child in row.children]
        most = room * (MOST_OF_A_ROW if any(grows) else 1)
        needs = [0 if child.box.grow else child.box.width or min(most, self._width(child)) for child in row.children]
        return spread(needs, grows, room - row.box.gap * (len(needs) - 1))

    def _place(self, node: Node, rect: CornerAndSize, squeeze: Squeeze) -> None:
        box = node.box
        x, y, width, height = (own + more for own, more in zip(rect, (*box.nudge, 0, 0, 0, 0), strict=False))
        top, right, bottom, left = box.padding
        if node.lettering and height < rect[3] and width > left + right:
            # A nudge may not make the box too short for its text at the smallest size.
            height = max(height, min(rect[3], self._content_height(node, width, Squeeze(0)) + 0.05))
        node.rect = rect = x, y, width, height
        inner = rect[0] + left, rect[1] + top, rect[2] - left - right, rect[3] - top - bottom
        if node.copies:
            self._place_copies(node, squeeze)
        elif node.lettering:
            node.size = self._size(node, inner[2], squeeze)
        elif box.column:
            self._place_column(node, inner, squeeze)
        elif box.row:
            self._place_row(node, inner, squeeze)
        else:
            self._place_each(node.children, inner)

    def _place_part(self, node: Node, rect: CornerAndSize, squeeze: Squeeze) -> None:
        if node.box.height is not None and not node.copies:
            self._fit(node, rect)
        else:
            self._place(node, rect, squeeze)

    def _place_column(self, node: Node, inner: CornerAndSize, squeeze: Squeeze) -> None:
        (x, y, width, height), box = inner, node.box
        height -= box.gap * (len(node.children) - 1)
        needs = [self._height(child, width_in(width, child), squeeze) for child in node.children]
        heights = spread(needs, [child.box.grow for child in node.children], height)
        y += max(0, height - sum(heights)) * share_before(self._valign_of(node))
        for child, child_height in zip(node.children, heights, strict=True):
            child_width = width_in(width, child)
            self._place_part(
                child,
                (x + (width - child_width) * share_before(box.align or "centre"), y, child_width, child_height),
                squeeze,
            )
            y += child_height + box.gap

    def _place_row(self, node: Node, inner: CornerAndSize, squeeze: Squeeze) -> None:
        (x, y, width, height), box = inner, node.box
        widths = self._widths(node, width)
        x += max(0, width - sum(widths) - box.gap * (len(widths) - 1)) * share_before(box.align or "centre")
        for child, child_width in zip(node.children, widths, strict=True):
            is_tall = child.box.grow and child.box.height is None
            child_height = height if is_tall or child.art else min(height, self._height(child, child_width, squeeze))
            top = y + (height - child_height) * share_before(box.valign)
            self._place_part(child, (x, top, child_width, child_height), squeeze)
            x += child_width + box.gap

    def _place_copies(self, node: Node, squeeze: Squeeze) -> None:
        box, (left, y, width, height) = node.box, node.rect
        across = share_before(box.align or "left")
        if box.places_its_copies:
            self._place_each(node.copies, node.rect)
            return
        if box.pips and (pips := with_pips(len(node.copies), node.rect)):
            for copy, (rect, turn) in zip(node.copies, pips, strict=True):
                copy.turn += turn
                self._fit(copy, rect)
            return
        if box.at and box.grow and box.shape in (None, "rectangle"):
            for child, rect in zip(node.copies, in_equal_parts(len(node.copies), node.rect, box.gap), strict=True):
                self._fit(child, rect)
            return
        if _shares_its_box(node):
            for child, rect in zip(
                node.copies, side_by_side(len(node.copies), node.rect, box.gap, across), strict=True
            ):
                self._fit(child, rect)
            return
        needs = self._widths_of_copies(node, width)
        rows = rows_of(needs, width, box.gap)
        heights = self._row_heights(node, rows, width, squeeze)
        y += max(0, height - sum(heights) - box.gap * (len(rows) - 1)) * share_before(box.valign)
        for row, row_height in zip(rows, heights, strict=True):
            room = width - box.gap * (len(row) - 1)
            widths = spread([needs[index] for index in row], [float(box.align == "justify")] * len(row), room)
            x = left + (room - sum(widths)) * across
            for index, copy_width in zip(row, widths, strict=True):
                self._place_part(node.copies[index], (x, y, copy_width, row_height), squeeze)
                x += copy_width + box.gap
            y += row_height + box.gap


def width_in(column: float, part: Node) -> float:
    """How wide a part of a column is. The `width` of a box with copies is that of each copy."""
    return column if part.copies else part.box.width or column


def rect_of(node: Node, within: CornerAndSize) -> CornerAndSize:
    """Where a box's `at` puts it."""
    left, top, room_across, room_down = within
    x, y, width, height = node.box.at
    x = x + room_across if x < 0 else x
    y = y + room_down if y < 0 else y
    width = width + (room_across - x) if width <= 0 else width
    height = height + (room_down - y) if height <= 0 else height
    if min(width, height) <= 0:
        raise refusal(node.box.place, "bad-value", "this box has no room on a card of this size")
    return left + x, top + y, width, height


def share_before(alignment: str) -> float:
    """How much of the spare room goes before something that is aligned so."""
    return {"centre": 0.5, "justify": 0.5, "middle": 0.5, "right": 1, "bottom": 1}.get(alignment, 0)


def text_height(node: Node, room: float, size: float) -> float:
    """How tall a box's text is at this size of type, in lines that are `room` wide."""
    assert node.lettering
    firsts = [first for first, _ in node.lettering.lines(room, size)]
    breaks = [word.breaks for word in firsts[1:] if word.breaks]
    pitch = node.box.leading * size / POINTS_PER_MM
    return (len(firsts) + sum(breaks) - len(breaks)) * pitch + len(breaks) * node.box.gap


def descendants(node: Node) -> list[Node]:
    """The node itself, and every node inside it."""
    return [node, *(inner for child in (*node.children, *node.copies) for inner in descendants(child))]


def _shares_its_box(node: Node) -> bool:
    """Whether the copies are squares that fill their box. Bare words take only the room that they need."""
    is_a_row_of_shapes = node.box.repeat and node.box.shape and node.box.width is None
    if not node.box.at:
        return False
    return (
        node.box.places_its_copies
        or bool(is_a_row_of_shapes or node.box.grow)
        or not any(inner.lettering for inner in descendants(node))
    )


def run_on_text(nodes: Sequence[Node]) -> str:
    """The HTML that did not fit on an arranged face."""
    return next((inner.rest for node in nodes for inner in descendants(node) if inner.rest), "")


def inked_part(nodes: Sequence[Node], scale: float) -> Rect:
    """The bounds of what an arranged face prints, in millimetres on paper."""
    every = (inner for node in nodes for inner in descendants(node) if not (inner.copies or inner.is_a_gap))
    rects = [node.rect for node in every if node.lettering or node.icon or node.art or node.box.fill or node.box.border]
    corners = [corner for x, y, width, height in rects for corner in ((x, y), (x + width, y + height))]
    return Rect(*(edge * scale for edge in bounds(corners or [(0, 0)])))
