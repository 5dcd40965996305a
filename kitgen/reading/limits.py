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

POLL_SECONDS = 0.05
MEGABYTE = 1_000_000
STATM = Path("/proc/self/statm")


class PastLimit(BaseException):
    """Not an Exception, so that libraries which catch those and carry on let it through."""


@dataclass
class Watch:
    thread: int
    deadline: float
    most_bytes: float
    reason: str = ""


_watches: dict[int, Watch] = {}
_lock = threading.Lock()


def _memory(*, resident: bool) -> int:
    """Bytes, or 0 where the system does not say."""
    try:
        return int(STATM.read_bytes().split()[resident]) * mmap.PAGESIZE
    except OSError:
        return 0


def _patrol() -> None:
    while True:
        time.sleep(POLL_SECONDS)
        with _lock:
            for watch in _watches.values():
                is_late = time.process_time() > watch.deadline
                if is_late or (watch.most_bytes and _memory(resident=True) > watch.most_bytes):
                    watch.reason = "takes too long" if is_late else "needs too much memory"
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(watch.thread), ctypes.py_object(PastLimit)
                    )


@cache
def _start_patrol() -> None:
    threading.Thread(target=_patrol, daemon=True).start()


@contextmanager
def watched(seconds: float, megabytes: float = 0) -> Iterator[None]:
    """Raises TimeoutError with the limit passed. Time is processor time, so a busy machine does not trip it."""
    _start_patrol()
    most_bytes = megabytes and _memory(resident=True) + megabytes * MEGABYTE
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
    """On Linux, a larger allocation raises MemoryError. Only for pure Python: C libraries abort instead."""
    if sys.platform != "linux":
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    cap = _memory(resident=False) + int(megabytes * MEGABYTE)
    resource.setrlimit(resource.RLIMIT_AS, (cap if soft == resource.RLIM_INFINITY else min(cap, soft), hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (soft, hard))
