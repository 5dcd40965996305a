"""Check each file for hidden names and runs of secret text, just before it is written or served.

The check compares the file's own text with what the replay recorded, so it catches a leak by any route.
"""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kitgen.base.problems import Place, refusal
from kitgen.base.reading.values import texts_in
from kitgen.campaign.marks.hidden_names import JOINING, NEVER, bare_words
from kitgen.campaign.model.editions import Edition, Keepers, player_key
from kitgen.campaign.secrecy.record import SecrecyRecord
from kitgen.kit.model.kits import Kit

# A secret is looked for this many words at a time. A run with no word that is the secret's alone must be longer.
RUN, COMMON_RUN = 5, 9
SHORTEST_LONE_WORD = 5
_NOT_TEXT = re.compile(r"data:[\w/+]+;base64,[\w+/=]+|<style>.*?</style>|<path\b[^<>]*>", re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")
_SPOKEN = re.compile(r'\b(?:alt|title|href|content|aria-label)="([^"]*)"')

Run = tuple[str, ...]


@dataclass(frozen=True)
class _Public:
    """All that the log and the kit say in the open."""

    words: frozenset[str]
    text: str

    def has(self, run: Run) -> bool:
        return self.words.issuperset(run) and f" {' '.join(run)} " in self.text


class Gate:
    """Knows the runs of words that one edition's files must not have. `vocabulary` is the kit's own words."""

    def __init__(self, record: SecrecyRecord, edition: Edition, vocabulary: Iterable[str]) -> None:
        self._player = player_key(edition.player) if edition.player else None
        self._forbidden: dict[Run, Place] = {}
        self._lengths: set[int] = set()
        if edition.spoilers or not record.has_secrets:
            return
        allowed = [*record.public_texts(), *vocabulary]
        allowed += [text for kept in record.kept_back if self._knows(kept.keepers) for text in kept.event.texts]
        text = " | ".join(" ".join(bare_words(allowed_text)) for allowed_text in allowed)
        public = _Public(frozenset(text.split()), f" {text} ")
        for name in record.hidden_names:
            words = tuple(bare_words(name.name))
            is_distinct = not public.words.issuperset(words) or (len(words) > 1 and words[0] not in JOINING)
            if name.until == NEVER and not self._knows(name.keepers) and is_distinct and not public.has(words):
                self._forbidden[words] = name.place
        for place, note_name in record.unshown_names:
            words = tuple(bare_words(note_name))
            if len(words) > 1 and any(word.isalpha() and word not in public.words for word in words):
                self._forbidden.setdefault(words, place)
        for kept in record.kept_back:
            for secret in kept.texts:
                for run in _telling_runs(bare_words(secret), public, is_marked=kept.event.holds_a_secret):
                    self._forbidden.setdefault(run, kept.place)
        self._lengths = {len(run) for run in self._forbidden} - {0}

    def _knows(self, keepers: Keepers) -> bool:
        return self._player in (keepers or ())

    def check(self, file: str, text: str) -> None:
        """Raise InputError if a file's name or text holds something hidden. The message does not say what."""
        if not self._forbidden:
            return
        text = _NOT_TEXT.sub(" ", text)
        if place := self.secret_in(html.unescape(" ".join((file, _TAG.sub(" ", text), *_SPOKEN.findall(text))))):
            message = "a file would give away what is hidden on this line, so nothing was written; "
            raise refusal(place, "secret-in-output", message + "look for it in your templates and attached PDFs")

    def check_state(self, state: object) -> None:
        """Raise InputError if what `kitgen state` would print holds something hidden."""
        self.check("", html.escape(" ".join(_texts_in(state))))

    def secret_in(self, plain_text: str) -> Place | None:
        """Where the log hides something that this text has, if it has any."""
        words = bare_words(plain_text)
        found = (run for length in self._lengths for run in self._forbidden.keys() & _runs(words, length))
        return next((self._forbidden[run] for run in found), None)


def words_of_kit(kit: Kit) -> Iterator[str]:
    """Every text that a kit can put on a page by itself."""
    yield from kit.words
    for value in (*kit.data.values(), *(row.fields for part in kit.parts.values() for row in part.rows)):
        yield from texts_in(value)


def _texts_in(state: object) -> Iterator[str]:
    """The log's own words in some JSON. Its keys and fixed terms are single words in lower case."""
    if isinstance(state, dict):
        yield from _texts_in([*state, *state.values()])
    elif isinstance(state, list):
        for item in state:
            yield from _texts_in(item)
    elif isinstance(state, str) and not re.fullmatch(r"[a-z_-]+", state):
        yield state


def _runs(words: list[str], length: int) -> Iterator[Run]:
    return zip(*(words[start:] for start in range(length)), strict=False)


def _telling_runs(words: list[str], public: _Public, *, is_marked: bool) -> Iterator[Run]:
    """The runs of a secret that nothing public could have put on a page."""

    def is_its_own(word: str) -> bool:
        return word not in public.words and not any(map(str.isdigit, word))

    if len(words) < RUN:
        if any(is_its_own(word) and (len(word) >= SHORTEST_LONE_WORD or len(words) > 2) for word in words):
            yield tuple(words)
        return
    yield from (run for run in _runs(words, RUN) if any(map(is_its_own, run)))
    if is_marked:
        yield from (run for run in _runs(words, min(len(words), COMMON_RUN)) if not public.has(run))
