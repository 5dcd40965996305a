"""Dates as people write them. In 03/06/21 the day or the month may be first, so all are read together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import pairwise

from kitgen.base.languages import month_names
from kitgen.base.reading.values import unaccented
from kitgen.campaign.model.note_words import note_table

_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DAY = r"(?P<day>\d\d?)(?:\.|st|nd|rd|th|er|º|°|:[ae])?"
_MONTH = r"(?P<name>[^\W\d_]{3,10})\.?"
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}(?:[-_. /]?(\d\d)[-_. /]?(\d\d)|[-./](\d\d?)[-./](\d\d?))(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)(?:([./])(\d\d?)\2(\d\d(?:\d\d)?)|[-_](\d\d?)[-_]((?:19|20)\d\d))(?!\.?\d)")
_SPELT = (
    re.compile(rf"(?i)(?<!\d){_DAY} (?:de |of )?{_MONTH},? (?:del? )?{_YEAR}(?!\d)"),
    re.compile(rf"(?i)(?<!\d){_DAY}-{_MONTH}-(?P<year>\d\d(?:\d\d)?)(?!\d)"),
    re.compile(rf"(?i)\b{_MONTH} {_DAY},? {_YEAR}(?!\d)"),
)


@dataclass(frozen=True)
class WrittenDate:
    """A date in a text, and what it is if the day comes first and if the month does. Often those are the same."""

    start: int
    end: int
    day_first: date | None
    month_first: date | None

    @property
    def readings(self) -> list[date]:
        return sorted({day for day in (self.day_first, self.month_first) if day})


def find_date(text: str) -> WrittenDate | None:
    """The first date in a text, if it has one with its day, month and year."""
    found = [*_in_numbers(text), *_in_words(text)]
    return min((written for written in found if written.readings), key=lambda written: written.start, default=None)


def _date(year: str, month: str | int, day: str) -> date | None:
    try:
        return date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    except ValueError:
        return None


def _in_numbers(text: str) -> list[WrittenDate]:
    if found := _YEAR_FIRST.search(text):
        day = _date(*filter(None, found.groups()))
        return [WrittenDate(*found.span(), day, day)]
    if found := _YEAR_LAST.search(text):
        first, second, year = found[1], found[3] or found[5], found[4] or found[6]
        day_first, month_first = _date(year, second, first), _date(year, first, second)
        # Those who write the month first do not write it with stops.
        return [WrittenDate(*found.span(), day_first, day_first or month_first if found[2] == "." else month_first)]
    return []


def _in_words(text: str) -> list[WrittenDate]:
    spelt = [found for pattern in _SPELT for found in pattern.finditer(text)]
    days = [_date(found["year"], _months().get(unaccented(found["name"]), 0), found["day"]) for found in spelt]
    return [WrittenDate(*found.span(), day, day) for found, day in zip(spelt, days, strict=True)]


@cache
def _months() -> dict[str, int]:
    lists = (month_names(lang, width) for lang in note_table("common_words") for width in ("wide", "abbreviated"))
    return {unaccented(name).rstrip("."): number for names in lists for number, name in enumerate(names, 1)}


def settled(texts: Sequence[str], *, must_choose: bool = False) -> list[str]:
    """Each text's date in the form 2026-03-14. A text with none stays as it is.

    The order is the one in which most are possible, and then the one that puts each nearest to the next. Where that
    does not decide, a date that can be read both ways stays as it is, unless it `must_choose`.
    """
    written = list(map(find_date, texts))
    by_day = [one.day_first if one else None for one in written]
    by_month = [one.month_first if one else None for one in written]
    is_decided = must_choose or _cost(by_day) != _cost(by_month)
    chosen = min(by_month, by_day, key=_cost)
    return [
        (day or one.readings[0]).isoformat() if one and (is_decided or len(one.readings) == 1) else text
        for text, one, day in zip(texts, written, chosen, strict=True)
    ]


def _cost(days: Sequence[date | None]) -> tuple[int, int]:
    possible = [day for day in days if day]
    return -len(possible), sum(abs((later - earlier).days) for earlier, later in pairwise(possible))
