"""Errors, warnings and notes about the user's input, each with its file and line."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, NamedTuple

from kitgen.base.problem_codes import Code


@dataclass(frozen=True, slots=True)
class Place:
    """A file and, where it is known, a line counted from 1."""

    file: Path
    line: int | None = None

    def __str__(self) -> str:
        return shown(self.file) + (f":{self.line}" if self.line else "")

    @property
    def brief(self) -> str:
        """The file's name and the line, without the folder."""
        return self.file.name + (f":{self.line}" if self.line else "")


class Answer(NamedTuple):
    """One answer that the user can choose to a problem that asks a question.

    It sets `value` at the path `keys` under a kit's `components`, or with `is_added`, adds it to what is there. With
    no keys, the value is a new name for the file that is asked about.
    """

    label: str
    keys: tuple[str, ...]
    value: str | tuple[str, ...]
    is_added: bool = False


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and what to do about it. `code` names its kind, and is the same in every release."""

    place: Place
    severity: Literal["error", "warning"]
    message: str
    code: Code = field(default="other", compare=False)
    answers: tuple[Answer, ...] = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message}"


class InputError(Exception):
    """The input cannot be used. `problems` holds every error and warning that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def __reduce__(self) -> tuple[object, ...]:
        return InputError, (self.problems,)


def refusal(place: Place, code: Code, message: str) -> InputError:
    """An InputError that holds one error, ready to raise."""
    return InputError([Problem(place, "error", message, code)])


class Problems:
    """Collects problems, each once, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._notes: dict[str, None] = {}
        # The problems whose messages may quote a secret.
        self.confidential: set[Problem] = set()
        # Whether the name of a file with a problem may be a secret too.
        self.are_file_names_confidential = False

    @property
    def notes(self) -> tuple[str, ...]:
        """The lines of advice, and of guesses that were made. They fail nothing."""
        return tuple(self._notes)

    def note(self, place: Place | None, message: str) -> None:
        """Give advice, or say what was guessed or left out."""
        self._notes[f"{place}: note: {message}" if place else message] = None

    def __iter__(self) -> Iterator[Problem]:
        """File by file, in the order in which they first had a problem, and then by line."""
        files = dict.fromkeys(problem.place.file for problem in self._found)
        ranks = {file: rank for rank, file in enumerate(files)}
        return iter(sorted(self._found, key=lambda problem: (ranks[problem.place.file], problem.place.line or 0)))

    def add(self, problem: Problem) -> None:
        """Note a problem, unless the same one is noted already."""
        self._found[problem] = None

    def take(self, other: "Problems") -> None:
        """Note all the problems and notes of another collection."""
        self._found |= other._found
        self._notes |= other._notes

    def error(self, place: Place, code: Code, message: str) -> None:
        """Note an error and carry on. `stop_if_failed` raises it later."""
        self.add(Problem(place, "error", message, code))

    def warn(self, place: Place, code: Code, message: str) -> None:
        """Note a warning, which stops only a strict run."""
        self.add(Problem(place, "warning", message, code))

    def drop_warnings(self, codes: Collection[str]) -> None:
        """Forget the warnings so far that have these codes."""
        self._found = {found: None for found in self._found if found.severity == "error" or found.code not in codes}

    def make_errors(self, is_grave: Callable[[Problem], bool]) -> None:
        """Turn the warnings so far for which `is_grave` is true into errors."""
        self._found = {replace(found, severity="error") if is_grave(found) else found: None for found in self._found}

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Catch an InputError from the block, note its problems, and carry on after the block."""
        try:
            yield
        except InputError as error:
            for problem in error.problems:
                self.add(problem)

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Raise InputError after the block if it noted an error. The exception is empty, since the error is noted."""
        before = self._count_errors()
        yield
        if self._count_errors() > before:
            raise InputError(())

    def _count_errors(self) -> int:
        return sum(problem.severity == "error" for problem in self._found)

    @contextmanager
    def waiving(self, codes: Collection[str]) -> Iterator["Problems"]:
        """Give the block a collection of its own, and then take all of it except the warnings with these codes."""
        own = Problems()
        try:
            yield own
        finally:
            own.drop_warnings(codes)
            self.take(own)

    def stop_if_failed(self, *, strict: bool = False) -> None:
        """Raise InputError with every problem if one is an error, or, when `strict`, if there is any."""
        if any(strict or problem.severity == "error" for problem in self._found):
            raise InputError(self)


def shown(path: Path) -> str:
    """A path as the user would type it from where they are."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def nearest(word: str, known: Iterable[str], closeness: float = 0.6) -> str | None:
    """The known word that is most like this one, whatever its case, if any is close enough."""
    by_folded = {choice.casefold(): choice for choice in known}
    close = get_close_matches(word.casefold(), by_folded, n=1, cutoff=closeness)
    return by_folded[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word, if one that is known is near it."""
    return f'; did you mean "{match}"?' if (match := nearest(word, known)) else ""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: its nearest match, or else the choices if they are few."""
    choices = list(known)
    if hint := did_you_mean(word, choices):
        return hint
    return f"; the choices are {', '.join(choices)}" if 0 < len(choices) <= 20 else ""


def quoted(text: str, most: int = 48) -> str:
    """Text for a message: in quotes, on one line, and cut to `most` letters."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= most else f'"{text[: most - 1].rstrip()}…"'
