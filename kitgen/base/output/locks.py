"""Letting only one process at a time read a file and then replace it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from kitgen.base.problems import Place, refusal

LOCK_FILE = ".kitgen.lock"
LONGEST_WAIT = 10


@contextmanager
def lock_files(files: Iterable[Path]) -> Iterator[None]:
    """Wait until no other kitgen is changing these files, and keep the others waiting until the block ends.

    The locks are in the files' own folders, so that runs with different settings find the same ones. They are
    always taken in the same order, so that two runs never wait for each other.
    """
    with ExitStack() as held:
        for folder in sorted({file.resolve().parent for file in files}):
            held.enter_context(_lock_folder(folder))
        yield


@contextmanager
def _lock_folder(folder: Path) -> Iterator[None]:
    """Hold a folder's lock, and remove its file afterwards. The system frees the lock of a process that is killed."""
    # It is slow to import, and most builds take no lock.
    from filelock import FileLock, Timeout

    lock = FileLock(path := folder / LOCK_FILE)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=LONGEST_WAIT)
    except Timeout:
        message = "another studio is still saving in this folder, so nothing was written; try again, or stop that one"
        raise refusal(Place(folder), "cannot-write", message) from None
    except OSError as error:
        message = f"cannot write in this folder: {error.strerror}. No file was changed"
        raise refusal(Place(folder), "cannot-write", message) from None
    try:
        yield
    finally:
        # On Windows, filelock removes the file itself. Elsewhere it must go while it is still locked: a process
        # that then gets the lock of the removed file sees that it has gone, and makes a new one.
        if os.name != "nt":
            with suppress(OSError):
                path.unlink()
        lock.release()
