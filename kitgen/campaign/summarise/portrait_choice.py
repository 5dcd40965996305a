"""Choose a face or an emblem for each person, so that no face is like an earlier one in the campaign."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from kitgen.campaign.replay.world.views import Likeness, Portrayed
from kitgen.campaign.summarise.views import SessionView
from kitgen.render.art import emblems, portraits

MOST_TRIED = 8
_look_of = lru_cache(maxsize=4096)(emblems.look_of)


class PortraitChooser:
    """Templates call this as `likeness_of(person)`."""

    def __init__(self, sessions: Sequence[SessionView[Any]]) -> None:
        self._sessions = sessions

    def __call__(self, person: Portrayed) -> Likeness:
        likeness = person.likeness
        look = _look(person)
        return replace(likeness, look=look, seed=self._seeds.get((likeness.seed, look), likeness.seed))

    @cached_property
    def _seeds(self) -> dict[tuple[str, str], str]:
        """The seed to draw each person from. Earlier people choose first. Hidden ones go last, to affect no one."""
        people = [person for session in self._sessions for person in (*session.state.leads, *session.state.npcs)]
        people.sort(key=lambda person: getattr(person, "hidden", False))
        seeds: dict[tuple[str, str], str] = {}
        outlines: Counter[tuple[str, ...]] = Counter()
        for seed, look in dict.fromkeys((person.likeness.seed, _look(person)) for person in people):
            seeds[seed, look] = _least_like(seed, look, outlines)
            outline = portraits.outline(seeds[seed, look], look)
            outlines.update((outline, outline[:1]))
        return seeds


def _look(person: Portrayed) -> str:
    return person.likeness.look or _look_of(person.likeness.seed, getattr(person, "thing", ""))


def _least_like(seed: str, look: str, outlines: Counter[tuple[str, ...]]) -> str:
    """The first variant of a seed whose head is new, or else the one whose outline has been used least."""
    uses = {}
    for variant in (seed, *(f"{seed}/{number}" for number in range(1, MOST_TRIED))):
        outline = portraits.outline(variant, look)
        uses[variant] = outlines[outline], outlines[outline[:1]]
        if not any(uses[variant]):
            break
    return min(uses, key=uses.__getitem__)
