"""The PDFs and recordings that notes show. Each becomes a named link to a file on the site."""

import os
import re
from urllib.parse import unquote

from kitgen.base.reading.values import Text
from kitgen.campaign.any_game.pictures import leave_out_a_file
from kitgen.campaign.model.events import Event
from kitgen.campaign.publish.attached_files import FOLDER, has_tags, why_it_cannot_be_shown
from kitgen.campaign.publish.documents import AttachedFile
from kitgen.campaign.read.attachments import find_attachment
from kitgen.campaign.read.vaults.vault import Vault
from kitgen.campaign.read.vaults.wikilinks import SHOWN
from kitgen.campaign.replay.table import Table


class Attachments:
    """Turns links to PDFs and recordings into links to the site's copies of them.

    `files` lists those copies. They are named by number, since a file's own name may be a spoiler.
    """

    def __init__(self, table: Table, vault: Vault) -> None:
        self._table, self._vault = table, vault
        self.files: list[AttachedFile] = []

    def link_to(self, target: str, words: str, event: Event) -> str:
        """The Markdown for a public link to a file. One that is only named, such as a rulebook, is not published."""
        table, place = self._table, event.place
        written, _, part = unquote(target).partition("#")
        name = written.removeprefix(SHOWN)
        path = find_attachment(name, place.file, self._vault)
        if path and self._vault.privacy.is_a_private_attachment(path):
            table.leave_out(place, f'"{path.name}", which is private by its name or its folder')
            return "" if words.replace("\\", "") == path.name else words
        if not written.startswith(SHOWN):
            table.leave_out(place, f'"{name}", which is linked to but not shown; to publish it, write ![[{name}]]')
            return words
        if path is None:
            leave_out_a_file(table, place, "missing-file", f'there is no file "{name}"')
            return words
        page = int(found[1]) if (found := re.search(r"page=(\d{1,5})", part)) else None
        if reason := why_it_cannot_be_shown(path, page):
            leave_out_a_file(table, place, "unreadable-file", f'"{path.name}" {reason}')
            return words
        if has_tags(path) and not self._vault.privacy.is_named_as_public(path):
            advice = self._vault.privacy.line_that_publishes(path)
            reason = f'"{path.name}" has a title or other tags inside it (if the players may see those, {advice})'
            leave_out_a_file(table, place, "private-file", reason)
            return words
        file = f"{FOLDER}/{len(self.files) + 1}{path.suffix.lower()}"
        self.files.append(AttachedFile(file, Text(os.path.relpath(path, place.file.parent), place), page))
        return f"[{words}](@/{file})"
