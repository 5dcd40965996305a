"""The home: the kits and campaigns in one folder, and the ways to start another beside them."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from kitgen.base.bundled import bundled_kits
from kitgen.base.editing.history import History, Step
from kitgen.base.editing.text_files import Change, cleaned
from kitgen.base.plugins.registry import game_names
from kitgen.base.problems import InputError, Problems
from kitgen.base.reading.files import read_data
from kitgen.base.reading.text import title_from
from kitgen.base.reading.values import plain
from kitgen.campaign.read.file_kinds import session_files
from kitgen.campaign.read.finding import is_log
from kitgen.campaign.read.vaults.home import is_a_vaults_top
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.reprints.record_files import RECORDS
from kitgen.kit.designs.files import READY
from kitgen.kit.model.extending import read_extended, value_of
from kitgen.kit.model.finding import kit_file_in
from kitgen.kit.model.originals import records_folder
from kitgen.kit.new.designed_kits import component_name
from kitgen.render.pictures.finding import pictures_in
from kitgen.studio import drops
from kitgen.studio.actions import dispatch, starting
from kitgen.studio.actions.dropped_lists import start_kit
from kitgen.studio.actions.newer_lists import asking_if_newer
from kitgen.studio.campaigns import arrivals
from kitgen.studio.campaigns.note_copies import files_in
from kitgen.studio.opened import card_pictures
from kitgen.studio.opened.open_kits import Edit
from kitgen.studio.shared import Shared
from kitgen.studio.uploads import LISTS, LOOSE

# Without this, a folder with one campaign in it could not be told from that campaign's vault.
MARK = ".kitgen-home"
MOST_FOLDERS, MOST_LISTS = 200, 12
UNTITLED, UNTITLED_CAMPAIGN = "My game", "My campaign"
_NO_TITLE = re.compile(rf"(?i)cards?|deck|data|sheet\d*|book\d*|untitled.*|session.*|chat.*|notes|{LOOSE}")


def is_a_home(folder: Path) -> bool:
    """Whether a folder holds projects, or nothing yet. Pictures alone are a deck, but beside a list only its art."""
    if not folder.is_dir() or kit_file_in(folder) or is_a_vaults_top(folder) or session_files(folder):
        return False
    inside = islice((path for path in folder.iterdir() if os.path.isdir(path)), MOST_FOLDERS)  # noqa: PTH112
    if (folder / MARK).exists() or (not pictures_in(folder) and any(map(_is_plainly_a_project, inside))):
        return True
    if is_log(folder):
        return False
    return not pictures_in(folder) or any(not name.endswith(".txt") for name in lists_in(folder))


def _is_plainly_a_project(folder: Path) -> bool:
    with suppress(OSError):
        return bool(kit_file_in(folder)) or is_a_vaults_top(folder)
    return False


def lists_in(folder: Path) -> list[str]:
    """The files here that may be lists of cards."""
    files = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in LISTS and path.is_file())
    names = (file.name for file in files if not (file.name.startswith((".", "~")) or file.name.endswith(RECORDS)))
    return list(names)[:MOST_LISTS]


@dataclass(frozen=True)
class Entry:
    """A project in the list. `address` is below the run's key."""

    name: str
    title: str
    is_a_kit: bool
    address: str


def address_of(name: str) -> str:
    return f"in/{quote(name, safe='')}/"


class Home:
    """Answers the home page's calls."""

    def __init__(self, folder: Path, options: Options, shared: Shared, *, is_read_only: bool) -> None:
        self.folder, self.is_read_only = folder, is_read_only
        self._options, self._shared = options, shared

    def _folders(self) -> list[Path]:
        folders = (path for path in self.folder.iterdir() if path.is_dir() and not path.name.startswith("."))
        return sorted((path for path in folders if path.name != "output"), key=lambda path: path.name.casefold())

    def project(self, name: str) -> Path | None:
        """The folder of a kit or a campaign that is listed here."""
        folder = next((folder for folder in self._folders() if folder.name == name), None)
        return folder if folder and _entry(folder) else None

    def listing(self) -> dict[str, object]:
        """`kits` has the name, the title and a sentence for each bundled one, and `games` each title by its name."""
        kits = {name: plain(read_data(file, Problems())) for name, file in bundled_kits().items()}
        return {
            "folder": str(self.folder),
            "is_read_only": self.is_read_only,
            "projects": list(filter(None, map(_entry, self._folders()[:MOST_FOLDERS]))),
            "lists": lists_in(self.folder),
            "designs": READY,
            "kits": [
                (name, kit["title"], kit["about"].partition(". ")[0].rstrip(".") + ".") for name, kit in kits.items()
            ],
            "games": {
                name: kits[name]["title"] if name in kits else f"{name.capitalize()} game" for name in game_names()
            },
        }

    def thumbnail(self, design: str = "", project: str = "") -> str:
        """A sample card in a design, or else a kit's first card."""
        if design:
            return self._shared.quick.call(starting.sample_thumbnail, self._options, design)
        file = (folder := self.project(project)) and kit_file_in(folder)
        return self._shared.quick.call(card_pictures.cover, file, self._options) if file else ""

    def start(self, way: Literal["design", "game", "campaign", "list"], name: str, title: str = "") -> object:
        title = cleaned(title)
        if way == "list":
            if name not in lists_in(self.folder):
                raise ValueError(f'there is no list "{name}" here')
            folder = self._free_folder(title := title or _title_for(self.folder / name))
            edit = self._write(start_kit, folder, self.folder / name, title, self.folder / name)
        elif way == "design":
            edit = self._write(
                starting.from_design, folder := self._free_folder(title or UNTITLED), name, title or UNTITLED
            )
        elif way == "game":
            edit = self._write(starting.from_game, folder := self._free_folder(f"my {name}"), name)
        else:
            if name not in game_names():
                raise ValueError(f'there is no game "{name}"')
            title = title or UNTITLED_CAMPAIGN
            edit = self._write(arrivals.blank_campaign, folder := self._free_folder(title), name, title)
        return {"address": address_of(folder.name), "notes": edit.notes}

    def drop(self, uploads: list[int], title: str = "", is_another_game: bool = False) -> object:
        """Start a campaign, or else a kit from the first of these files that can start one.

        A list that seems to be a newer one of a game's starts nothing. The answer then names the game in `newer_for`.
        """
        dropped = self._shared.uploads.gathered(uploads)
        if self._shared.quick.call(arrivals.is_a_campaign, dropped):
            title = cleaned(title) or _title_for(dropped, *files_in(dropped)[:1], usual=UNTITLED_CAMPAIGN)
            edit = self._write(arrivals.take_in, folder := self._free_folder(title), dropped, title)
            return {"address": address_of(folder.name), "notes": edit.notes, "room": "review"}
        drop = drops.sorted_out(dropped)
        if drop.lists and not (title or is_another_game) and (game := self._game_made_from(drop.lists[0])):
            return {"address": game.address, "notes": [], "newer_for": game.title}
        are_cards = not drop.lists
        sources = drops.folders_of_cards(drop.pictures) if are_cards else drop.lists
        was_tried = bool(sources)
        while sources and not drop.done:
            first = sources.pop(0)
            own_title = cleaned(title) or _title_for(drop.folder, first)
            start = partial(start_kit, folder := self._free_folder(own_title))
            drop.attempt(
                self._write, start, first, own_title, None if are_cards else drops.original_of(first, self.folder)
            )
        if not drop.done:
            why = (
                "no game was started" if was_tried else "a game starts from a list of cards, a PDF or pictures of cards"
            )
            raise ValueError("\n".join([why, *drop.notes]))
        drop.lists, drop.pictures = sources, [] if are_cards else drop.pictures
        in_the_kit = partial(self._write, dispatch.planned, kit_file_in(folder), self._options)
        drops.take_into_a_kit(drop, in_the_kit, self.folder, taken=[first])
        return {
            "address": address_of(folder.name),
            "notes": drop.notes,
            "room": "cards" if are_cards or first.suffix == ".pdf" else "design",
        }

    def _game_made_from(self, newer: Path) -> Entry | None:
        for folder in self._folders()[:MOST_FOLDERS]:
            with suppress(InputError, OSError):
                file = kit_file_in(folder)
                if (
                    file
                    and self._shared.quick.call(
                        dispatch.planned, file, self._options, asking_if_newer, newer
                    ).is_an_update
                ):
                    return _entry(folder)
        return None

    def _free_folder(self, title: str) -> Path:
        return self.folder / component_name(
            title, [path.name.casefold() for path in self.folder.iterdir()] + ["output"]
        )

    def _write(self, plan: Callable[..., Edit], *arguments: Any) -> Edit:
        edit = self._shared.quick.call(plan, *arguments)
        mark = [] if (self.folder / MARK).exists() else [Change(self.folder / MARK, None, b"")]
        History([self.folder, records_folder()]).do(Step("", [*mark, *edit.changes]))
        return edit


def _title_for(*paths: Path, usual: str = UNTITLED) -> str:
    """The first name that says more than that it holds cards."""
    names = (path.name if path.is_dir() else path.stem for path in paths)
    return next((title_from(name) for name in names if not _NO_TITLE.fullmatch(name)), usual)


def _entry(folder: Path) -> Entry | None:
    """None for a folder that is no project."""
    title = title_from(folder.name)
    with suppress(InputError, OSError):
        if file := kit_file_in(folder):
            with suppress(InputError):
                title = str(value_of(read_extended(file, Problems()).keys, "title") or title)
            return Entry(folder.name, title, True, address_of(folder.name))
        if not is_a_home(folder) and is_log(folder):
            return Entry(folder.name, title, False, address_of(folder.name))
    return None
