"""A build in which nothing has changed is answered whole from the cache, before anything heavy is imported."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen.base.cache import store
from kitgen.base.cache.folder_state import state_of
from kitgen.base.output import records as output_records
from kitgen.base.output.origins import Project
from kitgen.base.results import Result

# In a folder with more files than this, looking at them all costs more than it saves.
MOST_FILES = 3000
# A larger build is put together again from its batches, which hold each picture only once.
LARGEST_BUILD = 50_000_000


@dataclass(frozen=True)
class CachedBuild:
    """A finished build, and the folders whose files it may have read."""

    result: Result
    files: dict[Path, bytes]
    outdated: Sequence[Path]
    sources: Sequence[Path]
    projects: dict[Path, Project]
    folders: Sequence[Path]
    inputs: str = ""


def _inputs(build: CachedBuild, older_than: float = float("inf")) -> str | None:
    """The state of every file that a kit could read."""
    records = [folder / output_records.NAME for folder in build.projects]
    return state_of(build.folders, [*records, *build.files, *build.outdated], MOST_FILES, older_than)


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
