"""Noticing that a file has been saved."""

import os
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

import watchfiles

# A lone log may sit in a home folder. What is nearest is looked at first.
MOST_FILES = 5000
SKIPPED = ("node_modules", "__pycache__")

# Some drives report no changes, so the files are also looked at this often.
POLL_MILLISECONDS = 1000

Stamp = tuple[int, ...]


def stamp(path: str | Path) -> Stamp:
    """A mark that differs after any save, even one by rename that keeps the time and the size.

    It is empty if there is no such file.
    """
    try:
        status = os.stat(path)  # noqa: PTH116 - making a Path costs more than the call
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def stamps(watched: Iterable[Path]) -> dict[str, Stamp]:
    """Stamp these files, and those in these folders, apart from hidden files and editors' spare copies.

    A folder is listed with an empty stamp.
    """
    found: dict[str, Stamp] = {}
    folders = deque[str]()
    for path in dict.fromkeys(watched):
        if path.is_dir():
            folders.append(str(path))
            found[str(path)] = ()
        else:
            found[str(path)] = stamp(path)
    while folders and len(found) < MOST_FILES:
        with suppress(OSError), os.scandir(folders.popleft()) as entries:
            for entry in entries:
                if entry.name.startswith((".", "~", "#")) or entry.name.endswith("~") or entry.name in SKIPPED:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                    found[entry.path] = ()
                else:
                    found[entry.path] = stamp(entry.path)
    return found


def saves(watched: Callable[[], Sequence[Path]], stop: Event) -> Iterator[None]:
    """Yield once at the start, and then whenever what is watched has changed."""
    paths, since = watched(), time.time_ns()
    seen = stamps(paths)
    yield
    while not stop.is_set():
        for _ in _reports(folders := _folders_of(seen), stop):
            started, now = time.time_ns(), stamps(paths)
            is_changed = now != seen
            if watched() != paths:
                # What has only now been found to matter is news only if it was saved since it may have been read.
                now = stamps(paths := watched())
                is_changed |= any(max(stamp[:2], default=0) >= since for name, stamp in now.items() if name not in seen)
            seen = now
            if is_changed:
                since = started
                yield
            if _folders_of(seen) != folders:
                break


def _reports(folders: Collection[Path], stop: Event) -> Iterator[object]:
    """Yield at once, then whenever the system reports a change in one of these folders, and now and then besides."""
    yield None
    try:
        # Folder by folder, since to watch a whole tree has no limit.
        yield from watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=40,
            step=15,
            stop_event=stop,
            rust_timeout=POLL_MILLISECONDS,
            yield_on_timeout=True,
            recursive=False,
            ignore_permission_denied=True,
        )
    except (OSError, RuntimeError):
        # A folder has gone, or the system allows no more watches.
        stop.wait(POLL_MILLISECONDS / 1000)


def _folders_of(stamped: dict[str, Stamp]) -> set[Path]:
    files = {os.path.dirname(name) for name, stamp in stamped.items() if stamp}  # noqa: PTH120
    return {
        path for name in files | {name for name, stamp in stamped.items() if not stamp} if (path := Path(name)).is_dir()
    }
