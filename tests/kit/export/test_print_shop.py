import pikepdf
import pytest
from paper import MM, Pdf

import kitgen

RED, BLUE = (255, 0, 0), (0, 0, 255)
# Red in the bleed and blue within the trim.
FACE = (
    '<div class="full-bleed" style="background: red"></div>'
    '<div style="position: absolute; inset: 0; background: blue"></div>'
)


def exported(project, component="deck", **options):
    kitgen.export("trial", "pdf", **options)
    return project.folder / f"output/trial/pdf/{component}.pdf"


def boxes(path):
    with pikepdf.open(path) as pdf:
        page = pdf.pages[0].obj
        return [[float(number) / MM for number in page[name]] for name in ("/MediaBox", "/BleedBox", "/TrimBox")]


@pytest.mark.parametrize(("asked", "bleed"), [(None, 3), (5, 5), (0, 0)])
def test_the_boxes_are_where_the_trim_and_the_bleed_are(project, asked, bleed):
    path = exported(project.deck(front=FACE), bleed=asked)
    media, bleed_box, trim = boxes(path)
    assert media == bleed_box == pytest.approx([0, 0, 63.5 + 2 * bleed, 88.9 + 2 * bleed], abs=0.01)
    assert trim == pytest.approx([bleed, bleed, 63.5 + bleed, 88.9 + bleed], abs=0.01)
    assert Pdf(path).patch(BLUE, per_mm=10) == pytest.approx(trim, abs=0.15)
    assert Pdf(path).patch(RED, per_mm=10) == (pytest.approx(media, abs=0.15) if bleed else None)


def test_every_copy_is_there_with_its_back_after_it(project):
    side = '<p style="margin: 9mm">%s {{ card.name }}</p>'
    project.deck("[{name: A, count: 2}, {name: B}, {name: C, count: 0}]", side % "front", side % "back")
    pdf = Pdf(path := exported(project))
    assert [pdf.text(page) for page in range(len(pdf))] == ["front A", "back A"] * 2 + ["front B", "back B"]
    assert path.read_bytes() == exported(project, cache=False).read_bytes()
    with pikepdf.open(path) as opened:
        fonts = [item for item in opened.objects if isinstance(item, pikepdf.Dictionary) and "/BaseFont" in item]
        assert all("/FontDescriptor" in font or "/DescendantFonts" in font for font in fonts)


def test_a_sheet_comes_once_and_its_edges_are_drawn_on_into_the_bleed(project):
    project.write(
        "trial/aid.j2",
        '<style>@page { margin: 0 }</style><div style="height: 30mm; background: blue"></div><p align="center">Aid',
    )
    project.kit(aid={"kind": "sheet", "template": "aid.j2", "size": "100x150mm", "copies": 4})
    [written] = kitgen.export("trial", "pdf").files
    pdf = Pdf(written.path)
    assert (len(pdf), pdf.text(), written.advice.endswith("4 copies")) == (1, "Aid", True)
    assert boxes(written.path)[2] == pytest.approx([3, 3, 103, 153], abs=0.01)
    assert pdf.patch(BLUE) == pytest.approx((0, 0, 106, 33), abs=0.3)
    assert {colour for _, colour in pdf.image().crop((0, 0, 420, 125)).getcolors()} == {BLUE}


def test_each_piece_has_a_page_of_its_own_size_and_only_leaves_other_files(project):
    project.kit(
        board={"kind": "board", "size": "300x200mm", "squares": list("ABCDEFGH")},
        bits={"kind": "tokens", "size": "30mm", "tokens": [{"name": "A"}, {"name": "B", "token_shape": "hex"}]},
    )
    board = exported(project, "board")
    bits = Pdf(exported(project, "bits", only=["bits"]))
    assert Pdf(board).size() == pytest.approx((306, 206), abs=0.01)
    assert [*bits.size(0), *bits.size(1)] == pytest.approx([36, 36, 36, 40.64], abs=0.01)


def test_a_rulebook_and_a_hex_map_go_wherever_they_are_taken(project):
    project.write("trial/rules.md", "# Isle\n\n## Setup\n\nShuffle the tiles.")
    project.kit(
        rules={"kind": "rulebook", "text": "rules.md", "size": "120x160mm"},
        isle={"kind": "board", "layout": "hex", "map": "Wood, Hill\nSea, Wood"},
    )
    rules = Pdf(exported(project, "rules"))
    assert (rules.size(), "Shuffle the tiles." in rules.text()) == (pytest.approx((126, 166), abs=0.01), True)
    assert "Hill" in Pdf(project.folder / "output/trial/pdf/isle.pdf").text()
    kitgen.export("trial", "png", dpi=30)
    assert len(list(project.folder.glob("output/trial/png/rules/*.png"))) == len(rules)
    kitgen.export("trial", "tts")
    assert Pdf(project.folder / "output/trial/tts/rules/rules.pdf").text() == rules.text()
