"""A workbook prints as it looks."""

import io
import shutil
import zipfile

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Drawing
from openpyxl.styles import Font
from paper import same_pixels
from PIL import Image

import kitgen
from kitgen.base.problems import Problems
from kitgen.base.reading.emphasis import marked_of, unmarked
from kitgen.base.reading.files import read_data
from kitgen.base.reading.spreadsheets.axes import Axis
from kitgen.base.reading.spreadsheets.runs import Look, marked_text
from kitgen.render.templating.markup import markup

RED, BLUE = (255, 0, 0), (0, 0, 255)
DECK = {"kind": "deck", "cards": "cards.xlsx"}
CLASSIC = DECK | {"design": "classic"}


def run(text, **font):
    return TextBlock(InlineFont(**font), text)


def sheet_of(*rows):
    sheet = Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def saved(sheet):
    sheet.parent.save(file := io.BytesIO())
    return file.getvalue()


def kit_of(project, sheet, deck=CLASSIC):
    project.write("trial/cards.xlsx", sheet if isinstance(sheet, bytes) else saved(sheet))
    return project.kit(deck=deck)


def notes():
    return "\n".join(kitgen.build("trial", cache=False).notes)


def png(colour):
    Image.new("RGB", (1000, 750), colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def put_picture(sheet, cell, colour):
    drawing = Drawing(io.BytesIO(png(colour)))
    drawing.width, drawing.height = 40, 30
    sheet.add_image(drawing, cell)


def as_html(cell):
    return str(markup(marked_of(cell), str, bool))


@pytest.mark.parametrize("deck", [DECK, CLASSIC])
def test_formatted_text_prints_as_the_same_marks_typed_would(project, deck):
    text = CellRichText("Deal ", run("3 damage ", b=True), run("twice", strike=True), " to 5* ", run("foes", i=True))
    sheet = sheet_of(["Name", "Cost", "Text"], ["Bolt", CellRichText(run("3", strike=True), "2"), text])
    for cell in sheet[1]:
        cell.font = Font(b=True)
    formatted = kit_of(project, sheet, deck).build(strict=True).data
    assert "text that is struck out is left out: B2, C2" in notes()
    typed = sheet_of(["Name", "Cost", "Text"], ["Bolt", 2, r"Deal **3 damage** to 5\* *foes*"])
    assert formatted == kit_of(project, typed, deck).build(strict=True).data


def test_raised_and_lowered_text(project):
    up, down = {"vertAlign": "superscript"}, {"vertAlign": "subscript"}
    text = CellRichText("10", run("2", **up), " H", run("2", **down), "O N", run("TH", **up))
    pdf = kit_of(project, sheet_of(["Name", "Text"], ["Area", text])).build(strict=True)
    [level], [raised] = pdf.find("O N"), pdf.find("TH")
    assert "10² H₂O" in pdf.text()
    assert raised.bottom < level.bottom - 0.5


def test_formatted_cells_still_count_compare_and_are_chosen(project):
    sheet = sheet_of(["Name", "Type", "Cost", "Qty"], ["Fox", "Beast", 3, 2], ["Axe", "Tool", 1, 1])
    for cell in sheet[2]:
        cell.font = Font(b=True, i=True)
    front = '<p style="margin: 9mm">{{ card.name }} {{ card.cost + 1 }} {{ card.cost > 2 }} {{ card.type == "Beast" }}'
    project.write("trial/front.j2", front)
    pdf = kit_of(project, sheet, DECK | {"front": "front.j2", "where": {"type": "beast"}}).build(strict=True)
    assert len(pdf.find("Fox 4 True True")) == 2 and "Axe" not in pdf.text()


def test_hidden_and_struck_rows_are_left_out_and_said(project):
    sheet = sheet_of(["Name", "Text"], ["Fox", "Run"], ["Owl", "Fly"], ["Eel", "Swim"])
    sheet.row_dimensions[3].hidden = True
    for cell in sheet[4]:
        cell.font = Font(strike=True)
    text = kit_of(project, sheet).build(strict=True).text()
    assert "Fox" in text and "Owl" not in text and "Eel" not in text
    assert "hidden rows are left out: 3" in notes() and "struck out are left out: 4" in notes()


def test_a_hidden_row_of_headers_is_still_read(project):
    sheet = sheet_of(["Name", "Text"], ["Fox", "Run"], ["Owl", "Fly"])
    sheet.row_dimensions[1].hidden = True
    assert "Fox" in kit_of(project, sheet).build(strict=True).text()


def test_a_filter_that_was_left_on_loses_no_card(project):
    sheet = sheet_of(["Name", "Text"], ["Fox", "Run"], ["Owl", "Fly"])
    sheet.auto_filter.ref = "A1:B3"
    sheet.auto_filter.add_filter_column(0, ["Fox"])
    sheet.row_dimensions[3].hidden = True
    assert "Owl" in kit_of(project, sheet).build(strict=True).text()
    assert "rows that a filter hides are still read" in notes()


@pytest.mark.parametrize("cell", ["A2", "C2"])
def test_a_struck_name_or_count_alone_is_asked_about(project, cell):
    sheet = sheet_of(["Name", "Text", "Qty"], ["Fox", "Run", 2], ["Owl", "Fly", 1])
    sheet[cell].font = Font(strike=True)
    [error] = kit_of(project, sheet).errors()
    assert error.startswith("cards.xlsx:2: error:") and "hide the whole row" in error


@pytest.fixture
def with_hidden_columns():
    sheet = sheet_of(["Name", "Text", "Flavour", "Amount", "Check"], ["Fox", "Run", "Sly", 3, "#REF!", "stray"])
    sheet.column_dimensions.group("C", "F", hidden=True)
    return sheet


def test_hidden_columns_are_left_out_but_still_give_the_copies(project, with_hidden_columns):
    pdf = kit_of(project, with_hidden_columns).build(strict=True)
    assert len(pdf.find("Fox")) == 3 and "Sly" not in pdf.text()
    assert 'the column "Flavour" is hidden, so it is left out' in notes()


@pytest.mark.parametrize("keys", [{"design": "classic", "slots": {"footer": "Flavour"}}, {"front": "front.j2"}])
def test_a_hidden_column_that_the_kit_names_is_printed(project, with_hidden_columns, keys):
    project.write("trial/front.j2", '<p style="margin: 9mm">{{ card.name }} {{ card.text }} {{ card.flavour }}')
    assert "Sly" in kit_of(project, with_hidden_columns, DECK | keys).build(strict=True).text()


@pytest.mark.parametrize("options", [[], ["--template"]])
def test_a_new_kit_leaves_hidden_columns_out(project, options):
    sheet = sheet_of(["Name", "Text", "Mood", "Qty"], ["Fox", "Run", "Sly", 3])
    sheet.column_dimensions.group("C", "D", hidden=True)
    project.run("new", "kit", "trial", "--from", project.write("cards.xlsx", saved(sheet)), *options)
    pdf = project.build("cards", strict=True)
    assert len(pdf.find("Fox")) == 3 and "Sly" not in pdf.text()


@pytest.mark.parametrize("deck", [DECK, CLASSIC])
@pytest.mark.parametrize(("headers", "column"), [(["Sketch"], "C"), ([], "C"), ([], "A")])
def test_a_picture_over_a_row_is_its_art(project, deck, headers, column):
    sheet = sheet_of(["Name", "Text", *headers], ["Fox", "Run"], ["Owl", "Fly"])
    put_picture(sheet, f"{column}2", RED)
    put_picture(sheet, f"{column}3", BLUE)
    pdf = kit_of(project, sheet, deck).build(strict=True)
    for name, colour in (("Fox", RED), ("Owl", BLUE)):
        left, _, right, _ = pdf.patch(colour)
        assert left < pdf.find(name)[0].centre[0] < right and right - left < 63


def test_a_logo_above_the_headers_is_left_out_and_said(project):
    sheet = sheet_of(["My game"], ["Name", "Text"], ["Fox", "Run"])
    put_picture(sheet, "B1", RED)
    assert RED not in dict(map(reversed, kit_of(project, sheet).build(strict=True).image().getcolors(10**6)))
    assert "on no row of the list are left out: B1" in notes()


def with_a_picture_in_a_cell(colour):
    """As Excel's "Place in Cell" saves it."""
    link = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    parts = {
        "xl/metadata.xml": '<metadata><futureMetadata><bk><rvb i="0"/></bk></futureMetadata>'
        '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": '<all><s><k n="_rvRel:LocalImageIdentifier"/></s></all>',
        "xl/richData/richValueRel.xml": f'<all {link}><rel r:id="rId1"/></all>',
        "xl/richData/_rels/richValueRel.xml.rels": '<all><Relationship Id="rId1" Target="../media/a.png"/></all>',
        "xl/media/a.png": png(colour),
    }
    plain = saved(sheet_of(["Name", "Art"], ["Fox", "#VALUE!"]))
    with zipfile.ZipFile(io.BytesIO(plain)) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name, data in ({name: source.read(name) for name in source.namelist()} | parts).items():
            copy.writestr(name, data.replace(b't="e"', b't="e" vm="1"') if "sheet1" in name else data)
    return file.getvalue()


def test_a_picture_in_a_cell_reaches_a_template_and_follows_an_edit(project):
    project.write("trial/front.j2", '<img src="{{ card.art }}" style="margin: 9mm; width: 40mm">')
    for colour in (RED, BLUE):
        pdf = kit_of(project, with_a_picture_in_a_cell(colour), DECK | {"front": "front.j2"}).build(cache=True)
        left, _, right, _ = pdf.patch(colour)
        assert right - left == pytest.approx(40, abs=1)


def test_a_new_kit_takes_the_pictures_and_needs_no_cache_to_keep_them(project):
    project.write("cards.xlsx", with_a_picture_in_a_cell(RED))
    assert "warning" not in project.run("new", "kit", "trial", "--from", "cards.xlsx").output
    first = project.build("cards", strict=True)
    shutil.rmtree(project.folder / "cache")
    left, _, right, _ = first.patch(RED)
    assert right - left > 40 and same_pixels(first.image(), project.build("cards", strict=True).image())


def test_an_old_excel_workbook_as_it_looks(project):
    sheet = (book := xlwt.Workbook()).add_sheet("Crew")
    for line, name in enumerate(["name", "Fox", "Owl"]):
        sheet.write(line, 0, name, xlwt.easyxf("font: italic on"))
    sheet.write(0, 1, "text")
    looks = ("struck_out on", "bold on", "escapement superscript")
    sheet.write_rich_text(1, 1, list(zip(("3", "10", "2"), map(xlwt.easyfont, looks), strict=True)))
    sheet.row(2).hidden = True
    book.save(project.folder / "cards.xls")
    [row] = read_data(project.folder / "cards.xls", Problems())
    assert [as_html(cell) for cell in row.values()] == ["<i>Fox</i>", "<b>10</b>²"]


def test_an_open_document_spreadsheet_as_it_looks(project):
    kinds = {"fo": "xsl-fo-compatible", "svg": "svg-compatible", "draw": "drawing"}
    kinds |= {name: name for name in ("office", "table", "text", "style")}
    spaces = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{kind}:1.0"' for key, kind in kinds.items())
    looks = {
        "B": 'fo:font-weight="bold"',
        "X": 'style:text-line-through-type="single"',
        "U": 'style:text-position="super"',
    }
    styles = "".join(f'<style:style style:name="{key}"><style:x {look}/></style:style>' for key, look in looks.items())
    frame = '<draw:frame svg:width="1cm" svg:height="3mm"><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    spans = '<text:span text:style-name="X">3</text:span>10<text:span text:style-name="U">2</text:span>'

    def row(*texts, visibility="visible", last=""):
        cells = "".join(f"<table:table-cell><text:p>{text}</text:p></table:table-cell>" for text in texts)
        cells += f"<table:table-cell>{last}</table:table-cell>"
        return f'<table:table-row table:visibility="{visibility}">{cells}</table:table-row>'

    table = '<table:table-column table:default-cell-style-name="B"/>' + row("name", "text")
    table += (
        row("Fox", spans, last=frame) + row("Owl", "a", visibility="collapse") + row("Eel", "b", visibility="filter")
    )
    with zipfile.ZipFile(project.folder / "cards.ods", "w") as archive:
        body = f"{styles}<office:spreadsheet><table:table>{table}</table:table></office:spreadsheet>"
        archive.writestr("content.xml", f'<a {spaces} xmlns:xlink="http://www.w3.org/1999/xlink">{body}</a>')
        archive.writestr("Pictures/a.png", png(RED))
    fox, eel = read_data(project.folder / "cards.ods", Problems())
    assert (as_html(fox["name"]), fox["text"], eel["name"]) == ("<b>Fox</b>", "10²", "Eel")
    assert fox["Art"].endswith(".png") and not eel["Art"]


looks = st.builds(Look, st.booleans(), st.booleans(), st.booleans(), st.sampled_from(["", "sup", "sub"]))


@given(st.lists(st.tuples(st.text("ab *_\n", max_size=5), looks), max_size=6))
def test_runs_keep_all_that_is_not_struck_and_nothing_else(runs):
    standing = "".join(text for text, look in runs if not look.is_struck)
    assert "".join(unmarked(marked_text(runs)).split()) == "".join(standing.split())


@given(st.lists(st.floats(5, 200), min_size=3, max_size=8), st.floats(0, 0.2), st.floats(0.3, 1))
def test_a_picture_that_pokes_into_the_row_above_belongs_to_its_own(heights, poke, share):
    rows, top = Axis(15, dict(enumerate(heights, 1))), heights[0] - poke * min(heights[:2])
    assert rows.row_under(1, top, heights[0] + share * heights[1]) == 2
