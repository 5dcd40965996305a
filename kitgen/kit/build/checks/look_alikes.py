"""Rows that differ, and would be printed exactly alike."""

from collections.abc import Iterator, Sequence

from kitgen.base.problems import Place, quoted
from kitgen.base.reading.column_names import NAME_FIELDS
from kitgen.base.reading.values import column_name, field_name, texts_in
from kitgen.kit.build.checks.unused_columns import NEED_NO_TEMPLATE
from kitgen.kit.build.plan import Cut
from kitgen.kit.model.components import Pieces
from kitgen.kit.model.lists.rows import Row
from kitgen.render.templating.fields import Cell


def look_alikes(cuts: Sequence[Cut], spec: Pieces) -> Iterator[tuple[Place, str]]:
    """The place and the message for the first row that looks like each earlier one."""
    only_choose_rows = NEED_NO_TEMPLATE | set(map(field_name, spec.where))
    first_with: dict[object, Row] = {}
    reported: set[object] = set()
    for cut in cuts:
        look = cut.front.html, cut.back and cut.back.html, cut.size, cut.shape.name
        first = first_with.setdefault(look, cut.row)
        if first is cut.row or look in reported or cut.front.faults:
            continue
        keys = [key for key in {**first.fields, **cut.row.fields} if key not in only_choose_rows]
        if key := next((key for key in keys if _said(first, key) != _said(cut.row, key)), None):
            reported.add(look)
            yield (
                cut.row.place,
                f"{quoted(cut.row.name)} would look just like {quoted(first.name)} ({first.place.brief}), though their "
                f'"{column_name(key)}" differs; print that, or if that is meant, write allow: [look-alike]',
            )


def _said(row: Row, key: str) -> list[str]:
    """A cell's values. A blank, a 0 and a no all say the same, except as a name."""
    texts = texts_in(row.fields[key]) if key in row.fields else ()
    return [text.casefold() for text in texts if Cell(text, text.place) or (text and key in NAME_FIELDS)]
