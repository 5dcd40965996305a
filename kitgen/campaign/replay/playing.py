"""Replaying a campaign that has been read and screened."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from kitgen.base.problems import Problems
from kitgen.campaign.marks.hidden_names import HiddenName
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.events import HEADING
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.replay.hidden_name_lines import without_hidden_names
from kitgen.campaign.replay.session_loop import Moment, play_sessions
from kitgen.campaign.replay.table import Table

SessionHook = Callable[[Table], None]


@dataclass(frozen=True)
class Replay:
    """A campaign as it was played, without the lines that name a hidden person, and its table afterwards."""

    campaign: Campaign
    table: Table


def replay(
    campaign: Campaign,
    new_table: Callable[[], Table],
    edition: Edition,
    found: Problems,
    until: Moment | None = None,
    after_session: SessionHook | None = None,
) -> Replay:
    """Play a campaign onto a new table.

    Only playing it tells who is hidden. So if a public line then turns out to name a hidden person, the campaign is
    played once more without that line.
    """

    def play(played: Campaign, table: Table) -> None:
        play_sessions(played, table, edition, until, after_session)
        table.record.hidden_names += _hidden_in_private_sessions(played, table)

    table = new_table()
    play(campaign, table)
    if censored := without_hidden_names(campaign, table, found):
        campaign, table = censored, new_table()
        table.record.has_spoiler_spans = True
        play(campaign, table)
    _ask_about_emptied_sessions(campaign, table, found)
    return Replay(campaign, table)


def _ask_about_emptied_sessions(campaign: Campaign, table: Table, problems: Problems) -> None:
    """If every word of a session has been withheld as doubtful, ask the user whether its file is public."""
    with_public_words = {event.place.file for event, _ in table.record.in_the_open if event.verb != HEADING}
    in_doubt = {kept.place.file: kept.place for kept in reversed(table.record.kept_back) if kept.event.is_in_doubt}
    for session in campaign.sessions:
        is_emptied = session.file in in_doubt and session.file not in with_public_words
        if is_emptied and not (session.is_private or campaign.vault.privacy.is_vouched_for(session.file)):
            reason = "all of it is in doubt, so it would be empty (if this line is public, add <!-- public --> to it)"
            with problems.collecting():
                raise campaign.vault.privacy.question(session.file, in_doubt[session.file], reason)


def _hidden_in_private_sessions(campaign: Campaign, table: Table) -> Iterator[HiddenName]:
    """A session that is not played can still hide someone, unless the table has met them."""
    for event in campaign.left_out:
        if event.verb in table.INTRODUCTIONS and event.is_marked_hidden and not table.speaker(event.words).id:
            yield HiddenName(event.words, event.place, frozenset(), since=(0, 0))
