"""A worker that is kept ready, so that a small job waits neither for a start nor for other work."""

import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from kitgen.base.processes.worker import IDLE_SECONDS, Worker

P = ParamSpec("P")
R = TypeVar("R")


class Standby:
    """Starts at its first call, and takes one call at a time from any thread."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._lock, self._stopped = threading.Lock(), threading.Event()

    def call(self, function: Callable[P, R], *arguments: P.args, **keywords: P.kwargs) -> R:
        with self._lock:
            if self._worker is None:
                threading.Thread(target=self._keep_awake, daemon=True).start()
            if self._worker is None or not self._worker.is_free:
                self._worker = Worker()
            return self._worker.call(function, arguments, keywords)

    def _keep_awake(self) -> None:
        """Make an empty call now and then, since an idle worker exits."""
        while not self._stopped.wait(IDLE_SECONDS / 3):
            self.call(int)

    def stop(self) -> None:
        self._stopped.set()
        if self._worker:
            self._worker.stop()
