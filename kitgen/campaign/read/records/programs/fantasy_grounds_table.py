"""What a whole log of Fantasy Grounds shows: which colours are which, and who is who."""

import re
from collections import Counter
from dataclasses import dataclass

from kitgen.campaign.read.records.messages import RUNNER
from kitgen.campaign.read.records.programs.fantasy_grounds_lines import (
    CLASSIC_SPEECH,
    SAID,
    SPEECH,
    TABLE_TALK,
    VOICED,
    WHISPER,
    Line,
)

TAG = re.compile(r"\[([A-Z]+)[^\[\]]*\]")
# Tags that say nothing of whose sheet a roll came from.
_ANYONES_TAGS = {"TABLE", "TOWER", "EFFECT", "GM"}
FEWEST_DAYS = 3
# A name has at most so many words, if it is only known from standing before a colon.
LONGEST_NAME = 4


@dataclass(frozen=True)
class Table:
    """The first four are colours. `names` has all who roll or speak, longest first."""

    system: set[str]
    talk: set[str]
    speech: set[str]
    whispers: set[str]
    party: set[str]
    names: tuple[str, ...]
    accounts: set[str]
    # What is written at many starts of the program, with no speaker.
    banners: set[str]

    def actor_of(self, line: Line) -> str:
        """Whose name the line starts with, if anyone's."""
        return next((name for name in self.names if line.text.startswith(f"{name} ")), "")


def table_of(lines: list[Line]) -> Table:
    rolls = [line for line in lines if line.dice]
    system = {line.colour for line in rolls} - set(SPEECH)
    accounts = {found[1] for line in lines if (found := re.fullmatch(r"'(.+)' connected", line.text))}
    rollers = {line.speaker for line in rolls}
    said = [(line, found) for line in lines if not line.dice and (found := SAID.fullmatch(line.text))]
    asides = [(line.colour, found[2]) for line, found in said if found[2] and found[1].strip() in {"", *accounts}]
    talk = {TABLE_TALK} | {colour for colour, _ in asides if colour not in (*system, *SPEECH)}
    whispers = [(line.colour, found[2].strip()) for line in lines if (found := WHISPER.fullmatch(line.text))]
    party = {name for colour, name in asides if colour in talk} | _regulars(rolls)
    party |= {name for _, name in whispers if name in rollers}
    party |= {line.speaker for line, _ in said if line.colour == CLASSIC_SPEECH and line.speaker in rollers}
    with_sheets = {line.speaker for line in rolls if _is_from_a_sheet(line)}
    party -= {RUNNER, "", *(accounts - with_sheets)}
    spoken = Counter(line.colour for line, _ in said if line.speaker in party and line.colour not in system | talk)
    speech = {*SPEECH, *(colour for colour, _ in spoken.most_common(1))}
    # Someone may type an arrow in plain speech, so one line in a colour proves nothing.
    sent = Counter(colour for colour, _ in whispers)
    whispered = {colour for colour, count in sent.items() if count > 1 or count == sent.total()}
    spoken_by = (
        (line.speaker, line.colour) for line, _ in said if line.colour in speech and line.speaker[:1].isupper()
    )
    voices = {name for name, colour in spoken_by if colour == VOICED or looks_like_a_name(name)}
    names = sorted((rollers | party | voices) - accounts.difference(party) - {""}, key=len, reverse=True)
    return Table(system, talk, speech, whispered, party, tuple(names), accounts, _banners(lines))


def looks_like_a_name(words: str) -> bool:
    """Narration can have a colon too, as in "And yet: nothing moves"."""
    first, *rest = words.split() or [""]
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
