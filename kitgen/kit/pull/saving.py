"""Saving what `kitgen pull` has fetched."""

from collections.abc import Callable
from pathlib import Path

from kitgen.base.output.atomic_writes import drafts_folder, write_all
from kitgen.base.output.setting_aside import set_aside
from kitgen.base.problems import Problems, shown
from kitgen.base.reading.text import read_bytes
from kitgen.base.results import PathLike, Result, Written
from kitgen.kit.model.finding import find_kit
from kitgen.kit.pull.fetching import fetched, sources_of

OLDER_LISTS = "before-pull"


def pull_kit(kit: PathLike, say: Callable[[str], None]) -> Result:
    """Fetch every source, and only then write them.

    A list that is replaced is kept beside the new one, and the one that was kept before it moves to a folder.
    """
    problems, kit_file = Problems(), find_kit(kit)
    sources = sources_of(kit_file, problems)
    problems.stop_if_failed()
    fresh = {source.file: fetched(source, say) for source in sources}
    old = {file: read_bytes(file) for file in fresh if file.exists()}
    changed = {file: data for file, data in fresh.items() if old.get(file) != data}
    backups = {_backup_of(file): old[file] for file in changed if file in old}
    notes = [f"{shown(file)} is up to date." for file in fresh if file not in changed]
    notes += [f"The earlier list is kept as {shown(file)}" for file in backups]

    def keep_older_backups(_drafts: object) -> None:
        for backup, data in backups.items():
            if backup.is_file() and read_bytes(backup) != data:
                kept = set_aside(backup, backup.with_name(OLDER_LISTS), backup.name)
                notes.append(f"The one before that is now {shown(kept)}")

    with drafts_folder(kit_file) as drafts:
        # The backups come first, so that a list is never replaced before it has one.
        write_all(backups | changed, before_renaming=keep_older_backups, drafts_in=drafts)
    return Result(tuple(map(Written, changed)), notes=tuple(notes))


def _backup_of(file: Path) -> Path:
    return file.with_stem(f"{file.stem}.before-pull")
