"""The words that kitgen prints on a page. They are in `content/`, and a kit can replace any of them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from kitgen.base.bundled import CONTENT
from kitgen.base.languages import ENGLISH, base_code, date_in_full, month_names, plural_form
from kitgen.base.problems import Problems, refusal, suggestion
from kitgen.base.reading.files import read_data
from kitgen.base.reading.values import Record, Text, Value

FILE = "words.yaml"
TRANSLATIONS = CONTENT / "translations"
# An escaped bracket, an [optional part], or the place for a {value}.
_PART = re.compile(r"\\([\[\]{}])|\[((?:[^\[\]\\]|\\.)*)\]|\{(\w+)\}")


class Words:
    """Phrases by dotted key, such as `captions.sheet`.

    `{name}` in a phrase is the place for a value, and a part in square brackets is left out if one of its values is
    empty. A phrase can have forms such as `one` and `other`, among which the value `count` chooses as `lang` does.
    """

    def __init__(self, phrases: Mapping[str, Text], lang: str = ENGLISH) -> None:
        self._phrases, self.lang = phrases, lang

    def replaced_by(self, written: Value) -> "Words":
        """A copy of these words in which the phrases of one more file take precedence."""
        new = dict(_flattened(written, ""))
        # A phrase replaces all the forms of the old one, whichever of the two has forms.
        replaced = {_without_form(key) for key in new}
        kept = {key: phrase for key, phrase in self._phrases.items() if _without_form(key) not in replaced}
        return Words(kept | new, self.lang)

    def __iter__(self) -> Iterator[str]:
        return iter(self._phrases.values())

    @cached_property
    def digest(self) -> str:
        """What changes whenever a phrase or the language does."""
        phrases = {key: str(phrase) for key, phrase in self._phrases.items()}
        return sha256(ascii((self.lang, phrases)).encode()).hexdigest()

    def has(self, key: str | Sequence[str]) -> bool:
        """Whether there is a phrase for this key, or for one of these."""
        keys = [key] if isinstance(key, str) else key
        return any(key in self._phrases or f"{key}.other" in self._phrases for key in keys)

    def say(self, key: str | Sequence[str], /, **values: object) -> str:
        """The phrase with its values filled in. Of several keys, the first that has a phrase is used."""
        return self.filled(key, values, str, str)

    def filled(
        self,
        key: str | Sequence[str],
        values: Mapping[str, object],
        own_text: Callable[[str], str],
        value_text: Callable[[object], str],
    ) -> str:
        """As `say`, with the phrase's own text and each value passed through a function, such as one that escapes."""
        phrase = self._find([key] if isinstance(key, str) else key, values.get("count"))

        def value(name: str) -> str:
            if name not in values:
                raise refusal(
                    phrase.place, "template-error", f'this phrase has no value "{name}"{suggestion(name, values)}'
                )
            return "" if values[name] is None else value_text(values[name])

        def fill(text: str) -> Iterator[str]:
            start = 0
            for part in _PART.finditer(text):
                yield own_text(text[start : part.start()])
                letter, optional, name = part.groups()
                if optional is None:
                    yield letter or value(name)
                elif all(value(inner[3]) for inner in _PART.finditer(optional) if inner[3]):
                    yield from fill(optional)
                start = part.end()
            yield own_text(text[start:])

        return "".join(fill(phrase))

    def day(self, written: str) -> str:
        """A date such as 2026-03-14 in words. Anything else stays as it was written."""
        try:
            day = date(*map(int, written.split("-", 2))) if re.fullmatch(r"\d{4}-\d\d?-\d\d?", written) else None
        except ValueError:
            day = None
        if day is None:
            return written
        own = self.say("write_up.months").split()
        month = (own if len(own) == 12 else month_names(self.lang))[day.month - 1]
        return self.say("write_up.date", day=day.day, month=month, year=day.year, in_full=date_in_full(day, self.lang))

    def _form(self, key: str, count: str) -> str:
        """The form for a count. One that spells out its number, as "1 card" does, is not used for 21."""
        if not (count.isascii() and count.isdecimal() and len(count) < 19):
            return "other"
        if count == "0" and f"{key}.zero" in self._phrases:
            return "zero"
        form = plural_form(int(count), self.lang)
        is_just_for_one = form == "one" and "{count}" not in self._phrases.get(f"{key}.one", "")
        return "other" if is_just_for_one and count != "1" else form

    def _find(self, keys: Sequence[str], count: object) -> Text:
        for key in keys:
            for full_key in (f"{key}.{self._form(key, str(count))}", f"{key}.other", str(key)):
                if full_key in self._phrases:
                    return self._phrases[full_key]
        raise ValueError(f'there is no phrase "{keys[0]}"{suggestion(str(keys[0]), self._phrases)}')


def _without_form(key: str) -> str:
    return re.sub(r"\.(?:zero|one|two|few|many|other)$", "", key)


def _flattened(written: Value, key: str) -> Iterator[tuple[str, Text]]:
    """Each phrase in nested groups, with its dotted key."""
    if isinstance(written, Record):
        for name, inner in written.items():
            yield from _flattened(inner, f"{key}.{name}" if key else name)
    elif isinstance(written, Text) and key:
        yield key, written
    elif written != "":
        raise refusal(
            written.place,
            "wrong-structure",
            'expected "key: phrase" lines; put a phrase that starts with a bracket in quotes',
        )


def games_words(lang: str = ENGLISH) -> Iterator[Words]:
    """The words of each bundled game, read only when they are reached."""
    for file in sorted(CONTENT.glob(f"*/{FILE}")):
        yield bundled_words(file.parent.name, lang)


@cache
def bundled_words(game: str = "", lang: str = ENGLISH) -> Words:
    """kitgen's own words and, over them, those of a bundled game. They are in `lang` if it has a translation."""
    words = bundled_words("", lang) if game else Words({}, lang)
    for file in _files_of(game, lang):
        words = words.replaced_by(read_data(file, Problems()))
    return words


def _files_of(game: str, lang: str) -> list[Path]:
    """A game's English words, and then their translation. The names are the user's, so they are never made a path."""
    english = [file for file in CONTENT.glob(f"*/{FILE}") if file.parent.name == game] if game else [CONTENT / FILE]
    translations = (TRANSLATIONS / game).glob("*.yaml") if english and lang != ENGLISH else ()
    return [*english, *(file for file in translations if file.stem == base_code(lang))]
