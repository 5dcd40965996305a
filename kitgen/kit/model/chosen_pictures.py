"""`chosen-pictures.yaml`, beside `kit.yaml`: the picture that each card was given, so that it keeps it."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from kitgen.base.bundled import CONTENT
from kitgen.base.editing.text_files import Change, TextFile
from kitgen.base.editing.yaml_edits import YamlFile, merged_into_file
from kitgen.base.editing.yaml_writing import as_key, inline
from kitgen.base.output.atomic_writes import write_all
from kitgen.base.output.locks import lock_files
from kitgen.base.problems import Problems, refusal, suggestion
from kitgen.base.reading.files import read_data
from kitgen.base.reading.paths import is_within
from kitgen.base.reading.text import read_text
from kitgen.base.reading.values import Record, Text, folded_name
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


def read_choices(folders: Iterable[Path], problems: Problems) -> dict[str, Text]:
    """The lines of the file in each folder, by `folded_name`. Those in the first folder win."""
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
            lines[folded_name(name)] = choice
    return lines


def _has_lines(path: Path) -> bool:
    return any(line.strip() and not line.lstrip().startswith("#") for line in read_text(path).splitlines())


@lru_cache(maxsize=1024)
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


def as_line(choice: Choice) -> str:
    return choice.motif + (choice.second and f" + {choice.second}") + (choice.ground and f" on {choice.ground}")


def change_to(folder: Path, lines: Mapping[str, str]) -> Change:
    """The change that gives each of these cards a line in a kit's file: in place of its old one, or else at the end."""
    path = folder / FILE
    file = TextFile.read(path) if path.is_file() else TextFile(path, None, HEADING, "utf-8", mark="")
    text, to_add = file.text, dict(lines)
    if path.is_file() and _has_lines(path):
        edited = YamlFile(path)
        spellings = {folded_name(name): name for name in edited.data}
        # The editor reads the file again for each line, so it adds lines only where they cannot just be appended.
        can_append = not edited.root.style and not text[: edited.root.start].endswith(" ")
        for name in [name for name in to_add if folded_name(name) in spellings or not can_append]:
            edited.data[spellings.get(folded_name(name), name)] = to_add.pop(name)
        text = (edited.change().after or b"").decode(file.encoding).removeprefix(file.mark)
    if to_add and text and not text.endswith(("\n", "\r")):
        text += file.line_end
    change = file.changed_to(
        text + "".join(f"{as_key(name)}: {inline(line)}{file.line_end}" for name, line in to_add.items())
    )
    return replace(change, merge=partial(merged_into_file, "", file.encoding))


def can_keep_choices(folder: Path) -> bool:
    """Whether a kit's folder is the user's to write in."""
    return not folder.is_relative_to(CONTENT) and os.access(folder, os.W_OK)


def new_choices(folder: Path, choices: Mapping[str, Choice]) -> Change:
    """The change that adds these to a kit's file. A line that the user or another run has written meanwhile stays."""
    recorded = read_choices([folder], Problems())
    return change_to(
        folder, {name: as_line(choice) for name, choice in choices.items() if not recorded.get(folded_name(name))}
    )


def keep_choices(folder: Path, choices: Mapping[str, Choice]) -> None:
    with lock_files([folder / FILE]):
        change = new_choices(folder, choices)
        write_all({change.path: change.after or b""})
