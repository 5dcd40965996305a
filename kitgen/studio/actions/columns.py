"""What each column of a list is for: a slot, the number of copies, or nothing."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from kitgen.base.editing.text_files import Change
from kitgen.base.editing.yaml_edits import YamlFile
from kitgen.base.problems import Problems
from kitgen.base.reading.column_names import column_called
from kitgen.base.reading.digests import digest_of
from kitgen.base.reading.values import Text, field_name, label_of
from kitgen.kit.designs.slots import FIELD, SLOTS, Slots
from kitgen.kit.model.components import Pieces
from kitgen.kit.model.kits import Part
from kitgen.kit.model.lists.columns import keys_of
from kitgen.kit.model.lists.reading import ListReader
from kitgen.kit.model.lists.rows import COUNT_FIELDS, Row
from kitgen.studio.actions.boxes import NEW_BOXES, changing
from kitgen.studio.opened.column_uses import column_use
from kitgen.studio.opened.handles import INNER, DesignedFace, Side
from kitgen.studio.opened.kit_yaml import KitYaml, as_list, spelt
from kitgen.studio.opened.open_kits import LAYOUT_KEYS, Edit, OpenKit, design_files

COPIES, UNPRINTED, OWN_BOX, UNPLACED = "copies", "", "own", "unplaced"
# A newcomer to one of these takes the place of the column that was there.
FOR_ONE = (COPIES, "name", "type", "art")
OWN_BOX_AT = ("20", "24", "23", "9")


@dataclass(frozen=True)
class Column:
    """A column as the page lists it. `header` is its name in `kit.yaml`, and `sample` is its first value."""

    key: str
    header: str
    role: str
    sample: str


def columns_of(opened: OpenKit, part: Part, spec: Pieces) -> list[Column]:
    """Every column, the ignored ones too."""
    rows = _with_ignored(opened, part, spec)
    keys, slots = keys_of(row.fields for row in rows), Slots(spec.slots, part.rows, opened.kit)
    use = column_use(opened, part)
    roles = dict.fromkeys(use.printed, OWN_BOX) | {
        key: slot for slot in reversed(SLOTS) for source in slots.sources(slot) or () for key in _keys_in(source, keys)
    }
    roles |= dict.fromkeys(use.unplaced, UNPLACED)
    roles |= {key: COPIES for key in slots.keys if key in COUNT_FIELDS}
    renamed = {field_name(name): str(header) for name, header in spec.columns.items()}
    columns = []
    for key in keys:
        label = label_of(key)
        header = renamed.get(key) or (label if label and column_called(label, keys) == key else str(key))
        sample = next((each for row in rows if isinstance(each := row.fields.get(key), Text) and each), "")
        columns.append(Column(str(key), header, roles.get(key, UNPRINTED), sample[:60]))
    return columns


# The latest for each deck, and what it was read from. Choosing a design changes `kit.yaml`, but not that.
_latest: dict[object, tuple[object, list[Row]]] = {}


def _with_ignored(opened: OpenKit, part: Part, spec: Pieces) -> list[Row]:
    kit, lang = opened.kit, opened.options.lang
    settings = repr([setting for setting in spec if setting[0] not in LAYOUT_KEYS])
    files = [digest_of(path) for path in kit.sources if path != kit.file]
    basis = settings, files, kit.own_lang, lang, keys_of(row.fields for row in part.rows)
    if (which := (kit.file, part.name)) not in _latest or _latest[which][0] != basis:
        reader = ListReader(kit.readable, [], kit.own_lang, lang)
        _latest[which] = basis, reader.rows(part.name, spec, Problems(), with_ignored=True)
    return _latest[which][1]


def _keys_in(source: str, keys: list[str]) -> list[str]:
    """The columns in one of a slot's entries, which may be a pattern."""
    names = [source] if column_called(source, keys) else filter(None, FIELD.findall(source))
    return list(filter(None, (column_called(name, keys) for name in names)))


def place_column(opened: OpenKit, deck: str, key: str, role: str, card: str = "", side: Side = "front") -> Edit:
    """A box of its own is put on that side of the `card`, or else of the first that has room for one."""
    part, spec = opened.pieces(deck)
    columns, file = columns_of(opened, part, spec), opened.kit_file()
    moved = next((column for column in columns if column.key == key), None)
    if moved is None or role not in (COPIES, UNPRINTED, OWN_BOX, *SLOTS):
        raise ValueError("there is no such column or place")
    if role == moved.role:
        return Edit([])
    ousted = [column for column in columns if column.role == role and role in FOR_ONE]
    settings = _Settings(file, deck, keys_of(row.fields for row in part.rows))
    for name in (*ousted, moved):
        settings.take_out(name)
    for name in ousted:
        settings.put(replace(name, role=UNPRINTED), [])
    if role == OWN_BOX:
        settings.keep_out(moved, [other.header for other in columns if other.role == moved.role and other != moved])
        settings.write()
        return _with_own_box(opened, deck, card, side, moved, file)
    neighbours = [column.header for column in columns if column.role == role and column not in ousted]
    settings.put(replace(moved, role=role), neighbours)
    settings.write()
    designs = _without_own_boxes(opened, part, moved) if moved.role == OWN_BOX or role == UNPRINTED else []
    notes = [f"“{column.header}” had that place, and is now not printed." for column in ousted]
    return Edit([*designs, file.change()], notes)


def _with_own_box(opened: OpenKit, deck: str, card: str, side: Side, column: Column, kit_file: KitYaml) -> Edit:
    def alter(face: DesignedFace, file: YamlFile) -> None:
        # In small letters, this could be the name of a slot.
        name = column.header.capitalize() if column.header in SLOTS else column.header
        box = NEW_BOXES["text"] | {"at": face.fitted(OWN_BOX_AT), "text": f"{{{name}}}", "when": name}
        file.at((face.list_key,)).append(box | {"fit": "7", "radius": "1.5"})

    part, _ = opened.deck(deck)
    roomy = (each for each, row in opened.cards(part).items() if not DesignedFace(opened, part, row, side).why_fixed)
    edit = changing(opened, deck, card or next(roomy, ""), side, alter, kit_file)
    return replace(edit, notes=[f"“{column.header}” has a box of its own. Under Design, drag it where you want it."])


def _without_own_boxes(opened: OpenKit, part: Part, column: Column) -> list[Change]:
    """Take out the boxes that print only this column. Raises ValueError if another needs it."""

    def is_named(text: str) -> bool:
        names = (name for name in FIELD.findall(text) if name not in SLOTS)
        return any(column_called(name, [column.header, column.key]) for name in names)

    def prune(group: dict[str, Any]) -> None:
        for boxes in (group[key] for key in (*INNER, "back") if isinstance(group.get(key), list)):
            boxes[:] = [box for box in boxes if not (FIELD.fullmatch(text := box.get("text", "")) and is_named(text))]
            for box in boxes:
                if is_named(box.get("text", "")):
                    raise ValueError(f"a box says “{box['text']}”; first change its words, or remove it")
                prune(box)

    files = [YamlFile(path) for path in dict.fromkeys(design_files(part)) if opened.is_own(path) and path.is_file()]
    for file in files:
        prune(file.data)
    return [file.change() for file in files]


class _Settings:
    """A deck's `slots`, `columns` and `ignore`, while they are changed."""

    def __init__(self, file: KitYaml, deck: str, keys: list[str]) -> None:
        self._keys, self._set = keys, partial(file.set, deck)
        self._before = {name: file.get(deck, name) for name in ("slots", "columns", "ignore")}
        self._slots: dict[str, Any] = dict(self._before["slots"] or {})
        self._names: dict[str, str] = dict(self._before["columns"] or {})
        self._ignored: list[str] = as_list(self._before["ignore"])

    def _is(self, column: Column, name: str) -> bool:
        return name.casefold() == column.header.casefold() or column.key in _keys_in(name, self._keys)

    def take_out(self, column: Column) -> None:
        self._ignored = [name for name in self._ignored if not self._is(column, name)]
        for slot, given in list(self._slots.items()):
            if len(kept := [name for name in as_list(given) if not self._is(column, name)]) < len(as_list(given)):
                self._slots[slot] = _one_or_many(kept)
        if column.role == COPIES:
            self._names.pop(spelt(self._names, "count"), None)

    def put(self, column: Column, neighbours: list[str]) -> None:
        """Put a column in a slot. `neighbours` are the columns already there, perhaps only by default."""
        if column.role == COPIES:
            self._names = {name: header for name, header in self._names.items() if header != column.header}
            self._names["count"] = column.header
        elif column.role == UNPRINTED:
            self._ignored.append(column.header)
        else:
            slot = next(
                (slot for slot in self._slots if field_name(slot).replace("vor", "vour") == column.role), column.role
            )
            self._slots[slot] = _one_or_many([*(as_list(self._slots.get(slot)) or neighbours), column.header])
            if field_name(column.header) in COUNT_FIELDS and "count" not in self._names:
                self._names[f"printed_{column.key}"] = column.header

    def keep_out(self, column: Column, neighbours: list[str]) -> None:
        """Stop a column from filling the slot that its name would give it."""
        if column.role in SLOTS and not self._slots.get(column.role):
            self._slots[column.role] = _one_or_many(neighbours) if neighbours else ""
        if field_name(column.header) in COUNT_FIELDS and "count" not in self._names:
            self._names[f"printed_{column.key}"] = column.header

    def write(self) -> None:
        slots = {slot: given for slot, given in self._slots.items() if given != []}
        for name, value in (("slots", slots), ("columns", self._names), ("ignore", self._ignored)):
            if value != (as_list(self._before[name]) if name == "ignore" else self._before[name] or {}):
                self._set(name, value)


def _one_or_many(names: list[str]) -> str | list[str]:
    return names[0] if len(names) == 1 else names
