"""Stopping a stranger's template or file that runs too long or takes too much memory."""

import ctypes
import mmap
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

POLL_SECONDS = 0.05
MEGABYTE = 1_000_000
STATM = Path("/proc/self/statm")


class PastLimit(BaseException):
    """Raised in a thread to stop it. Not an Exception, so that libraries which catch those let it through."""


@dataclass
class Watch:
    """The limits on one running block. `reason` is set once it has passed one."""

    thread: int
    deadline: float
    most_bytes: float
    reason: str = ""


_watches: dict[int, Watch] = {}
_lock = threading.Lock()


def _memory(kind: Literal["resident", "writable"]) -> int:
    """This process's memory of one kind in bytes, or 0 where the system does not say."""
    try:
        _, resident_pages, _, _, _, writable_pages, _ = STATM.read_bytes().split()
    except OSError:
        return 0
    return int(resident_pages if kind == "resident" else writable_pages) * mmap.PAGESIZE


def _limit_passed(watch: Watch) -> str:
    if time.process_time() > watch.deadline:
        return "takes too long"
    if watch.most_bytes and _memory("resident") > watch.most_bytes:
        return "needs too much memory"
    return ""


def _enforce_limits() -> None:
    """For ever, raise PastLimit in each watched thread that has passed a limit."""
    while True:
        time.sleep(POLL_SECONDS)
        with _lock:
            for watch in _watches.values():
                if reason := _limit_passed(watch):
                    watch.reason = reason
                    thread, exception = ctypes.c_ulong(watch.thread), ctypes.py_object(PastLimit)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, exception)


@cache
def _start_watchdog() -> None:
    threading.Thread(target=_enforce_limits, daemon=True).start()


@contextmanager
def watched(seconds: float, megabytes: float = 0) -> Iterator[None]:
    """Stop the block if it takes too much time or memory, and raise TimeoutError saying which.

    Time is processor time, so a busy machine does not trip it. With no `megabytes`, memory is not watched.
    """
    _start_watchdog()
    most_bytes = _memory("resident") + megabytes * MEGABYTE if megabytes else 0
    watch = Watch(threading.get_ident(), time.process_time() + seconds, most_bytes)
    try:
        try:
            _watches[id(watch)] = watch
            yield
        finally:
            with _lock:
                del _watches[id(watch)]
    except PastLimit:
        _watches.pop(id(watch), None)
    if watch.reason:
        raise TimeoutError(watch.reason)


@contextmanager
def memory_capped(megabytes: float) -> Iterator[None]:
    """Make the block raise MemoryError if it allocates more than this.

    It works only on Linux, and is only for pure Python: C libraries abort instead. The cap is on the whole process,
    so it counts writable memory and not address space, of which each new thread of the studio reserves some 70 MB.
    """
    if sys.platform != "linux":
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    cap = _memory("writable") + int(megabytes * MEGABYTE)
    resource.setrlimit(resource.RLIMIT_DATA, (cap if soft == resource.RLIM_INFINITY else min(cap, soft), hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
