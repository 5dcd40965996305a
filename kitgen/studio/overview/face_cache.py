"""Faces are kept from one save to the next, so that only new ones are laid out."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from kitgen.base.reading.digests import fingerprint
from kitgen.render.layout.batches import Typesetter
from kitgen.render.layout.faces import Drawn, Face
from kitgen.studio.watching import Stamp, stamp

Files = frozenset[tuple[Path, str]]


@lru_cache(maxsize=10_000)
def _fingerprint(path: Path, as_of: Stamp) -> str:
    """A file's checksum. `as_of` is there so that a saved file is read again."""
    return fingerprint(path)


def _are_unchanged(files: Files) -> bool:
    return all(_fingerprint(path, stamp(path)) == seen for path, seen in files)


@dataclass(frozen=True)
class FaceCache(Typesetter):
    """A typesetter that remembers what it has drawn.

    Each face is kept with the files of its whole batch, as only the first face to use a picture lists it.
    """

    kept: dict[Face, tuple[Drawn, Files]] = field(default_factory=dict)

    def draw(self, faces: Iterable[Face]) -> dict[Face, Drawn]:
        """Lay out the faces that are new or whose files have changed, and reuse the rest."""
        wanted = list(dict.fromkeys(faces))
        reused = self._still_good(wanted)
        fresh = super().draw(face for face in wanted if face not in reused)
        self._keep(fresh)
        return reused | fresh

    def lacks(self, faces: Collection[Face]) -> list[Face]:
        """The faces that are not cached, and would have to be laid out."""
        good = self._still_good(faces)
        return [face for face in faces if face not in good]

    def _still_good(self, faces: Iterable[Face]) -> dict[Face, Drawn]:
        are_unchanged = cache(_are_unchanged)
        good = {}
        for face in faces:
            if kept := self.kept.get(face):
                drawn, files = kept
                if are_unchanged(files):
                    good[face] = drawn
        return good

    def _keep(self, fresh: dict[Face, Drawn]) -> None:
        files_by_batch: dict[bytes, Files] = defaultdict(frozenset)
        for drawn in fresh.values():
            files_by_batch[drawn.pdf] |= drawn.files
        for face, drawn in fresh.items():
            if drawn.pdf and drawn.pages:
                self.kept[face] = drawn, files_by_batch[drawn.pdf]

    def keep_only(self, faces: Collection[Face]) -> None:
        """Forget every other face."""
        for face in [face for face in self.kept if face not in faces]:
            del self.kept[face]
