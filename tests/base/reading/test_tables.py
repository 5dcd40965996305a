import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.base.problems import InputError, Problems
from kitgen.base.reading.files import read_data
from kitgen.kit.model.lists.rows import read_rows

CLEAN = 'Name,Text,Qty\nCrème,"One, two\nthree",2\nTea,It’s hot,\n'
ROWS = [{"name": "Crème", "text": "One, two\nthree", "qty": "2"}, {"name": "Tea", "text": "It’s hot", "qty": ""}]
SEMICOLONS = 'Name;Text;Qty\nCrème;"One, two\nthree";2\nTea;It’s hot;\n'


def rows_of(folder, data):
    path = folder / "cards.csv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    problems = Problems()
    rows = read_rows(read_data(path, problems), problems)
    problems.stop_if_failed(strict=True)
    return rows


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("è", "e\u0300"),
        SEMICOLONS,
        SEMICOLONS.replace(";", "\t"),
        "sep=;\n" + SEMICOLONS,
        "My deck,,\n,,\n" + CLEAN + ",,\n\n",
        "Cards, second draft\n" + SEMICOLONS,
        CLEAN.replace("Name,Text,Qty", " Name , TEXT,QTY"),
    ],
)
def test_however_it_was_saved_it_is_the_same_deck(tmp_path, saved):
    assert [row.fields for row in rows_of(tmp_path, saved)] == ROWS


def test_a_row_after_a_two_line_cell_knows_its_line(tmp_path):
    assert [row.place.line for row in rows_of(tmp_path, CLEAN)] == [2, 4]


def test_speech_in_a_cell_keeps_its_quotation_marks(tmp_path):
    assert rows_of(tmp_path, 'name,text\nA,"Run!" she said\n')[0].fields["text"] == '"Run!" she said'


@pytest.mark.parametrize(("typed", "copies"), [("", 1), ("0", 0), ("2.0", 2), ("3", 3)])
def test_counts(tmp_path, typed, copies):
    assert rows_of(tmp_path, f"name,count\nA,{typed}\n")[0].count == copies


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        *((f"name,count\nA,{bad}\n", ':2: error: the count of "A"') for bad in ("-1", "x", "1162167", "1.5")),
        ("name,text\nA,one, two\n", ':2: error: "two" is beyond the last column'),
        ('name,text\nA,"open\nB,b\n', ":2: error: a quotation mark"),
        ("name\nCrème\n".encode() + "Crème\n".encode("cp1252"), ":3: error: the file is damaged"),
        ("name,text\n", ":1: error: the list is empty"),
    ],
)
def test_what_cannot_be_read_right_is_refused(tmp_path, saved, message):
    with pytest.raises(InputError) as refused:
        rows_of(tmp_path, saved)
    assert message in str(refused.value)


cells = st.text('ab ,;"\n\té', min_size=1, max_size=8).map(str.strip).filter(bool)


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_reads_back(tmp_path_factory, rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("Name", "Text"), *rows])
    assert [tuple(row.fields.values()) for row in rows_of(tmp_path_factory.getbasetemp(), file.getvalue())] == rows


def test_two_columns_with_one_header_are_told_apart(tmp_path):
    assert rows_of(tmp_path, "name,name\nA,B\n")[0].fields == {"name": "A", "name_2": "B"}
