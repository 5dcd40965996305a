"""Builds and exports for the page. A build is made apart from the user's files, so looking never counts as printing."""

import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from kitgen.api import kits
from kitgen.building import printer_offsets
from kitgen.building.calibrating import calibrate
from kitgen.building.options import Backs, Cutter, Ink
from kitgen.building.reprints import RECORD
from kitgen.editing.text_files import Change
from kitgen.press.origins import Project
from kitgen.press.slots import Flip
from kitgen.press.written_files import is_another_projects
from kitgen.processes.isolation import owning_the_process
from kitgen.results import Result, Written


class Printer(BaseModel):
    """The answers to the page's questions, as keywords of `build`."""

    paper: str
    backs: Backs = "duplex"
    flip: Flip = "long"
    ink: Ink = "full"
    bleed: float = 0
    cutter: Cutter | None = None
    only: list[str] = []
    changed: bool = False


@dataclass(frozen=True)
class Job:
    """The kit's file, the folder that a build of it would write to, and what `kitgen serve` was started with."""

    kit: Path
    output: Path
    lang: str
    jobs: int

    @property
    def record(self) -> Path:
        return self.output / self.kit.parent.name / RECORD

    @property
    def has_own_record(self) -> bool:
        """Whether there is a record of prints, and it is not that of another kit with the same name."""
        project = Project("kit", self.kit.parent)
        return self.record.is_file() and not is_another_projects(self.record.parent, project)


def build(job: Job, printer: Printer, scratch: Path) -> tuple[Result, Change | None]:
    """The files, and the change to the record that says that they were printed."""
    before = job.record.read_bytes() if job.record.is_file() else None
    copy = scratch / job.kit.parent.name / RECORD
    if before is not None:
        copy.parent.mkdir(parents=True)
        copy.write_bytes(before)
    keywords: dict[str, Any] = printer.model_dump() | printer_offsets.for_a_build(printer.backs, printer.flip)
    with owning_the_process():
        result = kits.build(_source(job), output=scratch, printed=True, lang=job.lang, jobs=job.jobs, **keywords)
    return result, Change(job.record, before, copy.read_bytes()) if copy.is_file() else None


def _source(job: Job) -> Path:
    return job.kit if job.kit.exists() else job.kit.parent


def calibration(printer: Printer, is_landscape: bool, scratch: Path) -> Result:
    offset = printer_offsets.saved_offset(printer.flip, landscape=is_landscape)
    return calibrate(scratch, printer.paper, printer.flip, offset, landscape=is_landscape)


def export(job: Job, printer: Printer, to: Literal["png", "pdf", "tts", "gamecrafter", "mpc"], scratch: Path) -> Result:
    """Its files stay in the output folder, where Tabletop Simulator looks for them, and come as one ZIP file too."""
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
    written = Written(archive, contents=f"the same as the folder {folder}")
    return Result((written,), result.warnings, notes=result.notes)
