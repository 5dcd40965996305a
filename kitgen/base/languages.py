"""What Babel knows of a language: its plurals, its months and its way of writing a date."""

from __future__ import annotations

from datetime import date
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"


def base_code(lang: str) -> str:
    """A language's code without its region: `pt-BR` is `pt`."""
    return lang.replace("_", "-").partition("-")[0].lower()


@cache
def _locale(lang: str) -> Locale:
    from babel import Locale, localedata

    return Locale(base_code(lang) if localedata.exists(base_code(lang)) else ENGLISH)


def plural_form(count: int, lang: str) -> str:
    """The form that a language uses for a number: `one`, `two`, `few`, `many` or `other`."""
    # English is answered here, so that most commands never load Babel.
    if lang == ENGLISH:
        return "one" if count == 1 else "other"
    return str(_locale(lang).plural_form(count))


def name_in_english(lang: str) -> str:
    """Such as "German"."""
    return str(_locale(lang).english_name)


def month_names(lang: str, width: str = "wide") -> list[str]:
    """The twelve months as they stand in a date, "wide" or "abbreviated"."""
    return [_locale(lang).months["format"][width][month] for month in range(1, 13)]


def date_in_full(day: date, lang: str) -> str:
    """Such as "14. März 2026"."""
    from babel.dates import format_date

    return format_date(day, "long", _locale(lang))
