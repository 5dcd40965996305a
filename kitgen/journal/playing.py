"""Replaying a log."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from kitgen.journal.campaign import Campaign
from kitgen.journal.choices import NO_CHOICES, Choices
from kitgen.journal.editions import Edition
from kitgen.journal.events import HEADING
from kitgen.journal.finding import find_log
from kitgen.journal.loading import load_campaign
from kitgen.journal.lost_slashes import lost_slashes
from kitgen.journal.replay import Moment, check_players, fold, report
from kitgen.journal.secrecy.hidden_names import HiddenName
from kitgen.journal.secrecy.naming import without_hidden_names
from kitgen.journal.secrecy.slips import Screen
from kitgen.journal.session_files import keeper_of
from kitgen.journal.table import Table
from kitgen.kit.bundled import bundled_kits
from kitgen.kit.finding import find_kit
from kitgen.kit.kits import Kit
from kitgen.kit.loading import empty_kit, load_kit
from kitgen.plugins.registry import find_game
from kitgen.reading.files import locate, read_data
from kitgen.reading.problems import InputError, Place, Problems, refusal
from kitgen.results import PathLike


def kit_for(campaign: Campaign, kit: PathLike | None, problems: Problems) -> Kit:
    """The kit named, or else the one that comes with the campaign's game, with the campaign's own words."""
    file = find_kit(kit) if kit else bundled_kits().get(campaign.game)
    loaded = load_kit(file, problems) if file else empty_kit(campaign.game)
    if name := campaign.settings.words:
        loaded.sources.append(path := locate(name, [name.place.file.parent]))
        loaded.words = loaded.words.replaced_by(read_data(path, problems))
    return loaded


def _played_with(campaign: Campaign, kit: PathLike | None) -> Kit:
    problems = Problems()
    loaded = kit_for(campaign, kit, problems)
    problems.stop_if_failed()
    if loaded.game != campaign.game:
        raise refusal(Place(loaded.file), "wrong-game", f'the log needs a kit with "game: {campaign.game}"')
    return loaded


def replayed(
    log: PathLike,
    edition: Edition,
    problems: Problems,
    *,
    until: Moment | None = None,
    thorough: bool = False,
    kit: PathLike | None = None,
    choices: Choices = NO_CHOICES,
    each_session: Callable[[Table], None] | None = None,
) -> tuple[Campaign, Table]:
    """Read a log and play it onto its game's table. Raises InputError if it has errors."""
    found = Problems()
    try:
        campaign = load_campaign(find_log(log), found, spoilers=edition.spoilers, choices=choices)
    except InputError as error:
        report([*found, *error.problems], (), edition, problems)
        raise InputError(problems) from None
    game, played_with = find_game(campaign.game, Place(campaign.folder)), cache(partial(_played_with, campaign, kit))

    def play(played: Campaign, table: Table) -> None:
        fold(played, table, edition, until, each_session)
        table.record.hidden_names += _hidden_in_private_sessions(played, table)

    table = game.new_table(played_with)
    campaign = _screened(campaign, table, found)
    play(campaign, table)
    if censored := without_hidden_names(campaign, table, found):
        campaign, table = censored, game.new_table(played_with)
        table.record.has_veils = True
        play(campaign, table)
    _ask_about_emptied_sessions(campaign, table, found)
    report(found, [each for each in table.remarks if thorough or each.problem.code != "omission"], edition, problems)
    problems.stop_if_failed()
    check_players(edition, table, campaign.sources, problems)
    for note in found.notes:
        problems.note(None, note)
    for place, reason in campaign.kept_back:
        problems.note(place, f"kept back: {reason}")
    for place, note in (*table.notes, *lost_slashes(table)):
        if not keeper_of(place.file):
            problems.note(place, note)
    return campaign, table


def _screened(campaign: Campaign, table: Table, problems: Problems) -> Campaign:
    events = [event for session in campaign.sessions for event in session.events]
    screen = Screen.of(events, table.INTRODUCTIONS, table.SECRET_KEYS)
    sessions = (
        each if each.is_private else replace(each, events=screen.screened(each.events, problems))
        for each in campaign.sessions
    )
    return replace(campaign, sessions=tuple(sessions))


def _ask_about_emptied_sessions(campaign: Campaign, table: Table, problems: Problems) -> None:
    """If doubts have taken every word of a session, they are really a doubt about its whole file."""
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
