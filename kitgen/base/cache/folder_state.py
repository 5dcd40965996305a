"""Tell whether anything in some folders has changed."""

import os
from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from kitgen.base.cache.folder import cache_folder
from kitgen.base.reading.digests import fingerprint


def state_of(
    folders: Sequence[Path], left_out: Collection[Path], most_files: int, older_than: float = float("inf")
) -> str | None:
    """A digest of the files' names and contents. None if there are too many, or one has changed since `older_than`."""
    found: list[tuple[str, str, str]] = []
    for name in _files_in(folders, left_out):
        path = Path(name)
        try:
            status = path.stat()
        except OSError:
            continue
        # On Windows, st_ctime is when the file was created.
        changed = status.st_mtime if os.name == "nt" else status.st_ctime
        if len(found) == most_files or changed >= older_than:
            return None
        link_target = os.path.realpath(name) if path.is_symlink() else ""
        found.append((name, fingerprint(path), link_target))
    return sha256(ascii(sorted(found)).encode()).hexdigest()


def _files_in(folders: Sequence[Path], left_out: Collection[Path]) -> Iterator[str]:
    skipped = {os.path.realpath(path) for path in (*left_out, cache_folder())}
    for root in folders:
        for folder, below, names in os.walk(os.path.realpath(root)):
            below[:] = [name for name in below if name != ".git" and f"{folder}{os.sep}{name}" not in skipped]
            # A link to a folder is not walked into, but where it leads is noted.
            links = [name for name in below if Path(folder, name).is_symlink()]
            paths = (f"{folder}{os.sep}{name}" for name in (*names, *links))
            yield from (path for path in paths if path not in skipped)
