import io

import pikepdf
import pypdfium2.raw as raw
import pytest
from paper import MM, Pdf, same_pixels
from PIL import ImageChops

STYLE = "<style>div {width: 60mm; height: 7mm; margin: 4mm; font-size: 10pt}</style><p>Form</p>"
LINE, BOX = '<div data-field="line"></div>', '<div data-field="box" style="height: 20mm"></div>'


def form(project, body):
    project.write("trial/sheet.j2", STYLE + body)
    return project.kit(sheet={"kind": "sheet", "template": "sheet.j2", "fillable": "yes"}).build("sheet")


def choices(*values):
    return "".join(f'<div data-choice="mode" data-value="{value}"></div>' for value in values)


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def edges(pdf, index):
    with pdf.objects() as objects:
        return [float(edge) for edge in objects.pages[0].Annots[index].Rect]


def filled(blank, index, typed=""):
    """The form as PDFium saves it, after a click on one widget and some typing."""
    left, low, right, high = edges(blank, index)
    document = Pdf(blank.data).document
    viewer, page = document.formenv, document[0]
    for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        event(viewer, page, 0, (left + right) / 2, (low + high) / 2)
    for letter in typed:
        raw.FORM_OnChar(viewer, page, ord(letter), 0)
    raw.FORM_ForceToKillFocus(viewer)
    return Pdf(saved(document))


def flattened(pdf):
    """The form with its answers made part of the page, where they can be read."""
    document = Pdf(pdf.data).document
    document[0].flatten()
    return Pdf(saved(document))


@pytest.mark.parametrize("body", [LINE, BOX], ids=["line", "box"])
def test_a_typed_name_keeps_its_letters(project, body):
    assert "Łukasz Żółć" in flattened(filled(form(project, body), 0, "Łukasz Żółć")).text()


def test_the_forms_own_font_draws_latin_greek_and_cyrillic_and_is_small(project):
    blank, answer = form(project, LINE), "Żółć Işık Nguyễn Ψυχή Жанна"

    def drawn(text):
        """As pdf.js and Poppler do it: in the font that the field names, with two bytes for each letter."""
        with blank.objects() as objects:
            page, fonts = objects.pages[0], objects.Root.AcroForm.DR.Font
            name = str(page.Annots[0].DA).split()[0]
            page.Resources = pikepdf.Dictionary(Font=fonts)
            page.Contents = objects.make_stream(
                f"BT {name} 12 Tf 50 50 Td <{text.encode('utf-16-be').hex()}> Tj ET".encode()
            )
            return Pdf(saved(objects))

    assert drawn(answer).text() == answer
    missing = drawn("中").image()
    assert not any(same_pixels(drawn(letter).image(), missing) for letter in "łşễΨЖ")
    assert len(blank.data) - len(form(project, choices("a")).data) < 50_000


@pytest.mark.parametrize(("body", "repeats"), [(LINE, 2), (BOX, 14)], ids=["line", "box"])
def test_a_long_answer_shrinks_to_fit(project, body, repeats):
    blank = form(project, body)
    left, low, right, high = (edge / MM for edge in edges(blank, 0))
    answered = flattened(filled(blank, 0, "The man next door is a spy. " * repeats + "END"))
    [end], height = answered.find("END"), blank.size()[1]
    assert left < end.x < end.right < right
    assert height - high < end.y < end.bottom < height - low


def test_only_a_form_with_several_lines_in_a_field_has_viewers_set_it_afresh(project):
    for body, expected in ((LINE, False), (LINE + BOX, True)):
        with form(project, body).objects() as objects:
            assert objects.Root.AcroForm.get("/NeedAppearances", False) == expected


@pytest.mark.parametrize("values", [("On", "Off"), ("+1", "-1"), ("да", "не"), ("", "")])
def test_each_choice_is_marked_alone_whatever_its_value(project, values):
    blank = form(project, choices(*values))
    for index in range(2):
        _, low, _, high = (blank.size()[1] - edge / MM for edge in edges(blank, index))
        _, top, _, bottom = ImageChops.difference(filled(blank, index).image(), blank.image()).getbbox()
        assert high < top / 4 < bottom / 4 < low


def test_a_button_says_how_to_draw_it_afresh(project):
    """Poppler goes by this, and not by the button's own appearance, once another viewer has asked it to."""
    with form(project, choices("a") + '<div data-check="paid"></div>').objects() as objects:
        for button in objects.pages[0].Annots:
            font = objects.Root.AcroForm.DR.Font[str(button.DA).split()[0]]
            assert (font.BaseFont, button.MK.CA) == ("/ZapfDingbats", "l")


def test_the_author_sheet_has_no_empty_stream_for_mupdf_to_warn_of(project):
    project.run("build", "left-coast", "--only", "author-sheet")
    with project.pdf("author-sheet", "left-coast").objects() as objects:
        streams = [stream for stream in objects.objects if isinstance(stream, pikepdf.Stream)]
        assert all(stream.read_raw_bytes() for stream in streams)
        assert len(streams) > 100
