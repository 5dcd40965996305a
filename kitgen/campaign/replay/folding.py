"""The replay: a fold of events into a table, and what an edition is told of it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen.base.problems import Problem, Problems, did_you_mean, suggestion
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.editions import Edition, keepers, player_key
from kitgen.campaign.model.story import SessionStory
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.read.file_kinds import keeper_of
from kitgen.campaign.replay.referee import Referee
from kitgen.campaign.replay.table import Remark, Table


@dataclass(frozen=True, order=True)
class Moment:
    """The end of a scene, or of a whole session."""

    session: int
    scene: float = float("inf")

    @property
    def is_within_a_session(self) -> bool:
        return self.scene < float("inf")

    @classmethod
    def parse(cls, text: str) -> "Moment":
        """From `2` or `2.3`."""
        found = re.fullmatch(r"(\d{1,4})(?:[.:](\d{1,5}))?", text.strip())
        if not found:
            raise ValueError(f'"{text}" is not a moment; write 2 for the end of session 2, or 2.3 for its third scene')
        return cls(int(found[1]), int(found[2])) if found[2] else cls(int(found[1]))


# The messages of these never quote the log.
WORDLESS = (
    "possible-secret",
    "hidden-name",
    "unclosed-comment",
    "prose-or-event",
    "repeated-key",
    "unnumbered-session",
)


def fold(
    campaign: Campaign,
    table: Table,
    edition: Edition,
    until: Moment | None = None,
    each_session: Callable[[Table], None] | None = None,
) -> None:
    """Play a campaign onto an empty table. The campaign itself is never changed."""
    if until and until.session not in [session.number for session in campaign.sessions]:
        raise ValueError(f"the log has no session {until.session}")
    referee, private = Referee(table, edition), sorted(campaign.private)
    table.open_campaign(campaign)
    for session in campaign.sessions:
        table.open_session(session)
        referee.start_session()
        while private and private[0] <= session.number:
            for event in campaign.private[private.pop(0)]:
                referee.play(event)
        for event in session.events:
            if until and table.starts_scene(event) and Moment(session.number, table.scene.number) >= until:
                table.close_scene()
                return
            referee.play(event)
        if until and until.session == session.number and table.scene.number < until.scene < float("inf"):
            raise ValueError(f"session {session.number} has only {table.scene.number} scenes")
        table.close_session(session)
        if each_session:
            each_session(table)
        if until and until.session == session.number:
            return
    if campaign.is_whole:
        referee.give_up_waiting()


def report(found: Iterable[Problem], remarks: Iterable[Remark], edition: Edition, problems: Problems) -> None:
    """Pass on the problems that the edition may see. Of an error in another's private file, say only where."""
    of_the_files = (Remark(each, is_quotable=each.code in WORDLESS) for each in found)
    for remark in (*of_the_files, *remarks):
        problem = remark.problem
        keeper = keeper_of(problem.place.file)
        if keeper and not edition.sees(keepers(keeper)):
            if problem.severity == "error":
                message = f"this private line has a mistake; its owner can see it with --as {keeper}"
                problems.error(problem.place, "private-file", message)
        elif edition.sees(remark.keepers):
            problem = (
                spoiler_spans.resolved(problem, spoilers=edition.spoilers)
                if spoiler_spans.has_span(problem.message)
                else problem
            )
            problems.add(problem)
            if not (remark.is_quotable or edition.spoilers):
                problems.confidential.add(problem)


def check_players(edition: Edition, table: Table, sources: Iterable[Path], problems: Problems) -> None:
    """Check that the edition's player exists, and that so does each one who is said to know a hidden line."""
    known = {**{player_key(name): name for name in map(keeper_of, sources) if name}, **table.players}
    if edition.player is not None and player_key(edition.player) not in known:
        raise ValueError(f'there is no player "{edition.player}"{suggestion(edition.player, known.values())}')
    for name, place in table.named_keepers.items():
        if known and player_key(name) not in known and not keeper_of(place.file):
            message = f'"hidden" here names someone who is not a player{did_you_mean(name, known.values())}'
            problems.warn(place, "unknown-keeper", message)


def redacted(story: SessionStory, edition: Edition) -> SessionStory:
    """A session's story with only what the edition may see."""
    scenes = [
        replace(scene, beats=[beat for beat in scene.beats if edition.sees(beat.keepers)]) for scene in story.scenes
    ]
    story = replace(story, scenes=[scene for scene in scenes if scene.number or scene.beats])
    story = spoiler_spans.resolved(story, spoilers=edition.spoilers)
    for scene in story.scenes:
        scene.title = _unless_gone(scene.title)
        scene.beats = [beat for beat in scene.beats if beat.text != spoiler_spans.GAP or beat.about]
    return replace(story, title=_unless_gone(story.title))


def _unless_gone(text: str) -> str:
    return "" if text == spoiler_spans.GAP else text
