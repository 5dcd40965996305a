"""A dropped list, PDF or folder of finished cards: as a new kit, a newer version, or another deck."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kitgen.base.editing.text_files import Change
from kitgen.base.editing.yaml_edits import YamlFile
from kitgen.base.problems import Problems
from kitgen.base.reading.files import read_data
from kitgen.base.reading.values import plain
from kitgen.kit.model.finding import KIT_FILES
from kitgen.kit.model.originals import remembering
from kitgen.kit.new.kits import new_kit
from kitgen.studio.actions.components import free_name
from kitgen.studio.actions.newer_lists import earlier_version_of, replaced
from kitgen.studio.messages import notes_for_the_page, remarks_on
from kitgen.studio.opened.open_kits import Edit, OpenKit
from kitgen.studio.uploads import LOOSE

GUESSES = "The design and the place of each column are guesses. The Design page has a control for each."
# The page has a control for each line of the table of guesses.
_SAID_BY_CONTROLS = re.compile(r"  |What kitgen guessed|From now on|For a translation")


class _Draft:
    """What `kitgen new kit` makes of a source, made elsewhere."""

    def __init__(self, source: Path, title: str) -> None:
        with tempfile.TemporaryDirectory(prefix="kitgen-") as scratch:
            result = new_kit(folder := Path(scratch, "game"), str(source), is_a_draft=True)
            file = YamlFile(folder / KIT_FILES[0])
            file.data["title"] = title
            self.kit_file = file.change().after or b""
            self.keys: dict[str, Any] = plain(read_data(folder / KIT_FILES[0], Problems()))
            paths = (path for path in folder.rglob("*") if path.is_file() and path != folder / KIT_FILES[0])
            self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        said = notes_for_the_page(note for note in result.notes if not _SAID_BY_CONTROLS.match(note))
        warnings = [remark.message for remark in remarks_on(result.warnings[:8])]
        advice = [GUESSES for note in result.notes if note.startswith("What kitgen guessed")]
        pictures = f"{len(self.files) - 2} pictures" if source.is_dir() else ""
        self.notes = [
            f"Used {pictures or source.name}{' for finished cards and their backs' * source.is_dir()}.",
            *said,
            *advice,
        ]
        self.notes += warnings


def start_kit(folder: Path, source: Path, title: str, original: Path | None = None) -> Edit:
    """A kit in a new folder. `kit.yaml` comes last, since with it the folder counts as a kit."""
    draft = _Draft(source, title)
    draft.notes += ["They have a box too, which can be removed under Pieces."] * source.is_dir()
    changes = [Change(folder / name, None, data) for name, data in draft.files.items()]
    changes += [remembering(folder / source.name, original)] if original else []
    return Edit([*changes, Change(folder / KIT_FILES[0], None, draft.kit_file)], draft.notes)


def take_list(opened: OpenKit, source: Path, others: Sequence[Path], original: Path | None = None) -> Edit:
    """`others` are the lists that came with it, and were taken before it."""
    earlier = earlier_version_of(opened, source) if source.is_file() else None
    if earlier is None:
        return _as_more_decks(opened, source, original)
    if twin := next(
        (other for other in others if other.is_file() and other.read_bytes() == earlier.read_bytes()), None
    ):
        raise ValueError(f"it looks like another version of {twin.name}")
    return replaced(opened, earlier, source, original)


def _as_more_decks(opened: OpenKit, source: Path, original: Path | None) -> Edit:
    """The source's files go in a folder of their own if any of their names is taken."""
    draft, file, folder = _Draft(source, opened.kit.title), opened.kit_file(), opened.kit.folder
    stem = source.stem if source.is_file() else source.name.replace(LOOSE, "pictures")
    files = {name: data for name, data in draft.files.items() if not name.startswith("schemas/")}
    components = {name: keys for name, keys in draft.keys["components"].items() if keys["kind"] == "deck"}
    below = ""
    while any((folder / below / name).exists() for name in (*files, *(["cards"] if source.is_dir() else []))):
        below = free_name(file, stem, also_taken=[path.name for path in folder.iterdir()]) + "/"
    names: list[str] = []
    for name, keys in components.items():
        names.append(free_name(file, stem if len(components) == 1 else name, also_taken=names))
        file.own(names[-1]).update(keys | {"cards": below + keys["cards"]})
    symbols = {
        sign: below + meaning if meaning in files else meaning
        for sign, meaning in draft.keys.get("symbols", {}).items()
    }
    if symbols:
        file.set(None, "symbols", symbols | (file.get(None, "symbols") or {}))
    changes = [Change(folder / below / name, None, data) for name, data in files.items()]
    changes += [remembering(folder / below / source.name, original)] if original else []
    note = (
        f"{source.name if source.is_file() else stem.capitalize()} is a new deck."
        if len(names) == 1
        else f"{source.name} gave {len(names)} new decks."
    )
    return Edit([*changes, file.change()], [note, *draft.notes[1:]], deck=names[0])
