"""A spreadsheet's value and its number format, to the text that the cell shows."""

import datetime
import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

DIGITS = re.compile(r"(?P<whole>[0#?,]*[0#?])(?:\.(?P<places>[0#?]+))?")
FRACTION = re.compile(r"(?P<whole>[0#] )?[#?]+/(?:(?P<fixed>[1-9]\d*)|(?P<free>[#?]+))")
# Quoted text, an escaped letter, a currency, what only colours or pads the cell, a number's shape, any other letter.
TOKEN = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|[0#?](?:[\d#?,./]|E[+-]| \?)*)|(.)'
)
DATE_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|(d+|m+|y+)', re.IGNORECASE)
# The short date is shown in the order of whoever opens the file, which the file does not record.
LOCAL_DATE = "mm-dd-yy"


def shown(value: object, pattern: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return _date(value, pattern)
    if isinstance(value, datetime.time):
        value = datetime.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, datetime.timedelta):
        return _time(round(value.total_seconds()), pattern.lower())
    if isinstance(value, int | float):
        return _number(value, pattern)
    return unicodedata.normalize("NFC", re.sub(r"(?:_x000D_|\r)\n?", "\n", str(value)).strip())


def _date(value: datetime.datetime, pattern: str) -> str:
    if pattern == LOCAL_DATE or re.search("[hHs]", re.sub(r'"[^"]*"|\[[^\]]*\]', "", pattern)):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    codes = {"dd": "%d", "ddd": "%a", "dddd": "%A", "mm": "%m", "mmm": "%b", "mmmm": "%B", "yy": "%y"}
    parts = {"d": str(value.day), "m": str(value.month)} | {key: format(value, code) for key, code in codes.items()}
    return DATE_TOKEN.sub(
        lambda found: parts.get(found[3].lower()[:4], str(value.year)) if found[3] else found[1] or found[2] or "",
        pattern.partition(";")[0],
    )


def _time(seconds: int, pattern: str) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if "h" not in pattern:
        return f"{seconds // 60:0{pattern.count('m')}}:{seconds % 60:02}"
    half_day = ""
    if "am/pm" in pattern:
        hours, half_day = hours % 12 or 12, " AM" if hours < 12 else " PM"
    return f"{hours:0{pattern.count('h')}}:{minutes:02}" + f":{seconds % 60:02}" * ("ss" in pattern) + half_day


def _number(value: float, pattern: str) -> str:
    sections = pattern.split(";")
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens = TOKEN.findall(sections[index])
    # Conditions, and digits dealt out in groups as in a telephone number, are left unformatted.
    if "@" in sections[index] or re.search(r"\[[<>=]", pattern) or sum(bool(each[3]) for each in tokens) > 1:
        return f"{value:.15g}"
    amount = abs(value) * (100 if any(each[4] == "%" for each in tokens) else 1)
    text = "".join(_digits(amount, each[3]) if each[3] else "".join(each) for each in tokens)
    return "-" * (value < 0 and not index) + text.strip()


def _digits(amount: float, shape: str) -> str:
    if parts := FRACTION.fullmatch(shape):
        whole = int(amount) if parts["whole"] else 0
        rest = Fraction(amount - whole).limit_denominator(10 ** len(parts["free"] or "????") - 1)
        under = int(parts["fixed"] or rest.denominator)
        over = round(rest * under)
        if parts["whole"] and over in (0, under):
            return str(whole + over // under)
        return f"{whole or ''} {over}/{under}".strip()
    if not (parts := DIGITS.fullmatch(shape)):
        return f"{amount:.15g}"
    places = parts["places"] or ""
    with localcontext(rounding=ROUND_HALF_UP):
        rounded = f"{Decimal(f'{amount:.15g}'):{',' * (',' in parts['whole'])}.{len(places)}f}"
    units, _, decimals = rounded.partition(".")
    decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
    return units.zfill(parts["whole"].count("0")) + f".{decimals}" * bool(decimals)
