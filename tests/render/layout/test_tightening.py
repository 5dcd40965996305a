import pytest

CSS = "@page { margin: 20mm } body, p { margin: 0 } p { line-height: 10mm } .kitgen-snug p { line-height: 9mm }"


@pytest.mark.parametrize(
    ("lines", "css", "pages", "leading"),
    [(25, CSS, 1, 10), (27, CSS, 1, 9), (30, CSS, 2, 10), (27, CSS.replace("kitgen-snug", "other"), 2, 10)],
    ids=["fits", "saves a page", "would save nothing", "no rules for it"],
)
def test_a_document_is_set_tighter_only_to_save_a_thin_page(project, lines, css, pages, leading):
    project.write("trial/page.j2", "<p>Fog</p>" * lines)
    project.write("trial/own.css", css)
    pdf = project.kit(page={"kind": "sheet", "template": "page.j2", "styles": "own.css"}).build("page")
    first, second, *_ = pdf.find("Fog")
    assert (len(pdf), pdf.text().count("Fog")) == (pages, lines)
    assert second.y - first.y == pytest.approx(leading, abs=0.05)
