"""A kit that is open in the studio, as it was last read, and what an action on it comes to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from kitgen.base.editing.text_files import Change
from kitgen.base.plugins.registry import read_by_rules
from kitgen.base.problems import Problems
from kitgen.base.reading.column_names import NAME_FIELDS
from kitgen.base.reading.digests import digest_of
from kitgen.base.reading.values import Text, Value, texts_in
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.model import chosen_pictures, printed_look
from kitgen.kit.model.components import Designed, Pieces
from kitgen.kit.model.kits import Kit, Part
from kitgen.kit.model.lists.rows import Row
from kitgen.kit.model.loading import load_kit
from kitgen.studio.opened.identities import ids_of
from kitgen.studio.opened.kit_yaml import KitYaml

LAYOUT_KEYS = ("design", "front", "back", "side", "square", "middle", "label")


@dataclass(frozen=True)
class Edit:
    """What an action comes to. `deck` and `card` name what to show next, and `notes` are for the user to read."""

    changes: Sequence[Change]
    notes: Sequence[str] = ()
    deck: str = ""
    card: str = ""
    # Whether it brings in a newer list, whose changes are worth showing.
    is_an_update: bool = False


class Held(Exception):
    """Typed text that is not saved until the user chooses. `theirs` is the text that the file has."""

    def __init__(self, kind: Literal["clash", "gone", "leaves"], reason: str, theirs: str = "") -> None:
        super().__init__(kind, reason, theirs)
        self.kind, self.reason, self.theirs = kind, reason, theirs

    def __str__(self) -> str:
        return self.reason


@dataclass
class OpenKit:
    """A loaded kit. `version` is a digest of the files that it was read from."""

    kit: Kit
    options: Options
    problems: Problems
    version: str = field(init=False)
    # What has been worked out from it, which holds until it is read again.
    known: dict[object, Any] = field(default_factory=dict)
    # A digest of its chosen pictures and printed look. It is no part of `version`, since a build adds to them.
    choices: str = ""

    def __post_init__(self) -> None:
        self.version = self.version_on_disk()

    def version_on_disk(self) -> str:
        designs = (path for part in self.decks for path in design_files(part))
        return f"{_digest(self.kit.sources)}-{_digest(designs)}"

    @property
    def decks(self) -> list[Part]:
        """The components that can have a design. The page calls each a deck, and its rows and panels cards."""
        return [part for part in self.kit.parts.values() if isinstance(part.spec, Designed)]

    def deck(self, name: str) -> tuple[Part, Designed]:
        part = self.kit.parts.get(name)
        if part is None or not isinstance(part.spec, Designed):
            raise ValueError(f'there is no deck "{name}"')
        return part, part.spec

    def pieces(self, name: str) -> tuple[Part, Pieces]:
        """As `deck`, for a change to its list."""
        part, spec = self.deck(name)
        if not isinstance(spec, Pieces):
            raise ValueError(f'the list of "{name}" can be changed only in its file')
        return part, spec

    def cells(self, part: Part) -> list[dict[str, str]]:
        """Those of its rows and panels."""
        if (key := ("cells", part.name)) not in self.known:
            self.known[key] = list(map(cells_of, part.rows_and_panels))
        cells: list[dict[str, str]] = self.known[key]
        return cells

    def cards(self, part: Part) -> dict[str, Row]:
        """Its rows and panels, by their ids."""
        if (key := ("cards", part.name)) not in self.known:
            rows = part.rows_and_panels
            ids = ids_of((self.kit.file, part.name), self.cells(part), ("id", *NAME_FIELDS))
            self.known[key] = dict(zip(ids, rows, strict=True))
        cards: dict[str, Row] = self.known[key]
        return cards

    def card(self, deck: str, card: str) -> tuple[Part, Row]:
        part, _ = self.deck(deck)
        if card not in self.cards(part):
            raise Held("gone", "that card is no longer in the list")
        return part, self.cards(part)[card]

    @cached_property
    def _game(self) -> object:
        return read_by_rules(self.kit, self.problems)

    def builder(self, part: Part, problems: Problems, options: Options | None = None) -> FaceBuilder:
        return FaceBuilder(self.kit, part, self._game, (options or self.options).following(self.kit.print), problems)

    def is_own(self, path: Path) -> bool:
        """Whether a file is this kit's, and not that of one which it extends."""
        nearer = (folder for folder in self.kit.extended if folder.is_relative_to(self.kit.folder))
        return path.is_relative_to(self.kit.folder) and not any(map(path.is_relative_to, nearer))

    def kit_file(self) -> KitYaml:
        return KitYaml(self.kit.file)


def design_files(part: Part) -> list[Path]:
    """The files that a component names as designs."""
    layouts = (getattr(part.spec, key, None) for key in LAYOUT_KEYS)
    named = (text for given in layouts if given for text in texts_in(given))
    return [name.place.file.parent / name for name in named if name.lower().endswith((".yaml", ".yml"))]


def as_typed(value: Value) -> str:
    """A cell as the page shows it."""
    if isinstance(value, Text):
        return str(getattr(value, "typed", value)).strip()
    return ", ".join(getattr(text, "typed", text) for text in texts_in(value)).strip()


def cells_of(row: Row) -> dict[str, str]:
    """The cells that are not blank."""
    if row.panel:
        return {"name": row.panel}
    return {str(key): as_typed(value) for key, value in row.fields.items() if value}


def _digest(files: Iterable[Path]) -> str:
    return sha256(" ".join(map(digest_of, files)).encode()).hexdigest()[:16]


_last: list[OpenKit] = []


def open_kit(file: Path, options: Options) -> OpenKit:
    """Read again only if need be. A kit with an error, or of pictures, depends on more than its sources."""
    before = {path: digest_of(path) for kept in _last for path in kept.kit.sources} | {file: digest_of(file)}
    choices = _digest([file.with_name(chosen_pictures.FILE), printed_look.look_path(file)])
    for kept in _last:
        is_of_files = all(row.place.line for part in kept.decks for row in part.rows[:1])
        is_whole = not any(problem.severity == "error" for problem in kept.problems)
        # Designs are read each time that they are used, so only the first half of a version matters here.
        now = kept.version_on_disk()
        is_same = (kept.kit.file, kept.options, kept.version.split("-")[0]) == (file, options, now.split("-")[0])
        if is_same and is_whole and is_of_files and kept.choices == choices:
            kept.version = now
            return kept
    problems = Problems()
    opened = OpenKit(load_kit(file, problems, options.lang), options, problems)
    opened.choices = choices
    if any(digest_of(path) != digest for path, digest in before.items()):
        # A file was saved while it was being read, so the version may not be that of what was read.
        return open_kit(file, options)
    _last[:] = [opened]
    return opened
