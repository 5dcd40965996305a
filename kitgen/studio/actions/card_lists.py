"""Where a card is written down, and how to change it there. Fields are known by kitgen's keys for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Protocol

from kitgen.base.editing.csv_edits import CsvFile
from kitgen.base.editing.text_files import Change, cannot_edit
from kitgen.base.editing.yaml_edits import YamlFile
from kitgen.base.editing.yaml_nodes import Node
from kitgen.base.problems import Problems, shown
from kitgen.base.reading.column_names import NAME_FIELDS, column_called
from kitgen.base.reading.spreadsheets.workbooks import WORKBOOKS
from kitgen.base.reading.values import Items, Text, label_of, plain
from kitgen.kit.model.components import Board, Designed, Listed, Pieces
from kitgen.kit.model.kits import Part
from kitgen.kit.model.lists.columns import keys_of
from kitgen.kit.model.lists.entries import entries_of
from kitgen.kit.model.lists.rows import COUNT_FIELDS, Row
from kitgen.render.pictures.finding import is_picture
from kitgen.studio.opened.kit_yaml import spelt
from kitgen.studio.opened.open_kits import OpenKit

TABLES, TREES = (".csv", ".tsv"), (".yaml", ".yml")


class WrittenCard(Protocol):
    """One card in its file."""

    def changed(self, key: str, value: str) -> Change: ...

    def followed_by_a_copy(self, changes: Mapping[str, str]) -> Change: ...

    def removed(self) -> Change: ...


def is_finished(row: Row) -> bool:
    """Whether a card is a picture, or is in a PDF."""
    return any(is_picture(cell.place.file) or cell.place.file.suffix.lower() == ".pdf" for cell in row.fields.values())


def why_locked(opened: OpenKit, spec: Designed, row: Row) -> str:
    """Where to edit a card that cannot be edited here. Blank if it can."""
    file, suffix = row.place.file, row.place.file.suffix.lower()
    if opened.options.lang:
        return "A translation is shown. To edit the cards, start kitgen serve without --lang."
    if row.panel or not isinstance(spec, Listed):
        return "This has no list to edit. To change how it looks, go to Design."
    if is_finished(row):
        return "These cards are finished. To change one, drop its newer file on this page."
    if isinstance(spec, Board) and (spec.map or suffix not in (*TABLES, *WORKBOOKS)):
        return f"Edit the squares in {shown(file)}, and this page follows. To change how they look, go to Design."
    if not opened.is_own(file):
        return ""
    if spec.source and file != opened.kit.file:
        return f"These cards come from {spec.source}. Edit them there, then download the sheet and drop it here."
    if suffix in WORKBOOKS:
        sheet = f", on the sheet “{spec.sheet}”" if spec.sheet else ""
        return f"These cards come from your workbook{sheet}. Change it, and drop it anywhere on this page."
    return "" if suffix in (*TABLES, *TREES) else f"Edit these cards in {shown(file)}, with a text editor."


def written_card(opened: OpenKit, part: Part, row: Row, *, for_its_copies: bool = False) -> WrittenCard:
    spec = part.spec
    assert isinstance(spec, Designed)
    if (reason := why_locked(opened, spec, row)) and not (for_its_copies and is_finished(row)):
        raise ValueError(reason)
    assert isinstance(spec, Listed)
    names = _Names(spec.columns if isinstance(spec, Pieces) else {}, keys_of(row.fields for row in part.rows))
    if not opened.is_own(row.place.file) or row.place.file.suffix.lower() == ".pdf":
        return _Inherited(opened, part.name, row, names)
    if row.place.file.suffix.lower() in TABLES:
        file = CsvFile(row.place.file, spec.encoding, spec.outline)
        return _InTable(file, row, names, has_headings=bool(spec.headings))
    earlier = takewhile(lambda other: other is not row, part.rows)
    earlier_twins = sum(other.place == row.place and other.fields == row.fields for other in earlier)
    return _InTree(YamlFile(row.place.file, spec.encoding), row, names, earlier_twins)


@dataclass(frozen=True)
class _Names:
    """What a file calls each field."""

    renamed: Mapping[Text, Text]
    keys: list[str]

    def typed(self, key: str) -> str:
        renamed = (str(header) for name, header in self.renamed.items() if name.casefold() == key)
        return next(renamed, "") or next((label_of(name) for name in self.keys if name == key), "") or key

    def among(self, key: str, own_keys: list[str]) -> str | None:
        """The one of a file's keys that a field comes from, if it has one."""
        is_renamed = any(name.casefold() == key for name in self.renamed)
        return key if key in own_keys and not is_renamed else column_called(self.typed(key), own_keys)


class _InTable:
    def __init__(self, file: CsvFile, row: Row, names: _Names, *, has_headings: bool) -> None:
        self._file, self._names, self._has_headings = file, names, has_headings
        self._index = [record.place for record in file.records].index(row.place)
        [entry] = entries_of(Items(row.place, [file.records[self._index]]), Problems())
        self._cells = {key: str(cell) for key, cell in entry.items()}

    def changed(self, key: str, value: str) -> Change:
        keys = list(self._cells)
        if own := self._names.among(key, keys):
            if self._is_like_a_heading(list((self._cells | {own: value}).values())):
                raise ValueError("with only its first field filled in, this card would be taken for a heading")
            return self._file.with_cell(self._index, keys.index(own), value)
        return self._file.with_column(self._names.typed(key), self._index, value)

    def followed_by_a_copy(self, changes: Mapping[str, str]) -> Change:
        own = {self._names.among(key, list(self._cells)): value for key, value in changes.items()}
        cells = [own.get(key, cell) for key, cell in self._cells.items()]
        if self._is_like_a_heading(cells):
            # A dash is not printed.
            copies = next((self._names.among(key, list(self._cells)) for key in COUNT_FIELDS if key in changes), None)
            cells[list(self._cells).index(copies) if copies else -1] = "1" if copies else "-"
        return self._file.with_row(self._index, cells)

    def _is_like_a_heading(self, cells: list[str]) -> bool:
        return self._has_headings and not any(cells[1:])

    def removed(self) -> Change:
        return self._file.without_row(self._index)


class _InTree:
    """An entry of a YAML list or group."""

    def __init__(self, file: YamlFile, row: Row, names: _Names, earlier_twins: int) -> None:
        self._file, self._row, self._names = file, row, names
        fits = {path: self._fit(path, node) for path, node in file.root.walk() if path and node.line == row.place.line}
        best = [path for path, fit in fits.items() if fit == max(fits.values()) > 0]
        if not best:
            raise cannot_edit(row.place, "of the way that the card is written")
        path = best[min(earlier_twins, len(best) - 1)]
        self._siblings, self._key = file.at(path[:-1]), path[-1]
        self._entry = file.at(path)

    def _fit(self, path: tuple[str | int, ...], node: Node) -> int:
        """How many of the card's fields a node has, or 0 if it has another card's."""
        if isinstance(node.data, str):
            return int(isinstance(path[-1], int) and node.data == self._row.name)
        if not isinstance(node.data, dict):
            return 0
        own = {
            self._names.typed(key).casefold(): cell for key, cell in self._row.fields.items() if isinstance(cell, Text)
        }
        shared = [own[key.casefold()] == inner for key, inner in node.data.items() if key.casefold() in own and inner]
        return 2 * len(shared) if all(shared) else 0

    def _with(self, changes: Mapping[str, str]) -> Any:
        entry = {"name": self._entry} if isinstance(self._entry, str) else dict(self._entry)
        for key, value in changes.items():
            if (name := spelt(entry, self._names.typed(key))) in entry or value or key in self._row.fields:
                entry[name] = value
        return entry["name"] if isinstance(self._entry, str) and list(entry) == ["name"] and entry["name"] else entry

    def changed(self, key: str, value: str) -> Change:
        if self._is_an_override:
            _check_override(self._row, key)
            value = _overriding(key, value)
        self._siblings[self._key] = self._with({key: value})
        return self._file.change()

    @property
    def _is_an_override(self) -> bool:
        """Whether some of its fields come from another file."""
        return any(field.place.file != self._row.place.file for field in self._row.fields.values())

    def followed_by_a_copy(self, changes: Mapping[str, str]) -> Change:
        copy = self._with(changes)
        if self._is_an_override:
            copy = _whole_copy(self._row, self._names, changes)
        if isinstance(copy, dict):
            copy = {key: cell for key, cell in copy.items() if cell != ""}
        if isinstance(self._key, int):
            self._siblings.insert(self._key + 1, copy)
        elif spelt({self._key: ""}, "add") == self._key:
            self._siblings[self._key] = [self._entry, copy]
        else:
            self._siblings[next(key for n in range(2, 9999) if (key := f"{self._key} {n}") not in self._siblings)] = (
                copy
            )
        return self._file.change()

    def removed(self) -> Change:
        if self._is_an_override:
            return self.changed(count_key(self._row), "0")
        del self._siblings[self._key]
        return self._file.change()


class _Inherited:
    """A card of another kit or of a PDF, which is overridden under `add` in this kit."""

    def __init__(self, opened: OpenKit, deck: str, row: Row, names: _Names) -> None:
        self._file, self._deck, self._row, self._names = opened.kit_file(), deck, row, names

    def _added(self, entry: dict[str, Any]) -> Change:
        self._file.set(self._deck, "add", [*self._file.get_own_list(self._deck, "add"), entry])
        return self._file.change()

    def changed(self, key: str, value: str) -> Change:
        _check_override(self._row, key)
        known_by = identity_key(self._row)
        identity = {self._names.typed(known_by): str(self._row.fields[known_by])}
        return self._added(identity | {self._names.typed(key): _overriding(key, value)})

    def followed_by_a_copy(self, changes: Mapping[str, str]) -> Change:
        return self._added(_whole_copy(self._row, self._names, changes))

    def removed(self) -> Change:
        return self.changed(count_key(self._row), "0")


def count_key(row: Row) -> str:
    return next((field for field in COUNT_FIELDS if field in row.fields), "count")


def name_key(row: Row) -> str:
    """The field that a card is called by."""
    texts = [key for key, cell in row.fields.items() if isinstance(cell, Text) and cell and key not in COUNT_FIELDS]
    return next((field for field in (*NAME_FIELDS, *texts) if field in row.fields), "name")


def identity_key(row: Row) -> str:
    """The field by which `add` finds a card."""
    return "id" if row.fields.get("id") else name_key(row)


def _check_override(row: Row, key: str) -> None:
    if key == identity_key(row):
        raise ValueError(f"this card is another kit's, and is known by its {key}; to rename it, copy it and remove it")


def _overriding(key: str, value: str) -> str:
    """A blank would change nothing, so it is written as a space."""
    return value or ("1" if key in COUNT_FIELDS else " ")


def _whole_copy(row: Row, names: _Names, changes: Mapping[str, str]) -> dict[str, Any]:
    fields = {key: plain(cell) for key, cell in row.fields.items()} | dict(changes)
    return {names.typed(key): cell for key, cell in fields.items() if cell != ""}
