"""What a file's name says that it is: a note, a session for programs, or a player's own."""

from pathlib import Path

from kitgen.base.problems import Place, refusal
from kitgen.base.reading.paths import is_within

TYPED, LISTED = (".md", ".markdown", ".txt"), (".yaml", ".yml", ".json")


def _named(folder: Path, prefix: str) -> list[Path]:
    files = sorted(file for file in folder.iterdir() if file.name.lower().startswith(prefix) and file.is_file())
    logs = [file for file in files if file.suffix.lower() in TYPED + LISTED]
    if outside := next((file for file in logs if not is_within(file, [folder])), None):
        raise refusal(
            Place(outside),
            "outside-folder",
            "this is a link to a file outside the campaign's folder; move the file into it",
        )
    return logs


def session_files(folder: Path) -> list[Path]:
    """The files called `session-*`."""
    return _named(folder, "session-")


def players_files(folder: Path) -> list[Path]:
    """The files called `secrets-*`."""
    return _named(folder, "secrets-")


def is_named_as_a_session(path: Path) -> bool:
    """Whether it is called `session-*`."""
    return path.name.lower().startswith("session-")


def keeper_of(file: Path) -> str | None:
    """Whose private file this is. One that names nobody is still private."""
    return (file.stem[len("secrets-") :] or "nobody") if file.name.lower().startswith("secrets-") else None
