"""A whole log, read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.base.problems import Place
from kitgen.campaign.model.events import Event, Session
from kitgen.campaign.read.settings import Settings
from kitgen.campaign.read.vaults.vault import Vault


@dataclass(frozen=True)
class Campaign:
    """A log as it was read. `private` holds the events of the players' own files, by their first session."""

    folder: Path
    name: str
    title: str
    game: str
    sessions: tuple[Session, ...]
    private: Mapping[int, tuple[Event, ...]]
    is_whole: bool
    sources: tuple[Path, ...]
    settings: Settings
    vault: Vault
    # The events of the campaign's other sessions, which are not played but can still hide someone.
    left_out: tuple[Event, ...] = ()
    # The files of the sessions after the one that was named, in order, each with its number.
    later_files: Mapping[Path, str] = field(default_factory=dict)
    # The files and folders that the public edition lacks, each with the reason.
    kept_back: tuple[tuple[Place, str], ...] = ()

    @property
    def ends_blank(self) -> bool:
        """Whether the last of several sessions has been started, and nothing in any file belongs to it yet."""
        if len(self.sessions) < 2:
            return False
        before, last = self.sessions[-2:]
        return not last.events and not any(before.number < number <= last.number for number in self.private)
