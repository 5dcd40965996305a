"""Reading a change to a tracker: `hp -7`, `hp = 12`, `alarm 3/6`, `hp 24 -> 18`, `gold +1,250 gp`."""

import re
from dataclasses import replace

from kitgen.campaign.any_game.scores.trackers import Change

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9})"
_AMOUNT = re.compile(rf"(?P<sign>->|[+-]=?|=|(?<!\S)) ?(?P<number>-?{_NUMBER})(?: ?/ ?(?P<most>{_NUMBER}))?$")
_SPELLINGS = (("[−–]", "-"), (r"→|=>|(?<=\d )to(?= -?\d)", "->"), (r"(?<=\d) of (?=\d)", "/"))
# A name that ends like this is really the start of a sum, as in `hp 24-6 = 18` or `hp -3 -2`.
_ENDS_IN_A_SUM = re.compile(r"(?:[-+*/=<>]|(?<!\S)(?:[-+=]|\d+[-+*/.,])[\d+*/.,-]*)$")


def read_change(words: str) -> Change | None:
    """None unless the words end in one whole amount, which a unit may follow. The change's name may be empty."""
    text = " ".join(words.split())
    for other_spelling, usual in _SPELLINGS:
        text = re.sub(other_spelling, usual, text)
    rest, _, last_word = text.rpartition(" ")
    text, unit = (rest, last_word) if last_word.isalpha() else (text, "")
    change = _last_amount(text)
    if change is None or "->" in change.name or _ENDS_IN_A_SUM.search(change.name):
        return None
    # `Goblin 1 hp` lacks its number. It does not set "Goblin" to 1.
    is_a_numbered_name = unit and text == f"{change.name} {change.value}" and change.name.istitle()
    return None if is_a_numbered_name else replace(change, unit=unit)


def _last_amount(text: str) -> Change | None:
    amount = _AMOUNT.search(text)
    if not amount:
        return None
    name, sign, number = text[: amount.start()].strip(), amount["sign"], _whole(amount["number"])
    most = _whole(amount["most"]) if amount["most"] else None
    if sign == "->" and "->" not in name and (earlier := _last_amount(name)) and earlier.value is not None:
        return Change(earlier.name, value=number, most=earlier.most if most is None else most, before=earlier.value)
    if sign in ("", "=", "->"):
        return Change(name, value=number, most=most)
    signed = -number if sign.startswith("-") else number
    is_a_standing_below_zero = sign == "-" and most is not None
    return Change(name, value=signed, most=most) if is_a_standing_below_zero else Change(name, signed, most=most)


def _whole(digits: str) -> int:
    return int(digits.replace(",", ""))
