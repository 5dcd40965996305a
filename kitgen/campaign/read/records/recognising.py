"""Say by its content whether a file is a chat, and read it with its program's reader."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from kitgen.base.problems import Place, refusal
from kitgen.base.reading.encodings import guess_for
from kitgen.base.reading.paths import is_within
from kitgen.base.word_tables import word_table
from kitgen.campaign.read.records.messages import Chat
from kitgen.campaign.read.vaults.session_names import in_order, read_name
from kitgen.render.pictures.finding import is_picture

# In bytes. A saved web page may have a great deal of script and style before its first message.
LOOKED_AT = 3_000_000
_IN_A_FOLDER = ("data/messages.db", "data/chat.db", "data/messages", "chatlog.html")
_STORE = (
    "Foundry keeps this chat in a store that only Foundry reads safely. Run the macro in kitgen's manual, "
    'under "Chat logs", and name the file that it saves'
)


def is_a_programs_folder(path: Path) -> bool:
    """Whether it is a Foundry world or a Fantasy Grounds campaign."""
    return (path / "world.json").is_file() or (path / "db.xml").is_file()


def record_at(path: Path) -> Path:
    """The chat in a program's folder, or else the path itself."""
    inside = [path / name for name in _IN_A_FOLDER if is_a_programs_folder(path) and (path / name).exists()]
    folder = path if path.is_dir() else path.parent
    # A world that has been upgraded still has its old file, without what was played since.
    stores = [store for store in (*inside, folder, folder / path.stem) if (store / "CURRENT").is_file()]
    if stores:
        raise refusal(Place(stores[0]), "not-notes", _STORE)
    return inside[0] if inside else path


def chats_in(folder: Path, campaign: Path | None = None) -> list[Path]:
    """The files of a folder that holds nothing but chats and pictures, by their dates or numbers. Else none.

    The `campaign` that they are imported into may be a folder among them.
    """
    passed_over = [campaign] if campaign and not is_within(folder, [campaign]) else []
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not is_picture(path))
    chats = []
    for file in files:
        if any(part.startswith(".") for part in file.relative_to(folder).parts) or is_within(file, passed_over):
            continue
        if not reader_for(file):
            return []
        chats.append(file)
    return in_order({file: read_name(file.stem) or read_name(file.parent.name) for file in chats})


def reader_for(file: Path) -> Callable[[Path], Chat] | None:
    """The function that reads this file, if it is a chat."""
    try:
        with file.open("rb") as opened:
            data = opened.read(LOOKED_AT)
    except OSError:
        return None
    start = data.decode(guess_for(data[:4000]).encoding if b"\0" in data[:400] else "utf-8", "replace")
    start = start.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    is_markdown = file.suffix.lower() in (".md", ".markdown")
    for name, pattern in word_table("records.yaml")["chats"].items():
        if re.search(pattern, start) and not (is_markdown and re.search(r"(?m)^#+ ", start)):
            # Imported only now, so that a campaign of notes waits for none of them.
            module, _, function = name.partition(".")
            reader: Callable[[Path], Chat] = getattr(import_module(f"{__package__}.programs.{module}"), function)
            return reader
    return None
