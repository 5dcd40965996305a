"""A design's face that is painted directly is the page that WeasyPrint's layout would make of it."""

import pikepdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageFilter

import kitgen
from kitgen.render.layout import typesetting

CARDS = [
    {"name": "Owl", "type": "Bird", "cost": "2", "text": "Draw **two** cards, then *offer* one.\nFinish the turn."},
    {"name": "Größter Wolf", "type": "Beast", "cost": "11", "text": "L’été – « 5 × 3 » & <so> on.", "flavour": "Woo."},
    {"name": "Qwerp", "type": "Beast", "cost": "0", "text": "A well-known affliction stiffens all. " * 4},
]
WORDS = [
    "a",
    "Toll",
    "AVAIL",
    "office",
    "well-known",
    "−1",
    "(2)",
    "**bold**",
    "*é ß*",
    "***both***",
    "end\nnext",
    "x/y",
    "&",
]


def both_ways(project, monkeypatch, **options):
    """The deck as it is built, the deck through layout, and how many faces of the first needed layout."""
    laid_out, lay_out = [], typesetting._lay_out
    with monkeypatch.context() as patch:
        patch.setattr(typesetting, "_lay_out", lambda *given: laid_out.append(given) or lay_out(*given))
        direct, warnings, needed_layout = project.build(jobs=1, **options), project.warnings, len(laid_out)
        patch.setattr(typesetting, "_direct_page", lambda *_: None)
        usual = project.build(jobs=1, **options)
    assert project.warnings == warnings
    return direct, usual, needed_layout


def assert_alike(direct, usual):
    assert len(direct) == len(usual)
    for page in range(len(usual)):
        assert direct.text(page) == usual.text(page)
        first, second = (pdf.image(page, 6).filter(ImageFilter.BoxBlur(1)) for pdf in (direct, usual))
        assert ImageChops.difference(first, second).convert("L").getextrema()[1] < 70


def one_box(project, box, *more, text="Sail on"):
    project.write("trial/own.yaml", "size: poker\nboxes:\n" + "".join(f"  - {own}\n" for own in (box, *more)))
    return project.kit(deck={"kind": "deck", "design": "own.yaml", "cards": [{"text": text}]})


@pytest.mark.parametrize("options", [{}, {"bleed": 3}, {"ink": "low"}])
@pytest.mark.parametrize("design", ["classic", "battle", "prototype"])
def test_a_ready_design_needs_no_layout_and_looks_the_same(project, monkeypatch, design, options):
    project.kit(deck={"kind": "deck", "design": design, "cards": CARDS, "back": "classic"})
    direct, usual, needed_layout = both_ways(project, monkeypatch, **options)
    assert needed_layout == 0
    assert_alike(direct, usual)


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(
    words=st.lists(st.sampled_from(WORDS), max_size=25),
    style=st.sampled_from(["", "align: centre", "align: right", "caps: yes, spacing: 0.1", "italic: yes", "gap: 2"]),
    width=st.integers(30, 50),
)
def test_any_text_breaks_and_stands_where_layout_puts_it(project, monkeypatch, words, style, width):
    box = f'{{at: [5, 5, {width}, 80], text: "{{text}}", size: 8, {style}}}'
    direct, usual, needed_layout = both_ways(one_box(project, box, text=" ".join(["Go", *words])), monkeypatch)
    assert needed_layout == 0
    assert_alike(direct, usual)


TEXT = '{at: [5, 5, 50, 20], text: "{text}"}'


@pytest.mark.parametrize(
    ("boxes", "text", "code"),
    [
        ([TEXT, "{at: [4, 4, 55, 30], fill: black}"], "Sail on", "hidden-text"),
        (["{at: [4, 4, 55, 30], fill: black}", TEXT], "Sail on", "low-contrast"),
        ([TEXT, '{at: [5, 5, 50, 20], text: "Row back"}'], "Sail on", "text-overlap"),
        (['{at: [0.2, 5, 50, 20], text: "{text}"}'], "Sail on", "outside-safe-zone"),
        (['{at: [5, 5, 50, 20], text: "{text}", size: 3}'], "Sail on", "small-type"),
        ([TEXT], "Sail on. " * 200, "text-does-not-fit"),
        ([TEXT], "Pay #REF! coins", "bad-formula"),
    ],
)
def test_a_face_with_a_fault_is_still_refused(project, boxes, text, code):
    with pytest.raises(kitgen.InputError) as refused:
        one_box(project, *boxes, text=text).build()
    assert code in [problem.code for problem in refused.value.problems]


def test_a_style_sheet_of_the_kits_own_still_counts(project):
    project.write("trial/own.css", "b { color: #ff00ff }")
    project.kit(deck={"kind": "deck", "design": "classic", "cards": CARDS, "styles": "own.css"})
    assert project.build().patch((255, 0, 255), per_mm=8)


def test_a_name_with_a_descender_is_as_large_as_the_others(project):
    project.kit(deck={"kind": "deck", "design": "classic", "cards": [{"name": "Hall"}, {"name": "Hag"}]})
    first, second = project.build().find("Ha")
    assert first.size == pytest.approx(second.size)


def test_a_picture_that_many_cards_share_is_in_the_pdf_once(project):
    cards = [{"name": f"Zzyzx {number}"} for number in range(120)]
    with (
        project.kit(deck={"kind": "deck", "design": "classic", "cards": cards, "back": "none"}).build().objects() as pdf
    ):
        forms = [own.read_bytes() for own in pdf.objects if isinstance(own, pikepdf.Stream) and "/BBox" in own]
    assert len([steps for steps in forms if b"BT" not in steps]) == 1
