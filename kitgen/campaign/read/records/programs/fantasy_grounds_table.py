"""What a whole log of Fantasy Grounds shows of who is who."""

import re
from collections import Counter
from dataclasses import dataclass

from kitgen.campaign.read.records.messages import RUNNER
from kitgen.campaign.read.records.programs.fantasy_grounds_colours import (
    Colours,
    character_aside,
    colours_of,
    of_table_talk,
)
from kitgen.campaign.read.records.programs.fantasy_grounds_lines import CLASSIC_SPEECH, VOICED, WHISPER, Line

TAG = re.compile(r"\[([A-Z]+)[^\[\]]*\]")
# Tags that say nothing of whose sheet a roll came from.
_ANYONES_TAGS = {"TABLE", "TOWER", "EFFECT", "GM"}
FEWEST_DAYS = 3
# A name has at most so many words, if it is only known from standing before a colon.
LONGEST_NAME = 4
# A GM who always narrates without a name may forget to, up to this often.
MOST_SLIPS = 0.2


@dataclass(frozen=True)
class Table:
    """`names` has all who roll or speak, longest first."""

    colours: Colours
    party: set[str]
    names: tuple[str, ...]
    accounts: set[str]
    # What is written at many starts of the program, with no speaker.
    banners: set[str]
    # Whether the GM tells the story without a name, and keeps the name "GM" for talk at the table.
    runner_has_two_voices: bool

    def actor_of(self, line: Line) -> str:
        """Whose name the line starts with, if anyone's."""
        return next((name for name in self.names if line.text.startswith(f"{name} ")), "")


def table_of(lines: list[Line]) -> Table:
    accounts = {found[1] for line in lines if (found := re.fullmatch(r"'(.+)' connected", line.text))}
    talk = of_table_talk(lines, accounts)
    party = _party_of(lines, talk, accounts)
    colours = colours_of(lines, talk, party, accounts)
    spoken = [line for line in lines if line.colour in colours.speech and not line.dice]
    spoken_by = {(line.speaker, line.colour) for line in spoken if line.speaker[:1].isupper()}
    voices = {name for name, colour in spoken_by if colour in colours.voiced or looks_like_a_name(name)}
    rollers = {line.speaker for line in lines if line.dice}
    names = sorted((rollers | party | voices) - accounts.difference(party) - {""}, key=len, reverse=True)
    turns = Counter(line.speaker for line in spoken if "[" not in line.text)
    has_two_voices = turns[""] > turns[RUNNER] > MOST_SLIPS * turns[""]
    return Table(colours, party, tuple(names), accounts, _banners(lines), has_two_voices)


def _party_of(lines: list[Line], talk: set[str], accounts: set[str]) -> set[str]:
    rolls = [line for line in lines if line.dice]
    rollers = {line.speaker for line in rolls}
    party = {character_aside(line, accounts) for line in lines if line.colour in talk} | _regulars(rolls)
    party |= {found[2].strip() for line in lines if (found := WHISPER.fullmatch(line.text))} & rollers
    # The GM may now and then speak as one of the party, or as one of their own in the wrong colour.
    as_their_own, as_voiced = (
        Counter(line.speaker for line in lines if line.colour == colour and not line.dice)
        for colour in (CLASSIC_SPEECH, VOICED)
    )
    party |= set(as_their_own - as_voiced) & rollers
    with_sheets = {line.speaker for line in rolls if _is_from_a_sheet(line)}
    return party - {RUNNER, "", *(accounts - with_sheets)}


def looks_like_a_name(words: str) -> bool:
    """Narration can have a colon too, as in "And yet: nothing moves" and "INTERIOR - Bridge: all is quiet"."""
    first, *rest = words.split() or [""]
    if "-" in rest or first.endswith(","):
        return False
    return len(rest) < LONGEST_NAME and not first[:1].islower() and not (rest and rest[-1][:1].islower())


def _banners(lines: list[Line]) -> set[str]:
    at_starts = {(line.text, line.day, line.clock) for line in lines if not line.dice and not line.speaker}
    starts = Counter(text for text, _, _ in at_starts)
    return {text for text, count in starts.items() if count >= FEWEST_DAYS}


def _is_from_a_sheet(roll: Line) -> bool:
    return not _ANYONES_TAGS.issuperset(TAG.findall(roll.text))


def _regulars(rolls: list[Line]) -> set[str]:
    """Those who roll from a sheet on many of the days. A monster does so on one or two."""
    from_sheets = {(line.speaker, line.day) for line in rolls if _is_from_a_sheet(line)}
    least = max(FEWEST_DAYS, len({day for _, day in from_sheets}) / 3)
    days = Counter(name for name, _ in from_sheets)
    return {name for name, count in days.items() if count >= least and not name[-1:].isdigit()}
