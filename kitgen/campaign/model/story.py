"""The story that a replay tells: sessions of scenes of beats. Every format of write-up is made from this."""

import re
from dataclasses import dataclass, field

from kitgen.base.problems import Place
from kitgen.campaign.model.editions import Keepers
from kitgen.campaign.model.note_words import any_note_word

_AFTER_THE_KIND_OF_PLACE = re.compile(rf"(?<=\w)(?:,| (?:{any_note_word('place_prepositions')}) )")


@dataclass(frozen=True, slots=True)
class Mention:
    """A person as they were called at the time. `id` is empty for someone the log does not know."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened. `about` is whatever more the game has to say of it."""

    kind: str
    place: Place
    text: str = ""
    who: Mention | None = None
    whom: Mention | None = None
    detail: str = ""
    about: object = None
    keepers: Keepers = None
    # An id on the page, if an index may lead to it.
    anchor: str = ""

    @property
    def is_secret(self) -> bool:
        return self.keepers is not None


@dataclass(frozen=True)
class Staging:
    """What a scene can be `about`: its kind, where it is, and who is there. A game may add to this."""

    kind: str = ""
    cast: tuple[Mention, ...] = ()
    place: str = ""
    weather: str = ""

    @property
    def setting(self) -> str:
        """The words of `place` that say what kind of place it is: "bank" in "A bank on Market Street"."""
        words = _AFTER_THE_KIND_OF_PLACE.split(self.place)[0].split()
        # A word with a capital is part of a name, as in "Mountain View Cemetery", unless it is the last.
        return " ".join([*(word for word in words[:-1] if word.islower()), *words[-1:]])

    @property
    def named(self) -> tuple[Mention, ...]:
        """Everyone whom the scene is about."""
        return self.cast

    @property
    def present(self) -> tuple[Mention, ...]:
        """Those of them who are in it."""
        return self.named


@dataclass
class Scene:
    """The beats under one heading. Scene 0 is whatever comes before a session's first."""

    number: int
    title: str = ""
    beats: list[Beat] = field(default_factory=list)
    about: object = None


@dataclass
class SessionStory:
    """The story of one session."""

    number: int
    title: str
    date: str
    scenes: list[Scene]
    # What it is called, if not by its number.
    label: str = ""
