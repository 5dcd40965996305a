"""The Print room's calls, and what they have made for the page to fetch."""

import shutil
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal
from urllib.parse import quote
from uuid import uuid4

from kitgen.base.editing.history import Step
from kitgen.base.editing.text_files import Change
from kitgen.base.problems import InputError
from kitgen.base.results import Result
from kitgen.kit.build.choices import printer_offsets
from kitgen.kit.build.choices.options import check_offset
from kitgen.render.press.slots import Flip
from kitgen.studio import printing
from kitgen.studio.messages import notes_for_the_page, remarks_on
from kitgen.studio.opened import card_pictures
from kitgen.studio.opened.open_kits import Edit
from kitgen.studio.printing import Printer
from kitgen.studio.shared import Shared
from kitgen.studio.workspace import Workspace

SHEET_PIXELS = 900
# Of the builds that the page has asked for, only the latest few are kept.
BUILDS_KEPT = 8


class PrintRoom:
    def __init__(self, workspace: Workspace, shared: Shared) -> None:
        self._workspace, self._project, self._shared = workspace, workspace.project, shared
        self._scratch = shared.scratch / uuid4().hex
        self._numbers, self._files = count(), dict[str, Callable[[], bytes]]()
        self._records: dict[int, list[Change]] = {}

    def build(self, printer: Printer) -> object:
        number, folder = self._new_folder()
        try:
            result, record = self._shared.slow.call(printing.build, self._project.job, printer, folder)
        except InputError as error:
            return {"is_stopped": True, "problems": remarks_on(error.problems)}
        if record:
            self._records[number] = record
        is_recorded = bool(record) and all(change.before == change.after for change in record)
        about_the_record = {"can_record": bool(record), "is_recorded": is_recorded}
        return self._offered(number, result) | about_the_record | {"plan": printing.plan_in(folder)}

    def printed_choices(self, component: str = "") -> dict[str, str | float]:
        """How it was last printed, for a reprint to start from."""
        return self._shared.quick.call(printing.printed_choices, self._project.job, component)

    def record(self, build: int, page: str = "") -> None:
        """Note that the cards of one of those builds have been printed."""
        if build not in self._records:
            raise ValueError("those sheets are out of date; make them again")
        self._workspace.steps.take(Step("I have printed this", []), page, partial(Edit, self._records[build]))

    def export(self, printer: Printer, to: Literal["png", "pdf", "tts", "gamecrafter", "mpc"]) -> object:
        number, folder = self._new_folder()
        return self._offered(number, self._shared.slow.call(printing.export, self._project.job, printer, to, folder))

    def calibration(self, printer: Printer, is_landscape: bool) -> object:
        number, folder = self._new_folder()
        result = self._shared.quick.call(printing.calibration, printer, is_landscape, folder)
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
            game = self._project.folder.name
            saved_as = written.path.name if written.path.name.startswith(game) else f"{game}-{written.path.name}"
            own = {"address": quote(address), "sheets": list(map(quote, sheets)), "saved_as": saved_as}
            files.append({"title": written.path.name, "contents": written.contents, "advice": written.advice} | own)
        return {
            "number": number,
            "files": files,
            "problems": remarks_on(result.warnings),
            "notes": notes_for_the_page(result.notes),
        }

    def _sheet(self, pdf: Path, page: int) -> bytes:
        return self._shared.quick.call(card_pictures.png_of, pdf, page, SHEET_PIXELS)
