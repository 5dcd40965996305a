"""Judging whether what a server has sent is the list of cards, and not a message in its place."""

import json
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kitgen.base.problems import InputError, Problems, quoted
from kitgen.base.reading.files import read_unchecked
from kitgen.base.reading.spreadsheets.workbooks import WORKBOOKS
from kitgen.base.reading.table_outlines import Outline, usual_headers
from kitgen.base.reading.values import Record, Text, label_of, texts_in
from kitgen.kit.model.lists.entries import entries_of

SHARE_IT = 'in Google Sheets, share it with "Anyone with the link"'
TABLE_TYPES = ("text/csv", "application/csv", "text/tab-separated-values")
# What a spreadsheet shows in a cell that it has not worked out yet.
STILL_LOADING = {"loading...", "loading…"}
TRY_AGAIN = 'the sheet still says "Loading..."; try again in a moment'


@dataclass(frozen=True)
class Answer:
    """What a server sent, and what kind of content it called that."""

    data: bytes
    content_type: str


@dataclass(frozen=True)
class _Table:
    """A list's headers, if it has any, and its cells. Both are in lower case."""

    headers: set[str]
    cells: set[str]


def check_answer(answer: Answer, file: Path, sheets: Sequence[Text]) -> None:
    """Raise ValueError, with the reason, unless the answer can take the place of `file`."""
    if "html" in answer.content_type or re.match(rb"(?i)(?:\xef\xbb\xbf)?\s*<[!?a-z]", answer.data):
        raise ValueError(f"the answer is a web page, perhaps one to sign in; {SHARE_IT}")
    if "json" in answer.content_type or _is_json(answer.data):
        raise ValueError("the answer is JSON, not a table")
    if answer.data.decode(errors="replace").strip('\ufeff\r\n\t ,"').casefold() in STILL_LOADING:
        raise ValueError(TRY_AGAIN)
    is_called_a_table = answer.content_type in TABLE_TYPES or file.suffix.lower() in WORKBOOKS
    wanted: Sequence[Text | None] = sheets or [None]
    for sheet in wanted:
        new, old = _read_answer(answer, file.name, sheet), _read_earlier(file, sheet)
        _compare(new, old, is_called_a_table=is_called_a_table)


def _compare(new: _Table, old: _Table, *, is_called_a_table: bool) -> None:
    if STILL_LOADING & (new.headers | new.cells) - old.cells:
        raise ValueError(TRY_AGAIN)
    if old.headers and not old.headers & new.headers:
        headers = quoted(", ".join(sorted(old.headers)))
        advice = "if it is the right list, rename your file and pull again"
        raise ValueError(f"the answer has none of the list's headers, {headers}; {advice}")
    has_columns = len(new.headers) > 1 or new.headers & (usual_headers() | old.headers)
    if not (is_called_a_table or has_columns or new.cells & old.cells):
        raise ValueError("the answer is plain text, not a table; if it is the list, give it a header such as Name")


def _is_json(data: bytes) -> bool:
    try:
        return isinstance(json.loads(data), dict | list)
    except (ValueError, RecursionError):
        return False


def _read_answer(answer: Answer, name: str, sheet: Text | None) -> _Table:
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, name)
        trial.write_bytes(answer.data)
        problems, entries = Problems(), list[Record]()
        with problems.collecting():
            entries = entries_of(read_unchecked(trial, problems, sheet, outline=Outline()), problems)
    if error := next((problem for problem in problems if problem.severity == "error"), None):
        line = f" at line {error.place.line}" if error.place.file == trial and error.place.line else ""
        raise ValueError(f"the answer cannot be read as cards{line}: {error.message}")
    return _table_of(entries)


def _read_earlier(file: Path, sheet: Text | None) -> _Table:
    """Empty if there is no such list yet, or it cannot be read."""
    try:
        return _table_of(entries_of(read_unchecked(file, Problems(), sheet), Problems()))
    except InputError:
        return _table_of([])


def _table_of(entries: Sequence[Record]) -> _Table:
    # The columns of a list without headers are given names, but no labels.
    headers = {str(key) for entry in entries[:1] for key in entry if label_of(key)}
    cells = {cell.casefold() for entry in entries for value in entry.values() for cell in texts_in(value) if cell}
    return _Table(headers, cells)
