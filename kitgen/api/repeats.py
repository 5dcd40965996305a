"""A build in which nothing has changed is answered whole from the cache, before anything heavy is imported."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kitgen.api.results import Result
from kitgen.reading.text import fingerprint
from kitgen.render import cache

# In a folder with more files than this, looking at them all costs more than it saves.
MOST_FILES = 3000
LARGE = 2_000_000

Snapshot = dict[str, object]


@dataclass(frozen=True)
class Repeat:
    """`needed` are files that the build would also have written, had they not been there."""

    result: Result
    files: dict[Path, bytes]
    outdated: Sequence[Path]
    needed: Sequence[Path]
    sources: Sequence[Path]
    folders: Sequence[Path]
    snapshot: Snapshot


def _files_in(folders: Sequence[Path], left_out: Collection[Path]) -> Iterator[str]:
    skipped = {os.path.realpath(each) for each in (*left_out, cache.cache_folder())}
    for root in folders:
        for folder, below, names in os.walk(os.path.realpath(root)):
            below[:] = [each for each in below if each != ".git" and f"{folder}{os.sep}{each}" not in skipped]
            # A link to a folder is not walked into, but where it leads is noted.
            links = [each for each in below if Path(folder, each).is_symlink()]
            yield from (path for each in (*names, *links) if (path := f"{folder}{os.sep}{each}") not in skipped)


def snapshot(folders: Sequence[Path], left_out: Collection[Path], older_than: float = float("inf")) -> Snapshot | None:
    """Every file that a kit could read. None if there are too many, or one has changed since `older_than`."""
    found: Snapshot = {}
    for name in _files_in(folders, left_out):
        path = Path(name)
        try:
            status = path.stat()
        except OSError:
            continue
        # On Windows, st_ctime is when the file was created.
        changed = status.st_mtime if os.name == "nt" else status.st_ctime
        if len(found) == MOST_FILES or changed >= older_than:
            return None
        content = (
            fingerprint(path) if status.st_size < LARGE else (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        )
        found[name] = content, os.path.realpath(name) if path.is_symlink() else ""
    return found


def find(key: str) -> Repeat | None:
    earlier: Repeat | None = cache.load(key)
    if earlier is None or not all(each.exists() for each in earlier.needed):
        return None
    return (
        earlier
        if snapshot(earlier.folders, [*earlier.files, *earlier.needed, *earlier.outdated]) == earlier.snapshot
        else None
    )
