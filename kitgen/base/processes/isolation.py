"""Keeping the Python API out of its caller's process.

Layout patches WeasyPrint, listens to its logger and caps the memory of the whole process, and PDFium allows one thread.
So a call is handed to a worker, which is kept a short while for the next. The command line has no caller to disturb.
"""

import atexit
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from kitgen.base.processes.worker import Worker, can_start_workers

P = ParamSpec("P")
R = TypeVar("R")

# Well within the time after which an idle worker exits, so that none is called just as it does.
REUSE_SECONDS = 30

_is_own_process = ContextVar("is_own_process", default=False)
_one_at_a_time = threading.RLock()


@dataclass(frozen=True)
class _Idle:
    worker: Worker
    inherited: object
    since: float


# By process id, since a forked child must leave its parent's workers alone.
_idle: dict[int, list[_Idle]] = {}


@contextmanager
def owning_the_process() -> Iterator[None]:
    """Within this block, the API works in this process and starts no worker for a call."""
    token = _is_own_process.set(True)
    try:
        yield
    finally:
        _is_own_process.reset(token)


def in_own_process(function: Callable[P, R]) -> Callable[P, R]:
    """Make a function of the API run in a worker. Its `progress` is still called in the caller's thread."""

    @wraps(function)
    def isolated(*arguments: P.args, **keywords: P.kwargs) -> R:
        if _is_own_process.get():
            return function(*arguments, **keywords)
        result: R = _call_elsewhere(isolated, arguments, dict(keywords))
        return result

    return isolated


def _call_elsewhere(function: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if not can_start_workers():
        with _one_at_a_time:
            return _call_here(function, *arguments, **keywords)
    progress = keywords.pop("progress") if keywords.get("progress") else None
    plain_keywords = {name: _plain(value) for name, value in keywords.items()}
    inherited = _inherited()
    worker = _idle_worker(inherited) or Worker()
    try:
        return worker.call(_call_here, (function, *map(_plain, arguments)), plain_keywords, progress)
    finally:
        if worker.is_free:
            _idle.setdefault(os.getpid(), []).append(_Idle(worker, inherited, time.monotonic()))
        else:
            worker.stop()


def _call_here(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
    with owning_the_process():
        return function(*arguments, **keywords)


def _plain(value: Any) -> Any:
    """Convert an argument to built-in types, since the worker could not import the caller's own classes."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, os.PathLike):
        return Path(value)
    if isinstance(value, Iterable):
        return tuple(map(_plain, value))
    if isinstance(value, int | float) and not isinstance(value, bool):
        return int(value) if isinstance(value, int) else float(value)
    return value


def _inherited() -> object:
    """The umask, user and import path, which a worker gets as it starts. It is reused only while they match."""
    status = ""
    with suppress(OSError):
        status = Path("/proc/self/status").read_text("ascii", "replace")
    return re.findall(r"(?m)^(?:Umask|Uid|Gid):.*", status), tuple(sys.path)


def _idle_worker(inherited: object) -> Worker | None:
    while True:
        try:
            idle = _idle.get(os.getpid(), []).pop()
        except IndexError:
            return None
        if idle.inherited == inherited and time.monotonic() - idle.since < REUSE_SECONDS and idle.worker.is_free:
            return idle.worker
        idle.worker.stop()


@atexit.register
def _stop_idle_workers() -> None:
    for idle in _idle.pop(os.getpid(), ()):
        idle.worker.stop()
