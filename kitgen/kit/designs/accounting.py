"""Which of a row's cells a design is meant to print, and which of those its arranged boxes leave out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kitgen.base.reading.values import Record, Text, Value, column_name, texts_in
from kitgen.kit.designs.files import Box
from kitgen.kit.designs.filling import Node
from kitgen.kit.designs.slots import DASHES, Slots
from kitgen.kit.model.lists.rows import Row
from kitgen.render.layout.faces import Fault
from kitgen.render.templating.fields import Cell


@dataclass(frozen=True)
class Uses:
    """The columns that some boxes print, as words, icons, pips or pictures, and those that only steer them."""

    printed: frozenset[str] = frozenset()
    steering: frozenset[str] = frozenset()
    has_words: bool = False

    def __or__(self, other: "Uses") -> "Uses":
        return Uses(self.printed | other.printed, self.steering | other.steering, self.has_words or other.has_words)


def uses_of(boxes: Sequence[Box], slots: Slots) -> Uses:
    """What these boxes and all inside them would use, on any card."""
    uses = Uses()
    for box in boxes:
        in_words = slots.columns_in(box.text or "")
        names = [f"{{{name.strip('{}')}}}" for name in (box.each, box.repeat) if name]
        printed = in_words.union(*map(slots.columns_in, (box.icon or "", box.picture or "", *names)))
        tested = [f"{{{name.strip('{}')}}}" for test in (box.when, box.unless) for name in _names_in(test)]
        edges = [line[-1] for line in (box.border, box.outline, box.shadow) if line]
        colours = [*box.fill, *edges, *(texts_in(box.colour) if box.colour else ())]
        steering = frozenset[str]().union(*map(slots.columns_in, (*tested, *colours)))
        # A slot that is only tested, as in "unless: text", has lost its own box.
        uses |= Uses(printed, steering - slots.to_be_printed, bool(in_words or box.each))
        uses |= uses_of((*box.boxes, *box.column, *box.row), slots)
    return uses


def _names_in(test: Value | None) -> Iterable[str]:
    return () if not test else test if isinstance(test, Record) else texts_in(test)


def lost_cells(row: Row, wanted: Iterable[str], sides: Iterable[Sequence[Node]]) -> Iterator[Fault]:
    """An error for each `wanted` cell that has a value, and that no box on any of the row's sides shows."""
    shown: set[str] = set()
    squeezed_out: set[str] = set()
    for nodes in sides:
        _sort(nodes, shown, squeezed_out)
    for key in wanted:
        if key in shown:
            continue
        if key in squeezed_out:
            message = "its box has no room, so it is not printed; enlarge that box, or make the others smaller"
            yield Fault("error", "hidden-text", message, column=column_name(key))
        elif _says_something(row.fields.get(key)):
            message = 'no box prints its value on this card; see to the boxes\' "when" and "unless", or empty the cell'
            yield Fault("error", "unused-column", message, column=column_name(key))


def _sort(nodes: Sequence[Node], shown: set[str], squeezed_out: set[str], *, has_room: bool = True) -> None:
    for node in nodes:
        if node.is_a_gap:
            continue
        is_drawn = has_room and (bool(node.copies) or node.has_room)
        # A picture that kitgen would have composed gives way to the words.
        is_optional = node.art is not None and not node.art.is_the_users and not node.lettering
        (shown if is_drawn or is_optional else squeezed_out).update(node.columns, node.hinted_at)
        _sort((*node.children, *node.copies), shown, squeezed_out, has_room=is_drawn)


def _says_something(value: Value | None) -> bool:
    """A 0, a no or a dash is as well said by leaving it out."""
    if isinstance(value, Text):
        return bool(Cell(value, value.place)) and value.casefold() not in DASHES and value != "x"
    return value is not None and any(map(_says_something, texts_in(value)))
