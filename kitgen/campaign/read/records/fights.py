"""Condense a long run of rolls to its turning points."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from kitgen.base.word_tables import word_table
from kitgen.campaign.read.records.messages import Message, Rolled

# A run of more rolls than this is condensed.
MOST_ROLLS = 8
# It ends after this many other lines in a row.
LULL = 10
# A roll belongs with words that are this many lines from it, or fewer.
NEAR = 6
MOST_OF_A_KIND = 2
# What the rules may say of a roll, whatever its dice are.
_CALLED_OUT = re.compile(r", (?:critical|fumble)")


@dataclass(frozen=True)
class Run:
    """Rolls that follow closely, by their places among a session's messages. Only those that are `kept` are told."""

    rolls: list[int]
    kept: set[int]
    is_a_fight: bool


@cache
def _pattern(step: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b(?:{'|'.join(word_table('records.yaml')['fights'][step].split())})")


@lru_cache(maxsize=4096)
def step_of(purpose: str) -> str:
    """What part of a fight a roll is, such as "attack". It may be none."""
    return next((step for step in word_table("records.yaml")["fights"] if _pattern(step).search(purpose)), "")


def long_runs(messages: Sequence[Message], places: Sequence[int]) -> Iterator[Run]:
    """The long runs among the messages at these places. Each message has one roll at most."""
    for rolls in _runs(messages, places):
        if len(rolls) > MOST_ROLLS:
            by_place = {place: messages[place].rolls[0] for place in rolls}
            blows = sum(step_of(roll.purpose) in ("attack", "damage") for roll in by_place.values())
            yield Run(rolls, _turning_points(by_place), is_a_fight=blows > len(rolls) / 4)


def _runs(messages: Sequence[Message], places: Sequence[int]) -> Iterator[list[int]]:
    run, lull, has_blows, has_paused = list[int](), 0, False, False
    for at, place in enumerate(places):
        nearby = (messages[other] for other in places[max(0, at - NEAR) : at + NEAR + 1])
        if not _is_routine(messages[place], nearby):
            lull, has_paused = lull + 1, True
            continue
        step = step_of(messages[place].rolls[0].purpose)
        is_another_fight = step == "initiative" and has_blows and has_paused
        if lull >= LULL or is_another_fight:
            yield run
            run, has_blows = [], False
        run.append(place)
        lull, has_blows, has_paused = 0, has_blows or step in ("attack", "damage"), not step
    yield run


def _is_routine(message: Message, nearby: Iterable[Message]) -> bool:
    """A draw from a table is always told. So is a roll with a purpose outside a fight, if words give it a meaning."""
    if not message.rolls or message.rolls[0].result:
        return False
    purpose = message.rolls[0].purpose
    return not purpose or bool(step_of(purpose)) or not any(other.text for other in nearby)


def _natural(roll: Rolled) -> int:
    """The face of a roll's one twenty-sided die, or else 0."""
    faces = [face for sides, face in roll.dice if sides == 20]
    return faces[0] if len(faces) == 1 else 0


def _turning_points(rolls: dict[int, Rolled]) -> set[int]:
    """The first blow and the last, the hardest, the best and worst of the dice, and anyone's brush with death."""

    def of(*steps: str) -> list[int]:
        return [place for place, roll in rolls.items() if step_of(roll.purpose) in steps]

    tests = of("attack", "save", "") or list(rolls)
    harm = of("damage") or [place for place in of("") if not _natural(rolls[place])] or of("attack")
    hardest = sorted(harm, key=lambda place: -rolls[place].total)
    best, worst = ([place for place in tests if _natural(rolls[place]) == face] for face in (20, 1))
    called_out = [place for place, roll in rolls.items() if _CALLED_OUT.search(roll.purpose)]
    kinds = hardest, best, worst[:1], called_out, of("death")[::-1]
    return {
        (of("attack") or tests)[0],
        (of("damage") or tests)[-1],
        *(place for kind in kinds for place in kind[:MOST_OF_A_KIND]),
    }
