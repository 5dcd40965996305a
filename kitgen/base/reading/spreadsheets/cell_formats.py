"""Work out the text that a cell shows, from its value and its format."""

import datetime
import locale
import re
import unicodedata

from kitgen.base.reading.spreadsheets.number_formats import LITERAL, formatted, literal, sections_of
from kitgen.base.word_tables import word_table

DATE_TOKEN = re.compile(rf"{LITERAL}|(am/pm|d+|m+|y+|h+|s+)", re.IGNORECASE)
TIME_TOKEN = re.compile(rf"\[(h+|m+|s+)\]|{LITERAL}|(am/pm|h+|m+|s+|(?<=s)\.0+|(?<=s\])\.0+)", re.IGNORECASE)
# For hours, minutes and seconds: how many seconds one has, and how many of them make the next.
TIME_UNITS = {"h": (3600, 24), "m": (60, 60), "s": (1, 60)}
# The short date is shown in the order of whoever opens the file, which the file does not record.
LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")


def shown(value: object, pattern: str) -> str:
    """The text that a cell shows, given its value and a number format such as `0.00%`."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return _date(value, pattern)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    if isinstance(value, datetime.timedelta):
        return _time(value.total_seconds(), pattern)
    if isinstance(value, int | float):
        return formatted(value, pattern)
    text = unicodedata.normalize("NFC", re.sub(r"(?:_x000D_|\r)\n?", "\n", str(value)).strip())
    if "@" in pattern and text and "@" in (tokens := sections_of(pattern)[-1]):
        return "".join(text if token == "@" else literal(token) for token in tokens).strip()
    return text


def _date(value: datetime.datetime, pattern: str) -> str:
    if pattern in LOCAL_DATES:
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    pattern, language = pattern.partition(";")[0], _language_of(pattern)
    months = word_table("spreadsheets.yaml")["months"]
    month: str = months.get(language, months["en"]).split()[value.month - 1]
    hour = (value.hour % 12 or 12) if "am/pm" in pattern.lower() else value.hour
    numbers = {"d": value.day, "m": value.month, "h": hour, "s": value.second}
    words = {"ddd": f"{value:%a}", "dddd": f"{value:%A}", "mmm": month[:3], "mmmm": month, "mmmmm": month[0]}
    words |= {"yy": f"{value:%y}", "am/pm": "AM" if value.hour < 12 else "PM"}

    def filled_in(token: re.Match[str]) -> str:
        code = (token[1] or "").lower()
        if not code or code in words:
            return words.get(code, literal(token[0]))
        is_minutes = code[0] == "m" and ":" in pattern[max(0, token.start() - 1) : token.end() + 1]
        amount = value.minute if is_minutes else numbers.get(code[0], value.year)
        return str(amount).zfill(min(len(code), 2))

    separator = word_table("spreadsheets.yaml")["date_separators"].get(language, "/")
    return DATE_TOKEN.sub(filled_in, re.sub(r"(?i)(?<!\\)(?<!am)/", lambda _: separator, pattern))


def _language_of(pattern: str) -> str:
    """The language that a date format names with a mark such as `[$-407]` or `[$-de-DE]`, or else English."""
    if code := re.search(r"\[\$-([0-9A-Fa-f]{3,8})\]", pattern):
        return locale.windows_locale.get(int(code[1], 16) & 0xFFFF, "en")[:2]
    return name[1] if (name := re.search(r"\[\$-([a-z]{2})", pattern)) else "en"


def _time(seconds: float, pattern: str) -> str:
    """Format a time. A unit in brackets, as in `[m] "min"`, is the total elapsed. Any other wraps like a clock."""
    pattern = "".join(sections_of(pattern)[0])
    fraction = re.search(r"(?i)s\]?\.(0+)", pattern)
    whole, _, part = f"{abs(seconds):.{len(fraction[1]) if fraction else 0}f}".partition(".")
    has_half_days = "am/pm" in pattern.lower()

    def filled_in(token: re.Match[str]) -> str:
        code = (token[1] or token[2] or "").lower()
        if code == "am/pm":
            return "AM" if int(whole) // 3600 % 24 < 12 else "PM"
        if code[:1] not in TIME_UNITS:
            return f".{part}" if code else literal(token[0])
        unit, cycle = TIME_UNITS[code[0]]
        amount = int(whole) // unit if token[1] else int(whole) // unit % cycle
        if has_half_days and code[0] == "h":
            amount = amount % 12 or 12
        return str(amount).zfill(len(code))

    return ("-" if seconds < 0 else "") + TIME_TOKEN.sub(filled_in, pattern).strip()
