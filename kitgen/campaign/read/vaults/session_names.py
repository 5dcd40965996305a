"""What a session's name says: its number, its date and its title."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from kitgen.base.reading.characters import unquoted
from kitgen.campaign.marks.vocabulary import listed
from kitgen.campaign.model.note_words import any_note_word, note_words

_WORD = f"(?:{'|'.join(sorted(listed('session')))})"
_NUMBER = r"(?P<label>\d{1,4}(?:\.\d{1,2}|[-–&+]\d{1,4}|[a-f])?)(?![^\W_])"
_WITH_A_WORD = re.compile(rf"(?i)(?<![^\W_])(?<!['’]){_WORD}(?:[ _-]+(?:notes?|log|recap|no\.?))?[ _#.-]*{_NUMBER}")
_BARE = re.compile(rf"\W*{_NUMBER}")
_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)[-_. ]?(0[1-9]|1[0-2])[-_. ]?(0[1-9]|[12]\d|3[01])(?!\d)")
_SPELT = note_words("spelt_numbers")
_WITH_A_SPELT_NUMBER = re.compile(rf"(?i)\b({any_note_word('before_a_spelt_number')}) ({'|'.join(_SPELT)})\b")
_NO_TITLE = re.compile(rf"(?i)(?:{_WORD}|notes?|log|recap|summary|\W)*")


@dataclass(frozen=True)
class SessionName:
    """`label` is its number as it is printed. It `is_plainly_one` if it has a word such as "Session"."""

    label: str = ""
    date: str = ""
    title: str = ""
    is_plainly_one: bool = False

    def __bool__(self) -> bool:
        return bool(self.label or self.date)


def read_name(name: str) -> SessionName:
    """From `Session 12`, `Session 8-9`, `12 - The Mill`, `2026-03-14` and the like. Any other name is just a title."""
    date = _DATE.search(name)
    rest = _DATE.sub(" ", name, count=1)
    rest = _WITH_A_SPELT_NUMBER.sub(lambda spelt: f"{spelt[1]} {_SPELT.index(spelt[2].lower())}", rest)
    with_a_word = _WITH_A_WORD.search(rest)
    label = ""
    if number := with_a_word or _BARE.match(rest):
        label, rest = _label(number["label"]), rest[number.end() :].strip() or rest[: number.start()]
        # A number before the word is the file's place in its folder.
        rest = "" if rest.strip(" -_.").isdigit() else rest
    title = re.sub(r"\(\s*\)|\[\s*\]", "", rest).strip(" _-–—:.,|·") if date or number else name
    title = unquoted(title)
    return SessionName(
        label=label,
        date="-".join(date.groups()) if date else "",
        title="" if (date or number) and _NO_TITLE.fullmatch(title) else title,
        is_plainly_one=bool(with_a_word or (date and re.search(r"(?i)session", name))),
    )


def _label(typed: str) -> str:
    return re.sub(r"(?<![\d.])0+(?=\d)", "", re.sub(r"[-&+]", "–", typed)).lower()


def order_of(label: str) -> tuple[float, str]:
    """Where a session with this label comes."""
    number = re.match(r"\d+(?:\.\d+)?", label)
    return (float(number[0]) if number else 0), label


def name_of_note(path: PurePath) -> str:
    """What a note is called, by its file or, for an index, by its folder."""
    name = path.parent.name if path.stem.casefold() in ("index", "readme") and path.parent.name else path.stem
    return name.strip() if " " in name or not name.islower() else title_of_file(name)


def title_of_file(title: str) -> str:
    """A title that was part of a file's name, such as `the-old-mill`."""
    spaced = title if " " in title else re.sub(r"[-_]+", " ", title)
    return spaced[:1].upper() + spaced[1:]
