"""The actions that write a decision in `campaign.yaml`. The notes are not touched."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from kitgen.base.editing.text_files import cleaned
from kitgen.base.editing.yaml_edits import YamlFile
from kitgen.base.editing.yaml_writing import inline
from kitgen.base.problems import InputError, Problems
from kitgen.base.reading.text import title_from
from kitgen.campaign.read.choices import THEMES
from kitgen.campaign.read.settings import FILE, read_settings
from kitgen.campaign.read.vaults.privacy import Privacy
from kitgen.campaign.read.vaults.vault import Vault
from kitgen.render.pictures.finding import is_picture
from kitgen.studio.campaigns.logs import Log, open_log
from kitgen.studio.opened.kit_yaml import as_list, spelt
from kitgen.studio.opened.open_kits import Edit
from kitgen.studio.uploads import kept_in

MOST_OFFERED = 200


class _Settings(YamlFile):
    def __init__(self, log: Log) -> None:
        played, path = open_log(log).played, log.folder / FILE
        title = played.campaign.title if played else title_from(log.folder.name)
        super().__init__(path, new="" if path.exists() else f"title: {inline(title)}\n")
        self.data = self.data or {}

    def get(self, key: str) -> Any:
        return self.data.get(spelt(self.data, key))

    def set(self, key: str, value: Any) -> None:
        if value:
            self.data[spelt(self.data, key)] = value
        else:
            self.data.pop(spelt(self.data, key), None)

    def add(self, key: str, item: object) -> None:
        self.set(key, [*(other for other in as_list(self.get(key)) if other != item), item])

    def edit(self) -> Edit:
        return Edit([self.change()])


def hide(log: Log, note: str, text: str) -> Edit:
    file = _Settings(log)
    file.set("show", [one for one in as_list(file.get("show")) if one.get("text") != text])
    file.add("hide", {"note": note, "text": text})
    return file.edit()


def unhide(log: Log, text: str) -> Edit:
    file = _Settings(log)
    file.set("hide", [one for one in as_list(file.get("hide")) if one.get("text") != text])
    file.set("show", [one for one in as_list(file.get("show")) if one.get("text") != text or not one.get("only")])
    return file.edit()


def show(log: Log, note: str, text: str) -> Edit:
    (file := _Settings(log)).add("show", {"note": note, "text": text})
    return file.edit()


def show_only(log: Log, note: str, text: str, sentences: list[str]) -> Edit:
    """The whole passage is hidden too, so that none of it comes out if it is edited."""
    file = _Settings(log)
    file.add("hide", {"note": note, "text": text})
    others = [one for one in as_list(file.get("show")) if one.get("text") != text]
    file.set("show", [*others, {"note": note, "text": text, "only": sentences}] if sentences else others)
    return file.edit()


def _without(log: Log, name: str) -> _Settings:
    """The settings, with no decision about just this file."""
    file, vault = _Settings(log), Vault(log.folder, Privacy(log.folder))
    for key in ("publish", "withhold"):
        kept = [one for one in as_list(file.get(key)) if one != name and vault.paths_called(one) != [log.folder / name]]
        if kept != as_list(file.get(key)):
            file.set(key, kept)
    return file


def forget(log: Log, name: str) -> Edit:
    return _without(log, name).edit()


def withhold(log: Log, name: str) -> Edit:
    (file := _without(log, name)).add("withhold", name)
    if file.get("cover") == name:
        file.set("cover", "")
    return file.edit()


def publish(log: Log, name: str) -> Edit:
    (file := _without(log, name)).add("publish", name)
    return file.edit()


def set_setting(
    log: Log, key: Literal["title", "theme", "sessions", "cover", "portraits", "pages"], value: str | list[str]
) -> Edit:
    if key == "theme" and value not in THEMES:
        raise ValueError("there is no such theme")
    (file := _Settings(log)).set(key, cleaned(value) if isinstance(value, str) else value)
    return file.edit()


def set_cover(log: Log, upload: Path) -> Edit:
    if not is_picture(upload):
        raise ValueError(f'"{upload.name}" is not a picture')
    name, changes = kept_in(log.folder, "pictures", upload)
    return Edit([*changes, *set_setting(log, "cover", name).changes])


def set_moments(log: Log, session: str, sentences: list[str]) -> Edit:
    """With none, kitgen chooses."""
    file = _Settings(log)
    chosen = (file.get("moments") or {}) | {session: sentences}
    file.set("moments", {key: value for key, value in chosen.items() if value})
    return file.edit()


def set_speaker(log: Log, account: str, role: str) -> Edit:
    file = _Settings(log)
    if not cleaned(role):
        raise ValueError("give a character’s name, or GM, NPC or none")
    file.set("speakers", (file.get("speakers") or {}) | {account: cleaned(role)})
    return file.edit()


@dataclass
class SettingsView:
    """What is chosen, and what could be. `folders` are those with notes, and `pictures` those that are not private."""

    title: str = ""
    theme: str = THEMES[0]
    themes: tuple[str, ...] = THEMES
    cover: str = ""
    pictures: list[str] = field(default_factory=list)
    portraits: list[str] = field(default_factory=list)
    pages: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)
    speakers: dict[str, str] = field(default_factory=dict)


def settings_view(log: Log) -> SettingsView:
    played = open_log(log).played
    try:
        settings = read_settings(log.folder, log.choices, Problems())
    except InputError:
        return SettingsView()
    view = SettingsView(settings.title, settings.theme, THEMES, str(settings.cover or ""), speakers=settings.speakers)
    view.portraits, view.pages = list(map(str, settings.portraits)), list(map(str, settings.pages))
    if played:
        view.title, vault = played.campaign.title, played.campaign.vault
        pictures = (
            file for file in vault.files if is_picture(file) and not vault.privacy.is_a_private_attachment(file)
        )
        view.pictures = [file.relative_to(vault.root).as_posix() for file in pictures][:MOST_OFFERED]
        of_sessions = {vault.root, *(session.file.parent for session in played.campaign.sessions)}
        notes = (
            note
            for note in vault.notes
            if note.parent not in of_sessions and not vault.privacy.is_in_a_private_folder(note)
        )
        view.folders = list(dict.fromkeys(note.parent.relative_to(vault.root).as_posix() for note in notes))[
            :MOST_OFFERED
        ]
    return view
