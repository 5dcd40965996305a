"""Dice, as a log writes them: `Kael 1d20+5 = 17 vs 15`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from kitgen.base.problems import quoted
from kitgen.campaign.read.settings import NumberRange

_DICE = r"(?<![^\W\d])(\d{0,3})[dD](\d{1,4}|%|F)(?![a-jm-z])"
_SUM = r"-?\d{1,9}(?: *[+-] *\d{1,9})*"
# The total that some words start with. In `12 / 2` or `1.5` the first number is not it.
_TOTAL = re.compile(rf"(?P<sum>{_SUM})(?!\w| *[-+*/×x] *\d|[.,]\d)(?P<rest>.*)", re.DOTALL)
_AGAINST = r"(?i:(?:\b(?:vs?\b\.?|versus|against)(?: *(?:dc|ac|tn))?|\b(?:dc|ac|tn)|(?P<sign>[≥≤<>])):? *)"
_BEFORE_A_TARGET = re.compile(rf"{_AGAINST}(?=-?\d|{_DICE})")
_STARTS_A_ROLL = re.compile(rf"(?i:{_DICE})|= *-?\d|(?<!\S){_SUM}(?= *$| *=| *{_AGAINST})")
_SPELLINGS = {"−": "-", ">=": "≥", "<=": "≤", "->": "=", "→": "=", "=>": "="}
# Dice and their total. "Roll 2d6 for damage" is prose.
PLAIN_ROLL = rf"(?:\S+ ){{0,3}}{_DICE}[\dd +-]*= *-?\d.*"
MOST_DRAWN = 30


@dataclass(frozen=True)
class Die:
    """One die as it fell."""

    sides: int
    face: int


@dataclass(frozen=True)
class Roll:
    """`sum` is how the total was reached. `against` are the dice that it had to beat, if not a `target`."""

    sum: str = ""
    total: int | None = None
    target: int | None = None
    dice: tuple[Die, ...] = ()
    against: tuple[Die, ...] = ()
    # One of the game's own words, or else "success", "failure", "strong_hit", "weak_hit" or "miss".
    outcome: str = ""
    is_a_match: bool = False
    # The sign between the total and the target, where "vs" would not say the same: "<", "≤" or ">".
    comparison: str = ""
    # Any words that were typed after the numbers.
    remark: str = ""


def roller_and_roll(words: str) -> tuple[str, str]:
    """The words before the dice or the total, and the rest."""
    start = _STARTS_A_ROLL.search(words)
    return (words[: start.start()].strip(), words[start.start() :]) if start else (words, "")


def read_roll(text: str, faces: list[int], outcomes: Mapping[str, NumberRange]) -> Roll:
    """A roll from its sum, total and target. Raises ValueError if the total or the faces cannot be right."""
    roll = _as_written(text)
    formula, _, working = (part.strip() for part in roll.sum.partition("="))
    sides = [_sides(kind) for count, kind in re.findall(_DICE, formula) for _ in range(int(count or 1))]
    modifier, total = _modifier(formula), roll.total
    if faces:
        sides = sides or [6] * len(faces)
        are_possible = all(1 <= face <= most for face, most in zip(faces, sides, strict=False) if most)
        if len(faces) != len(sides) or not are_possible:
            raise ValueError(f"these faces do not fit {formula or 'six-sided dice'}; give one for each die")
        total = sum(faces) + modifier if total is None and modifier is not None else total
    elif len(sides) == 1 and total is not None and modifier is not None:
        face = total - modifier
        if 1 <= face <= sides[0] and (not working or face in _terms(working)):
            faces = [face]
    roll = replace(roll, total=total, dice=tuple(map(Die, sides, faces))[:MOST_DRAWN])
    return replace(roll, outcome=_outcome(roll, outcomes, is_percentile=100 in sides))


def _as_written(text: str) -> Roll:
    """The sum, the total and the target. The total may come before the target or after it."""
    for other_spelling, usual in _SPELLINGS.items():
        text = text.replace(other_spelling, usual)
    against = _BEFORE_A_TARGET.search(text)
    if not against:
        return _sum_and_total(text)
    own, rival = text[: against.start()], text[against.end() :]
    if stated := _TOTAL.match(rival):
        target, rest = sum(_terms(stated["sum"])), stated["rest"].removeprefix("+").strip()
        if rest.startswith("=") and "=" not in own:
            own, rest = f"{own.strip()} {rest}", ""
    elif (opposed := _sum_and_total(rival)).total is not None:
        target, rest = opposed.total, f"({opposed.sum}) {opposed.remark}"
    else:
        return replace(_sum_and_total(own), remark=text[against.start() :])
    roll, sign = _sum_and_total(own), against["sign"] or ""
    return replace(roll, target=target, comparison=sign.replace("≥", ""), remark=f"{roll.remark} {rest}".strip())


def _sum_and_total(text: str) -> Roll:
    """From `1d20+5 = 17`, `1d20+5 17`, `1d20+5 = 12 + 5`, `17` or just `1d20+5`."""
    text = text.strip()
    if "=" not in text and re.fullmatch(_SUM, text):
        text = f"= {text}"
    elif "=" not in text:
        text = re.sub(r"(?<=\d) +(?=\d{1,9}$)", " = ", text)
    written, equals, last = (part.strip() for part in text.rpartition("="))
    if not equals or not re.match(r"-?\d", last):
        return Roll(text)
    total = _TOTAL.match(last)
    if not total:
        raise ValueError(f'{quoted(last)} is not a total; end with a whole number, as in "1d20+5 = 17"')
    terms = _terms(total["sum"])
    if len(terms) > 1:
        written = " = ".join(filter(None, (written, total["sum"])))
    return Roll(written, sum(terms), remark=total["rest"].strip(" ,."))


def _terms(written: str) -> list[int]:
    return [int(term) for term in re.findall(r"[+-]?\d{1,9}", written.replace(" ", ""))]


def _outcome(roll: Roll, outcomes: Mapping[str, NumberRange], *, is_percentile: bool) -> str:
    if roll.total is None:
        return ""
    if roll.target is None:
        return next((name for name, span in outcomes.items() if roll.total in span), "")
    # Some games roll under a target and others over it, so neither d100 nor "less than" says who won.
    if is_percentile or roll.comparison in ("<", "≤"):
        return ""
    needed = roll.target + 1 if roll.comparison == ">" else roll.target
    return "success" if roll.total >= needed else "failure"


def _sides(kind: str) -> int:
    """A Fudge die has no number of sides that its face must be within."""
    return {"%": 100, "F": 0}[kind] if kind in "%F" else int(kind)


def _modifier(written: str) -> int | None:
    """What is added to the dice, or None if the sum is more than dice and numbers added up."""
    rest = re.sub(rf"(?:^|\+){_DICE}", "", written.replace(" ", ""))
    return sum(map(int, re.findall(r"[+-]\d+", rest))) if re.fullmatch(r"(?:[+-]\d{1,9})*", rest) else None


def against_challenge(score: int, challenge: tuple[int, int], written: str = "", action: int | None = None) -> Roll:
    """An Ironsworn roll: a score of at most 10 must beat each of two ten-sided dice."""
    score = min(10, score)
    return Roll(
        sum=written,
        total=score,
        dice=(Die(6, action),) if action else (),
        against=tuple(Die(10, face) for face in challenge),
        outcome=("miss", "weak_hit", "strong_hit")[sum(score > face for face in challenge)],
        is_a_match=challenge[0] == challenge[1],
    )
