"""The Setting Chart in fixed slots, with numbers for the connections that cannot be drawn.

No bundled template draws this. It is the `filled` that a campaign's own `filled-chart.html.j2` can rely on.
"""

from dataclasses import dataclass, field

from kitgen.base.geometry.sizes import Size
from kitgen.campaign.replay.world.views import Connection
from kitgen.games.left_coast.chart import Chart, Panel
from kitgen.games.left_coast.chart_page import PEN, AuthorPage, Quadrant, author_page
from kitgen.games.left_coast.log.view import ChartItem, LeftCoastView, Npc
from kitgen.games.left_coast.slotted_routes import GUTTER, Route, Router, overlap
from kitgen.render.fonts import letter_widths
from kitgen.render.press.slots import Slot

TYPE_SIZE = 9
BOX_HEIGHT, NARROWEST_BOX, INSET = 15.4, 38, 4.5
PORTRAIT, TAGS, MARK = 12, 5.5, 3.5
MOST_TAGS, MOST_LINES_IN_A_BOX = 3, 3
# Past this many lines on a page, numbers are easier to follow.
MOST_LINES = 10
LONGEST_LABEL = 40
# The pen for what belongs to no one.
BLACK_PEN = 3

# A page of the chart: whose it is, and which of theirs, from 0.
Home = tuple[str, int]


@dataclass
class ChartBox:
    """An NPC or a fact in its slot. `lines` are its text, and `tags` the numbers of its undrawn connections."""

    entry: ChartItem
    slot: Slot
    pen: int
    is_new: bool
    lines: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Line:
    """A connection that is drawn on a page."""

    route: Route
    label: str
    pen: int
    is_new: bool
    is_hidden: bool


@dataclass
class Leaf:
    """One page of an Author's chart."""

    panel: Panel
    number: int
    boxes: list[ChartBox] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True)
class Numbered:
    """A connection that is listed by number instead of drawn. It `crosses` if it joins two Authors' charts."""

    number: int
    connection: Connection
    pen: int
    is_new: bool
    crosses: bool


@dataclass(frozen=True)
class FilledChart:
    """All that the filled chart's template draws.

    `cut_short` did not fit their boxes and `unplaced` have no quadrant; both are written out at the end.
    """

    chart: Chart
    session: int
    leaves: list[Leaf]
    numbered: list[Numbered]
    cut_short: list[ChartItem]
    unplaced: list[ChartItem]


def slots_in(quadrant: Quadrant, page: AuthorPage) -> list[Slot]:
    """The places for boxes in a quadrant, nearest the Author first."""
    room = quadrant.room
    across = room.size.width - 2 * INSET + GUTTER
    columns = max(1, int(across / (NARROWEST_BOX + GUTTER)))
    rows = int((room.size.height - GUTTER / 2) / (BOX_HEIGHT + GUTTER))
    size = Size(across / columns - GUTTER, BOX_HEIGHT)
    slots = []
    for row in range(rows):
        for column in range(columns):
            # Both are measured from the middle of the page.
            x_offset = INSET + column * (size.width + GUTTER)
            y_offset = GUTTER / 2 - 0.5 + row * (BOX_HEIGHT + GUTTER)
            x = room.x + x_offset if quadrant.is_right else room.right - x_offset - size.width
            y = room.y + y_offset if quadrant.is_lower else room.bottom - y_offset - BOX_HEIGHT
            slots.append(Slot(x, y, size))
    return [slot for slot in slots if not overlap(slot, page.author.grown(2))]


def fill(state: LeftCoastView, title: str, size: Size, *, is_first: bool) -> FilledChart:
    """Write a campaign onto pages of this size. What is new is highlighted, unless this is the first session."""
    filler = _Filler(state, size, is_first=is_first)
    unplaced = filler.place_entries()
    numbered = filler.draw_connections()
    cut_short = [box.entry for box in filler.boxes.values() if not _wrap_text(box)]
    return FilledChart(
        chart=Chart(tuple(filler.panels.values()), title, state.story),
        session=state.session,
        leaves=filler.leaves_in_order(),
        numbered=numbered,
        cut_short=cut_short,
        unplaced=unplaced,
    )


class _Filler:
    """A chart that is being filled in: first the boxes, and then the lines between them."""

    def __init__(self, state: LeftCoastView, size: Size, *, is_first: bool) -> None:
        self.state, self.is_first = state, is_first
        self.page = author_page(size)
        self.slots = {each.rating: slots_in(each, self.page) for each in self.page.quadrants}
        if not all(self.slots.values()):
            raise ValueError(f"{size} paper is too small for a filled-in chart; use a5 or larger")
        self.panels = {
            author.name: Panel(
                name=author.name, player=author.player, gm=author.gm, pen=author.pen, ratings=author.ratings
            )
            for author in state.authors
        }
        self.leaves: dict[Home, Leaf] = {(name, 0): Leaf(panel, 1) for name, panel in self.panels.items()}
        # Both are by the key of an entry. The Authors have homes too, but no boxes.
        self.homes: dict[str, Home] = {author.key: (author.name, 0) for author in state.authors}
        self.boxes: dict[str, ChartBox] = {}

    def place_entries(self) -> list[ChartItem]:
        """Give each NPC and fact a box, on a further page if need be. Returns those that have no quadrant."""
        unplaced = []
        for entry in (*self.state.npcs, *self.state.facts):
            if not (entry.author and entry.quadrant):
                unplaced.append(entry)
                continue
            slots = self.slots[entry.quadrant]
            page_index, slot_index = divmod(entry.slot, len(slots))
            home = entry.author, page_index
            box = ChartBox(entry, slots[slot_index], self._pen(entry), self._is_new(entry))
            self.boxes[entry.key] = box
            self.homes[entry.key] = home
            self.leaves.setdefault(home, Leaf(self.panels[entry.author], page_index + 1)).boxes.append(box)
        return unplaced

    def draw_connections(self) -> list[Numbered]:
        """Draw each connection that can be drawn. Returns the others, whose numbers are put on their boxes."""
        every_slot = [slot for slots in self.slots.values() for slot in slots]
        routers = {home: _router(self.page, every_slot, leaf) for home, leaf in self.leaves.items()}
        numbered: list[Numbered] = []
        for connection in sorted(self.state.connections, key=lambda each: each.hidden):
            home = self._shared_page(connection)
            if home is None or not self._draw_line(connection, self.leaves[home], routers[home]):
                numbered.append(self._number(connection, len(numbered) + 1))
        return numbered

    def leaves_in_order(self) -> list[Leaf]:
        """The pages, Author by Author."""
        authors = list(self.panels)
        homes = sorted(self.leaves, key=lambda home: (authors.index(home[0]), home[1]))
        return [self.leaves[home] for home in homes]

    def _pen(self, item: ChartItem | Connection) -> int:
        return self.state.pens.get(item.owner, BLACK_PEN)

    def _is_new(self, item: ChartItem | Connection) -> bool:
        return item.session == self.state.session and not self.is_first

    def _authors_joined(self, connection: Connection) -> set[str]:
        return {self.homes[key][0] for key in connection.keys if key in self.homes}

    def _shared_page(self, connection: Connection) -> Home | None:
        """The page that has both ends of a connection, if one does."""
        keys = set(connection.keys)
        if len(keys) != 2 or not keys <= self.homes.keys() or len(self._authors_joined(connection)) != 1:
            return None
        # An Author is in the middle of each of their pages, so only the boxes count.
        pages = {self.homes[key] for key in keys if key in self.boxes}
        return pages.pop() if len(pages) == 1 else None

    def _draw_line(self, connection: Connection, leaf: Leaf, router: Router) -> bool:
        """Add a connection to a page as a line. False if there is no room for it."""
        label_width = letter_widths.width(connection.label, TYPE_SIZE, PEN) + 2.4 if connection.label else 0
        if label_width > LONGEST_LABEL or len(leaf.lines) >= MOST_LINES:
            return False
        start, end = (self.boxes[key].slot if key in self.boxes else self.page.author for key in connection.keys)
        route = router.route(start, end, label_width)
        if route is None:
            return False
        pen, is_new = self._pen(connection), self._is_new(connection)
        leaf.lines.append(Line(route, connection.label, pen, is_new=is_new, is_hidden=connection.hidden))
        return True

    def _number(self, connection: Connection, number: int) -> Numbered:
        for key in set(connection.keys) & self.boxes.keys():
            self.boxes[key].tags.append(str(number))
        crosses = len(self._authors_joined(connection)) > 1
        return Numbered(number, connection, self._pen(connection), is_new=self._is_new(connection), crosses=crosses)


def _router(page: AuthorPage, slots: list[Slot], leaf: Leaf) -> Router:
    """A router for one page, with lanes in the gutters between its slots."""
    edges = sorted({round(edge, 2) for slot in slots for edge in (slot.x - GUTTER / 2, slot.right + GUTTER / 2)})
    frame = Slot(page.head.x + 1, 0, Size(page.head.size.width - 2, 0))
    lanes = [x + aside for x in edges[1:-1] for aside in (0, -1.4, 1.4)]
    taken = [page.author, *(box.slot for box in leaf.boxes), *(each.label for each in page.quadrants)]
    first, last = page.quadrants[0].frame, page.quadrants[-1].frame
    across = Slot(first.x, first.bottom - 0.5, Size(last.right - first.x, last.y - first.bottom + 1))
    down = Slot(first.right - 0.5, first.y, Size(last.x - first.right + 1, last.bottom - first.y))
    return Router(boxes=taken, rules=[across, down], lanes=[*lanes, edges[0] + 0.6, edges[-1] - 0.6], bounds=frame)


def _wrap_text(box: ChartBox) -> bool:
    """Break the entry's text into lines. False if some of it did not fit."""
    is_npc = isinstance(box.entry, Npc)
    if len(box.tags) > MOST_TAGS:
        box.tags[MOST_TAGS - 1 :] = ["+"]
    room = box.slot.size.width - 2 - (PORTRAIT + 1 if is_npc else MARK)
    if box.tags:
        room -= TAGS
    weight = "Bold" if is_npc else "Regular"
    box.lines, is_whole = letter_widths.wrapped(box.entry.name, room, MOST_LINES_IN_A_BOX, TYPE_SIZE, PEN, weight)
    return is_whole
