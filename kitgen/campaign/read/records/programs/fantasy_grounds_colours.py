"""What each colour means in a log of Fantasy Grounds. The GM may change the theme, and so all of them, in mid-log."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from kitgen.campaign.read.records.messages import RUNNER
from kitgen.campaign.read.records.programs.fantasy_grounds_lines import (
    EMOTES,
    PUBLISHER,
    SAID,
    SPEECH,
    TABLE_TALK,
    VOICED,
    WHISPER,
    Line,
)

# The colour of the GM's voices has so many speakers, and at most this share of its lines are the party's or the GM's.
FEWEST_VOICES, MOST_OF_OTHERS = 3, 0.1


@dataclass(frozen=True)
class Colours:
    """`speech` has the `voiced` colours too, which are for those whom the GM speaks as."""

    system: set[str]
    talk: set[str]
    whispers: set[str]
    speech: set[str]
    voiced: set[str]
    emotes: set[str]


def of_the_system(lines: list[Line]) -> set[str]:
    return {line.colour for line in lines if line.dice} - set(SPEECH)


def character_aside(line: Line, accounts: Collection[str]) -> str:
    """Whose player says this out of character, as in "ana (Wren): …", if anyone's."""
    said = None if line.dice else SAID.fullmatch(line.text)
    return said[2] if said and said[2] and said[1].strip() in ("", *accounts) else ""


def of_table_talk(lines: list[Line], accounts: Collection[str]) -> set[str]:
    """A stray line of that form proves nothing, if characters speak in the same colour."""
    asides = [(line.colour, name) for line in lines if (name := character_aside(line, accounts))]
    characters = {name for _, name in asides}
    as_players = Counter(colour for colour, _ in asides)
    as_characters = Counter(line.colour for line in lines if line.speaker in characters)
    return {TABLE_TALK} | set(as_players - as_characters) - of_the_system(lines) - set(SPEECH)


def colours_of(lines: list[Line], talk: set[str], party: set[str], accounts: set[str]) -> Colours:
    system = of_the_system(lines)
    # Someone may type an arrow in plain speech, so one line in a colour proves nothing.
    sent = Counter(line.colour for line in lines if WHISPER.fullmatch(line.text))
    whispers = {colour for colour, count in sent.items() if count > 1 or count == sent.total() or colour in system}
    speech = set(SPEECH)
    for theme in _by_theme(lines):
        spoken = Counter(line.colour for line in theme if line.speaker in party and line.colour not in system | talk)
        speech |= {colour for colour, _ in spoken.most_common(1)}
    taken = system | talk | whispers | speech
    # The rules announce themselves in the colour of actions.
    emotes = {EMOTES} | {line.colour for line in lines if PUBLISHER in line.text and not line.speaker} - taken
    voiced = {VOICED} | _of_voices(lines, {RUNNER, *party, *accounts}) - taken - emotes
    return Colours(system, talk, whispers, speech | voiced, voiced, emotes)


def _by_theme(lines: list[Line]) -> list[list[Line]]:
    """The lines that are not rolls. A theme is known by its colour for rolls, and lasts until the next start."""
    of_a_start = {(line.day, line.clock): line.colour for line in lines if line.dice}
    themes, theme = defaultdict(list), next(iter(of_a_start.values()), "")
    for line in lines:
        theme = of_a_start.get((line.day, line.clock), theme)
        if not line.dice:
            themes[theme].append(line)
    return list(themes.values())


def _of_voices(lines: list[Line], others: set[str]) -> set[str]:
    speakers: dict[str, Counter[str]] = defaultdict(Counter)
    for line in lines:
        speakers[line.colour]["" if line.speaker in others else line.speaker] += 1
    return {
        colour
        for colour, said in speakers.items()
        if len(said.keys() - {""}) >= FEWEST_VOICES and said[""] <= MOST_OF_OTHERS * said.total()
    }
