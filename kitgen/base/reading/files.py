"""Read a data file by its kind: YAML, JSON, CSV, plain text or a workbook."""

import re
from pathlib import Path

from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.reading.csv_files import parse_lines, parse_table
from kitgen.base.reading.encodings import sample_of
from kitgen.base.reading.spreadsheets.workbooks import WORKBOOKS, read_workbook
from kitgen.base.reading.table_outlines import Outline
from kitgen.base.reading.tables import report_broken_cells
from kitgen.base.reading.text import RESAVE, chosen_encoding, read_text
from kitgen.base.reading.values import Text, Value
from kitgen.base.reading.yaml_and_json import parse_json, parse_yaml

TREE_PARSERS = {".yaml": parse_yaml, ".yml": parse_yaml, ".json": parse_json}
TABLE_PARSERS = {".csv": parse_table, ".tsv": parse_table, ".txt": parse_lines}
PARSERS = (*TREE_PARSERS, *TABLE_PARSERS)


def read_data(path: Path, problems: Problems, sheet: Text | None = None) -> Value:
    """Read a file of any kind that kitgen knows, according to its ending. `sheet` chooses a workbook's sheet."""
    data = read_unchecked(path, problems, sheet)
    if path.suffix.lower() in WORKBOOKS:
        report_broken_cells(data, problems)
    return data


def read_unchecked(
    path: Path, problems: Problems, sheet: Text | None = None, encoding: str = "", outline: Outline | None = None
) -> Value:
    """As `read_data`, but broken formulas are not reported yet, since they may be in cells that are not wanted."""
    if path.suffix.lower() in WORKBOOKS:
        return read_workbook(path, sheet, problems, outline)
    if sheet:
        raise refusal(sheet.place, "misplaced-key", f'only a workbook has sheets, and "{path.name}" is not one')
    if (suffix := path.suffix.lower()) not in PARSERS:
        raise refusal(
            Place(path),
            "unreadable-file",
            f"kitgen cannot read this kind of file; save it as one of {', '.join((*PARSERS, *WORKBOOKS))}",
        )
    if not encoding and (encoding := chosen_encoding(path)):
        words, advice = sample_of(read_text(path, encoding)), f'give "encoding:" in kit.yaml, or {RESAVE}'
        problems.note(
            Place(path), f"this was read as {encoding}, with words such as {words}; if they are wrong, {advice}"
        )
    text = _without_code_fence(read_text(path, encoding))
    if suffix in TABLE_PARSERS:
        return TABLE_PARSERS[suffix](text, path, problems, outline)
    return TREE_PARSERS[suffix](text, path, problems)


def _without_code_fence(text: str) -> str:
    """Remove the fence that text copied from a chat or a forum may still have. Lines keep their numbers."""
    fenced = re.fullmatch(r"(\s*)```\w*(\n.*)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text
