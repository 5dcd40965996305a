"""The folder that a record is imported into. Nothing is written until all is ready."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from kitgen.base.editing.yaml_edits import YamlFile
from kitgen.base.output.atomic_writes import write_all
from kitgen.base.problems import Problems
from kitgen.base.reading.text import title_from
from kitgen.base.results import Written
from kitgen.campaign.importing.ledger import FILE as LEDGER
from kitgen.campaign.importing.ledger import Entry, digest_of, read_ledger
from kitgen.campaign.read.choices import NO_CHOICES
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.settings import read_settings
from kitgen.campaign.read.vaults.privacy import Privacy
from kitgen.campaign.read.vaults.session_names import order_of, read_name
from kitgen.campaign.read.vaults.session_search import name_of
from kitgen.campaign.read.vaults.vault import Vault

_SETTINGS = """\
# Under "speakers", each name has its character, or GM, or NPC, or none to leave its lines out. These are guesses.
# Change them and import again: every session that you have not edited is written afresh.
"""
_UNREVIEWED = "draft: true   # Private. Delete what the players may not read, and then this line.\n"


def front_matter(date: str, *, is_private: bool) -> str:
    keys = (f"date: {date}\n" if date else "") + (_UNREVIEWED if is_private else "")
    return f"---\n{keys}---\n\n" if keys else ""


class CampaignFolder:
    """`entry_of` has the imported session for each key, and `last_number` is the highest that a session has had."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        self.folder, self.problems, self.ledger = folder, problems, read_ledger(folder)
        self.settings = read_settings(folder, NO_CHOICES, self.problems)
        self.problems.stop_if_failed()
        self.files: dict[Path, bytes] = {}
        self.written: list[Written] = []
        self.entry_of = {key: entry for entry in self.ledger.sessions for key in entry.keys}
        self._claimed: set[str] = set()
        labels = [name_of(note).label for note in Vault(folder, Privacy(folder)).notes]
        labels += [read_name(entry.file).label for entry in self.ledger.sessions]
        self.last_number = int(max(order_of(label)[0] for label in ["", *labels]))

    def may_rewrite(self, entry: Entry) -> bool:
        """Whether the user has left a session as it was written. Only the first to ask may have it."""
        is_free = entry.file not in self._claimed
        self._claimed.add(entry.file)
        return is_free and entry.is_untouched(self.folder)

    def put(self, text: str, keys: list[str], entry: Entry | None, label: str = "") -> None:
        """Write a session again, or as a new one if it has no `entry`."""
        if entry is None:
            entry = Entry(file=next(self._free_names(label)), digest="", made_from="")
            self.ledger.sessions.append(entry)
        if entry.digest != digest_of(text):
            self.written.append(Written(self.folder / entry.file, contents="updated" if entry.digest else ""))
            self.files[self.folder / entry.file] = text.encode()
        entry.digest, entry.made_from = digest_of(text), " ".join(keys)

    def _free_names(self, label: str) -> Iterator[str]:
        if not label:
            self.last_number += 1
        stem = f"session-{(label or str(self.last_number)).replace('–', '-'):0>2}"
        taken = {entry.file for entry in self.ledger.sessions}
        for ending in ("", *"bcdef", *(f" part {number}" for number in range(7, 10_000))):
            if (name := f"{stem}{ending}.md") not in taken and not os.path.lexists(self.folder / name):
                yield name

    def record_settings(self, guesses: Mapping[str, str], speakers: Mapping[str, str]) -> None:
        """Add to campaign.yaml what it does not say yet."""
        path, title = self.folder / SETTINGS, title_from(self.folder.absolute().name)
        is_new = not path.exists()
        file = YamlFile(path, new=f"{_SETTINGS if speakers else ''}title: Title\n" if is_new else "")
        if not isinstance(file.data, dict):
            file.data = {}
        file.data |= {**guesses, "title": guesses["title"] or title} if is_new else {}
        if speakers:
            file.data["speakers"] = {**(file.data.get("speakers") or {}), **speakers}
        change = file.change()
        if change.after is not None and change.after != change.before:
            self.files[path] = change.after
            self.written.append(Written(path, contents="who is who" if speakers else "the title and the language"))

    def finish(self) -> None:
        write_all({**self.files, self.folder / LEDGER: self.ledger.as_json()})
