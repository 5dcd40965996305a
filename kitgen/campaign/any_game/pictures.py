"""The pictures that notes show. One that cannot be shown is a warning, and the write-up goes on without it."""

import re
from dataclasses import dataclass, replace
from urllib.parse import unquote, urlsplit

from kitgen.base.problem_codes import Code
from kitgen.base.problems import Place
from kitgen.base.reading.characters import AsTyped
from kitgen.base.reading.values import Text
from kitgen.campaign.model.events import PROSE, Event
from kitgen.campaign.model.note_words import note_table
from kitgen.campaign.read.attachments import find_attachment, path_from
from kitgen.campaign.read.vaults.vault import Vault
from kitgen.campaign.read.vaults.wikilinks import PICTURES
from kitgen.campaign.replay.table import Table
from kitgen.render.pictures.decoding import UnusablePicture, header_of

# In pixels across.
LARGE = 900
_SIZE = re.compile(r"(?:^|\|| )\s*(\d{2,4})(?:x\d+|px)?\s*$")
_NOT_A_CAPTION = re.compile("|".join(note_table("not_a_caption")), re.IGNORECASE)


@dataclass(frozen=True)
class Shown:
    """What a picture's beat is `about`: its file, its own width in pixels, and the width that its note asks for."""

    file: Text
    pixels: int | None
    width: int | None = None

    @property
    def is_large(self) -> bool:
        """Whether it can fill a page's width, and its note has not asked for it to be small."""
        return (self.pixels or 0) >= LARGE and (self.width or LARGE) >= LARGE / 2


def find_picture(table: Table, vault: Vault, name: str, place: Place) -> Shown | None:
    """A picture, by its path from the file that names it, or else a warning."""
    if re.match(r"(?i)[a-z]{3,}:", name):
        table.notes.append((place, "kitgen never uses the network, so this picture is left out"))
        table.leave_out(place, "a picture on the web")
        return None
    path = find_attachment(name, place.file, vault)
    if path is None:
        leave_out_a_file(table, place, "missing-file", f'there is no picture "{unquote(name)}"')
        return None
    try:
        pixels = None if path.suffix.lower() == ".svg" else header_of(path).size[0]
        return Shown(Text(path_from(place.file, path, vault), place), pixels)
    except UnusablePicture as fault:
        leave_out_a_file(table, place, "bad-picture", f'"{path.name}" {fault}')
        return None


def leave_out_a_file(table: Table, place: Place, code: Code, reason: str) -> None:
    """Warn that a file cannot be shown. Its name may be a spoiler, so the preview does not repeat the warning."""
    table.warn(Event("", place), code, f"{reason}, so it is left out", is_quotable=False)
    table.leave_out(place, reason)


def show_picture(table: Table, vault: Vault, event: Event) -> None:
    """Tell a picture, or a session's cover. One on the web is a link."""
    caption, width = _caption_and_width(event.text)
    if re.match(r"(?i)https?://[^\s<>]+$", event.words) and event.source:
        host = re.sub(r"^www\.", "", urlsplit(re.sub(r"[][]", "", event.words)).netloc)
        table.tell(PROSE, event, AsTyped(f"[{caption or host} ↗](<{event.words}>)"))
    elif found := find_picture(table, vault, event.words, event.place):
        table.tell(event.verb, event, AsTyped(caption), detail=str(found.file), about=replace(found, width=width))


def _caption_and_width(text: str) -> tuple[str, int | None]:
    """Split a picture's text, such as `The mill|300`. In "Room 12" the number is part of the caption."""
    ends_in_a_numbered_word = re.search(r"[a-z] \d+$", text)
    size = None if ends_in_a_numbered_word else _SIZE.search(text)
    caption = (text[: size.start()] if size else text).strip()
    if caption.lower().endswith(PICTURES) or _NOT_A_CAPTION.fullmatch(caption):
        caption = ""
    return caption, int(size[1]) if size else None
