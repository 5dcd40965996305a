"""`imported.json`: which sessions have been imported, so that none comes twice and no edit is lost."""

import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError

from kitgen.base.problems import Place, refusal
from kitgen.base.reading.text import read_text

FILE = "imported.json"


class Entry(BaseModel):
    """One imported session: its file, a digest of what was written there, and the keys of what it was made from."""

    file: str
    digest: str
    made_from: str

    @property
    def keys(self) -> list[str]:
        return self.made_from.split()

    def is_untouched(self, folder: Path) -> bool:
        """Whether its file is still there, and says what was written."""
        path = folder / self.file
        return Path(self.file).name == self.file and path.is_file() and digest_of(read_text(path)) == self.digest


class Ledger(BaseModel):
    format: int = 1
    sessions: list[Entry] = []

    def as_json(self) -> bytes:
        return (json.dumps(self.model_dump(), indent=1) + "\n").encode()


def digest_of(text: str, length: int = 16) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]


def keys_for(descriptions: Sequence[str]) -> list[str]:
    """A short key for each message or section. Those that are alike are told apart by their order."""
    seen: dict[str, int] = {}
    keys = []
    for description in descriptions:
        seen[description] = seen.get(description, 0) + 1
        keys.append(digest_of(f"{seen[description]} {description}", 12))
    return keys


def read_ledger(folder: Path) -> Ledger:
    """Raises InputError if it is damaged, since every session would then come a second time."""
    file = folder / FILE
    if not file.exists():
        return Ledger()
    try:
        ledger = Ledger.model_validate_json(read_text(file))
    except ValidationError:
        message = "this list of what has been imported is damaged; restore it, or import into a new folder"
        raise refusal(Place(file, 1), "bad-syntax", message) from None
    if ledger.format != 1:
        raise refusal(Place(file, 1), "bad-syntax", "this was written by a newer kitgen; upgrade to import more")
    return ledger
