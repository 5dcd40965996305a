"""Sharing work between this process and others."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def share_out(work: Callable[[T], R], tasks: Sequence[T], note: Callable[[T, R], None], jobs: int) -> None:
    """Do every task, here and in `jobs - 1` other processes. `note` is called here, in no particular order."""
    waiting, done = deque(tasks), deque[tuple[T, R]]()

    def take(do: Callable[[T], None]) -> None:
        while True:
            try:
                task = waiting.popleft()
            except IndexError:
                return
            do(task)

    def here(task: T) -> None:
        note(task, work(task))
        while done:
            note(*done.popleft())

    others = min(jobs, len(tasks)) - 1
    if others < 1:
        take(here)
        return
    lost: list[T] = []
    with (
        ProcessPoolExecutor(others, multiprocessing.get_context("spawn"), _start_worker) as pool,
        ThreadPoolExecutor(others) as feed,
    ):

        def elsewhere(task: T) -> None:
            try:
                done.append((task, pool.submit(work, task).result()))
            except BrokenProcessPool:
                lost.append(task)

        feeding: list[Future[None]] = [feed.submit(take, elsewhere) for _ in range(others)]
        try:
            take(here)
        finally:
            waiting.clear()
        for each in feeding:
            each.result()
    # If another process died, its work is done here.
    for task in lost:
        here(task)
    while done:
        note(*done.popleft())


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker leaves when the parent does, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
