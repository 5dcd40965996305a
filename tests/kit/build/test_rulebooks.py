"""Rulebooks from Markdown, and the order in which a booklet folds."""

import re

import pytest
from checkout import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import Pdf
from PIL import Image

import kitgen
from kitgen.base.geometry.sizes import PAPERS, Size
from kitgen.base.words import bundled_words
from kitgen.render.layout.faces import Drawn
from kitgen.render.press.booklets import Booklet
from kitgen.render.press.pdf_builder import PdfBuilder

GUIDE = (ROOT / "docs/whole-game.md").read_text("utf-8")
CARDS = [{"name": "Pilot", "type": "Crew", "text": "Steers by night", "count": 3}, {"name": "Fog", "type": "Sky"}]


def rules(project, text, **more):
    project.write("trial/rules.md", text)
    cards = {"kind": "deck", "cards": CARDS, "design": "classic", "colours": {"main": "#f0f"}}
    return project.kit(cards=cards, deck={"kind": "rulebook", "text": "rules.md", **more})


@settings(max_examples=12)
@given(st.integers(1, 9), st.sampled_from(["long", "short"]))
def test_nested_and_folded_sheets_read_in_order(sheets, flip):
    size, numbered = Size(148.5, 210), PdfBuilder("", bundled_words())
    for number in range(4 * sheets):
        numbered.start_page(size)
        numbered.pen.text(70, 50, f"<{number}>", 8)
    source = numbered.finish()
    pages = [Drawn(source, range(number, number + 1)) for number in range(4 * sheets)]
    pdf = Pdf(Booklet(pages, size, PAPERS["a4"].turned(), "", bundled_words(), flip).pdf("front", "back"))

    def spread(page):
        """Left and right, once the sheet is turned over like a book's leaf."""
        turn = 180 if page % 2 and flip == "long" else 0
        found = {int(number): pdf.find(f"<{number}>", page)[0] for number in re.findall(r"<(\d+)>", pdf.text(page))}
        assert {word.angle for word in found.values()} == {turn}
        return sorted(found, key=lambda name: found[name].x, reverse=bool(turn))

    leaves = [(spread(2 * number), spread(2 * number + 1)) for number in range(sheets)]
    to_the_middle = [page for outside, inside in leaves for page in (outside[1], inside[0])]
    from_the_middle = [page for outside, inside in reversed(leaves) for page in (inside[1], outside[0])]
    assert to_the_middle + from_the_middle == list(range(4 * sheets))


def test_the_contents_and_a_link_give_the_right_pages(project):
    pages = ["# Salt\n\n## Start\n\nSee [the end](#ending).", "## Play\n\nx", "## Ending\n\nLast words"]
    text = "\n\n\\newpage\n\n".join(pages)
    pdf = rules(project, text).build(strict=True)
    assert "Salt" in pdf.text(0) and "Last words" in pdf.text(3) and "4" in pdf.text(3)
    assert re.findall(r"(Start|Play|Ending)[ .]+(\d)", pdf.text(1)) == [("Start", "2"), ("Play", "3"), ("Ending", "4")]
    assert "the end (page 4)" in pdf.text(1)
    assert "/Duplex" not in pdf.objects().Root.ViewerPreferences


def test_a_figure_is_the_card_itself_and_the_list_is_counted(project):
    pdf = rules(project, "Before\n\n![[pilot|Our *hero*]]\n\n![[components]]", cover="no").build(
        strict=True, only=["deck"]
    )
    [before], [caption], (card, _) = pdf.find("Before"), pdf.find("Our hero"), pdf.find("Steers by night")
    assert before.y < card.y < caption.y and card.centre[0] == pytest.approx(caption.centre[0], abs=0.5)
    assert "4 cards 3 Crew, 1 Sky" in pdf.text()


def test_it_takes_the_decks_colour_and_can_have_two_columns(project):
    pdf = rules(project, "> [!example] Aside\n> Words\n\n" + "Sail on and on. " * 300, cover="no").build(strict=True)
    assert (255, 0, 255) in {colour for _, colour in pdf.image().getcolors(1 << 24)}
    assert not [word for word in pdf.find("Sail") if 100 < word.right < 108] and pdf.find("Sail")[-1].x > 105
    assert "[!" not in pdf.text() and "Aside" in pdf.text()


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "One\n\nTwo\nand ![[Pilto]]",
            'rules.md:4: error: no card, token or board is called "Pilto"; did you mean "Pilot"?',
        ),
        ("| a |\n|---|\n| [[Mist]] |", 'rules.md:3: error: no card, token or board is called "Mist"'),
        ("<!-- a\nb -->\n![x](gone.png)", 'rules.md:3: error: there is no file "gone.png"'),
    ],
)
def test_a_name_that_nothing_has_is_an_error_at_its_line(project, text, error):
    assert rules(project, text).errors() == [error]


def test_html_gives_only_its_words_and_pictures(project):
    Image.new("RGB", (600, 600), "#0f0").save(project.write("trial/a.png", b""))
    text = '<script>run()</script>\n\nName <player> <font size=90>here</font>\n\n<p><img src="a.png" width="96"></p>'
    pdf = rules(project, text, cover="no").build(strict=True)
    left, _, right, _ = pdf.patch((0, 255, 0))
    assert "Name <player> here" in pdf.text() and "run" not in pdf.text()
    assert (pdf.find("here")[0].size, right - left) == pytest.approx((10, 25.4), abs=0.4)


def test_markdown_as_people_write_it(project):
    table = "| Strongest " * 5 + "|\n" + "|---" * 5 + "|\n" + "| 1 " * 5 + "|"
    pdf = rules(project, f"---\ntitle: Salt\n---\n##Setup\n\n{table}\n\n```\niiii A\nWWWW B\n```").build(strict=True)
    assert "Salt" in pdf.text(0) and pdf.find("Setup", 1)[0].size == pytest.approx(18, abs=0.1)
    assert pdf.find("A", 1)[0].centre[0] == pytest.approx(pdf.find("B", 1)[0].centre[0], abs=0.2)


def test_pages_too_large_to_fold_are_refused(project):
    [error] = rules(project, "x", booklet=True, size="a4").errors()
    assert re.match(r"kit.yaml:\d+: error: two pages of 210 x 297 mm do not fit on A4 paper; use --paper a3", error)


def test_spare_pages_are_notes_and_a_back_cover_on_a_second_pass(project):
    pdf = rules(project, "Only rule", booklet=True).build("deck-booklet", backs="separate", strict=True)
    assert len(pdf.find("Trial")) == 2
    assert re.search("Only rule.*Notes", project.pdf("deck-booklet-backs").text())


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_guides_game_is_built_from_its_three_files(project, paper):
    for language, file in (("yaml", "kit.yaml"), ("csv", "cards.csv"), ("markdown", "rules.md")):
        project.write(f"trial/{file}", re.search(f"```{language}\n(.*?)```", GUIDE, re.DOTALL)[1])
    held = {file.path.name: file.contents for file in kitgen.build("trial", strict=True, paper=paper).files}
    assert (held["cards.pdf"], held["tiles.pdf"]) == ("18 cards", "23 tiles")
    assert len(project.pdf("island-full").find("Harbour")) == 2
    assert "goes back to a harbour" in project.pdf("rules-booklet").text()
