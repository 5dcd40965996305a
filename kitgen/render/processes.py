"""Sharing work between this process and others."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_early: ContextVar[ProcessPoolExecutor | None] = ContextVar("early", default=None)


@contextmanager
def _process() -> Iterator[ProcessPoolExecutor]:
    process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield process
    finally:
        process.shutdown(wait=False, cancel_futures=True)


@contextmanager
def head_start(prepare: Callable[[], object]) -> Iterator[None]:
    """Have another process get ready for `share_out`, while this one works out what there is to do."""
    with _process() as process:
        process.submit(prepare)
        token = _early.set(process)
        try:
            yield
        finally:
            _early.reset(token)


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

    # A process with a head start is readier than this one, so even a lone task goes to it.
    early = [ready] if tasks and (ready := _early.get()) else []
    others = max(min(jobs, len(tasks)) - 1, len(early))
    if others < 1:
        take(here)
        return
    lost: list[T] = []

    def elsewhere(process: ProcessPoolExecutor, task: T) -> None:
        try:
            done.append((task, process.submit(work, task).result()))
        except BrokenProcessPool:
            lost.append(task)

    def feed(process: ProcessPoolExecutor, first: T) -> None:
        elsewhere(process, first)
        take(partial(elsewhere, process))

    with ExitStack() as stack:
        processes = early + [stack.enter_context(_process()) for _ in range(others - len(early))]
        threads = stack.enter_context(ThreadPoolExecutor(others))
        firsts = [waiting.popleft() for _ in processes]
        feeding = [threads.submit(feed, *each) for each in zip(processes, firsts, strict=True)]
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
