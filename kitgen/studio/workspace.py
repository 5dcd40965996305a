"""One run of the studio: its project, its history, and what it has made for the page to fetch."""

import shutil
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from kitgen.base.bundled import CONTENT
from kitgen.base.editing.history import History, Step
from kitgen.base.editing.text_files import Change
from kitgen.base.processes.standby import Standby
from kitgen.base.results import Result
from kitgen.kit.build.choices import printer_offsets
from kitgen.kit.build.choices.options import Options, check_offset
from kitgen.kit.build.reprints.record_files import record_path
from kitgen.kit.model.finding import KIT_FILES, kit_file_in
from kitgen.render.press.slots import Flip
from kitgen.studio import card_pictures, printing, views
from kitgen.studio.actions import dispatch, starting
from kitgen.studio.actions.boxes import Side
from kitgen.studio.printing import Job, Printer
from kitgen.studio.uploads import Uploads

SHEET_PIXELS = 900
# Of the builds that the page has asked for, only the latest few are kept.
BUILDS_KEPT = 8


@dataclass(frozen=True)
class Project:
    """What `kitgen serve` was given. With no `kit`, the folder has a campaign, or nothing yet."""

    folder: Path
    kit: Path | None
    options: Options
    jobs: int
    is_read_only: bool

    @property
    def is_bundled(self) -> bool:
        return self.folder.is_relative_to(CONTENT)


class Workspace:
    """Answers the page's calls. Each method raises InputError or ValueError with what to tell the user."""

    def __init__(self, project: Project, scratch: Path) -> None:
        self.project, self._scratch = project, scratch
        self.uploads = Uploads(scratch / "uploads")
        # A print record may be in either of these.
        elsewhere = (self._job.output, record_path(self._kit).parent)
        outside = [folder for folder in elsewhere if not folder.is_relative_to(project.folder)]
        self._history = History([project.folder, *outside])
        self._writing = threading.Lock()
        # A card's picture never waits for a whole build.
        self._quick, self._slow = Standby(), Standby()
        self._numbers, self._files = count(), dict[str, Callable[[], bytes]]()
        self._records: dict[int, list[Change]] = {}

    def close(self) -> None:
        self._quick.stop()
        self._slow.stop()

    @property
    def _kit(self) -> Path:
        return self.project.kit or kit_file_in(self.project.folder) or self.project.folder / KIT_FILES[0]

    @property
    def _job(self) -> Job:
        """The output folder is the one here if the kit has been built in it, or else the kit's own."""
        kit, project = self._kit, self.project
        beside = Job(kit, Path.cwd() / "output", project.options.lang, project.jobs)
        if project.is_bundled or (beside.has_own_output and kit.is_relative_to(Path.cwd())):
            return beside
        return Job(kit, project.folder / "output", project.options.lang, project.jobs)

    def status(self) -> dict[str, object]:
        """What can be done, and undone."""
        locked = ""
        if self.project.is_read_only:
            locked = "Editing is off, because of --read-only."
        elif self.project.is_bundled:
            locked = f"This is a bundled game. To change it, run: kitgen new kit mine --from {self.project.folder.name}"
        return {
            "locked": locked,
            "is_read_only": self.project.is_read_only,
            "undo": self._history.done[-1].label if self._history.done else "",
            "redo": self._history.undone[-1].label if self._history.undone else "",
            "paper": self.project.options.paper.name.lower(),
        }

    def view(self, deck: str = "", index: int = 0, side: Side = "front", is_designing: bool = False) -> object:
        view = self._quick.call(views.studio_view, self._kit, self.project.options, deck, index, side, is_designing)
        return vars(view) | self.status()

    def thumbnail(self, design: str, deck: str = "", index: int = 0) -> str:
        """Draw a card of that deck in a design. With no deck, draw a sample card."""
        if not deck:
            return self._quick.call(starting.sample_thumbnail, self.project.options, design)
        return self._quick.call(card_pictures.thumbnail, self._kit, self.project.options, deck, index, design)

    def icons(self, words: str = "") -> dict[str, str]:
        return self._quick.call(views.icons_for, words)

    def edit(self, action: str, label: str, arguments: dict[str, Any], version: str = "", series: str = "") -> object:
        """Steps of one `series` are undone together."""
        if self.project.is_bundled:
            raise ValueError(self.status()["locked"])
        arguments, project = self._with_uploads(arguments), self.project
        with self._writing:
            if project.kit or kit_file_in(project.folder):
                edit = self._quick.call(dispatch.planned, self._kit, project.options, version, action, arguments)
            else:
                edit = self._quick.call(dispatch.planned_start, project.folder, action, arguments)
            self._history.do(Step(label, edit.changes, series))
        return {"select": edit.select, "notes": edit.notes}

    def _with_uploads(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """The page gives a number for each file, never a path."""
        own = dict(arguments)
        if "upload" in own:
            own["upload"] = self.uploads.path(own["upload"])
        if "uploads" in own:
            own["uploads"] = [
                self.uploads.path(upload) for upload in (own["uploads"] if isinstance(own["uploads"], list) else [None])
            ]
        return own

    def undo(self) -> None:
        with self._writing:
            self._history.undo()

    def redo(self) -> None:
        with self._writing:
            self._history.redo()

    def build(self, printer: Printer) -> object:
        number, folder = self._new_folder()
        result, record = self._slow.call(printing.build, self._job, printer, folder)
        if record:
            self._records[number] = record
        return self._offered(number, result) | {"can_record": bool(record)}

    def printed_choices(self, component: str = "") -> dict[str, str | float]:
        """How it was last printed, for a reprint to start from."""
        return self._quick.call(printing.printed_choices, self._job, component)

    def record(self, build: int) -> None:
        """Note that the cards of one of those builds have been printed."""
        if build not in self._records:
            raise ValueError("those sheets are out of date; make them again")
        with self._writing:
            self._history.do(Step("I have printed this", self._records[build]))

    def export(self, printer: Printer, to: Literal["png", "pdf", "tts", "gamecrafter", "mpc"]) -> object:
        number, folder = self._new_folder()
        return self._offered(number, self._slow.call(printing.export, self._job, printer, to, folder))

    def calibration(self, printer: Printer, is_landscape: bool) -> object:
        number, folder = self._new_folder()
        result = self._quick.call(printing.calibration, printer, is_landscape, folder)
        return self._offered(number, result) | {
            "offset": printer_offsets.saved_offset(printer.flip, landscape=is_landscape)
        }

    def save_offset(self, offset: tuple[float, float], flip: Flip, is_landscape: bool) -> None:
        check_offset(offset)
        printer_offsets.save_offset(offset, flip, landscape=is_landscape)

    def file(self, address: str) -> bytes | None:
        make = self._files.get(address)
        return make() if make else None

    def _new_folder(self) -> tuple[int, Path]:
        number = next(self._numbers)
        old = number - BUILDS_KEPT
        self._files = {
            address: path for address, path in self._files.items() if not address.startswith(f"/made/{old}/")
        }
        self._records.pop(old, None)
        shutil.rmtree(self._scratch / str(old), ignore_errors=True)
        return number, self._scratch / str(number)

    def _offered(self, number: int, result: Result) -> dict[str, object]:
        files = []
        for written in (file for file in result.files if file.path.suffix != ".html"):
            address = f"/made/{number}/{written.path.name}"
            sheets = [f"{address}/{page}.png" for page in range(written.pages)]
            self._files[address] = written.path.read_bytes
            self._files |= {sheet: partial(self._sheet, written.path, page) for page, sheet in enumerate(sheets)}
            own = {"address": quote(address), "sheets": list(map(quote, sheets))}
            files.append({"title": written.path.name, "contents": written.contents, "advice": written.advice} | own)
        notes = [note.partition(": note: ")[2] or note for note in result.notes]
        return {"number": number, "files": files, "problems": views.described(result.warnings), "notes": notes}

    def _sheet(self, pdf: Path, page: int) -> bytes:
        return self._quick.call(card_pictures.png_of, pdf, page, SHEET_PIXELS)
