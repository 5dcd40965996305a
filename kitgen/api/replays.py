"""Replaying a log."""

import json
from collections.abc import Callable
from pathlib import Path

from kitgen.api.results import PathLike, Result
from kitgen.games import part_of
from kitgen.journal.campaigns import load_campaign
from kitgen.journal.editions import Edition
from kitgen.journal.events import PICTURE, Campaign
from kitgen.journal.replay import Moment, check_player, fold, report
from kitgen.journal.table import Table
from kitgen.kit.bundled import bundled_campaigns, bundled_kits
from kitgen.kit.finding import find_kit
from kitgen.kit.loading import Kit, load_kit
from kitgen.reading.problems import InputError, Place, Problems, refusal


def _played_with(campaign: Campaign, kit: PathLike | None) -> Kit:
    problems = Problems()
    loaded = load_kit(find_kit(kit) if kit else bundled_kits()[campaign.game], problems)
    problems.stop_if_failed()
    if loaded.game != campaign.game:
        raise refusal(Place(loaded.file), f'the log needs a kit with "game: {campaign.game}"')
    return loaded


def replayed(
    log: PathLike,
    edition: Edition,
    problems: Problems,
    *,
    at: str | None = None,
    thorough: bool = False,
    kit: PathLike | None = None,
    each_session: Callable[[Table], None] | None = None,
) -> tuple[Campaign, Table]:
    until, found = None if at is None else Moment.parse(at), Problems()
    try:
        campaign = load_campaign(log if Path(log).exists() else bundled_campaigns().get(str(log), log), found)
    except InputError as error:
        report([*found, *error.problems], (), edition, problems)
        raise InputError(problems) from None
    game = part_of(campaign.game, "log.table", Place(campaign.folder))
    table: Table = game.new_table(lambda: _played_with(campaign, kit))
    fold(campaign, table, until, each_session)
    report(found, [each for each in table.remarks if thorough or not each.is_omission], edition, problems)
    problems.stop_if_failed()
    check_player(edition, table, campaign.sources)
    return campaign, table


def replay(
    log: PathLike,
    *,
    at: str | None = None,
    player: str | None = None,
    spoilers: bool = False,
    kit: PathLike | None = None,
    strict: bool = False,
) -> Result:
    """Replay a session or a campaign. The result's `data` is the state, as `kitgen state` prints it."""
    edition, problems = Edition(player, spoilers), Problems()
    campaign, table = replayed(log, edition, problems, at=at, kit=kit)
    problems.stop_if_failed(strict=strict)
    state = {"game": campaign.game, "campaign": campaign.title, **table.view(edition).as_json()}
    return Result(warnings=tuple(problems), data=json.loads(json.dumps(state)))


def check_log(
    log: PathLike, edition: Edition, problems: Problems, *, thorough: bool, kit: PathLike | None = None
) -> None:
    campaign, table = replayed(log, edition, problems, thorough=thorough, kit=kit)
    for beat in (beat for chapter in table.chapters for scene in chapter.scenes for beat in scene.beats):
        if beat.kind == PICTURE and edition.sees(beat.keepers):
            from kitgen.journal.gallery import Gallery

            with problems.collecting():
                Gallery(campaign.folder).embedded(beat.detail, beat.place)
