"""A session and a campaign as one edition sees them. PDF, HTML and Markdown are all made from these."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import Place
from kitgen.base.words import Words
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.story import SessionStory
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.read.settings import Settings
from kitgen.campaign.replay.redaction import redacted
from kitgen.campaign.replay.table import Table

V = TypeVar("V")


@dataclass(frozen=True)
class SessionView(Generic[V]):
    """`state` is the game's view after the session, and `before` its view after the one before."""

    story: SessionStory
    state: V
    before: V | None
    place: Place

    @property
    def label(self) -> int | str:
        """Its number, as it is printed."""
        return self.story.label or self.story.number

    @property
    def stem(self) -> str:
        """The name of its files, such as `session-08` or `session-08-09`."""
        padded = re.sub(r"(?<![.\d])\d+", lambda number: number[0].zfill(2), str(self.label))
        return "session-" + padded.replace("–", "-")


@dataclass(frozen=True)
class CampaignView(Generic[V]):
    """A whole campaign as one edition sees it, and how it is to be written up."""

    title: str
    sessions: Sequence[SessionView[V]]
    paper: Size
    mechanics: bool
    words: Words
    settings: Settings
    # Whether its last session, which is not its only one, has nothing in it yet.
    ends_blank: bool = False

    @property
    def as_played(self) -> "CampaignView[V]":
        """The campaign without a blank last session."""
        return replace(self, sessions=self.sessions[:-1], ends_blank=False) if self.ends_blank else self


class SessionViews:
    """Collects what an edition may see of each session, as a replay reaches that session's end."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._by_number: dict[int, tuple[SessionStory, Any]] = {}

    def note(self, table: Table) -> None:
        """Note the table's latest session. Noting the same session again replaces it."""
        story = table.stories[-1]
        self._by_number[story.number] = redacted(story, self._edition), table.seen_by(self._edition)

    def of(self, campaign: Campaign) -> list[SessionView[Any]]:
        """The sessions that were noted, in order."""
        views: list[SessionView[Any]] = []
        for (story, state), session in zip(self._by_number.values(), campaign.sessions, strict=False):
            before = views[-1].state if views else None
            views.append(SessionView(story, state, before, Place(session.file, 1)))
        return views
