"""Chats that are plain text: Foundry's "Export Chat Log", and Roll20's chat pasted into a file.

Neither shows for sure what was whispered, so both need to be reviewed.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from kitgen.base.reading.text import read_text
from kitgen.base.word_tables import word_table
from kitgen.campaign.read.dates import settled
from kitgen.campaign.read.records.messages import Chat, Kind, Message, Rolled, within_the_limit
from kitgen.campaign.read.records.programs.markup import as_markdown, plain
from kitgen.campaign.read.records.programs.roll20 import typed_roll
from kitgen.campaign.read.records.programs.roll20_names import Sender, sender_of
from kitgen.campaign.read.records.programs.streams import damaged

STAMP = re.compile(
    r"\[(?P<day>[^\]\n]+?),? (?P<hour>\d\d?)[:.](?P<minute>\d\d)[:.\d]*\s?(?P<half>[AaPp])?[^\]\n]{0,4}\] (?P<name>.+)"
)
_RULE = "-" * 27
_FOUNDRY_ROLL = re.compile(r"(?P<formula>[^=]*\dd\d[^=]*) = .* = (?P<total>-?\d+(?:\.\d+)?)")
_LABEL = re.compile(r"(\((?:From|To) .{1,60}?\)|[^\W\d_][^:\n]{0,40}):\s*(.*)")
_TYPED_ROLL = re.compile(r"rolling ([^\n]*)\n(.*?)=\s*(-?\d+)", re.DOTALL)
# A sheet's roll: its total, perhaps a second one, and on the next line its label with the modifier.
_SHEETS_ROLL = re.compile(r"(?m)^(-?\d+)(?:\.\d+)?(?: +\d+)?\n(?:.*\n)??([^\W\d].*?) ?\([+-]?[\d.]+\)$")
# What Roll20 writes for a deleted message, and a sheet's card that an editor has made a table.
_NOT_SAID = re.compile(r"(?m)This message has been hidden\.|^\|(?!\|).*\| *$")
_OUT_OF_CHARACTER = re.compile(r"(?i)\booc\b|\(\(")
FEWEST_PLAYED = 2


def times_of(stamps: list[re.Match[str]]) -> list[datetime | None]:
    """The moments of some matches of `STAMP`. Whether a day or a month comes first is decided from them all."""
    written = list(dict.fromkeys(stamp["day"] for stamp in stamps))
    days = dict(zip(written, settled(written, must_choose=True), strict=True))

    def time_of(stamp: re.Match[str]) -> datetime | None:
        hour = int(stamp["hour"])
        hour = hour % 12 + 12 * (stamp["half"] in "Pp") if stamp["half"] else hour
        try:
            return datetime.fromisoformat(f"{days[stamp['day']]}T{hour:02}:{stamp['minute']}").replace(tzinfo=UTC)
        except ValueError:
            return None

    return list(map(time_of, stamps))


def read_foundry_text(file: Path) -> Chat:
    chat = Chat(file, "Foundry", needs_review="Foundry's text has the whispers in it, and does not mark them")
    blocks, line = [], 1
    for block in read_text(file).split(f"\n{_RULE}"):
        first_line = line + block.count("\n", 0, len(block) - len(block.lstrip()))
        heading, _, body = block.strip().partition("\n")
        if stamp := STAMP.fullmatch(heading.strip()):
            blocks.append((first_line, stamp, body))
        elif heading:
            raise damaged(file, first_line)
        line += block.count("\n") + 1
    times = times_of([stamp for _, stamp, _ in blocks])
    for (line, stamp, body), time in zip(blocks, times, strict=True):
        rolls = tuple(
            Rolled(roll["formula"], float(roll["total"]), purpose=plain(body.partition("\n")[0]))
            for roll in map(_FOUNDRY_ROLL.fullmatch, body.split("\n"))
            if roll
        )
        # Nothing tells an account from a character, so every name is taken for an account.
        kind, text = (Kind.ROLL, "") if rolls else (Kind.SPEECH, as_markdown(body))
        chat.messages.append(Message(line, kind, time, plain(stamp["name"]), text=text, rolls=rolls))
    return chat


def read_roll20_text(file: Path) -> Chat:
    chat = Chat(file, "Roll20", needs_review="in pasted text, nothing shows where a whisper ends")
    text = _NOT_SAID.sub("", read_text(file).replace("\xa0", " "))
    chat.messages = _with_extras(within_the_limit(_pasted(text.split("\n"), chat), file))
    return chat


def _with_extras(messages: list[Message]) -> list[Message]:
    """A character who never rolls and never speaks out of character is one whom the GM voices, if others do."""
    asides = Counter(one.character for one in messages if _OUT_OF_CHARACTER.search(one.text))
    # The GM may slip once, and say something of their own in another's name.
    played = {one.character for one in messages if one.character and (one.rolls or asides[one.character] > 1)}
    if len(played) < FEWEST_PLAYED:
        return messages
    return [replace(one, account="") if one.character and one.character not in played else one for one in messages]


def _pasted(lines: list[str], chat: Chat) -> Iterator[Message]:
    labels = [_LABEL.fullmatch(line.strip()) for line in lines]
    speakers = _speakers([label for label in labels if label])
    labels = [label if label and (label[1] in speakers or label[1].startswith("(")) else None for label in labels]
    # An action has an empty line before it, and starts with its doer's name.
    doer = re.compile(f"({'|'.join(map(re.escape, sorted(speakers, key=len, reverse=True))) or '(?!)'}) (.+)")
    actions = {
        at: found
        for at, line in enumerate(lines)
        if at and not (labels[at] or lines[at - 1].strip()) and (found := doer.fullmatch(line.strip()))
    }
    starts = [at for at, label in enumerate(labels) if label or at in actions]
    for start, end in zip([0, *starts], [*starts, len(lines)], strict=True):
        label = labels[start] or actions.get(start)
        sender = sender_of(label[1]) if label else Sender()
        if sender.is_the_runner:
            chat.runners.add(sender.account)
        body = [label[2], *lines[start + 1 : end]] if label else lines[start:end]
        if start in actions:
            yield Message(start + 1, Kind.ACTION, None, sender.account, sender.character, as_markdown(body[0]))
            body[0] = ""
        if start < end:
            yield from _in_a_run("\n".join(line.strip() for line in body), start + 1, sender)


def _speakers(labels: list[re.Match[str]]) -> set[str]:
    """The labels that are names. "Casting Time: 1 action" is not, as it never stands alone or before a roll."""
    uses = Counter(label[1] for label in labels)
    sure = {label[1] for label in labels if not label[2] or label[2].startswith("rolling ")}
    sayings = Counter(name for name, _ in {(label[1], label[2]) for label in labels if len(label[2].split()) > 5})
    on_cards = set(word_table("records.yaml")["on_cards"].split())
    names = (name for name in uses if not on_cards.issuperset(name.casefold().split()))
    return {name for name in names if len(name.split()) < 5 and (name in sure or sayings[name] > 2)}


def _in_a_run(text: str, line: int, sender: Sender) -> Iterator[Message]:
    """One speaker's lines. What follows a roll or an empty first line is a sheet's, up to the next name."""

    def message(kind: Kind, at: int, words: str = "", *rolls: Rolled) -> Message:
        own_line = line + text.count("\n", 0, at)
        return Message(own_line, kind, None, sender.account, sender.character, words, rolls, sender.known_to)

    found = [
        (roll.start(), typed_roll(roll[1], int(roll[3]), _faces(roll[1], roll[2])))
        for roll in _TYPED_ROLL.finditer(text)
    ]
    rest = _TYPED_ROLL.sub(lambda roll: "\n" * len(roll[0]), text)
    found += [
        (roll.start(), Rolled("", int(roll[1]), purpose=roll[2].capitalize())) for roll in _SHEETS_ROLL.finditer(rest)
    ]
    first_number = re.search(r"(?m)^\d+\b[\d .+]*$", rest)
    said = "" if text.startswith("\n") else rest[: first_number.start() if first_number else None]
    if said.strip():
        yield message(Kind.SPEECH if sender.character else Kind.UNMARKED, 0, as_markdown(said))
    elif not found:
        yield message(Kind.CARD, 0)
    for at, roll in sorted(found, key=lambda placed: placed[0]):
        yield message(Kind.ROLL, at, "", roll)


def _faces(formula: str, working: str) -> tuple[tuple[int, int], ...]:
    """Each die's face has a line of its own."""
    kinds = set(re.findall(r"d(\d+)", formula))
    faces = re.findall(r"(?m)^\d+$", working)
    return tuple((int(*kinds), int(face)) for face in faces) if len(kinds) == 1 else ()
