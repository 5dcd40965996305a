import csv
import datetime
import io
import json
import re
import zipfile

import pytest
from openpyxl import Workbook

from kitgen.reading.files import read_data
from kitgen.reading.problems import Problems

HEADER = ["Name", "Cost", "Text", "Qty"]
ROWS = [["No", "007", 'Crème, "hot"\nand **sweet**', 2], ["1:30", "+1", "1.10 on 2026-03-14", 1]]
DAY = datetime.datetime(2026, 3, 4)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def read(project, data):
    problems, rows = Problems(), None
    with problems.collecting():
        rows = read_data(project.write("cards.xlsx", data), problems)
    return rows, "\n".join(map(str, problems))


def test_every_format_gives_the_same_bytes(project):
    records = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    files = {
        "yaml": '- {name: No, cost: 007, text: "Crème, \\"hot\\"\\nand **sweet**", qty: 2}\n'
        "- name: 1:30\n  cost: +1\n  text: 1.10 on 2026-03-14",
        "json": json.dumps(records),
        "xlsx": saved(workbook(Crew=[["My deck"], [], HEADER, ROWS[0], [], ROWS[1]])),
    }
    for kind, dialect in (("csv", "excel"), ("tsv", "excel-tab")):
        csv.writer(file := io.StringIO(), dialect).writerows([HEADER, *ROWS])
        files[kind] = file.getvalue().encode("cp1252")
    pdfs = [project.deck(content, file=f"cards.{kind}").build(strict=True) for kind, content in files.items()]
    assert len({pdf.data for pdf in pdfs}) == 1
    assert all(typed in pdfs[0].text() for typed in ("No", "007", "1:30", "+1", "1.10", "2026-03-14"))
    assert pdfs[0].find("sweet")[0].y > pdfs[0].find("hot")[0].bottom


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (2.0, "General", "2"),
        (0.1 + 0.2, "General", "0.3"),
        (-3, "General", "-3"),
        (7, "@", "7"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (1.005, "0.0#", "1.01"),
        (1, "+0;-0", "+1"),
        (-1, "+0;[Red]−0", "−1"),
        (0, '+0;-0;"–"', "–"),
        (0.25, "0%", "25%"),
        (5, '0"%"', "5%"),
        (1500, "$#,##0", "$1,500"),
        (3, "0.00\\ [$€-407]", "3.00 €"),
        (3, '0 "gold"', "3 gold"),
        (3, 'General" of 10"', "3 of 10"),
        (1.5, "# ?/?", "1 1/2"),
        (0.5, "# ?/4", "2/4"),
        (True, "General", "TRUE"),
        (DAY, "mm-dd-yy", "2026-03-04"),
        (DAY, "m/d", "3/4"),
        (DAY, "d\\ mmmm\\ yyyy", "4 March 2026"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (datetime.time(0, 1, 30), "mm:ss", "01:30"),
        (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (datetime.timedelta(hours=25, minutes=30), "[h]:mm", "25:30"),
        ("e\u0300_x000D_\nb", "General", "è\nb"),
    ],
)
def test_a_cell_is_read_as_the_spreadsheet_shows_it(project, value, pattern, text):
    book = workbook(Crew=[["name", "cost"], ["A", value]])
    book["Crew"]["B2"].number_format = pattern
    assert read(project, saved(book)) == ([{"name": "A", "cost": text}], "")


def test_a_formula_gives_its_saved_result_and_is_an_error_without_one(project):
    data = saved(workbook(Crew=[["name", "cost"], ["A", "=1+1"]]))
    assert "cards.xlsx:2: error: the formula in B2 has no saved result" in read(project, data)[1]
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as computed:
        for name in source.namelist():
            computed.writestr(name, re.sub(b"</f><v ?/?>(</v>)?", b"</f><v>2</v>", source.read(name)))
    assert read(project, file.getvalue()) == ([{"name": "A", "cost": "2"}], "")


def test_a_failed_formula_and_a_damaged_file_are_errors(project):
    assert "B2 gives #REF!" in read(project, saved(workbook(Crew=[["name", "cost"], ["A", "#REF!"]])))[1]
    assert "not a workbook" in read(project, b"name\nA")[1]


def test_a_cell_merged_downwards_belongs_to_each_of_its_rows(project):
    book = workbook(Crew=[["name", "type"], ["A", "Crew"], ["B"]])
    book["Crew"].merge_cells("B2:B3")
    assert [row["type"] for row in read(project, saved(book))[0]] == ["Crew", "Crew"]


def test_choosing_a_sheet(project):
    project.write("trial/all.xlsx", saved(workbook(Crew=[["name"], ["Pilot"]], Cargo=[["name"], ["Rope"]])))
    deck = {"kind": "deck", "cards": "all.xlsx"}
    assert "Pilot" in project.kit(deck=deck).build().text()
    assert 'choose one with "sheet:"' in project.warnings[0]
    assert "Rope" in project.kit(deck=deck | {"sheet": "cargo"}).build(strict=True).text()
    assert 'did you mean "Cargo"?' in project.kit(deck=deck | {"sheet": "Crago"}).errors()[0]
