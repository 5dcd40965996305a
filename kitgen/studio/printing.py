"""Builds and exports for the page. A build is made apart from the user's files, so looking never counts as printing."""

import json
import zipfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from kitgen.api import kits
from kitgen.base.editing.text_files import Change
from kitgen.base.output.origins import Project
from kitgen.base.output.written_files import is_another_projects
from kitgen.base.problems import InputError
from kitgen.base.processes.isolation import owning_the_process
from kitgen.base.results import Result, Written
from kitgen.kit.build.builds import build_kits
from kitgen.kit.build.calibrating import calibrate
from kitgen.kit.build.choices import printer_offsets
from kitgen.kit.build.choices.defaults import default
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.choices.selection import Selection
from kitgen.kit.build.print_plan import MANIFEST, Manifest
from kitgen.kit.build.reprints.record_files import RecordFile
from kitgen.kit.model.print_choices import Backs, Cutter, Ink
from kitgen.kit.model.translating import language_key
from kitgen.render.press.slots import Flip

NOTHING_PRINTED = (
    "Nothing is noted as printed yet. Untick “Only what has changed”, print, and press “I have printed this”."
)


class Printer(BaseModel):
    """The answers to the page's questions. Those named in `as_printed` are left to the record of each component."""

    paper: str
    backs: Backs = "duplex"
    flip: Flip = "long"
    ink: Ink = "full"
    bleed: float = 0
    cutter: Cutter | None = "none"
    gap: float | None = None
    back_marks: bool | None = None
    only: list[str] = []
    changed: bool = False
    as_printed: list[str] = []


@dataclass(frozen=True)
class Job:
    """The kit's file, the folder that a build of it would write to, and what `kitgen serve` was started with."""

    kit: Path
    output: Path
    lang: str
    jobs: int

    @property
    def has_own_output(self) -> bool:
        """Whether the kit has been built there, and not just another kit with the same name."""
        folder = self.output / self.kit.parent.name
        return folder.is_dir() and not is_another_projects(folder, Project("kit", self.kit.parent))


def build(job: Job, printer: Printer, scratch: Path) -> tuple[Result, list[Change]]:
    """The files, and the changes to the record that say that they were printed."""
    answers = printer.model_dump(exclude=set(printer.as_printed))
    choices = {"paper": default(printer.paper)} | answers
    options = Options.asked_for(
        choices,
        lang=job.lang,
        one_file=not (printer.changed or printer.only),
        saved_offsets=printer_offsets.saved_offsets(),
    )
    wanted = Selection(printer.only, changed=printer.changed, printed=True, usual_output=job.output)
    held: list[Change] = []
    try:
        result = build_kits(
            [_source(job)],
            scratch,
            options,
            wanted,
            strict=False,
            jobs=job.jobs,
            cache=True,
            progress=None,
            hold_records=held.extend,
        )
    except InputError as error:
        if any(problem.code == "not-printed" for problem in error.problems):
            return Result((), notes=(NOTHING_PRINTED,)), []
        raise
    return result, held


def plan_in(scratch: Path) -> dict[str, object] | None:
    """What a build's print plan says to have ready: the sheets of each paper and stock, and the other things."""
    for file in scratch.glob(f"*/{MANIFEST}"):
        manifest, needed = Manifest.model_validate_json(file.read_bytes()), Counter[str]()
        for entry in (entry for entry in manifest.files if not entry.optional):
            needed[f"{entry.paper} {entry.stock}"] += entry.sheets
        return {"paper": dict(needed), "bring": manifest.bring, "credits": json.loads(file.read_bytes())["credits"]}
    return None


def printed_choices(job: Job, component: str) -> dict[str, str | float]:
    """The choices that this component was printed with, or else the first one that was."""
    printings = RecordFile(job.kit, job.output).printings
    printing = printings.get(language_key(job.lang)) or next(iter(printings.values()), None)
    if not (printing and printing.choices):
        return {}
    return (printing.choices.get(component) or next(iter(printing.choices.values()))).as_written()


def _source(job: Job) -> Path:
    return job.kit if job.kit.exists() else job.kit.parent


def calibration(printer: Printer, is_landscape: bool, scratch: Path) -> Result:
    offset = printer_offsets.saved_offset(printer.flip, landscape=is_landscape)
    return calibrate(scratch, printer.paper, printer.flip, offset, landscape=is_landscape)


def export(job: Job, printer: Printer, to: Literal["png", "pdf", "tts", "gamecrafter", "mpc"], scratch: Path) -> Result:
    """Export a kit, and offer it as a ZIP file. The files also stay in the output folder, for Tabletop Simulator."""
    with owning_the_process():
        result = kits.export(
            _source(job),
            to,
            output=job.output,
            paper=printer.paper,
            ink=printer.ink,
            only=printer.only,
            lang=job.lang,
            jobs=job.jobs,
        )
    folder, archive = job.output / job.kit.parent.name / to, scratch / f"{job.kit.parent.name}-{to}.zip"
    scratch.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(archive, "w") as zipped:
        for path in sorted(folder.rglob("[!.]*")):
            zipped.write(path, path.relative_to(folder))
    written = Written(archive, contents=f"Its files are also in {folder}." if to == "tts" else "")
    return Result((written,), result.warnings, notes=result.notes)
