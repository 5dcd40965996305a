"""The portrait in a note that is not published. Only the picture is taken, and only from folders that are named."""

from contextlib import suppress
from pathlib import Path

from kitgen.base.problems import InputError, Problems
from kitgen.base.reading.values import Text
from kitgen.campaign.marks import cue_words
from kitgen.campaign.model.events import PICTURE
from kitgen.campaign.read.attachments import find_attachment, path_from
from kitgen.campaign.read.vaults.notes import Note, read_note
from kitgen.campaign.read.vaults.properties import PICTURE_KEYS
from kitgen.campaign.read.vaults.vault import Vault
from kitgen.campaign.read.vaults.wikilinks import picture_in

# A picture further down than this many passages is as likely to be a map, or a true form.
NEAR_THE_TOP = 4


def portrait_in(file: Path, vault: Vault) -> Text | None:
    """None if the note or its picture is private or in doubt, or if anything before the picture hints at a secret."""
    with suppress(InputError):
        note = read_note(file, Problems())
        name = None if vault.privacy.why_private(note) else _first_picture(note)
        picture = find_attachment(name, file, vault) if name and "://" not in name else None
        if name and picture and not vault.privacy.is_a_private_attachment(picture):
            return Text(path_from(file, picture, vault), name.place)
    return None


def _first_picture(note: Note) -> Text | None:
    if stated := picture_in(note.properties.text(*PICTURE_KEYS)):
        return stated
    for event in note.events[:NEAR_THE_TOP]:
        if event.is_withheld or event.is_secret or cue_words.may_hold_a_label(" ".join(event.texts)):
            return None
        if event.verb == PICTURE:
            return Text(event.words, event.place)
    return None
