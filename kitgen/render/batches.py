"""Drawing many faces: each distinct one once, in batches, over several processes."""

import gc
import io
import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout

from kitgen.render import libraries
from kitgen.render.faces import Drawn, Face

BATCH_SIZE = 24
# Starting a process costs about as much as laying out this many faces.
WORTH_PROCESSES = 60
FLOWING_WEIGHT = 25

Progress = Callable[[int, int], None]


class MissingLibraryError(Exception):
    """Pango is not installed. The message says how to install it on this system."""


def draw(faces: Iterable[Face], jobs: int = 1, progress: Progress | None = None) -> dict[Face, Drawn]:
    distinct = list(dict.fromkeys(faces))
    batches = _cut(distinct)
    drawn: dict[Face, Drawn] = {}
    if progress:
        progress(0, len(distinct))
    for batch, result in zip(batches, _results(batches, jobs), strict=True):
        drawn.update(zip(batch, result, strict=True))
        if progress:
            progress(len(drawn), len(distinct))
    return drawn


def _cut(faces: Sequence[Face]) -> list[list[Face]]:
    """Batches never depend on the number of processes, so neither do the bytes written."""
    by_style: dict[object, list[Face]] = {}
    for face in faces:
        by_style.setdefault((face.frame.styles, face.frame.flowing), []).append(face)
    return [
        alike[start : start + size]
        for alike in by_style.values()
        for size in [1 if alike[0].frame.flowing else BATCH_SIZE]
        for start in range(0, len(alike), size)
    ]


def _results(batches: list[list[Face]], jobs: int) -> Iterator[list[Drawn]]:
    work = sum(FLOWING_WEIGHT if face.frame.flowing else 1 for batch in batches for face in batch)
    if jobs == 1 or len(batches) == 1 or work < WORTH_PROCESSES:
        yield from map(_draw_batch, batches)
        return
    pool = ProcessPoolExecutor(min(jobs, len(batches)), multiprocessing.get_context("spawn"), _leave_ctrl_c_to_parent)
    try:
        yield from pool.map(_draw_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _draw_batch(faces: Sequence[Face]) -> list[Drawn]:
    libraries.show_homebrew()
    try:
        # Importing WeasyPrint takes half a second, and prints advice of its own when it fails.
        with redirect_stdout(io.StringIO()):
            from kitgen.render.layout import draw_batch
    except OSError:
        raise MissingLibraryError(libraries.advice()) from None
    # Layout makes millions of short-lived objects. Collecting once a batch, not all the time, saves a fifth.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return draw_batch(faces)
    finally:
        if was_enabled:
            gc.enable()
