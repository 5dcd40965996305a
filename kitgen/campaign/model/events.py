"""What a log is read into, whether it was typed as Markdown or written by a program."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from kitgen.base.problem_codes import Code
from kitgen.base.problems import InputError, Place, quoted, refusal, suggestion
from kitgen.base.reading.values import number

# The verbs of the story itself. Markdown has its own way to write each.
PROSE, DIALOGUE, PICTURE, HEADING = "prose", "say", "picture", "heading"
NOTE, RECAP = "note", "recap"
# These come from front matter and from the start of a published note. With their spaces, they cannot be typed.
COVER, NOTE_PAGE = "a cover", "a page"
SECRET_VERBS = ("secret", "agenda")
# The key that says that an event is public, whatever it looks like.
PUBLIC = "public"
YES, NO = ("yes", "true", "on"), ("no", "false", "off")


@dataclass(frozen=True, slots=True)
class Event:
    """`/verb words: text | key: value`. Prose, dialogue, pictures and headings are events too."""

    verb: str
    place: Place
    words: str = ""
    text: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    # The player whose private file holds it.
    keeper: str | None = None
    # What was typed, the number of each line of that, and those of the lines that were marked as public.
    source: str = ""
    lines: tuple[int, ...] = ()
    public_lines: frozenset[int] = frozenset()
    # Whether no empty line comes between it and what is above.
    is_adjacent: bool = False
    # Whether only `--spoilers` has it, and whether that is because of a slip, of which the user has been warned.
    is_withheld: bool = False
    is_in_doubt: bool = False
    # The first of its lines to raise a doubt, where that is known.
    doubted_line: int | None = None
    # Whether it is withheld as an unticked task, or as part of a stretch that two marks enclose.
    is_a_task: bool = False
    is_in_a_stretch: bool = False

    @property
    def is_marked_hidden(self) -> bool:
        """Whether it is in a player's private file, or has a key that hides it."""
        return bool(self.keeper) or self.flag("hidden") or (PUBLIC in self.fields and not self.flag(PUBLIC))

    @property
    def is_secret(self) -> bool:
        """Whether it is written as the notation writes something hidden."""
        return self.verb in SECRET_VERBS or self.is_marked_hidden

    @property
    def holds_a_secret(self) -> bool:
        """Whether it is hidden, or has a key for a secret."""
        return self.is_secret or self.flag("secret") or self.flag("truth") or self.flag("private")

    @property
    def is_title(self) -> bool:
        """Whether it is a heading of the first level, which can be its session's title."""
        return self.verb == HEADING and self.words == "session"

    @property
    def texts(self) -> tuple[str, ...]:
        """Its words, its text and its values."""
        return self.words, self.text, *self.fields.values()

    def get(self, key: str) -> str:
        """A key's value, or "" if the line lacks the key."""
        return self.fields.get(key, "")

    def flag(self, key: str) -> bool:
        """Whether the line has this key, with anything but a plain no."""
        return key in self.fields and self.fields[key].casefold() not in NO

    def stated(self, key: str) -> str:
        """The value of a key that can also stand alone, which a program writes as `true`."""
        return "" if self.get(key).casefold() in YES + NO else self.get(key)

    def listed(self, key: str, separators: str = ";") -> list[str]:
        """The items of a key's value, split at the first of these separators that it has."""
        if key not in self.fields:
            return []
        value = self.stated(key)
        separator = next((mark for mark in separators if mark in value), ";")
        return [item.strip() for item in value.split(separator) if item.strip()]

    def amount(self, key: str, least: int, most: int) -> int | None:
        """A key's whole number, if it gives one. Raises InputError if that is out of range."""
        if not self.get(key):
            return None
        amount = number(self.get(key))
        if not isinstance(amount, int) or not least <= amount <= most:
            raise self.refusal(
                "bad-value", f"{key} should be a whole number from {least} to {most}, not {quoted(self.get(key))}"
            )
        return amount

    def refusal(self, code: Code, message: str) -> InputError:
        """An error at this line, to be raised."""
        return refusal(self.place, code, message)

    def needs(self, value: str, what: str, example: str) -> str:
        """The value. If it is empty, raises InputError with an example of the line."""
        if not value:
            raise self.refusal("incomplete-event", f"/{self.verb} needs {what}, as in: {example}")
        return value

    def term(self, typed: str, what: str, terms: Mapping[str, Iterable[str]]) -> str:
        """The one of these terms that was typed. Raises InputError, which calls it `what`, if there is none."""
        if found := find_term(typed, terms):
            return found
        raise self.refusal("unknown-word", f"unknown {what} {quoted(typed)}{suggestion(typed, terms)}")

    def term_under(self, key: str, terms: Mapping[str, Iterable[str]], what: str = "") -> str:
        """The term that a key gives, or "" if it gives none. An error calls it `what`, or else by its key."""
        return self.term(self.get(key), what or key, terms) if self.get(key) else ""


def find_term(typed: str, terms: Mapping[str, Iterable[str]], *, shortened: bool = True) -> str | None:
    """A fixed term, from itself, one of its other names, or the start of just one of them."""
    if typed in terms:
        return typed
    wanted = _bare(typed)
    spellings = [(term, _bare(spelling)) for term, others in terms.items() for spelling in (term, *others)]
    if exact := [term for term, spelling in spellings if spelling == wanted]:
        return exact[0]
    started = (
        {term for term, spelling in spellings if spelling.startswith(wanted)}
        if shortened and len(wanted) >= 3
        else set()
    )
    return started.pop() if len(started) == 1 else None


@lru_cache(maxsize=1024)
def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


@dataclass(frozen=True)
class Session:
    """One session, as it was read from its file."""

    file: Path
    number: int
    title: str
    date: str
    events: tuple[Event, ...]
    # Whether only `--spoilers` has it.
    is_private: bool = False
    # What it is called, if not by its number: "0.5" or "8–9".
    label: str = ""
