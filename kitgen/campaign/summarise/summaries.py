"""A session arranged for telling: its scenes, its passages and its cast."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar, Generic, Self, TypeVar

from kitgen.campaign.model.events import COVER, DIALOGUE, PICTURE, PROSE, RECAP
from kitgen.campaign.model.story import Beat, Scene, Staging
from kitgen.campaign.replay.world.views import PeopledView, Portrayed
from kitgen.campaign.summarise.views import SessionView

V = TypeVar("V", bound=PeopledView)
# With more people than this, a first session's cast is only those who appear in it.
MOST_INTRODUCED = 12
MOST_RECALLED, FEWEST_MARKED_WORDS = 4, 4
_HIGHLIGHT = re.compile(r"==(?=\S)([^=]+)(?<=\S)==")


@dataclass(frozen=True)
class Passage:
    """A run of beats: of the story itself, or of asides about the game."""

    is_aside: bool
    beats: list[Beat]


@dataclass(frozen=True)
class Badge:
    """A change in a scene, or `count` of one kind. `beat` is the last of them."""

    beat: Beat
    count: int = 1


@dataclass(frozen=True)
class SceneSummary:
    """A scene, ready to print. `people` are the keys of those who appear in it.

    `passages` has all its beats. The same beats are also divided among `picture`, which heads it, `story` and `badges`.
    """

    number: int
    title: str
    staging: Staging
    passages: list[Passage]
    people: set[str]
    picture: Beat | None
    story: list[Passage]
    badges: list[Badge]

    @property
    def anchor(self) -> str:
        return f"scene-{self.number}"

    @property
    def has_words(self) -> bool:
        return any(beat.kind in (PROSE, DIALOGUE) for passage in self.passages for beat in passage.beats)


class SessionSummary(Generic[V]):
    """One session, as templates get it in `issue`. A game extends this with what its own templates need.

    `people` and `leads` are as the story first shows them, so that the cast list gives away no later twist.
    """

    # The kinds of beat that are told as part of the story. Any other is an aside about the game.
    TOLD: ClassVar[frozenset[str]] = frozenset(
        (PROSE, DIALOGUE, PICTURE, "secret", "reveal", "unveiled", "same", "rename", "end")
    )
    # At set-up these fill the cast list, and would only be said twice.
    SETTING_UP: ClassVar[frozenset[str]] = frozenset(("npc", "link"))
    # What the next session's "Previously" recalls.
    RECALLED: ClassVar[tuple[str, ...]] = ("reveal", "unveiled", "same", "rename")
    # What it also recalls, if there are few of those.
    ALSO_RECALLED: ClassVar[tuple[str, ...]] = ("npc",)
    # The changes that become a badge each, and those that share one with the rest of their kind.
    BADGED: ClassVar[frozenset[str]] = frozenset(("npc", "link", "relink", "unlink"))
    COUNTED: ClassVar[frozenset[str]] = frozenset()
    # The kinds of beat whose `who` is in the scene, and not just spoken of.
    PRESENT_IN: ClassVar[frozenset[str]] = frozenset((DIALOGUE, "npc", "unveiled", "reveal", "rename", "same"))
    UNSTAGED: ClassVar[Staging] = Staging()

    def __init__(self, session: SessionView[V], previous: Self | None, *, mechanics: bool) -> None:
        story = session.story
        self.number, self.title, self.date, self.stem = session.label, story.title, story.date, session.stem
        self.state, self.previous = session.state, previous
        self._session, self._mechanics = session, mechanics
        self.people_now = {person.key: person for person in (*self.state.leads, *self.state.npcs)}
        self.people_now |= {
            old: self.people_now[new] for old, new in self.state.merged.items() if new in self.people_now
        }
        self.people = self.people_now | self._as_they_seemed()
        self.leads = [self.people[lead.key] for lead in self.state.leads]
        self.scenes = [told for told in map(self._summarised, story.scenes) if told.passages or told.staging.named]

    def _as_they_seemed(self) -> dict[str, Portrayed]:
        """Those who get a new name in this session, or turn out to be someone else, as they were before it happens."""
        found: dict[str, Portrayed] = {}
        for beat in reversed(self.beats("rename", "same")):
            if beat.who and (person := self.state.merged_people.get(beat.who.id) or self.people_now.get(beat.who.id)):
                found[beat.who.id] = replace(person, name=beat.who.name)  # type: ignore[type-var]
        return found

    def is_setting_up(self, scene: Scene, staging: Staging) -> bool:
        """Whether a scene only introduces the campaign."""
        return self.previous is None and not scene.number

    def variant(self, beat: Beat) -> str:
        """Which form of its kind's sentence tells a beat. With no such form, the plain one does."""
        return beat.detail

    def _summarised(self, scene: Scene) -> SceneSummary:
        staging = scene.about if isinstance(scene.about, Staging) else self.UNSTAGED
        is_setup = self.is_setting_up(scene, staging)
        beats = [
            beat for beat in scene.beats if self._is_shown(beat) and not (is_setup and beat.kind in self.SETTING_UP)
        ]
        picture = beats[0] if scene.number and beats and beats[0].kind == PICTURE and not beats[0].is_secret else None
        story = self._passages([beat for beat in beats if beat is not picture and not self.is_badged(beat)])
        named = [*staging.present, *(beat.who for beat in beats if beat.kind == DIALOGUE)]
        if not is_setup:
            named += [beat.who for beat in scene.beats if beat.kind in self.PRESENT_IN]
        people = {mention.id for mention in named if mention and mention.id}
        badges = self.badges([beat for beat in beats if self.is_badged(beat)])
        return SceneSummary(scene.number, scene.title, staging, self._passages(beats), people, picture, story, badges)

    def _passages(self, beats: Sequence[Beat]) -> list[Passage]:
        return [Passage(aside, list(run)) for aside, run in groupby(beats, lambda beat: beat.kind not in self.TOLD)]

    def is_badged(self, beat: Beat) -> bool:
        """Whether a beat goes into its scene's badges. What is secret is always written out."""
        return beat.kind in self.BADGED | self.COUNTED and not beat.is_secret

    def badges(self, beats: Sequence[Beat]) -> list[Badge]:
        """A scene's changes, totalled."""
        counts = Counter(beat.kind for beat in beats)
        lasts = {beat.kind: beat for beat in beats if beat.kind in self.COUNTED}
        listed = [Badge(beat) for beat in beats if beat.kind not in self.COUNTED]
        return listed + [Badge(beat, counts[kind]) for kind, beat in lasts.items()]

    def _is_shown(self, beat: Beat) -> bool:
        if beat.kind in (RECAP, COVER):
            return False
        return (self._mechanics or beat.kind in self.TOLD) and (bool(beat.text) or beat.kind != "end")

    @property
    def recap(self) -> str:
        """The session in a few words, if the log has them."""
        return " ".join(beat.text for beat in self.beats(RECAP))

    @cached_property
    def marked(self) -> list[str]:
        """The highlighted passages of its prose that are long enough to say something."""
        found = (
            highlight for beat in self.beats(PROSE) if not beat.is_secret for highlight in _HIGHLIGHT.findall(beat.text)
        )
        return [" ".join(highlight.split()) for highlight in found if len(highlight.split()) >= FEWEST_MARKED_WORDS]

    @property
    def recalled(self) -> list[Beat]:
        """What changed most, for when there is no recap and no marked line."""
        told = [beat for beat in self.beats(*self.RECALLED) if not beat.is_secret]
        also = [beat for beat in self.beats(*self.ALSO_RECALLED) if not beat.is_secret]
        chosen = [*also, *told][-MOST_RECALLED:]
        return [beat for beat in self.beats(*self.RECALLED, *self.ALSO_RECALLED) if beat in chosen]

    @property
    def own_picture(self) -> Beat | None:
        """Its cover, or else the first picture in it."""
        return self.cover or next((beat for beat in self.beats(PICTURE) if not beat.is_secret), None)

    @property
    def cover(self) -> Beat | None:
        """The picture that the log gives for the session, if any."""
        return next(iter(self.beats(COVER)), None)

    def beats(self, *kinds: str) -> list[Beat]:
        """The session's beats of these kinds, whether or not they are printed."""
        return [beat for scene in self._session.story.scenes for beat in scene.beats if beat.kind in kinds]

    def is_lead(self, key: str) -> bool:
        """Whether this is the key of a player's own character."""
        return any(self.people.get(key) is lead for lead in self.leads)

    @cached_property
    def cast(self) -> list[Portrayed]:
        """The NPCs who appear; in a first session that has few, all of them."""
        appearing = {self.people[key].key for scene in self.scenes for key in scene.people if key in self.people}
        is_first = self.previous is None and len(self.state.npcs) <= MOST_INTRODUCED
        unmasked = [
            person for person in self.state.merged_people if self.people.get(person) is not self.people_now.get(person)
        ]
        keys = [*(npc.key for npc in self.state.npcs), *unmasked]
        return [self.people[key] for key in keys if key in appearing or is_first]

    @cached_property
    def billed(self) -> set[str]:
        """The keys of everyone in the cast list."""
        return {person.key for person in (*self.state.leads, *self.cast)}

    @cached_property
    def newcomers(self) -> list[Portrayed]:
        """Those of the cast whom no earlier cast list has."""
        seen, earlier = set[str](), self.previous
        while earlier:
            seen, earlier = seen | earlier.billed, earlier.previous
        return [person for person in (*self.leads, *self.cast) if person.key not in seen]

    @property
    def regulars(self) -> list[Portrayed]:
        """The rest of the cast."""
        new = {person.key for person in self.newcomers}
        return [person for person in (*self.leads, *self.cast) if person.key not in new]


@dataclass(frozen=True)
class Appearance:
    """A scene that someone is in. Templates know its session as `issue`."""

    issue: SessionSummary[Any]
    scene: SceneSummary


def appearances(summaries: Sequence[SessionSummary[Any]]) -> dict[str, list[Appearance]]:
    """Each person's scenes, by the key that they have in the end."""
    people = summaries[-1].people_now
    found: dict[str, list[Appearance]] = {person.key: [] for person in people.values()}
    for summary in summaries:
        for scene in summary.scenes:
            for key in {people[person].key for person in scene.people if person in people}:
                found[key].append(Appearance(summary, scene))
    return found
