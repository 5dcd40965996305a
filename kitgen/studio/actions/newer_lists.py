"""The designer's own file stays the truth: bringing in a newer one, or else giving it up for a list to edit here."""

import csv
import io
import re
from contextlib import suppress
from pathlib import Path

from kitgen.base.editing.text_files import Change
from kitgen.base.problems import InputError
from kitgen.base.reading.emphasis import marked_of
from kitgen.base.reading.spreadsheets.picture_files import embedded_picture
from kitgen.base.reading.spreadsheets.workbooks import WORKBOOKS
from kitgen.base.reading.text import chosen_encoding, read_bytes
from kitgen.base.reading.values import Text, folded_name, label_of, name_by_position, texts_in
from kitgen.kit.model.lists.columns import keys_of
from kitgen.kit.model.lists.workbook_formatting import column_of_art
from kitgen.kit.model.originals import Original, originals_of, remembering
from kitgen.kit.new.card_lists import card_lists
from kitgen.kit.new.kits import LARGEST_FILE
from kitgen.studio.actions.cards import moved_pictures
from kitgen.studio.actions.mending import entries_in
from kitgen.studio.opened.card_changes import Lists, changes_since
from kitgen.studio.opened.kit_yaml import KitYaml, as_list, spelt
from kitgen.studio.opened.open_kits import Edit, OpenKit
from kitgen.studio.uploads import free_file, kept_in, replacing

# What browsers and people add to the name of a file's next version.
_VERSION = re.compile(r"(?i)\(\d+\)|(?<![a-z])(?:v|version|rev)[ ._]?\d[\d.]*|\d{4}-?\d\d-?\d\d|\b(?:copy|final|new)\b")


def own_lists(opened: OpenKit) -> dict[Path, list[str]]:
    """The kit's own files of cards, and the components that read each."""
    file, readers = opened.kit_file(), dict[Path, list[str]]()
    for deck in file.components:
        if (named := file.list_of(deck)) and named[1].is_file():
            readers.setdefault(named[1], []).append(deck)
    return readers


def earlier_version_of(opened: OpenKit, new: Path) -> Path | None:
    """The kit's list with most of the same cards, or else with the same name and some of them."""
    is_a_pdf = new.suffix.lower() == ".pdf"
    entries = [] if is_a_pdf else [entry for own in card_lists(new)[0] for entry in own.entries]
    cells = {folded_name(text) for entry in entries for text in texts_in(entry)}
    likeness = {}
    for path, decks in own_lists(opened).items():
        parts = [opened.kit.parts[deck] for deck in decks if deck in opened.kit.parts]
        names = {folded_name(row.name) for part in parts for row in part.rows if not row.name.isdecimal()}
        shared = len(names & cells) / len(names) if names else 0
        is_namesake = _plain_name(path) == _plain_name(new) and (shared or is_a_pdf or not names)
        if is_a_pdf == (path.suffix.lower() == ".pdf") and (is_namesake or shared >= 0.5):
            likeness[path] = shared + bool(is_namesake)
    return max(likeness, key=likeness.__getitem__, default=None)


def asking_if_newer(opened: OpenKit, new: Path) -> Edit:
    """Changes nothing, and only says whether the file would be an update."""
    return Edit([], is_an_update=earlier_version_of(opened, new) is not None)


def _plain_name(file: Path) -> str:
    return re.sub(r"[\W_]+", "", _VERSION.sub("", file.stem.replace("_", " "))).casefold()


def replaced(opened: OpenKit, old: Path, new: Path, original: Path | None) -> Edit:
    """The kit with a newer version of one of its lists. The design stays, and so does a copy of the old list."""
    data, file, decks = read_bytes(new, LARGEST_FILE), opened.kit_file(), own_lists(opened)[old]
    if data == old.read_bytes():
        return Edit([remembering(old, original)] if original else [], [f"{new.name} is the same as the kit has."])
    is_a_workbook = new.suffix.lower() in WORKBOOKS
    if not is_a_workbook and len({str(file.get(deck, "sheet")) for deck in decks}) > 1:
        raise ValueError(f"it has only a part of {old.name}; drop the whole workbook")
    if new.suffix.lower() == old.suffix.lower():
        path, changes, stale = old, replacing(opened.kit.folder, old, data), ["in_pdf"]
    else:
        name, changes = free_file(opened.kit.folder, new.name, data)
        path, stale = opened.kit.folder / name, ["header_row", "totals_row", *([] if is_a_workbook else ["sheet"])]
    for deck in decks:
        own, (key, _) = file.own(deck), file.list_of(deck) or ("cards", old)
        if path != old:
            own[spelt(own, key)] = path.name
        for each in stale:
            own.pop(spelt(own, each), None)
        is_text = not is_a_workbook and new.suffix.lower() != ".pdf"
        file.set(deck, "encoding", chosen_encoding(new) if is_text else "")
    changes += [file.change(), *([remembering(path, original)] if original else [])]
    what = f"This is a newer {old.name}" if new.name == old.name else f"{new.name} has taken the place of {old.name}"
    if path.name != new.name:
        what += f", and kitgen’s copy of it is called {path.name}"
    kept = "in the game’s folder, under “earlier”" if path == old else "in the game’s folder"
    return Edit(changes, [f"{what}. The old one is {kept}."], is_an_update=True)


def follow_renames(opened: OpenKit, before: Lists) -> Edit:
    """A picture that was given to a card by its name stays with the card."""
    changes = changes_since(before, opened.kit.file, opened.options) or ()
    return Edit(
        moved_pictures(opened, {one.old_name: one.name for one in changes if one.old_name not in ("", one.name)})
    )


def moved_on(opened: OpenKit) -> list[Original]:
    """The files that the kit's lists were copied from, and that have been changed since."""
    return [original for original in originals_of(opened.kit.sources) if original.has_moved_on]


def follow_original(opened: OpenKit, name: str, is_wanted: bool) -> Edit:
    """Bring in the newer original of the list called `name`, or else stop asking until it changes again."""
    for original in moved_on(opened):
        if original.copy.name == name and is_wanted and original.copy in own_lists(opened):
            return replaced(opened, original.copy, original.path, original.path)
        if original.copy.name == name:
            return Edit([remembering(original.copy, original.path)])
    raise ValueError("that file is no longer newer than the kit’s")


def can_be_made_editable(opened: OpenKit, deck: str) -> bool:
    with suppress(InputError):
        named = opened.kit_file().list_of(deck)
        return bool(named and named[1].suffix.lower() in WORKBOOKS and not opened.options.lang)
    return False


def make_editable(opened: OpenKit, deck: str) -> Edit:
    """Write a deck's sheet as a CSV file, for every deck that reads that sheet. The workbook stays as it is."""
    file, folder = opened.kit_file(), opened.kit.folder
    if not (can_be_made_editable(opened, deck) and (named := file.list_of(deck))):
        raise ValueError("these cards are not in a workbook")
    entries, changes = entries_in(file, deck, named[1]), dict[Path, Change]()
    keys, art = keys_of(entries), column_of_art(entries)

    def as_cell(text: Text) -> str:
        if picture := embedded_picture(text, text.place):
            name, written = kept_in(folder, "art", picture)
            changes.update((change.path, change) for change in written)
            return name
        return marked_of(text)

    table = csv.writer(written := io.StringIO())
    table.writerow("art" if key == art else label_of(key) or name_by_position(key) for key in keys)
    table.writerows([", ".join(map(as_cell, texts_in(entry[key]))) for key in keys] for entry in entries)
    name, new = free_file(folder, f"{deck}.csv", written.getvalue().encode("utf-8-sig"))
    for other in own_lists(opened)[named[1]]:
        if file.get(other, "sheet") == file.get(deck, "sheet"):
            _read_from(file, other, name, art and label_of(art))
    note = f"The cards are now in {name}, and can be edited here. {named[1].name} is unchanged."
    return Edit([*changes.values(), *new, file.change()], [note])


def _read_from(file: KitYaml, deck: str, name: str, art_header: str | None) -> None:
    own, (key, _) = file.own(deck), file.list_of(deck) or ("cards", None)
    own[spelt(own, key)] = name
    for each in ("sheet", "source"):
        own.pop(spelt(own, each), None)
    own |= {spelt(own, "header_row"): "1", spelt(own, "totals_row"): "none"}
    slots = file.get(deck, "slots") or {}
    if art_header and art_header in as_list(slots.get("art")):
        file.set(deck, "slots", slots | {"art": "art"})
