"""Every value that a row is meant to print can be seen, or the build stops and names its card and its column."""

import base64
import io

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from kitgen.kit.designs.files import READY, ready_file

CARDS = "Name,Type,Cost,Rules,Art\nPilot,Crew,6,Steer the ship.,art.png"
BOXES = {
    "ground": "{at: [0, 0, 0, 0], fill: '#fdf8ec'}",
    "art": "{at: [4, 22, -4, 30], picture: '{art}'}",
    "name": "{at: [4, 4, -4, 8], text: '{name}', size: 14}",
    "cost": "{at: [4, 13, 48, 7], repeat: cost, icon: coins, gap: 1}",
    "rules": "{at: [4, 55, -4, -4], text: '{text}'}",
}
PURPLE = (150, 40, 160)


def designed(project, cards=CARDS, more=None, **changed):
    """The plain design, with some boxes changed or taken away, and any new ones drawn last."""
    Image.new("RGB", (1200, 800), PURPLE).save(project.write("trial/art.png", b""))
    boxes = [box for box in (BOXES | changed).values() if box]
    project.write("trial/own.yaml", "boxes:\n" + "".join(f"  - {box}\n" for box in boxes))
    project.write("trial/cards.csv", cards)
    return project.kit(deck={"kind": "deck", "cards": "cards.csv", "design": "own.yaml", **(more or {})})


SPOILT = {
    "a box with no height": ("Rules", {"rules": "{at: [4, 55, -4, 9], column: [{text: '{text}', height: 0}]}"}),
    "a condition that fails": ("Rules", {"rules": "{at: [4, 55, -4, -4], text: '{text}', when: {type: creature}}"}),
    "a box over the text": ("Rules", {"new": "{at: [0, 60, 0, 0], fill: teal}"}),
    "white on cream": ("Rules", {"rules": "{at: [4, 55, -4, -4], text: '{text}', colour: white}"}),
    "black on navy": ("Rules", {"rules": "{at: [4, 55, -4, -4], text: '{text}', colour: black, fill: '#22407a'}"}),
    "no opacity": ("Rules", {"rules": "{at: [4, 55, -4, -4], text: '{text}', opacity: 0}"}),
    "tiny type": ("Rules", {"rules": "{at: [4, 55, -4, -4], text: '{text}', size: 3}"}),
    "crushed letters": ("Rules", {"rules": "{at: [4, 55, -4, -4], text: '{text}', spacing: -0.2}"}),
    "words at the very edge": ("Name", {"name": "{at: [0.2, 4, -4, 8], text: '{name}', size: 14}"}),
    "a huge pale number": ("Cost", {"cost": "{at: [4, 8, 20, 16], text: '{cost}', size: 36, colour: '#e8e0cc'}"}),
    "art over half the pips": ("Cost", {"new": "{at: [28, 12, 30, 9], picture: art.png}"}),
    "pips like their ground": ("Cost", {"cost": "{at: [4, 13, 48, 7], repeat: cost, icon: coins, colour: '#fff'}"}),
    "circles like their ground": ("Cost", {"cost": "{at: [4, 13, 48, 7], repeat: cost, shape: circle, fill: white}"}),
    "pips off the card": ("Cost", {"cost": "{at: [40, 13, 48, 7], repeat: cost, shape: star, fill: red}"}),
    "pips too small": ("Cost", {"cost": "{at: [4, 13, 6, 1], repeat: cost, icon: coins}"}),
    "art mostly off the card": ("Art", {"art": "{at: [50, 22, 55, 30], picture: '{art}'}"}),
    "art under a panel": ("Art", {"new": "{at: [0, 21, 0, 26], fill: white}"}),
    "art as a sliver": ("Art", {"art": "{at: [4, 22, -4, 3], picture: '{art}'}"}),
}


@pytest.mark.parametrize(("column", "changed"), SPOILT.values(), ids=SPOILT)
def test_a_value_that_cannot_be_seen_stops_the_build(project, column, changed):
    errors = designed(project, **changed).errors()
    named = [error for error in errors if error.startswith('cards.csv:2: error: card "Pilot"')]
    assert named and all(error.endswith(f'(column "{column}")') for error in named)
    assert "data-fit" not in str(errors)


FIT_TO_PLAY = {
    "the plain design": {},
    "gold pips on cream": {"cost": "{at: [4, 13, 48, 7], repeat: cost, icon: coins, colour: gold}"},
    "pips on the picture": {"cost": "{at: [6, 24, 48, 7], repeat: cost, shape: circle, fill: white, gap: 1}"},
    "art behind everything": {"art": "{at: [0, 0, 0, 0], picture: '{art}', opacity: 0.2}"},
    "art that bleeds": {"art": "{at: [20, 22, 55, 30], picture: '{art}'}"},
    "a watermark of the cost": {"new": "{at: [10, 56, 40, 30], text: '{cost}', size: 70, opacity: 0.08}"},
    "ornaments that run off": {"new": "{at: [40, 84, 48, 4], repeat: 12, icon: star}"},
}


@pytest.mark.parametrize("changed", FIT_TO_PLAY.values(), ids=FIT_TO_PLAY)
def test_a_card_that_is_fit_to_play_with_is_printed(project, changed):
    assert "Steer the ship." in designed(project, **changed).build(strict=True).text(0)


@pytest.mark.parametrize("box", ["name", "cost", "rules", "art"])
def test_a_box_that_is_taken_away_leaves_its_column_unused(project, box):
    [error] = designed(project, **{box: None}).errors()
    assert error.startswith(f'cards.csv:1: error: the design does not print "{box.title()}"')


def test_a_zero_may_be_left_out(project):
    cost = "{at: [4, 13, 9, 7], text: '{cost}', when: cost}"
    assert "0" not in designed(project, CARDS.replace(",6,", ",0,"), cost=cost).build(strict=True).text(0).split()


@pytest.mark.parametrize(("options", "more"), [({"draft": True}, {}), ({"strict": True}, {"allow": ["unused-column"]})])
def test_draft_and_allow_are_the_ways_past(project, options, more):
    pdf = designed(project, more=more, **SPOILT["a condition that fails"][1]).build(**options)
    assert "Pilot" in pdf.text(0) and ("DRAFT" in pdf.text(0)) == ("draft" in options)


def ready_with_its_text_nudged(project, design, taller):
    def nudge(box):
        if box.get("text") == "{text}":
            box["nudge"] = [0, 0, 0, taller]
        for key in ("boxes", "column", "row"):
            for inner in box.get(key, ()):
                nudge(inner)

    nudge(boxes := yaml.safe_load(ready_file(design).read_text("utf-8")))
    project.write("trial/own.yaml", yaml.safe_dump(boxes))
    cards = [{"name": "Pilot", "text": "Steer."}, {"name": "Cook", "text": "Feed the crew, and then wash up. " * 3}]
    return project.kit(deck={"kind": "deck", "design": "own.yaml", "cards": cards})


@settings(suppress_health_check=list(HealthCheck), max_examples=12)
@given(st.sampled_from(READY), st.floats(-30, -1))
def test_the_text_stays_however_far_its_box_is_shortened(project, design, taller):
    text = ready_with_its_text_nudged(project, design, round(taller, 1)).build().text(0)
    assert "Steer." in text and text.count("wash") == 3


def test_an_emptied_template_is_an_error(project):
    [error] = project.deck("- name: Pilot", front="<!-- to do -->").errors()
    assert error.startswith('cards.yaml:1: error: card "Pilot": nothing is printed on it')


def test_a_fault_in_a_template_names_the_column_too(project):
    front = '<p style="margin: 5mm">{{ card.name }}</p><p style="margin: 5mm; color: white">{{ card.rules }}</p>'
    [error] = project.deck("- {name: Pilot, rules: Steer the ship.}", front=front).errors()
    assert error.endswith('(column "rules")')


def test_two_pieces_that_would_look_alike_are_an_error(project):
    tokens = [{"name": "Gold", "value": 1}, {"name": "Wound", "value": 1}, {"name": "gold", "value": 1, "id": "g2"}]
    [error] = project.kit(bits={"kind": "tokens", "size": "14mm", "tokens": tokens}).errors()
    assert '"Wound" would look just like "Gold"' in error


@pytest.mark.parametrize("shape", ["round", "square", "hex"])
def test_a_small_token_with_only_a_name_prints_it(project, shape):
    project.kit(bits={"kind": "tokens", "size": "14mm", "shape": shape, "tokens": ["Dodge", "Parry"]})
    assert {"Dodge", "Parry"} <= set(project.build("bits", strict=True).text(0).split())


def test_a_repeated_shape_with_words_fills_its_box(project):
    cost = "{at: [4, 13, 48, 8], repeat: cost, text: '1', shape: circle, fill: '#00f', colour: white, align: centre}"
    left, top, right, bottom = designed(project, cost=cost).build(strict=True).patch((0, 0, 255))
    assert (right - left, bottom - top) == pytest.approx((48, 8), abs=0.6)


def test_a_template_gets_a_placeholder_too(project):
    pdf = project.deck("- {name: Pilot, art: art/pilot.png}").build()
    assert "art/pilot.png" in pdf.text(0) and "cards.yaml:1: warning" in project.warnings[0]


@pytest.mark.parametrize("design", READY)
@pytest.mark.parametrize("count", [9, 30])
def test_wordy_text_that_is_full_of_icons_fits(project, design, count):
    text = " ".join(f"Pay :coins::coins:, then gain :heart: or :sword:+{n}." for n in range(count))
    project.kit(deck={"kind": "deck", "design": design, "cards": [{"name": "Market", "type": "Place", "text": text}]})
    assert project.build().text().count("gain") == count


def test_an_icon_with_a_bitmap_in_it_is_printed_as_drawn(project):
    Image.new("RGB", (64, 64), (255, 0, 0)).save(bitmap := io.BytesIO(), "PNG")
    address = "data:image/png;base64," + base64.b64encode(bitmap.getvalue()).decode()
    shapes = (
        f'<circle cx="4.5" cy="4.5" r="4.5" fill="#fff"/><image x="4" y="4" width="2" height="2" href="{address}"/>'
    )
    project.write("trial/icons/fire.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shapes}</svg>')
    project.deck("- name: Torch", front='<p style="margin: 9mm; font-size: 30mm; color: #00f">{{ icon("fire") }}</p>')
    colours = {colour for _, colour in project.build().image(0).getcolors(1 << 20)}
    assert (255, 0, 0) in colours and (0, 0, 255) not in colours


def test_a_near_miss_in_where_is_an_error(project):
    cards = [{"name": "Pilot", "type": "hero"}, {"name": "Rat", "type": "creature"}]
    [error] = project.kit(deck={"kind": "deck", "cards": cards, "where": {"type": ["hero", "creatur"]}}).errors()
    assert 'did you mean "creature"' in error


def test_a_finished_card_with_too_few_pixels_to_read_is_an_error(project):
    Image.new("RGB", (100, 140), PURPLE).save(project.write("trial/faces/Pilot.png", b""))
    [error] = project.kit(deck={"kind": "deck", "cards": "faces", "size": "poker"}).errors()
    assert "error" in error and "40 dpi" in error
