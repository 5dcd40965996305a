"""A campaign's SVG is published as a picture of what it shows."""

import base64
import io
import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from paper import Pdf
from PIL import Image

import kitgen
from kitgen.render.fonts.bundled import font_file

SECRET = "Vampire"
HIDDEN = f"""<!-- {SECRET} --><title>{SECRET}</title><metadata>{SECRET}</metadata>
<g id="{SECRET}" display="none"><text y="20">{SECRET}</text></g><text x="400" y="20">{SECRET}</text>
<text y="70">{SECRET}</text><rect y="60" width="9" height="9" fill="red"/><rect y="50" width="200" height="50"/>"""
LABEL = '<text x="10" y="30" font-family="{}">Harbour</text>'


def drawing(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">{content}</svg>'


def publish(project, file, formats=("html",)):
    project.write("trial/map.svg", file).with_name("campaign.yaml").write_text("game: left-coast")
    project.write("trial/session-01.md", "Fog.\n\n![The map](map.svg)")
    kitgen.write_up("trial", formats=formats)
    return Path("output/trial")


def published_drawing(folder):
    page = (folder / "session-01.html").read_text("utf-8")
    return base64.b64decode(re.search(r'src="data:[^,]*,([^"]*)" alt="The map"', page)[1])


def pixels(folder):
    bitmap = base64.b64decode(re.search(rb'base64,([^"]*)', published_drawing(folder))[1])
    return Image.open(io.BytesIO(bitmap)).convert("RGBA")


def refusal_of(project, file):
    with pytest.raises(kitgen.InputError) as refused:
        publish(project, file)
    [problem] = refused.value.problems
    assert 'session-01.md:3: error: "map.svg"' in str(problem)
    return str(problem)


def test_what_is_hidden_leaves_no_trace_on_the_page(project):
    plain = published_drawing(publish(project, drawing('<rect y="50" width="200" height="50"/>')))
    assert published_drawing(publish(project, drawing(HIDDEN))) == plain


def test_what_is_hidden_cannot_be_copied_from_the_pdf(project):
    folder = publish(project, drawing(HIDDEN), formats=("pdf",))
    assert SECRET not in Pdf(folder / "session-01.pdf").text()


def test_it_keeps_its_size_on_paper(project):
    folder = publish(project, drawing('<rect width="200" height="100" fill="#00f"/>'), formats=("pdf",))
    left, top, right, bottom = Pdf(folder / "session-01.pdf").patch((0, 0, 255), page=1)
    assert (right - left, bottom - top) == pytest.approx((52.9, 26.5), abs=0.6)


def test_words_in_an_unknown_font_still_show(project):
    assert pixels(publish(project, drawing(LABEL.format("Nobody's Hand")))).getbbox()


def test_a_font_that_it_carries_is_used(project):
    font, file = TTFont(font_file("Righteous")), io.BytesIO()
    font.flavor = "woff"
    font.save(file)
    data = base64.b64encode(file.getvalue()).decode()
    rule = f"@font-face {{ font-family: Own; src: url(data:font/woff;base64,{data}) }}"
    carried = pixels(publish(project, drawing(f"<style>{rule}</style>{LABEL.format('Own')}")))
    assert carried == pixels(publish(project, drawing(LABEL.format("Righteous"))))


def test_a_label_from_draw_io_is_not_cut_short(project):
    box = "width: 60px; padding-top: 50px; margin-left: 70px"
    html = f'<foreignObject><div xmlns="http://www.w3.org/1999/xhtml" style="{box}">The long hall of kings</div>'
    label = f'<switch>{html}</foreignObject><text x="100" y="50" font-size="12px">The...</text></switch>'
    image = pixels(publish(project, drawing(label)))
    _, top, _, bottom = image.getbbox()
    assert (bottom - top) * 100 / image.height > 30


def test_a_damaged_drawing_is_located(project):
    assert "is damaged at its line 2" in refusal_of(project, drawing("\n<g>"))


def test_words_that_only_a_browser_draws_are_refused(project):
    assert "save it as PNG" in refusal_of(project, drawing("<foreignObject><p>Harbour</p></foreignObject>"))


def test_a_picture_that_it_only_links_to_is_refused(project):
    Image.new("RGB", (9, 9), "red").save(outside := project.folder / "plan.png")
    assert 'links to the picture "plan.png"' in refusal_of(
        project, drawing(f'<image href="{outside}" width="9" height="9"/>')
    )


def test_a_hidden_layer_may_link_to_a_picture(project):
    traced = '<g display="none"><image href="gone.png" width="9" height="9"/></g>'
    assert pixels(publish(project, drawing(traced + LABEL.format("serif")))).getbbox()
