"""The front matter of a note, by its keys."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from kitgen.base.problems import InputError, Place, Problems, nearest
from kitgen.base.reading.markdown.front_matter import read_front_matter
from kitgen.base.reading.models import Located, Model, validate, whole_number
from kitgen.base.reading.text import read_text
from kitgen.base.reading.values import Record, Text, Value, field_name, texts_in
from kitgen.base.reading.versions import KEY, without_version
from kitgen.campaign.model.note_words import note_table, note_words

MOST_SESSIONS = 9999
PICTURE_KEYS = ("cover", "picture", "image", "portrait", "banner")


class FrontMatter(Model):
    """kitgen's own keys at the top of a session's file."""

    game: Located | None = None
    campaign: str = ""
    session: Annotated[int, whole_number(0, MOST_SESSIONS)] | None = None
    title: str = ""
    date: str = ""
    summary: Located | None = None
    cover: Located | None = None
    publish: str = ""
    draft: str = ""
    private: str = ""
    hidden: str = ""
    secret: str = ""


@cache
def _translations() -> dict[str, str]:
    return {field_name(other): key for key in note_table("keys") for other in note_words("keys", key)}


def _in_english(key: str) -> str:
    """A key's name, or the one that it is a translation of: `Datum` is `date`."""
    return _translations().get(field_name(key), field_name(key))


@dataclass(frozen=True)
class Properties:
    """Every key with its value, in the order of the file. A key may be there twice."""

    pairs: Sequence[tuple[Text, Value]] = ()

    def texts(self, *keys: str) -> list[Text]:
        """All the text under these keys, with the first key's first."""
        values = (value for key in keys for typed, value in self.pairs if _in_english(typed) == key)
        return [text for value in values for text in texts_in(value) if text]

    def text(self, *keys: str) -> Text | None:
        """The first piece of text under the first of these keys that has any."""
        return next(iter(self.texts(*keys)), None)

    @property
    def aliases(self) -> list[str]:
        """The note's other names."""
        return [name.strip() for names in self.texts("alias", "aliases") for name in names.split(",")]

    def check(self, file: Path, problems: Problems) -> None:
        """Hold kitgen's own keys to their forms, in a log that was written for kitgen. Raises InputError."""
        known = (*FrontMatter.model_fields, KEY)
        for key, _ in self.pairs:
            if _in_english(key) not in known and (meant := nearest(key, known, closeness=0.8)):
                problems.note(key.place, f'"{key}" is not read; did you mean "{meant}"?')
        own = Record(Place(file, 1), (pair for pair in self.pairs if field_name(pair[0]) in known))
        validate(FrontMatter, without_version(own), problems)


def read_properties(note: Path, keys: Collection[str]) -> Properties:
    """These properties of a note, for a search of many. One that cannot be read has none."""
    with suppress(InputError):
        wanted = [*keys, *(other for other, key in _translations().items() if key in keys)]
        return Properties(read_front_matter(read_text(note).split("\n"), note, wanted)[0])
    return Properties()
