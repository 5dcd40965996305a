"""Drawing many faces: each distinct one once, in batches, over several processes."""

import gc
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from kitgen.base.cache import store
from kitgen.base.processes.sharing import Chores, share_out
from kitgen.base.reading.digests import fingerprint
from kitgen.base.results import Progress
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.layout.preload import layout_module

# Batches average twice NEIGHBOURS. Each embeds its own fonts: small ones make an edit quick, large ones a PDF small.
NEIGHBOURS, NEIGHBOURS_IN_A_DESIGN, LARGEST_BATCH = 24, 12, 100
# Starting a process costs about as much as laying out this many elements.
WORTH_A_PROCESS = 1500
# After a batch, garbage is collected if so many objects have been made since the last time.
WORTH_COLLECTING = 50_000


class _Abandoned(Exception):
    """A face passed a limit, so the remaining batches are not drawn."""


@dataclass(frozen=True)
class Typesetter:
    """Draws faces in up to `jobs` processes. With `cache`, a batch that has not changed is not drawn again."""

    jobs: int = 1
    progress: Progress | None = None
    cache: bool = False
    # Whether scaled pictures are kept in the cache even without `cache`.
    keeps_pictures: bool = False
    # What this process does while the others draw.
    chores: Chores | None = None

    def draw(self, faces: Iterable[Face]) -> dict[Face, Drawn]:
        """Draw each distinct face. After a fatal fault, those that are left come back with no pages."""
        distinct, started = list(dict.fromkeys(faces)), time.time()
        drawn: dict[Face, Drawn] = {}

        def note(batch: Sequence[Face], results: Sequence[Drawn]) -> None:
            drawn.update(zip(batch, results, strict=True))
            if self.progress:
                self.progress(len(drawn), len(distinct))
            if any(fault.is_fatal for result in results for fault in result.faults):
                raise _Abandoned

        def save_and_note(batch: Sequence[Face], results: Sequence[Drawn]) -> None:
            self._save(batch, results)
            note(batch, results)

        note((), ())  # Progress starts at nothing.
        fingerprint_of = cache(fingerprint)
        to_draw = []
        for batch in _cut(distinct):
            if earlier := self._load(batch, fingerprint_of):
                note(batch, earlier)
            else:
                to_draw.append(batch)
        # The longest first, so that no process is left with it at the end.
        to_draw.sort(key=_weight, reverse=True)
        processes = min(self.jobs, 1 + sum(map(_weight, to_draw)) // WORTH_A_PROCESS)
        caches_pictures = self.cache or self.keeps_pictures
        with suppress(_Abandoned):
            share_out(partial(_draw_batch, is_cached=caches_pictures), to_draw, save_and_note, processes, self.chores)
        # Pruning looks at the whole cache, so a preview leaves it to the next start or the next build.
        if self.cache and to_draw:
            store.prune(started)
        return {face: _with_known_faults(face, drawn.get(face) or Drawn(b"", range(0))) for face in distinct}

    def _load(self, batch: Sequence[Face], fingerprint_of: Callable[[Path], str]) -> list[Drawn] | None:
        """A batch's results from an earlier run, if no file that they depend on has changed."""
        earlier, pieces = (store.load(_key(batch)) if self.cache else None) or ([], [])
        if not earlier or any(fingerprint_of(path) != seen for result in earlier for path, seen in result.files):
            return None
        pieces = [store.load(piece) if isinstance(piece, str) else piece for piece in pieces]
        if None in pieces:
            return None
        pdf = b"".join(pieces)
        return [replace(result, pdf=pdf) for result in earlier]

    def _save(self, batch: Sequence[Face], results: Sequence[Drawn]) -> None:
        # An error may come from a limit on time or memory, which another run need not pass.
        if self.cache and not any(fault.severity == "error" for result in results for fault in result.faults):
            store.save(_key(batch), ([replace(result, pdf=b"") for result in results], _pieces(results[0])))


def _with_known_faults(face: Face, drawn: Drawn) -> Drawn:
    known = [fault for fault in face.faults if fault.code not in face.frame.allowed]
    return replace(drawn, faults=(*known, *drawn.faults)) if known else drawn


def _pieces(drawn: Drawn) -> list[bytes | str]:
    """Split a batch's PDF for the cache, with the key of each picture in place of the picture's bytes."""
    pieces: list[bytes | str] = []
    done = 0
    for start, end in drawn.pictures:
        pieces += [drawn.pdf[done:start], store.keep(drawn.pdf[start:end])]
        done = end
    return [*pieces, drawn.pdf[done:]]


def _key(batch: Sequence[Face]) -> str:
    """A batch's key in the cache. The files that layout reads are listed in its result, and checked on loading."""
    frames = {id(face.frame): face.frame for face in batch}
    digests = {identity: store.key_for(repr(frame)) for identity, frame in frames.items()}
    return store.key_for(*(f"{digests[id(face.frame)]} {face.html}" for face in batch))


def _weight(batch: Sequence[Face]) -> int:
    """Roughly how much work a batch is, in tags."""
    return sum(face.html.count("<") + 30 * face.html.count("<img") for face in batch)


def _cut(faces: Sequence[Face]) -> Iterator[list[Face]]:
    """Cut faces into batches that share their styles. A flowing face is a batch of its own.

    A batch ends at a face with a higher checksum than its neighbours, so one more card moves no distant boundary.
    """
    kinds: dict[object, list[Face]] = {}
    for face in faces:
        if face.frame.flowing:
            yield [face]
        else:
            kind = face.frame.styles, face.frame.fonts, face.frame.folders, face.frame.dpi
            kinds.setdefault(kind, []).append(face)
    for alike in kinds.values():
        # Where the kit is on disk must not matter.
        folder = alike[0].frame.readable[0].as_uri()
        checksums = [zlib.crc32(face.html.replace(folder, "").encode(errors="replace")) for face in alike]
        start, neighbours = 0, NEIGHBOURS_IN_A_DESIGN if alike[0].frame.is_designed else NEIGHBOURS
        for end, own in enumerate(checksums, 1):
            is_highest = own == max(checksums[max(0, end - 1 - neighbours) : end + neighbours])
            if is_highest or end - start == LARGEST_BATCH or end == len(alike):
                yield alike[start:end]
                start = end


def _draw_batch(faces: Sequence[Face], is_cached: bool) -> list[Drawn]:
    # Layout makes millions of short-lived objects. Collecting once a batch, not all the time, saves a fifth.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        drawn: list[Drawn] = layout_module().draw_batch(faces, is_cached=is_cached)
        return drawn
    finally:
        if was_enabled:
            gc.enable()
            if gc.get_count()[0] > WORTH_COLLECTING:
                gc.collect(0)
