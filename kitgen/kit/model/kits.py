"""`Kit` and `Part`: a kit and its components, once they have been read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.base.bundled import CONTENT, TEMPLATES, WRITE_UP_TEMPLATES
from kitgen.base.problems import Place, Problems
from kitgen.base.reading.files import read_data
from kitgen.base.reading.paths import is_within, locate
from kitgen.base.reading.spreadsheets.picture_files import pictures_folder
from kitgen.base.reading.spreadsheets.workbooks import WORKBOOKS
from kitgen.base.reading.values import Items, Record, Text, Value
from kitgen.base.words import Words, bundled_words
from kitgen.kit.model.components import Component, PrintChoices, Typefaces
from kitgen.kit.model.lists.rows import Row
from kitgen.kit.model.precut import Precut
from kitgen.kit.model.printed_look import DeckLook
from kitgen.kit.model.translating import translated_tree
from kitgen.render.art.icon_sets import IconSet


def file_and_sheet(name: Text) -> tuple[Text, Text | None]:
    """Split `game.xlsx#Factions` in two. Any other name is all the file's."""
    file, _, sheet = name.partition("#")
    if sheet and file.strip().lower().endswith(tuple(WORKBOOKS)):
        return Text(file.strip(), name.place), Text(sheet.strip(), name.place)
    return name, None


@dataclass(frozen=True)
class Part:
    """A component, with the content of the files that it names."""

    name: Text
    spec: Component
    styles: tuple[Path, ...]
    rows: tuple[Row, ...] = ()
    data: Value | None = None
    # The faces that no row stands for: a board's middle, or a box's sides.
    panels: tuple[Row, ...] = ()
    # The columns that its cells look up.
    looked_up: frozenset[str] = frozenset()
    precut: Precut | None = None

    @property
    def rows_and_panels(self) -> tuple[Row, ...]:
        return *self.rows, *self.panels

    @property
    def count(self) -> int:
        """How many cards, tokens or squares it has, counting every copy."""
        return sum(row.count for row in self.rows)

    @property
    def title(self) -> str:
        """The title that it was given, or else one made from its name."""
        return self.spec.title or re.sub("[-_]", " ", self.name).capitalize()


@dataclass
class Kit:
    """A kit as it was read, with the folders in which its files are looked for."""

    file: Path
    title: str
    game: Text | None
    about: str = ""
    bring: tuple[str, ...] = ()
    styles: tuple[Path, ...] = ()
    # The folders of the kits that this one builds on, the nearest first.
    extended: tuple[Path, ...] = ()
    fonts: dict[Text, Path] = field(default_factory=dict)
    words: Words = field(default_factory=bundled_words)
    # The files that replace some of kitgen's words.
    own_words: tuple[Text, ...] = ()
    data: dict[str, Value] = field(default_factory=dict)
    parts: dict[str, Part] = field(default_factory=dict)
    # A campaign's own templates come before the kit's, and its folder can be read too.
    restyled_in: tuple[Path, ...] = ()
    also_readable: tuple[Path, ...] = ()
    # A bundled game's rules and rulebook still speak of the components that `omit` leaves unprinted.
    omitted: dict[str, Part] = field(default_factory=dict)
    # The components that were left out for an error.
    broken: set[str] = field(default_factory=set)
    lang: str = "en"
    # As it was written, before any translation.
    own_lang: str = "en"
    own_title: str = ""
    # Whether `lang` is one that was asked for, in place of the kit's own.
    is_translated: bool = False
    symbols: Mapping[Text, Text] = field(default_factory=dict)
    icon_sets: list[IconSet] = field(default_factory=list)
    colours: Value | None = None
    emblem: Value | None = None
    art: str | None = None
    # The lines of its `chosen-pictures.yaml`.
    chosen_pictures: Mapping[str, Text] = field(default_factory=dict)
    # By `look_name`.
    printed_looks: Mapping[str, DeckLook] = field(default_factory=dict)
    typefaces: Typefaces | None = None
    print: PrintChoices = field(default_factory=PrintChoices)
    # The files that its keys and content were read from, once for each reading.
    sources: list[Path] = field(default_factory=list)
    # Each workbook and sheet that was read as data, and not as a component's list.
    sheets_of_data: list[tuple[Path, str]] = field(default_factory=list)
    # The pictures that have been chosen for each component, since the studio draws many cards of one reading.
    deck_motifs: dict[str, Any] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        """The folder that holds `kit.yaml`."""
        return self.file.parent

    @property
    def name(self) -> str:
        """The name of its folder, which its output folder gets too."""
        return self.folder.name

    def look_name(self, component: str) -> str:
        """What a component's printed look is kept under. Each translation has its own, as its words are longer."""
        return str(component) if self.lang == self.own_lang else f"{component} in {self.lang}"

    @property
    def own_folders(self) -> tuple[Path, ...]:
        """Its folder, and those of the kits that it builds on."""
        return self.folder, *self.extended

    @property
    def _workbook_pictures(self) -> list[Path]:
        """The folders that hold the pictures of its workbooks."""
        folders = (pictures_folder(path) for path in dict.fromkeys(self.sources) if path.suffix.lower() in WORKBOOKS)
        return [folder for folder in folders if folder.is_dir()]

    @property
    def readable(self) -> tuple[Path, ...]:
        """The only folders from which the kit may read files."""
        return self.folder, *self.extended, *self.also_readable, *self._workbook_pictures, TEMPLATES, CONTENT

    @property
    def template_folders(self) -> tuple[Path, ...]:
        """Where a template or stylesheet is looked for, in order: the kit's own win over the bundled ones."""
        of_game = (TEMPLATES / self.game, WRITE_UP_TEMPLATES) if self.game else ()
        own = (folder for root in self.own_folders for folder in (root, root / "templates"))
        return *self.restyled_in, *own, *self._workbook_pictures, *of_game, TEMPLATES

    def template(self, name: Text) -> Path:
        """Find a template or stylesheet. One that an extended kit names is looked for in this kit first."""
        if name.place.file.parent in self.extended:
            candidates = self.folder / name, self.folder / "templates" / name
            own = [path for path in candidates if path.is_file()]
            if own and is_within(own[0], self.readable):
                return own[0]
        return locate(name, self.readable, self.template_folders)

    @property
    def as_data(self) -> Record:
        """`kit`, as templates and designs see it."""
        place = Place(self.file)
        components = Record(place)
        for name, part in (self.parts | self.omitted).items():
            rows = Items(place, (row.fields for row in part.rows))
            if part.spec.rows_key:
                components[name] = Record(place, [("rows", rows), ("count", Text(str(part.count), place))])
        words = {"title": self.title, "name": self.name, "about": self.about}
        texts = ((key, Text(text, place)) for key, text in words.items())
        return Record(place, [*self.data.items(), ("components", components), *texts])

    def content(self, given: Value, problems: Problems) -> Value:
        """Content written in place, or in the file named. `game.xlsx#Factions` is one sheet of a workbook."""
        if isinstance(given, Text):
            file, sheet = file_and_sheet(given)
            self.sources.append(path := locate(file, self.readable))
            if path.suffix.lower() in WORKBOOKS:
                self.sheets_of_data.append((path, sheet or ""))
            given = read_data(path, problems, sheet)
        return translated_tree(given, self.lang, problems) if self.is_translated else given
