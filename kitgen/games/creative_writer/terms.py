"""The media and themes that a kit's cards and board may name."""

from collections.abc import Collection

from pydantic import ConfigDict

from kitgen.base.problems import Problems, suggestion
from kitgen.base.reading.models import Model, Unparsed
from kitgen.base.reading.values import Text
from kitgen.games.creative_writer.effects import Family


class Medium(Model):
    """A form that a book can take, such as a novel, and the family that it belongs to."""

    name: str
    family: Family


class Terms(Model):
    """The kit's media and themes, each by the word that cards and publishers use for it."""

    model_config = ConfigDict(extra="ignore")
    media: dict[str, Medium]
    themes: dict[str, Unparsed]


def check_known(word: Text | None, what: str, known: Collection[str], problems: Problems) -> bool:
    """Whether a word is one of those known, or was not given. Any other is reported."""
    if word is not None and word not in known:
        problems.error(word.place, "unknown-word", f'unknown {what} "{word}"{suggestion(word, known)}')
        return False
    return True
