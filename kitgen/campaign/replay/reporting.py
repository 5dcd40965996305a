"""Pass on the problems of a log, but only those that an edition may be told of."""

from collections.abc import Iterable
from pathlib import Path

from kitgen.base.problems import Problem, Problems, did_you_mean, suggestion
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.editions import Edition, keepers, player_key
from kitgen.campaign.read.file_kinds import keeper_of
from kitgen.campaign.replay.lost_slashes import lost_slashes
from kitgen.campaign.replay.playing import Replay
from kitgen.campaign.replay.table import Remark, Table

_CODES_THAT_NEVER_QUOTE_THE_LOG = (
    "possible-secret",
    "hidden-name",
    "unclosed-comment",
    "prose-or-event",
    "repeated-key",
    "unnumbered-session",
)


def pass_on_problems(played: Replay, found: Problems, edition: Edition, problems: Problems, *, thorough: bool) -> None:
    """Add to `problems` what the edition may be told of the reading and the replay. Raises InputError on an error."""
    campaign, table = played.campaign, played.table
    remarks = [remark for remark in table.remarks if thorough or remark.problem.code != "omission"]
    report(found, remarks, edition, problems)
    problems.stop_if_failed()
    _check_players(edition, table, campaign.sources, problems)
    for note in found.notes:
        problems.note(None, note)
    for place, reason in campaign.kept_back:
        problems.note(place, f"kept back: {reason}")
    for place, note in (*table.notes, *lost_slashes(table)):
        if not keeper_of(place.file):
            problems.note(place, note)


def report(found: Iterable[Problem], remarks: Iterable[Remark], edition: Edition, problems: Problems) -> None:
    """Pass on the problems that the edition may see. Of an error in another's private file, say only where."""
    for remark in (*map(_as_a_remark, found), *remarks):
        problem = remark.problem
        keeper = keeper_of(problem.place.file)
        if keeper and not edition.sees(keepers(keeper)):
            if problem.severity == "error":
                message = f"this private line has a mistake; its owner can see it with --as {keeper}"
                problems.error(problem.place, "private-file", message)
        elif edition.sees(remark.keepers):
            if spoiler_spans.has_span(problem.message):
                problem = spoiler_spans.resolved(problem, spoilers=edition.spoilers)
            problems.add(problem)
            if not (remark.is_quotable or edition.spoilers):
                problems.confidential.add(problem)


def _as_a_remark(problem: Problem) -> Remark:
    return Remark(problem, is_quotable=problem.code in _CODES_THAT_NEVER_QUOTE_THE_LOG)


def _check_players(edition: Edition, table: Table, sources: Iterable[Path], problems: Problems) -> None:
    """Check that the edition's player exists, and so does everyone who is said to know a hidden line."""
    with_private_files = {player_key(name): name for name in map(keeper_of, sources) if name}
    known = with_private_files | table.players
    if edition.player is not None and player_key(edition.player) not in known:
        hint = suggestion(edition.player, known.values())
        raise ValueError(f'there is no player "{edition.player}"{hint}')
    for name, place in table.named_keepers.items():
        if known and player_key(name) not in known and not keeper_of(place.file):
            hint = did_you_mean(name, known.values())
            problems.warn(place, "unknown-keeper", f'"hidden" here names someone who is not a player{hint}')
