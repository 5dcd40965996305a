"""A write-up is not made again while its campaign, its kit and its own folder are all as it left them.

Only a public edition is remembered, and only by what was said of it and by digests, as the cache may be anywhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kitgen.base.cache import store
from kitgen.base.cache.folder_state import state_of
from kitgen.base.results import Result
from kitgen.campaign.read.vaults.home import top_of
from kitgen.campaign.read.vaults.site_titles import site_title

MOST_FILES = 20_000


@dataclass(frozen=True)
class _LastRun:
    result: Result
    read: Sequence[Path]
    written: Path
    states: tuple[str | None, str | None]


class LastWriteUp:
    """The last write-up of a campaign's folder. `how` is everything else that was asked for."""

    def __init__(self, folder: Path, how: object, started: float) -> None:
        self._top, self._started = top_of(folder.absolute()) or folder, started
        # A site generator's settings may be in the folder above, which is not watched.
        titles = site_title(folder.absolute()), site_title(self._top.absolute())
        self._key = store.key_for("write-up", repr((folder, self._top, titles, how, Path.cwd())))

    def still_good(self) -> Result | None:
        """What was said of it, if doing it again would change nothing."""
        last: _LastRun | None = store.load(self._key)
        return last.result if last and _states(last.read, last.written) == last.states else None

    def remember(self, result: Result, kit_folders: Sequence[Path], written: Path) -> None:
        """Nothing is remembered if a file was saved while the write-up was being made."""
        read = [self._top, *kit_folders]
        states = _states(read, written, self._started)
        if None not in states:
            store.save(self._key, _LastRun(result, read, written, states))


def _states(read: Sequence[Path], written: Path, older_than: float = float("inf")) -> tuple[str | None, str | None]:
    return state_of(read, [written], MOST_FILES, older_than), state_of([written], [], MOST_FILES)
