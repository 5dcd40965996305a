"""Refuse a chat's export, a database or a transcript that is given as notes. `content/records.yaml` lists them."""

import re
from collections.abc import Iterable
from pathlib import Path

from kitgen.base.problems import Place, refusal
from kitgen.base.word_tables import word_table
from kitgen.campaign.read.file_kinds import LISTED, TYPED

_ADVICE = (
    "if it is a chat log or a long document, name this file itself, or import it with kitgen new campaign --from, "
    "which also takes a folder of chat logs"
)
_NO_SPEECH = (
    "it has the players' real names, and nothing in it marks a character, a roll or a secret; "
    "write the session up from it in a Markdown file"
)


def _table() -> dict[str, dict[str, str]]:
    return word_table("records.yaml")


def _advice(what: str) -> str:
    return _NO_SPEECH if "speech" in what else _ADVICE


def records_among(files: Iterable[Path]) -> list[Path]:
    """Those whose endings are a record's."""
    return [file for file in files if file.suffix.lower() in _table()["endings"]]


def refuse_unless_notes(file: Path) -> None:
    """Raise InputError if the file's ending is not that of notes."""
    ending = file.suffix.lower()
    if ending not in ("", *TYPED, *LISTED):
        what = _table()["endings"].get(ending, f'a "{ending}" file')
        raise refusal(Place(file), "not-notes", f"this is {what}, and not notes: {_advice(what)}")


def refuse_if_a_record(file: Path, text: str) -> None:
    """Raise InputError at the first line that only a record of play would have."""
    for what, pattern in _table()["lines"].items():
        if found := re.search(f"^(?:{pattern})", text, re.MULTILINE):
            message = (
                f"this looks like {what}, which may hold what only some were told: {_advice(what)}. "
                f'To leave the file out, write this in campaign.yaml: withhold: ["{file.name}"]'
            )
            raise refusal(Place(file, text.count("\n", 0, found.start()) + 1), "not-notes", message)
