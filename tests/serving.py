"""`kitgen serve` in a process of its own. On Linux, it and its workers are forked with the imports done already."""

import gc
import io
import multiprocessing
import os
import pkgutil
import re
import sys
import tempfile
from contextlib import contextmanager
from types import SimpleNamespace

import click

import kitgen
from kitgen.base.processes import standby, worker
from kitgen.cli import main

PROCESSES = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
MODULES = [module.name for module in pkgutil.walk_packages(kitgen.__path__, "kitgen.") if "__main__" not in module.name]
PROCESSES.set_forkserver_preload([*MODULES, "dicebear", "openpyxl"])


@contextmanager
def served(*arguments):
    """Yields the address that the command prints, and the one that it opens in the browser."""
    ours, theirs = PROCESSES.Pipe()
    process = PROCESSES.Process(target=_serve, args=(arguments, dict(os.environ), theirs))
    process.start()
    theirs.close()
    try:
        yield ours.recv()
    finally:
        process.terminate()
        process.join()


class _ForkedWorker(worker.Worker):
    """A studio worker that is forked, for speed. `release/test_programs.py` tests workers that start afresh."""

    def __init__(self):
        (its_input, requests), (answers, its_output) = os.pipe(), os.pipe()
        if not os.fork():
            os.close(requests)
            os.dup2(its_input, 0)
            os.dup2(its_output, 1)
            worker.IDLE_SECONDS = None
            worker.serve()
        os.close(its_input)
        os.close(its_output)
        self._process = SimpleNamespace(poll=lambda: None, wait=lambda timeout: None)
        self._requests, self._answers, self._is_in_a_call = os.fdopen(requests, "wb"), os.fdopen(answers, "rb"), False


def _serve(arguments, environment, pipe):
    os.environ.clear()
    os.environ.update(environment)
    gc.freeze()
    if sys.platform == "linux":
        # Fork before the server starts, since it is not safe once there are threads.
        ready = [_ForkedWorker(), _ForkedWorker()]
        standby.Worker = lambda: ready.pop() if ready else worker.Worker()
    sys.stdout = printed = io.StringIO()
    click.launch = lambda opened: pipe.send((re.search(r"http\S+", printed.getvalue())[0], opened))
    # A forked process skips the clearing up at its exit.
    with tempfile.TemporaryDirectory() as tempfile.tempdir:
        main(["serve", "--open", "--port", "0", "--jobs", "1", *arguments])
