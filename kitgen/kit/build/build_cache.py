"""A build in which nothing has changed is answered whole from the cache, before anything heavy is imported."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from kitgen.base.cache import store
from kitgen.base.cache.folder import cache_folder
from kitgen.base.output import records as output_records
from kitgen.base.output.origins import Project
from kitgen.base.reading.digests import fingerprint
from kitgen.base.results import Result

# In a folder with more files than this, looking at them all costs more than it saves.
MOST_FILES = 3000
# A larger build is put together again from its batches, which hold each picture only once.
LARGEST_BUILD = 50_000_000

Fingerprints = dict[str, object]


@dataclass(frozen=True)
class CachedBuild:
    """A finished build, and the folders whose files it may have read."""

    result: Result
    files: dict[Path, bytes]
    outdated: Sequence[Path]
    sources: Sequence[Path]
    projects: dict[Path, Project]
    folders: Sequence[Path]
    inputs: Fingerprints = field(default_factory=dict)


def _files_in(folders: Sequence[Path], left_out: Collection[Path]) -> Iterator[str]:
    skipped = {os.path.realpath(path) for path in (*left_out, cache_folder())}
    for root in folders:
        for folder, below, names in os.walk(os.path.realpath(root)):
            below[:] = [name for name in below if name != ".git" and f"{folder}{os.sep}{name}" not in skipped]
            # A link to a folder is not walked into, but where it leads is noted.
            links = [name for name in below if Path(folder, name).is_symlink()]
            paths = (f"{folder}{os.sep}{name}" for name in (*names, *links))
            yield from (path for path in paths if path not in skipped)


def _inputs(build: CachedBuild, older_than: float = float("inf")) -> Fingerprints | None:
    """Fingerprint every file that a kit could read.

    None if there are too many, or one has changed since `older_than`.
    """
    found: Fingerprints = {}
    records = [folder / output_records.NAME for folder in build.projects]
    for name in _files_in(build.folders, [*records, *build.files, *build.outdated]):
        path = Path(name)
        try:
            status = path.stat()
        except OSError:
            continue
        # On Windows, st_ctime is when the file was created.
        changed = status.st_mtime if os.name == "nt" else status.st_ctime
        if len(found) == MOST_FILES or changed >= older_than:
            return None
        link_target = os.path.realpath(name) if path.is_symlink() else ""
        found[name] = fingerprint(path), link_target
    return found


def find(key: str) -> CachedBuild | None:
    """The build that was kept under this key, if none of the files that it could read has changed."""
    earlier: CachedBuild | None = store.load(key)
    if earlier is None:
        return None
    return earlier if _inputs(earlier) == earlier.inputs else None


def keep(key: str, build: CachedBuild, started: float) -> None:
    """Keep a build, unless one of its files was saved while it ran."""
    if sum(map(len, build.files.values())) > LARGEST_BUILD:
        return
    if (inputs := _inputs(build, older_than=started)) is not None:
        store.save(key, replace(build, inputs=inputs))
        store.prune(started)
