"""Printing only some cards: those that have changed since the last print, or those picked by name or field."""

import json
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

from pydantic import Field

from kitgen.building.plan import Cut
from kitgen.layout.faces import PIP_OF, SHOWS, Face, Frame
from kitgen.reading.files import is_within, path_from_address, read_data
from kitgen.reading.models import Model, validate, whole_number
from kitgen.reading.problems import Problems
from kitgen.reading.text import digest_of
from kitgen.reading.values import field_name, folded_name
from kitgen.reading.versions import KEY, NEWEST, without_version

RECORD = "printed.json"
ADDRESS = re.compile(r"""(?:src=|href=|url\(|@import )\s*["']?(?!data:|#)([^"'()<>\n]+)""")


class Printed(Model):
    """One row as it was printed. Its `look` is a checksum that changes when the card does."""

    id: str = ""
    name: str = ""
    look: str
    count: Annotated[int, whole_number(0, 1_000_000)]


class _Record(Model):
    components: dict[str, list[Printed]] = Field(default_factory=dict)


def read_record(folder: Path, problems: Problems) -> dict[str, list[Printed]]:
    """What has been printed of each component, by the record in this output folder, if it has one."""
    path = folder / RECORD
    if not path.exists():
        return {}
    written = without_version(read_data(path, problems))
    return validate(_Record, written, problems).components


def record_bytes(record: Mapping[str, Sequence[Printed]]) -> bytes:
    """The record as the content of its file."""
    components = {name: [each.model_dump() for each in cards] for name, cards in record.items()}
    return json.dumps({KEY: NEWEST, "components": components}, indent=1, ensure_ascii=False).encode()


def printed(cuts: Sequence[Cut]) -> list[Printed]:
    """The record's entries for these cards as they now are.

    A card's `look` covers its text, templates, styles, pictures and size, but not the paper or the bleed.
    """

    @cache
    def file_look(address: str, folders: tuple[Path, ...], readable: tuple[Path, ...]) -> str:
        name = str(path_from_address(address, readable) or unquote(address.strip()))
        if "\0" in name or len(name) >= 1000:
            return ""
        for folder in folders:
            path = Path(os.path.normpath(folder / name))
            found = digest_of(path) if is_within(path, readable) else ""
            if found:
                return found
        return ""

    def text_look(text: str, folders: tuple[Path, ...], readable: tuple[Path, ...]) -> str:
        # Where the kit is on disk, and how its templates are spaced and commented, make no difference in print.
        files = [file_look(each, folders, readable) for each in ADDRESS.findall(text)]
        text = re.sub(
            rf"""file://[^"')]*|/\*.*?\*/|<!--.*?-->| (?:{SHOWS}|{PIP_OF})="[^"]*\"""", "", text, flags=re.DOTALL
        )
        return " ".join((*text.split(), *files))

    @cache
    def frame_look(frame: Frame) -> str:
        styles = [text_look(each.text, (each.path.parent,), frame.readable) for each in frame.styles[1:]]
        fonts = [digest_of(each.path) for each in frame.fonts]
        return sha256(f"{frame.size}{styles}{fonts}".encode()).hexdigest()

    def look(face: Face | None) -> str:
        return frame_look(face.frame) + text_look(face.html, face.frame.folders, face.frame.readable) if face else ""

    return [
        Printed.model_construct(
            id=str(cut.row.fields.get("id", "")) or cut.row.name,
            name=cut.row.name,
            look=sha256(f"{look(cut.front)}|{look(cut.back)}".encode(errors="replace")).hexdigest()[:20],
            count=cut.count,
        )
        for cut in cuts
    ]


def changes(cuts: Sequence[Cut], before: Sequence[Printed]) -> tuple[list[Cut], list[str]]:
    """The cards to print, and what to pull from the deck."""
    now = printed(cuts)
    spare: Counter[str] = Counter()
    for each in before:
        spare[each.look] += each.count
    to_print = []
    for cut, card in zip(cuts, now, strict=True):
        kept = min(cut.count, spare[card.look])
        spare[card.look] -= kept
        if kept < cut.count:
            to_print.append(replace(cut, count=cut.count - kept))
    successors = {card.id: card for card in now}
    looks = {card.look for card in now}
    pulls = []
    for old in before:
        if count := min(old.count, spare[old.look]):
            spare[old.look] -= count
            # If the deck still has this look, it just has fewer copies.
            successor = None if old.look in looks else successors.get(old.id)
            pulls.append(f"{count} x {old.name} ({_why_pulled(old, successor)})")
    return to_print, pulls


def _why_pulled(old: Printed, successor: Printed | None) -> str:
    if successor is None:
        return "no longer needed"
    return "altered" if successor.name == old.name else f"now {successor.name}"


def picked(cuts: Sequence[Cut], wanted: Sequence[str], found: set[str]) -> list[Cut]:
    """The cards that were asked for, by name or by field.

    There is one copy for each time a card is named, and every copy for `field=value`. What has matched is added to
    `found`.
    """

    def says(cut: Cut, field: str, value: str) -> bool:
        return folded_name(str(cut.row.fields.get(field_name(field), "\0"))) == folded_name(value)

    chosen = []
    for cut in cuts:
        by_name = [each for each in wanted if folded_name(cut.row.name) == folded_name(each) or says(cut, "id", each)]
        by_field = [each for each in wanted if "=" in each and says(cut, *each.split("=", 1))]
        found.update(by_name, by_field)
        if by_field:
            chosen.append(cut)
        elif by_name:
            chosen.append(replace(cut, count=len(by_name)))
    return chosen
