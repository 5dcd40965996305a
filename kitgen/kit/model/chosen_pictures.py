"""`chosen-pictures.yaml`, beside `kit.yaml`: the picture that each card was given, so that it keeps it."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from kitgen.base.bundled import CONTENT
from kitgen.base.output.atomic_writes import write_all
from kitgen.base.problems import Problems, refusal, suggestion
from kitgen.base.reading.files import read_data
from kitgen.base.reading.paths import is_within
from kitgen.base.reading.text import read_text
from kitgen.base.reading.values import Record, Text
from kitgen.render.art import icons
from kitgen.render.art.grounds import GROUNDS
from kitgen.render.art.subjects import PATTERN, Choice

FILE = "chosen-pictures.yaml"
NONE = "none"
HEADING = """\
# The picture that kitgen chose for each card. A card keeps its picture for as long as its line is here.
# To change one, write another icon's name from game-icons.net or phosphoricons.com, or "pattern", or "none".
# "+" adds a small second icon, and "on" names the ground. Delete a line, and kitgen chooses again.
"""
_CHOICE = re.compile(r"(?P<motif>[^+]+?)(?:\s*\+\s*(?P<second>.+?))?(?:\s+on\s+(?P<ground>\w+))?")


def key_for(name: str) -> str:
    """What a card's line is found by, whatever its capitals and spaces."""
    return " ".join(name.casefold().split())


def read_choices(folders: Iterable[Path], problems: Problems) -> dict[str, Text]:
    """The lines of the file in each folder, by `key_for`. Those in the first folder win."""
    lines: dict[str, Text] = {}
    for path in reversed([folder / FILE for folder in folders]):
        if not (path.is_file() and is_within(path, [path.parent]) and _has_lines(path)):
            continue
        written = read_data(path, problems)
        if not isinstance(written, Record):
            raise refusal(written.place, "wrong-structure", 'expected lines such as "Longbow: bow-arrow"')
        for name, choice in written.items():
            if not isinstance(choice, Text):
                raise refusal(choice.place, "wrong-structure", "expected the name of one icon")
            lines[key_for(name)] = choice
    return lines


def _has_lines(path: Path) -> bool:
    return any(line.strip() and not line.lstrip().startswith("#") for line in read_text(path).splitlines())


def choice_from(line: Text) -> Choice:
    """Read a choice such as `dragon-head + flame on mountains`."""
    parts = _CHOICE.fullmatch(" ".join(line.lower().split()))
    if parts is None:
        raise refusal(line.place, "bad-value", f'expected the name of an icon, "{PATTERN}" or "{NONE}"')
    ground = parts["ground"] or ""
    if ground and ground not in GROUNDS:
        raise refusal(line.place, "bad-value", f'unknown ground "{ground}"{suggestion(ground, GROUNDS)}')
    try:
        motif = parts["motif"] if parts["motif"] in (PATTERN, NONE) else icons.known_icon(parts["motif"])
        return Choice(motif, icons.known_icon(parts["second"]) if parts["second"] else "", ground)
    except ValueError as error:
        raise refusal(line.place, "bad-value", str(error)) from None


def _line_for(name: str, choice: Choice) -> str:
    second, ground = choice.second and f" + {choice.second}", choice.ground and f" on {choice.ground}"
    is_plain = re.fullmatch(r"[^\W_][\w '’.-]*", name)
    return f"{name if is_plain else json.dumps(name, ensure_ascii=False)}: {choice.motif}{second}{ground}\n"


def with_choices(folder: Path, choices: Mapping[str, Choice]) -> bytes:
    """The file's content with a line for each of these cards: in place of its old one, or else at the end."""
    path = folder / FILE
    lines = (read_text(path) if path.is_file() else HEADING).rstrip("\n").split("\n")
    known = read_choices([folder], Problems())
    for name, choice in choices.items():
        line = _line_for(" ".join(name.split()), choice).rstrip("\n")
        if key_for(name) in known and (number := known[key_for(name)].place.line):
            lines[number - 1] = line
        else:
            lines.append(line)
    return ("\n".join(lines) + "\n").encode()


def can_keep_choices(folder: Path) -> bool:
    """Whether a kit's folder is the user's to write in."""
    return not folder.is_relative_to(CONTENT) and os.access(folder, os.W_OK)


def keep_choices(folder: Path, choices: Mapping[str, Choice]) -> None:
    """Add new choices to a kit's file."""
    write_all({folder / FILE: with_choices(folder, choices)})
