"""Find the campaign that a path is part of. The whole campaign's secrets are kept, whichever part the user names."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kitgen.base.problems import InputError, Problems, refusal
from kitgen.base.reading.paths import is_within, similar_file
from kitgen.base.reading.values import Text
from kitgen.campaign.read.choices import NO_CHOICES, Choices
from kitgen.campaign.read.file_kinds import players_files
from kitgen.campaign.read.records.recognising import reader_for
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.settings import Settings, read_settings
from kitgen.campaign.read.vaults.privacy import Privacy
from kitgen.campaign.read.vaults.session_search import Found, find_sessions, is_of_a_part, is_of_sessions, name_of
from kitgen.campaign.read.vaults.vault import Vault


@dataclass(frozen=True)
class Home:
    """A campaign's files and settings, and which of its sessions were asked for."""

    vault: Vault
    settings: Settings
    found: Found
    # The folders whose notes are published.
    pages: tuple[Path, ...] = ()
    # The file that was named, if it is not one of the campaign's sessions. It is then the only one in `found`.
    lone_file: Path | None = None
    # The campaign that this lies in without being part of it.
    around: "Home | None" = None


def is_a_vaults_top(folder: Path) -> bool:
    """Whether it has Obsidian's settings, or kitgen's."""
    return (folder / SETTINGS).is_file() or (folder / ".obsidian").is_dir()


def find_home(path: Path, choices: Choices, problems: Problems) -> Home:
    """Where a file or a folder belongs. Raises InputError if a folder has no sessions."""
    folder = path if path.is_dir() else path.parent
    top = top_of(folder)
    around = None
    if top and top != path:
        # A fault in the settings is the user's to mend, but a campaign that has no sessions just has no secrets.
        vault, settings, pages = _opened(top, top, choices if path.is_file() else NO_CHOICES, problems)
        around = Home(vault, settings, _sessions_if_any(vault, settings), pages)
        if _is_part_of(around, path) and not (path.is_dir() and choices.sessions):
            vault, settings, pages = _opened(top, top, choices, problems)
            return Home(vault, settings, around.found, pages)
    if path.is_dir():
        vault, settings, pages = _opened(path, top or path, choices, problems)
        return Home(vault, settings, find_sessions(vault, _sessions_folder(vault, settings)), pages, around=around)
    return _home_of_a_file(path, top, around, choices, problems)


def _home_of_a_file(file: Path, top: Path | None, around: Home | None, choices: Choices, problems: Problems) -> Home:
    """A file's campaign is the sessions beside it. Its folder may be anyone's, so the search goes no deeper."""
    root = file.parent
    if is_of_a_part(root) and is_of_sessions(root.parent) and root != top:
        root = root.parent
    vault, settings, pages = _opened(root, top or root, choices, problems, is_chosen=top is None)
    beside = _sessions_if_any(Vault(root, vault.privacy, is_deep=is_of_sessions(root)), settings)
    # A chat may be named like a session, but it is read by itself.
    if file in beside.sessions and (vault.privacy.is_vouched_for(file) or not reader_for(file)):
        return Home(vault, settings, beside, pages, around=around)
    return Home(vault, settings, Found({file: name_of(file)}), (), file, around or Home(vault, settings, beside))


def top_of(folder: Path) -> Path | None:
    """The nearest folder that has settings, or that has players' own files and this folder for its sessions."""
    if is_of_sessions(folder) and not is_a_vaults_top(folder):
        with suppress(OSError):
            if players_files(folder.parent):
                return folder.parent
    return next(filter(is_a_vaults_top, (folder, *folder.parents)), None)


def _is_part_of(home: Home, path: Path) -> bool:
    """Whether the path is one of a campaign's sessions, or holds them all. A vault may have a campaign in a folder."""
    sessions, top = home.found.sessions, home.vault.root
    is_inside = path in sessions or (bool(sessions) and all(path in file.parents for file in sessions))
    between = [folder for folder in (path if path.is_dir() else path.parent, *path.parents) if top in folder.parents]
    leads_straight_there = not between or is_of_sessions(between[-1])
    return is_inside and ((top / SETTINGS).is_file() or leads_straight_there)


def _sessions_folder(vault: Vault, settings: Settings) -> Path | None:
    return path_named(settings.sessions, vault.root) if settings.sessions else None


def _sessions_if_any(vault: Vault, settings: Settings) -> Found:
    named = _sessions_folder(vault, settings)
    with suppress(InputError):
        return find_sessions(vault, named)
    return Found()


def _opened(
    root: Path, top: Path, choices: Choices, problems: Problems, *, is_chosen: bool = True
) -> tuple[Vault, Settings, tuple[Path, ...]]:
    """The files under `root`, its settings, and its folders of pages. The decisions are those made at the `top`."""
    settings = read_settings(root, choices, problems)
    decided = settings if top == root else read_settings(top, NO_CHOICES, problems)
    pages = tuple(path_named(name, root) for name in settings.pages)
    chosen = [*pages, *([root] if is_chosen else [])]
    if settings.sessions:
        chosen.append(path_named(settings.sessions, root))
    everything = Vault(top, Privacy(top))
    withheld = [
        path for name in decided.withhold for path in everything.matching(name) or [_decided_on(name, everything)]
    ]
    published = [_decided_on(name, everything) for name in decided.publish]
    return Vault(root, Privacy(top, withheld, published, chosen)), settings, pages


def path_named(name: Text, root: Path) -> Path:
    """The folder in the campaign that `sessions` or `pages` names."""
    inside = root / name.replace("\\", "/")
    # An option may give the path from where the user is, as a shell completes it.
    folder = inside if inside.is_dir() or not Path(name).is_dir() else Path(name)
    if not is_within(folder, [root]):
        raise refusal(name.place, "outside-folder", f'"{name}" is outside the campaign\'s folder')
    if not folder.is_dir():
        raise refusal(name.place, "missing-file", f'there is no folder "{name}"{similar_file([inside])}')
    return root / folder.resolve().relative_to(root.resolve())


def _decided_on(name: Text, vault: Vault) -> Path:
    """The file or folder that `withhold` or `publish` names.

    A name that fits nothing is an error, since the file may have been renamed and so be about to get out.
    """
    fitting = vault.paths_called(name)
    if not fitting:
        message = f'there is no "{name}"; if it has been renamed, write its new name here'
        raise refusal(name.place, "missing-file", message)
    if len(fitting) > 1:
        raise refusal(name.place, "ambiguous-name", f'more than one file is called "{name}"; give its folder too')
    return fitting[0]
