"""The lines of Fantasy Grounds' `chatlog.html`, each with its colour and its day."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from html import unescape
from pathlib import Path
from typing import NamedTuple

from kitgen.campaign.read.records.messages import is_the_common_tongue
from kitgen.campaign.read.records.programs.streams import damaged, opened

_START = re.compile(r"<b>(?:Session|Chat log) started at (\S+) / (\d\d?):(\d\d)")
_LINE = re.compile(r'<font color="#*(\w+)">(.*)</font>\s*(?:\[([^\]]*)\])?\s*<br ?/?>\s*', re.DOTALL)
# "Wren: …", "Wren (softly): …", "Wren [Elvish]: …", and out of character "ana (Wren): …".
SAID = re.compile(r"([^:\[\]()]{0,50}?):? ?(?:\(([^:]*)\)|\[([^\]:]*)\])?: (.*)", re.DOTALL)
WHISPER = re.compile(r"([^:\[\]]{0,50}?) ?-> ([^:\[\]]{1,50}): (.*)", re.DOTALL)
# The colours that the program comes with.
CLASSIC_SPEECH, VOICED, TABLE_TALK, EMOTES = "261A12", "000066", "005500", "880000"
SPEECH = (CLASSIC_SPEECH, "000000", VOICED)
# A difference in red, green or blue, out of 255.
UNSEEN = 4
TRANSLATION = "[Translation]"
# It is in the banner of the rules, which a player can also post by dragging it.
PUBLISHER = "Smiteworks USA"


class Line(NamedTuple):
    number: int
    day: str
    clock: tuple[int, int]
    colour: str
    text: str
    dice: str

    @property
    def speaker(self) -> str:
        said = SAID.fullmatch(self.text)
        return said[1].strip() if said else ""


def read_lines(file: Path) -> list[Line]:
    """Raises InputError if the file is damaged."""
    return list(map(_untagged_if_all_understand, _without_echoes(list(_lines(file)))))


def _lines(file: Path) -> Iterator[Line]:
    day, clock, held, first = "", (0, 0), "", 0
    with opened(file) as text:
        for number, typed in enumerate(text, 1):
            if held and "<font" in typed:
                raise damaged(file, first)
            if start := _START.search(typed):
                day, clock = start[1], (int(start[2]), int(start[3]))
            elif held or "<font" in typed:
                held, first = held + typed, first if held else number
                if line := _LINE.search(held):
                    words = unescape(line[2]).replace("\\r", "\n").replace("\xa0", " ")
                    yield Line(first, day, clock, _usual(line[1].upper()), words, line[3] or "")
                    held = ""
    if held:
        raise damaged(file, first)


@lru_cache(maxsize=256)
def _usual(colour: str) -> str:
    """Versions and extensions differ in the colour of speech, by less than anyone can see."""
    with suppress(ValueError):
        shades = zip(bytes.fromhex(colour), bytes.fromhex(CLASSIC_SPEECH), strict=True)
        if all(abs(own - usual) <= UNSEEN for own, usual in shades):
            return CLASSIC_SPEECH
    return colour


def _without_echoes(lines: list[Line]) -> list[Line]:
    """Words in another tongue are written twice: with their speaker, and then bare, just as narration is."""
    echoes = set()
    for index, line in enumerate(lines[:-1]):
        _, is_translated, words = line.text.partition(TRANSLATION)
        is_before_its_hearers = any(later.text.startswith("[understood by") for later in lines[index + 2 : index + 3])
        if is_translated and (lines[index + 1].text.strip() == words.strip() or is_before_its_hearers):
            echoes.add(index + 1)
    return [line for index, line in enumerate(lines) if index not in echoes]


def _untagged_if_all_understand(line: Line) -> Line:
    said = SAID.fullmatch(line.text)
    if not (said and is_the_common_tongue(said[3] or "")):
        return line
    return line._replace(text=f"{said[1]}: {said[4].removeprefix(TRANSLATION).strip()}")
