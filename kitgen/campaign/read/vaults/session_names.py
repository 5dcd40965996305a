"""What a session's name says: its number, its date and its title."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from kitgen.base.reading.characters import unquoted
from kitgen.campaign.marks.vocabulary import listed
from kitgen.campaign.model.note_words import any_note_word, note_words
from kitgen.campaign.read.dates import find_date, settled

_WORD = f"(?:{'|'.join(sorted(listed('session')))})"
_NUMBER = r"(?P<label>\d{1,4}(?:\.\d{1,2}|[-–&+]\d{1,4}|[a-f])?)(?![^\W_])"
_WITH_A_WORD = re.compile(rf"(?i)(?<![^\W_])(?<!['’]){_WORD}(?:[ _-]+(?:notes?|log|recap|no\.?))?[ _#.-]*{_NUMBER}")
_BARE = re.compile(rf"\W*{_NUMBER}")
_NAMES_A_SESSION = re.compile("(?i)sess?i[oó]n|sess[aã]o|sitzung|séance")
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
    date, rest = _date_and_rest(name)
    rest = in_digits(rest)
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
        date=date,
        title="" if (date or number) and _NO_TITLE.fullmatch(title) else title,
        is_plainly_one=bool(with_a_word or (date and _NAMES_A_SESSION.search(name))),
    )


def in_digits(name: str) -> str:
    """Write a session's number in digits, where it is spelt out."""
    return _WITH_A_SPELT_NUMBER.sub(lambda spelt: f"{spelt[1]} {_SPELT.index(spelt[2].lower())}", name)


def _date_and_rest(name: str) -> tuple[str, str]:
    """A name's date, as typed if it can be read in two ways. In "Letter of 3 May 1925" it is part of the title."""
    found = find_date(name)
    if not found:
        return "", name
    typed, before = name[found.start : found.end], name[: found.start]
    is_set_apart = len(before.split()) < 2 or before.endswith(("(", "["))
    if not typed[:4].isdecimal() and not is_set_apart and not (_WITH_A_WORD.search(name) or _BARE.match(name)):
        return "", name
    day, *others = found.readings
    return typed if others else day.isoformat(), f"{before} {name[found.end :]}"


def with_dates_settled(names: Sequence[SessionName]) -> list[SessionName]:
    """The names, with it decided from all their dates whether the day or the month comes first."""
    order = sorted(range(len(names)), key=lambda index: order_of(names[index].label))
    dates = dict(zip(order, settled([names[index].date for index in order]), strict=True))
    return [replace(name, date=dates[index]) for index, name in enumerate(names)]


def _label(typed: str) -> str:
    return re.sub(r"(?<![\d.])0+(?=\d)", "", re.sub(r"[-&+]", "–", typed)).lower()


def are_ordered_by_date(names: Collection[SessionName]) -> bool:
    """Whether sessions go by their dates, because all have one and some have no number."""
    return all(name.date for name in names) and not all(name.label for name in names)


def in_order(sessions: dict[Path, SessionName]) -> list[Path]:
    """The files by what their names say, before any is read."""
    sessions = dict(zip(sessions, with_dates_settled(list(sessions.values())), strict=True))
    by_date = are_ordered_by_date(sessions.values())
    return sorted(sessions, key=lambda file: (sessions[file].date if by_date else "", order_of(sessions[file].label)))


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
