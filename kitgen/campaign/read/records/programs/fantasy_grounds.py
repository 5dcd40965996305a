"""Fantasy Grounds' `chatlog.html`. Only a line's colour gives its kind, and each theme has its own colours."""

import re
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from kitgen.base.word_tables import word_table
from kitgen.campaign.read.dates import settled
from kitgen.campaign.read.records.messages import RUNNER, Chat, Kind, Message, Rolled, within_the_limit
from kitgen.campaign.read.records.programs.fantasy_grounds_colours import character_aside
from kitgen.campaign.read.records.programs.fantasy_grounds_lines import (
    CLASSIC_SPEECH,
    PUBLISHER,
    SAID,
    TRANSLATION,
    WHISPER,
    Line,
    read_lines,
)
from kitgen.campaign.read.records.programs.fantasy_grounds_table import TAG, Table, looks_like_a_name, table_of
from kitgen.campaign.read.records.programs.markup import as_markdown, plain

PROGRAM = "Fantasy Grounds"
_DICE = re.compile(r"(.*\d) = (-?\d+)")
# In words. The first is surely story, and the second is story though the GM says it as themself.
SHORTEST_NARRATION, SHORTEST_IN_THE_WRONG_VOICE = 3, 25
_STEPS = {"ATTACK": "attack", "DAMAGE": "damage", "SAVE": "save", "INIT": "initiative", "DEATH": "death save"}
# What a roll came to, as in "[Hard success]", and advice such as "(Spend 10 luck to succeed.)".
_OUTCOME = re.compile(r"(?i)\[([a-z ]*\b(?:success|fail|failure|fumble))!?\]")
_ADVICE = re.compile(r" ?\([^()]*\.\)")


class _Said(NamedTuple):
    """A line in its parts. Narration has only words."""

    words: str
    name: str = ""
    mood: str = ""
    tongue: str = ""


class _Read(NamedTuple):
    """What a line is taken for."""

    kind: Kind
    name: str = ""
    text: str = ""
    known_to: frozenset[str] | None = None
    rolls: tuple[Rolled, ...] = ()


def read_chatlog(file: Path) -> Chat:
    lines = read_lines(file)
    table, written = table_of(lines), list(dict.fromkeys(line.day for line in lines))
    days = dict(zip(written, settled(written, must_choose=True), strict=True))
    chat = Chat(file, PROGRAM, runners={RUNNER}, hides_rolls_unmarked=True)
    chat.title = file.parent.name if (file.parent / "db.xml").is_file() else ""
    chat.characters = {name: name for name in table.party}
    chat.messages = within_the_limit((_message(line, _time_of(line, days), table) for line in lines), file)
    # A whisper that the GM gets is written as "Name: words", just as speech is.
    speech, whispers = table.colours.speech, table.colours.whispers
    spoken_in = Counter(line.colour for line in lines if line.colour in speech and line.speaker in table.party)
    is_classic = spoken_in[CLASSIC_SPEECH] >= spoken_in.total() / 2
    if spoken_in.keys() & whispers if whispers else not is_classic:
        chat.needs_review = "in this log's colours, a player's whisper to the GM cannot be told from their speech"
    return chat


def _time_of(line: Line, days: dict[str, str]) -> datetime | None:
    """Only each start of the program has a time."""
    try:
        return datetime.fromisoformat(days[line.day]).replace(hour=line.clock[0], minute=line.clock[1], tzinfo=UTC)
    except ValueError:
        return None


def _message(line: Line, time: datetime | None, table: Table) -> Message:
    said = _parts_of(line, table)
    read = _by_its_marks(line, said, table) or _by_its_colour(line, said, table)
    name = plain(read.name)
    is_an_account = name in table.accounts and name not in table.party
    account = name if name in table.party or is_an_account else RUNNER
    character = "" if is_an_account or name == RUNNER else name
    return Message(line.number, read.kind, time, account, character, as_markdown(read.text), read.rolls, read.known_to)


def _parts_of(line: Line, table: Table) -> _Said:
    found = SAID.fullmatch(line.text)
    if not found:
        return _Said(line.text)
    said = _Said(found[4], found[1].strip(), (found[2] or "").strip(), found[3] or "")
    is_known = said.name in table.names or said.name in table.accounts
    is_marked_as_speech = bool(said.tongue) or line.colour in table.colours.voiced | table.colours.whispers
    return said if is_known or is_marked_as_speech or looks_like_a_name(said.name) else _Said(line.text)


def _by_its_marks(line: Line, said: _Said, table: Table) -> _Read | None:
    """A whisper, a roll, words in another tongue and a notice can be told in any colour."""
    if whisper := WHISPER.fullmatch(line.text):
        return _Read(Kind.UNMARKED, whisper[1], whisper[3], frozenset([whisper[1].strip(), whisper[2].strip()]))
    if dice := _DICE.fullmatch(line.dice):
        is_hidden = bool({"TOWER", "GM"}.intersection(TAG.findall(line.text)))
        return _Read(Kind.ROLL, said.name, "", frozenset() if is_hidden else None, (_rolled(dice, said.words),))
    if line.colour in table.colours.talk or character_aside(line, table.accounts) in table.party:
        return _Read(Kind.TABLE_TALK)
    if said.tongue:
        return _Read(Kind.SPEECH, said.name, said.words.removeprefix(TRANSLATION), frozenset([said.name]))
    if line.dice or "[" in line.text[:60] or "->" in line.text or PUBLISHER in line.text:
        return _Read(Kind.SYSTEM)
    # An extension's banner has several lines, and may start with a name and a colon.
    may_be_a_notice = not said.name or line.colour in table.colours.emotes or "\n" in line.text
    return _Read(Kind.SYSTEM) if may_be_a_notice and _is_a_notice(line, table) else None


def _is_a_notice(line: Line, table: Table) -> bool:
    is_a_banner = line.text in table.banners and not table.actor_of(line)
    return is_a_banner or any(re.search(notice, line.text) for notice in word_table("records.yaml")["notices"])


def _by_its_colour(line: Line, said: _Said, table: Table) -> _Read:
    colours = table.colours
    if said.name in table.party and line.colour in (colours.system | colours.whispers) - colours.speech:
        # A whisper to the GM.
        return _Read(Kind.UNMARKED, said.name, said.words, frozenset([said.name]))
    if line.colour in colours.system:
        return _Read(Kind.SYSTEM)
    if line.colour in colours.emotes:
        return _emote(line, said, table)
    if line.colour not in colours.speech:
        return _Read(Kind.UNKNOWN, said.name or table.actor_of(line), said.words)
    return _in_speech(line, said, table)


def _in_speech(line: Line, said: _Said, table: Table) -> _Read:
    length = len(said.words.split())
    if not said.name and (actor := table.actor_of(line)):
        return _Read(Kind.ACTION, actor, _named_once(actor, line.text))
    if not (said.name or said.mood) and length >= SHORTEST_NARRATION:
        return _Read(Kind.ACTION, "", said.words)
    if said.name == RUNNER and table.runner_has_two_voices and length < SHORTEST_IN_THE_WRONG_VOICE:
        return _Read(Kind.TABLE_TALK)
    words = f"*({said.mood})* {said.words}" if said.mood and said.mood not in table.accounts else said.words
    return _Read(Kind.UNMARKED if said.name in ("", RUNNER) else Kind.SPEECH, said.name, words)


def _emote(line: Line, said: _Said, table: Table) -> _Read:
    """Extensions write their notices in this colour too, so an action needs someone who is known."""
    if said.name in table.names and said.name != RUNNER:
        return _Read(Kind.ACTION, said.name, _named_once(said.name, f"{said.name} {said.words}"))
    actor = table.actor_of(line)
    return _Read(Kind.ACTION, actor, _named_once(actor, line.text)) if actor else _Read(Kind.SYSTEM)


def _named_once(actor: str, deed: str) -> str:
    """The program puts the name before an action, even if the player has typed it."""
    typed = deed.removeprefix(f"{actor} ")
    return typed if typed.startswith(f"{actor.split()[0]} ") else deed


def _rolled(dice: re.Match[str], label: str) -> Rolled:
    """From "[ATTACK (M)] Rapier [ADV]" and "1g20+5 = 17". A die that has a colour has that for its letter."""
    formula = re.sub(r"(?<![a-z])[gpr](?=\d)", "d", dice[1])
    step = next((_STEPS[tag] for tag in TAG.findall(label) if tag in _STEPS), "")
    words = re.sub(r"\[[^\[\]]*\]|[+-]\d+,?", "", _ADVICE.sub("", label)).strip(" =")
    purpose = plain(f"{words.rstrip(', ')} {step}")
    purpose = ", ".join(filter(None, (purpose, *map(str.lower, _OUTCOME.findall(label)[:1]))))
    return Rolled(formula, int(dice[2]), purpose=purpose[:1].upper() + purpose[1:])
