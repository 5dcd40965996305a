"""`kitgen.build`."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from kitgen.api import repeats
from kitgen.api.results import PathLike, Result
from kitgen.kit.finding import find_kit, or_default
from kitgen.kit.sizes import parse_paper
from kitgen.press.output import own_folder, write_all
from kitgen.reading.problems import InputError, Problems
from kitgen.render import cache as store


def build(
    *kits: PathLike,
    output: PathLike = "output",
    paper: str = "a4",
    only: Sequence[str] = (),
    backs: Literal["duplex", "fold", "separate", "none"] = "duplex",
    flip: Literal["long", "short"] = "long",
    back_offset: tuple[float, float] | None = None,
    landscape_offset: tuple[float, float] | None = None,
    bleed: float = 0,
    ink: Literal["full", "low"] = "full",
    changed: bool = False,
    printed: bool = False,
    cards: Sequence[str] = (),
    strict: bool = False,
    jobs: int = 1,
    cache: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Write `output/<kit>/<component>.pdf`. Raises InputError, and writes nothing, if the input has errors."""
    asked = (paper, backs, flip, back_offset, landscape_offset, bleed, ink, strict, str(output), Path.cwd())
    key, started = "", time.time()
    if cache and not (only or changed or printed or cards):
        with suppress(InputError):
            key = store.key_for("build", repr((asked, [find_kit(each) for each in or_default(kits)])))
    if key and (earlier := repeats.find(key)):
        return _write(earlier, output)

    from kitgen.render.warming import warming_up

    with warming_up(jobs):
        from kitgen.api.kits import Selection, make
        from kitgen.assembly.options import Options
        from kitgen.assembly.reprints import RECORD
        from kitgen.render.batches import Typesetter

        offset = back_offset or (0, 0)
        options = Options(parse_paper(paper), flip, bleed, backs, ink, offset, landscape_offset or offset)
        wanted = Selection(only, [cards] if isinstance(cards, str) else cards, changed, printed)
        problems = Problems()
        made = make(kits, Path(output), options, wanted, Typesetter(jobs, progress, cache), problems)
    problems.stop_if_failed(strict=strict)
    result = Result(tuple(made.written), tuple(problems), notes=tuple(made.notes))
    sources = [path for kit in made.kits for path in kit.sources]
    folders = list(dict.fromkeys(folder for kit in made.kits for folder in kit.readable))
    done = repeats.Repeat(result, made.files, made.outdated, (), sources, folders, {})
    _write(done, output)
    if key:
        records = [path for kit in made.kits if (path := Path(output, kit.name, RECORD)).exists()]
        files = {path: data for path, data in made.files.items() if path not in records}
        if (seen := repeats.snapshot(folders, [*files, *records, *made.outdated], started)) is not None:
            store.save(key, replace(done, files=files, needed=records, snapshot=seen))
            store.prune()
    return result


def _write(done: repeats.Repeat, output: PathLike) -> Result:
    for name in {path.parent.name for path in done.files}:
        own_folder(output, name)
    write_all(done.files, done.sources)
    for path in done.outdated:
        if path not in done.files:
            path.unlink(missing_ok=True)
    return done.result
