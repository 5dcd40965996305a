"""A user's own design: where its boxes land, and what is said of its slips."""

import json
from itertools import combinations

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import kitgen
from kitgen.base.bundled import SCHEMAS
from kitgen.kit.designs.files import READY, ready_file
from kitgen.kit.designs.spacing import rows_of, side_by_side, spread

MAGENTA, GREEN = (255, 0, 255), (0, 255, 0)
GROUND = "  - {at: [0, 0, 0, 0], fill: '#0f0'}\n"


def designed(project, boxes, cards="name,type,cost\nPilot,Crew,3", head="", **more):
    project.write("trial/own.yaml", f"{head}boxes:\n{boxes}")
    project.write("trial/cards.csv", cards)
    return project.kit(
        deck={"kind": "deck", "cards": "cards.csv", "design": "own.yaml", "allow": "unused-column", **more}
    )


def on_the_card(pdf):
    """The edges of the magenta, from the card's corner. The green ground runs 3 mm past that."""
    left, top, *_ = pdf.patch(GREEN)
    return [edge - origin - 3 for edge, origin in zip(pdf.patch(MAGENTA), (left, top) * 2, strict=True)]


@pytest.mark.parametrize(
    ("box", "edges"),
    [
        ("at: [10, 20, 30, 5], fill: '#f0f'", (10, 20, 40, 25)),
        ("at: [-20, -10, -5, -2], fill: '#f0f'", (43.5, 78.9, 58.5, 86.9)),
        ("at: [10, 20, 30, 10], fill: '#f0f', rotate: 90", (20, 10, 30, 40)),
        ("at: [10, 20, 30, 10], fill: '#f0f', shape: hexagon", (11.2, 20, 38.8, 30)),
        ("at: [5, 5, 50, 6], fill: '#f0f', repeat: cost, gap: 1", (5, 5, 25, 11)),
        ("at: [5, 5, 50, 6], fill: '#f0f', repeat: '{cost}', align: right", (37, 5, 55, 11)),
        ("at: [5, 5, 20, 40], column: [{grow: 1}, {height: 9, fill: '#f0f'}]", (5, 36, 25, 45)),
        ("at: [5, 5, 20, 40], boxes: [{at: [2, 3, 4, 5], fill: '#f0f'}]", (7, 8, 11, 13)),
    ],
)
def test_a_box_is_where_it_says(project, box, edges):
    pdf = designed(project, f"{GROUND}  - {{{box}}}").build(strict=True)
    assert on_the_card(pdf) == pytest.approx(edges, abs=0.6)


def test_a_design_with_a_size_is_scaled_and_its_edges_bleed(project):
    boxes = f"{GROUND}  - {{at: [10, 10, 10, 10], fill: '#f0f'}}"
    pdf = designed(project, boxes, head="size: 40x60mm\n", size="80x120mm").build(bleed=3)
    assert on_the_card(pdf) == pytest.approx((20, 20, 40, 40), abs=0.6)


def test_conditions_fields_and_fitting(project):
    boxes = """  - {at: [5, 5, 50, 8], text: "{name} {number}/{total} {{x}}", size: 60}
  - {at: [5, 20, 50, 8], text: Aboard, when: {type: [crew, cargo]}}
  - {at: [5, 30, 50, 8], text: Free, unless: cost}
  - {at: [5, 40, 50, 8], text: "Pay {cost}", outline: [0.3, black], colour: white, shadow: yes}
"""
    text = designed(project, boxes, "name,type,cost\nPilot,Crew,3\nFog,Weather,").build(strict=True).text()
    assert "Pilot 1/2 {x}" in text and "Fog 2/2" in text
    assert (text.count("Aboard"), text.count("Free"), text.count("Pay")) == (1, 1, 1)


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("text: a", 'needs "at"'),
        ("at: [1, 2, 3], text: a", "four numbers"),
        ("at: [5, 5, 20, 9], txet: a", 'did you mean "text"'),
        ("at: [5, 5, 20, 9], text: '{nmae}'", 'did you mean "name"'),
        ("at: [5, 5, 20, 9], text: a, colour: acent", 'did you mean "accent"'),
        ("at: [5, 5, 20, 9], text: a, font: Comic", 'there is no font "Comic"'),
        ("at: [5, 5, 20, 9], icon: coinz", 'no icon "coinz"'),
        ("at: [5, 5, 20, 9], shape: blob", "unknown shape"),
        ("at: [5, 5, 20, 9], text: a, icon: star", "either"),
        ("at: [70, 5, -5, 9], text: a", "no room"),
        ("at: [5, 5, 20, 9], text: a, when: {tpye: a}", 'did you mean "type"'),
    ],
)
def test_a_slip_is_an_error_at_its_line(project, box, said):
    [error] = designed(project, f"{GROUND}  - {{{box}}}").errors()
    assert error.startswith("own.yaml:3: error") and said in error


def test_a_repeat_that_is_no_number_is_the_rows_error(project):
    [error] = designed(project, "  - {at: [5, 5, 20, 9], icon: star, repeat: type}").errors()
    assert error.startswith("cards.csv:2") and "own.yaml:2" in error


def test_a_copy_of_a_ready_design_prints_as_the_original_does(project):
    deck = {"kind": "deck", "cards": [{"name": "Pilot", "cost": 2}]}
    project.kit(deck=deck | {"design": "battle"}).build()
    ready = project.pdf().image()
    assert project.run("new", "design", "battle", "trial").exit_code == 0
    assert project.kit(deck=deck | {"design": "my-battle.yaml"}).build().image() == ready
    assert project.run("new", "design", "battle", "trial").exit_code == 1


def test_the_editors_schema_takes_the_ready_designs_and_refuses_a_slip():
    schema = json.loads((SCHEMAS / "design.schema.json").read_text())
    for name in READY:
        jsonschema.validate(yaml.safe_load(ready_file(name).read_text("utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"boxes": [{"at": [1, 2, 3, 4], "txet": "a"}]}, schema)


def test_a_back_can_be_a_picture_a_logo_or_a_column(project):
    Image.new("RGB", (750, 1050), MAGENTA).save(project.write("trial/whole.png", b""))
    Image.new("RGB", (900, 300), MAGENTA).save(project.write("trial/logo.png", b""))
    for back, size in (("whole.png", (69.5, 94.9)), ("logo.png", (45.7, 15.2)), ("{Rear}", (69.5, 94.9))):
        designed(project, GROUND, "name,Rear\nPilot,whole.png", back=back)
        kitgen.build("trial", strict=True)
        left, top, right, bottom = project.pdf().patch(MAGENTA, page=1)
        assert (right - left, bottom - top) == pytest.approx(size, abs=0.6)


lengths = st.floats(0.5, 30)


@given(st.lists(st.tuples(lengths, st.sampled_from([0, 1, 3])), min_size=1, max_size=8), st.floats(1, 200))
def test_room_is_shared_so_that_none_gets_less_than_it_needs(parts, room):
    needs, grows = zip(*parts, strict=True)
    shares = spread(needs, grows, room)
    assert all(share >= need for share, need in zip(shares, needs, strict=True))
    assert sum(shares) == pytest.approx(max(room, sum(needs)) if any(grows) else sum(needs))


@given(st.lists(lengths, min_size=1, max_size=20), st.floats(30, 90))
def test_rows_hold_everything_in_order(widths, room):
    rows = rows_of(widths, room, 1)
    assert [index for row in rows for index in row] == list(range(len(widths)))
    assert all(sum(widths[word] + 1 for word in row) - 1 <= room + 0.02 for row in rows)


@given(st.integers(1, 30), st.floats(6, 60), st.floats(6, 60), st.sampled_from([0, 0.5, 1]))
def test_copies_stay_in_their_box_and_apart(count, width, height, across):
    squares = side_by_side(count, (0, 0, width, height), 0.2, across)
    assert all(x >= -1e-6 and x + side <= width + 1e-6 and y + side <= height + 1e-6 for x, y, side, _ in squares)
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= a[2] - 1e-6 for a, b in combinations(squares, 2))


def white_cut_out(project):
    picture = Image.new("RGBA", (400, 400))
    picture.paste("white", (100, 100, 300, 300))
    picture.save(project.write("trial/mark.png", b""))


@pytest.mark.parametrize("key", ["icon", "picture"])
def test_a_cut_out_of_one_colour_takes_that_of_its_box_and_type(project, key):
    white_cut_out(project)
    box = f"  - {{at: [10, 10, 20, 20], {key}: mark.png, colour: {{crew: '#f0f', default: red}}}}"
    assert on_the_card(designed(project, GROUND + box).build()) == pytest.approx((15, 15, 25, 25), abs=0.5)


def test_a_white_cut_out_is_dark_in_low_ink(project):
    white_cut_out(project)
    deck = designed(project, "  - {at: [10, 10, 40, 40], picture: mark.png}")
    assert sum(deck.build(ink="low").image().convert("L").histogram()[:110]) > 0.9 * (20 * 4) ** 2


def test_a_font_is_chosen_with_its_weight(project):
    pdf = designed(project, "  - {at: [5, 5, 50, 20], text: '{name}', font: Alegreya Sans Black}").build()
    heavy = pdf.image().convert("L").histogram()[:60]
    plain = designed(project, "  - {at: [5, 5, 50, 20], text: '{name}', font: Alegreya Sans}").build()
    assert sum(heavy) > 1.5 * sum(plain.image().convert("L").histogram()[:60])


def test_centred_text_does_not_end_on_a_stray_word(project):
    box = "  - {at: [5, 5, 53, 30], text: '{name}', size: 12, align: centre}"
    pdf = designed(project, box, cards="name\nThe keeper of the northern light").build()
    assert pdf.find("northern")[0].y > pdf.find("keeper")[0].bottom - 1


@pytest.mark.parametrize(("keys", "top"), [("nudge: [2, 1]", 21), ("at: [12, 50, 30, 5]", 50)])
def test_a_box_in_a_column_can_be_nudged_or_put_elsewhere(project, keys, top):
    column = f"[{{height: 10}}, {{height: 5, fill: '#f0f', {keys}}}, {{text: Below, height: 5}}]"
    pdf = designed(project, f"{GROUND}  - {{at: [10, 10, 30, 20], column: {column}}}").build()
    assert on_the_card(pdf) == pytest.approx((12, top, 42, top + 5), abs=0.3)
    assert pdf.find("Below")[0].centre[1] - pdf.patch(GREEN)[1] - 3 == pytest.approx(27.5, abs=0.5)


def test_colours_in_either_spelling_and_for_types_that_no_card_has(project):
    designed(project, "  - {at: [0, 0, 0, 0], fill: main}", colors={"spring": "red"}).build()
    assert 'no card is of the type "spring"' in project.warnings[0]
    project.write("trial/kit.yaml", "colours: {crew: #f0f}\ncomponents: {}")
    assert project.errors() == ['kit.yaml:1: error: YAML takes #f0f for a comment; put it in quotes: "#f0f"']


@pytest.mark.parametrize("shown", ["{number}", "{name}", "{number + 0}"])
def test_a_back_that_shows_something_of_its_card_is_each_cards_own(project, shown):
    boxes = f'boxes: [{{at: [5, 5, 50, 20], text: "{{name}}"}}]\nback: [{{at: [5, 5, 50, 20], text: "Back {shown}"}}]'
    project.write("trial/own.yaml", boxes)
    backs = project.kit(deck={"kind": "deck", "design": "own.yaml", "cards": [{"name": "1"}, {"name": "2"}]}).build()
    assert "Back 1" in backs.text(1) and "Back 2" in backs.text(1)
