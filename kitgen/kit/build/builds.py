"""A whole build: from the cache if nothing has changed, or else made and kept there."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.base.cache import store
from kitgen.base.problems import InputError, Place, Problems, shown
from kitgen.base.results import PathLike, Progress, Result
from kitgen.kit.build import build_cache
from kitgen.kit.build.build_cache import CachedBuild
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.choices.selection import Selection
from kitgen.kit.build.kit_output import files_read_by, plan_kit_update
from kitgen.kit.model.finding import find_kit, or_default
from kitgen.kit.model.originals import originals_of

if TYPE_CHECKING:
    from kitgen.base.editing.text_files import Change


def build_kits(
    kits: Sequence[PathLike],
    output: Path,
    options: Options,
    wanted: Selection,
    *,
    strict: bool,
    jobs: int,
    cache: bool,
    progress: Progress | None,
    hold_records: "Callable[[Sequence[Change]], None] | None" = None,
) -> Result:
    """Write the kits' files, or raise InputError and write nothing.

    With `hold_records`, the changes to the print records and to the chosen pictures are handed to it and not made.
    """
    if options.draft and wanted.printed:
        raise ValueError("a draft is never recorded as printed")
    if options.one_file and wanted.is_reprint:
        raise ValueError("one file has the whole kit, so it cannot be combined with picked or changed cards")
    started = time.time()
    is_cacheable = cache and wanted.is_everything and not options.draft
    key = _cache_key(kits, output, options, strict=strict) if is_cacheable else None
    if key and (earlier := build_cache.find(key)):
        return _write(earlier)

    # Imported here, so that a build from the cache waits for none of it, and a worker can load WeasyPrint meanwhile.
    from kitgen.render.layout.preload import preloading

    with preloading(jobs):
        from kitgen.kit.build.kits import make
        from kitgen.kit.build.reprints.record_files import RECORD, write_records
        from kitgen.kit.model.chosen_pictures import keep_choices, new_choices
        from kitgen.render.layout.batches import Typesetter

        problems = Problems()
        made = make(kits, output, options, wanted, typesetter=Typesetter(jobs, progress, cache), problems=problems)
    problems.stop_if_failed(strict=strict)
    done = CachedBuild(
        result=Result(tuple(made.written), tuple(problems), notes=(*problems.notes, *made.notes)),
        files=made.files,
        outdated=made.outdated,
        sources=[path for kit in made.kits for path in files_read_by(kit)],
        projects=made.projects,
        folders=list(dict.fromkeys(folder for kit in made.kits for folder in kit.readable)),
    )
    if hold_records:
        pictures = (new_choices(folder, choices) for folder, choices in made.fresh_pictures.items())
        hold_records([*made.print_records, *pictures] if made.print_records else [])
        return _write(done)
    result = write_records(made.print_records, lambda: _write(done))
    for folder, choices in made.fresh_pictures.items():
        keep_choices(folder, choices)
    records = (change.path for change in made.print_records if change.after and change.path.name.endswith(RECORD))
    recorded = [f"Recorded as printed, in {shown(path)}" for path in records]
    if key:
        build_cache.keep(key, done, started)
    return replace(result, notes=(*result.notes, *recorded))


def _cache_key(kits: Sequence[PathLike], output: Path, options: Options, *, strict: bool) -> str | None:
    """What this build is kept under. None if a kit cannot be found, which the build itself will report."""
    try:
        kit_files = [find_kit(kit) for kit in or_default(kits)]
    except InputError:
        return None
    return store.key_for("build", repr((options, strict, output, Path.cwd(), kit_files)))


def _write(done: CachedBuild) -> Result:
    """Check every kit's folder, and only then write to them. The result also says what became of edited files."""
    updates = [
        plan_kit_update(folder, project, done.files, done.sources, done.outdated)
        for folder, project in done.projects.items()
    ]
    edits = Problems()
    for update in updates:
        update.write(edits)
    for original in (original for original in originals_of(done.sources) if original.has_moved_on):
        message = f"this is a copy of {original.path}, which has been changed since; bring that in to print it"
        edits.note(Place(original.copy), message)
    return replace(done.result, warnings=(*done.result.warnings, *edits), notes=(*done.result.notes, *edits.notes))
