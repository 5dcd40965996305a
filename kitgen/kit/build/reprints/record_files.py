"""The file that says what has been printed of a kit: where it is, and what it holds."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from kitgen.base.bundled import CONTENT
from kitgen.base.editing.text_files import Change
from kitgen.base.output.atomic_writes import cannot_write, write_all
from kitgen.base.output.locks import lock_files
from kitgen.base.output.origins import Project
from kitgen.base.output.written_files import is_another_projects
from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.reading.files import read_data
from kitgen.base.reading.models import Model, validate, whole_number
from kitgen.base.reading.text import read_bytes
from kitgen.base.reading.versions import KEY, NEWEST, without_version
from kitgen.base.results import Result
from kitgen.base.settings import settings_folder
from kitgen.kit.model import printed_look
from kitgen.kit.model.components import PrintChoices
from kitgen.kit.model.finding import kept_beside

RECORD = "printed.json"
# How the names end of the files that say what was printed.
RECORDS = (RECORD, printed_look.FILE)


class Printed(Model):
    """One row as it was printed. `look` and `pixels` are the checksums that `looks` makes."""

    id: str = ""
    name: str = ""
    look: str
    pixels: str = ""
    count: Annotated[int, whole_number(0, 1_000_000)]


class _Printing(Model):
    components: dict[str, list[Printed]] = Field(default_factory=dict)
    choices: dict[str, PrintChoices] = Field(default_factory=dict)


class _Record(_Printing):
    translations: dict[str, _Printing] = Field(default_factory=dict)


@dataclass(frozen=True)
class Printing:
    """What has been printed in one language: each component's rows, and the choices that it was printed with."""

    components: dict[str, list[Printed]]
    choices: dict[str, PrintChoices]


def record_path(kit_file: Path) -> Path:
    """Beside the kit's file. A bundled kit's is with the user's settings, since an upgrade replaces its folder."""
    if kit_file.is_relative_to(CONTENT):
        return settings_folder() / kit_file.parent.name / RECORD
    return kept_beside(kit_file, RECORD)


class RecordFile:
    """A kit's record. `printings` has one for each language, and that of the kit's own under "".

    Earlier releases kept a record in the output folder, with no language and no choices. It stands for a language
    that the kit's own record lacks, and is moved into that when a print is next recorded.
    """

    def __init__(self, kit_file: Path, output: Path) -> None:
        self.path = record_path(kit_file)
        self._before = read_bytes(self.path) if self.path.exists() else None
        self.printings = _read(self.path) if self._before is not None else {}
        earlier = output / kit_file.parent.name / RECORD
        is_there = earlier.is_file() and earlier.resolve() != self.path.resolve()
        is_own = is_there and not is_another_projects(earlier.parent, Project("kit", kit_file.parent))
        self._in_output = earlier if is_own else None

    def printing_in(self, lang: str) -> Printing | None:
        """What has been printed in that language, if anything."""
        if lang not in self.printings and self._in_output:
            return _read(self._in_output).get("")
        return self.printings.get(lang)

    def changes_for(self, lang: str, printing: Printing) -> list[Change]:
        """What to write, so that the record has this for that language and keeps the others."""
        printings = {name: _as_data(kept) for name, kept in (self.printings | {lang: printing}).items()}
        data = {KEY: NEWEST, **printings.pop("", {})} | ({"translations": printings} if printings else {})
        changes = [Change(self.path, self._before, json.dumps(data, indent=1, ensure_ascii=False).encode())]
        if lang not in self.printings and self._in_output:
            changes.append(Change(self._in_output, read_bytes(self._in_output), None))
        return changes


def _read(path: Path) -> dict[str, Printing]:
    problems = Problems()
    record = validate(_Record, without_version(read_data(path, problems)), problems)
    problems.stop_if_failed()
    by_language = ({"": record} if "components" in record.model_fields_set else {}) | record.translations
    return {lang: Printing(read.components, read.choices) for lang, read in by_language.items()}


def _as_data(printing: Printing) -> dict[str, Any]:
    return {
        "choices": {name: choices.as_written() for name, choices in printing.choices.items()},
        "components": {name: [row.model_dump() for row in rows] for name, rows in printing.components.items()},
    }


def write_records(changes: Sequence[Change], write_sheets: Callable[[], Result]) -> Result:
    """Write the sheets and then the records, or neither if a record cannot be written or has changed meanwhile."""
    with lock_files(change.path for change in changes):
        for change in changes:
            if (read_bytes(change.path) if change.path.exists() else None) != change.before:
                message = "another print was recorded while this one was being made; run the command again"
                raise refusal(Place(change.path), "cannot-write", message)
        result = write_sheets()
        write_all({change.path: change.after for change in changes if change.after is not None})
        for moved in (change.path for change in changes if change.after is None):
            try:
                moved.unlink()
            except OSError as error:
                raise cannot_write(moved, error, doing="remove this record, which has been moved") from None
    return result
