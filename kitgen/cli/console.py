"""What a command shows: progress, problems, and the files that it wrote."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from kitgen.base.problems import InputError, Problem, shown

if TYPE_CHECKING:
    from kitgen.base.results import Result


def show_problems(problems: Iterable[Problem]) -> None:
    """Print each problem to standard error, with its file and line."""
    for problem in problems:
        severity = click.style(problem.severity, fg="red" if problem.severity == "error" else "yellow", bold=True)
        click.echo(f"{problem.place}: {severity}: {problem.message}", err=True)


@contextmanager
def reporting() -> Iterator[None]:
    """Turn errors into messages, without a traceback. Exits with 1 for bad input and 2 for wrong usage."""
    from kitgen.render.layout.engine.libraries import MissingLibraryError

    try:
        yield
    except InputError as error:
        show_problems(error.problems)
        sys.exit(1)
    except MissingLibraryError as error:
        click.echo(error, err=True)
        sys.exit(1)
    except ValueError as error:
        raise click.UsageError(str(error)) from None


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None] | None]:
    """Show a bar while the block runs, and yield the function that moves it. None, if there is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    with Progress(doing, BarColumn(), MofNCompleteColumn(), console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def show_result(result: "Result") -> None:
    """Print a run's warnings, the files that it wrote, and its notes."""
    show_problems(result.warnings)
    _show_files(result)
    show_notes(result.notes)


def show_notes(notes: Iterable[str], *, err: bool = False) -> None:
    """Print advice: on standard error if standard output is taken by JSON."""
    for note in notes:
        click.echo(note, err=err)


def _show_files(result: "Result") -> None:
    """Print a table if any file has pages to print, or else a line for each."""
    if not any(file.pages for file in result.files):
        for written in result.files:
            click.echo(f"Wrote {shown(written.path)}" + (f": {written.contents}" if written.contents else ""))
        return
    rows = [("File", "Pages", "Holds", "Print at 100% on")]
    rows += [(shown(file.path), str(file.pages or ""), file.contents, file.advice) for file in result.files]
    file_width, pages_width, holds_width = (max(len(row[column]) for row in rows) for column in range(3))
    for index, (file, pages, holds, advice) in enumerate(rows):
        line = f"{file:<{file_width}}  {pages:>{pages_width}}  {holds:<{holds_width}}  {advice}"
        click.secho(line.rstrip(), bold=index == 0)
