import csv
import datetime
import io
import json
import re
import zipfile

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from kitgen.base.problems import Problems
from kitgen.base.reading.files import read_data
from kitgen.base.reading.spreadsheets.cell_formats import shown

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
        (20 / 3, "General", "6.666666667"),
        (-2000 / 3, "General", "-666.6666667"),
        (1 / 3, "General", "0.333333333"),
        (datetime.timedelta(minutes=90), '[m] "min"', "90 min"),
        (datetime.timedelta(minutes=90), '[h]"h" mm"m"', "1h 30m"),
        (datetime.timedelta(seconds=90), '[s]" seconds"', "90 seconds"),
        (datetime.time(0, 1, 30, 500_000), "mm:ss.0", "01:30.5"),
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
        (0, '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)', "$-"),
        (1500, '0.0,"k"', "1.5k"),
        (0, "#", ""),
        (3, '[=1]0" coin";0" coins"', "3 coins"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (1500, "0.00E+00", "1.50E+03"),
        (1234, "00-00", "12-34"),
        (DAY, "[$-407]d/\\ mmmm;@", "4. März"),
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
    [question] = project.kit(deck=deck).errors()
    assert 'nothing prints the sheet "Cargo"' in question and '"sheet: Crew"' in question
    assert "Rope" in project.kit(deck=deck | {"sheet": "cargo"}).build(strict=True).text()
    assert 'did you mean "Cargo"?' in project.kit(deck=deck | {"sheet": "Crago"}).errors()[0]


def test_an_old_excel_workbook(project):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Crew")
    for column, (header, value, pattern) in enumerate(
        [("name", "Zoë", "General"), ("cost", 7, "000"), ("day", DAY, "d mmmm yyyy"), ("rare", True, "General")]
    ):
        sheet.write(0, column, header)
        sheet.write_merge(1, 2, column, column, value, xlwt.easyxf(num_format_str=pattern))
    book.save(project.folder / "cards.xls")
    rows = read_data(project.folder / "cards.xls", Problems())
    assert rows == [{"name": "Zoë", "cost": "007", "day": "4 March 2026", "rare": "TRUE"}] * 2


def test_an_open_document_spreadsheet(project):
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"' for prefix in ("office", "table", "text")
    )

    def row(*cells, times=1):
        written = (
            f'<table:table-cell table:number-columns-repeated="{n}">{text}</table:table-cell>' for text, n in cells
        )
        return f'<table:table-row table:number-rows-repeated="{times}">{"".join(written)}</table:table-row>'

    header = row(*((f"<text:p>{text}</text:p>", 1) for text in ("name", "a", "b")), ("", 16000))
    name = "<office:annotation><text:p>Note</text:p></office:annotation>"
    name += "<text:p>Old<text:s/>Salt</text:p><text:p>II</text:p>"
    rows = (
        header
        + row(("", 3), times=5)
        + row((name, 1), ("<text:p>25%</text:p>", 2), times=2)
        + row(("", 9), times=10**6)
    )
    with zipfile.ZipFile(project.folder / "cards.ods", "w") as archive:
        table = f'<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>'
        archive.writestr("content.xml", f"<office:document-content {spaces}>{table}</office:document-content>")
    found = read_data(project.folder / "cards.ods", Problems())
    assert found == [{"name": "Old Salt\nII", "a": "25%", "b": "25%"}] * 2
    assert [row.place.line for row in found] == [7, 8]


@given(st.floats(-1e30, 1e30), st.text('0#?,.%;"E+-/ []<=1@\\_*', max_size=12))
def test_any_number_has_some_text_in_any_format(value, pattern):
    assert isinstance(shown(value, pattern), str)


@given(st.integers(-(10**12), 10**12))
def test_a_whole_number_keeps_its_digits(value):
    assert (shown(value, "#,##0"), shown(value, "0.00"), shown(value, "General")) == (
        f"{value:,}",
        f"{value}.00",
        str(value),
    )
