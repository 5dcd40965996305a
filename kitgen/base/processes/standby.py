"""A worker that is kept ready, so that a small job waits neither for a start nor for other work."""

import os
import sys
import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from kitgen.base.processes.worker import IDLE_SECONDS, Worker

P = ParamSpec("P")
R = TypeVar("R")


def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(10)


class Standby:
    """Starts at its first call, and takes one call at a time from any thread.

    One that `gives_way` gets a core only when no other process wants it, where the system allows that.
    """

    def __init__(self, *, gives_way: bool = False) -> None:
        self._gives_way = gives_way
        self._worker: Worker | None = None
        self._lock, self._stopped = threading.Lock(), threading.Event()

    def call(self, function: Callable[P, R], *arguments: P.args, **keywords: P.kwargs) -> R:
        with self._lock:
            if self._worker is None:
                threading.Thread(target=self._keep_awake, daemon=True).start()
            if self._worker is None or not self._worker.is_free:
                self._worker = Worker()
                if self._gives_way:
                    self._worker.prepare(_give_way)
            return self._worker.call(function, arguments, keywords)

    def _keep_awake(self) -> None:
        """Make an empty call now and then, since an idle worker exits."""
        while not self._stopped.wait(IDLE_SECONDS / 3):
            self.call(int)

    def stop(self) -> None:
        self._stopped.set()
        if self._worker:
            self._worker.stop()
