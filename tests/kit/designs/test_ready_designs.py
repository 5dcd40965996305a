"""The ready designs, read from their PDFs."""

import re

import pytest
from PIL import Image, ImageChops, ImageStat

import kitgen
from kitgen.base.geometry.sizes import CARD_SIZES
from kitgen.kit.designs.files import READY

FULL = {
    "name": "The Long Admiral of the Fleet",
    "type": "Leader",
    "cost": "10",
    "vp": "41",
    "attack": "52",
    "health": "63",
    "speed": "74",
    "text": "Draw **two** cards.",
    "flavour": "Mostly hat.",
    "footer": "Core",
}
SLOTS = {"top_right": "vp", "stats": ["speed"]}
# Each of the other named sizes lies between two of these.
SIZES = ("mini-us", "us", "poker", "jumbo", "square")
OTHER_SIZES = tuple(size for size in CARD_SIZES if size not in SIZES)
SENTENCES = [f"Clause {number} goes on *and on* a little." for number in range(75)]


def deck(design, cards, **more):
    return {"kind": "deck", "design": design, "cards": cards, **more}


def letters(text):
    return re.sub(r"\W", "", text.casefold())


@pytest.mark.parametrize("sizes", [SIZES, pytest.param(("poker", *OTHER_SIZES), marks=pytest.mark.slow)])
@pytest.mark.parametrize("design", READY)
def test_every_slot_prints_at_every_named_size(project, design, sizes):
    project.kit(**{size: deck(design, [FULL], size=size, slots=SLOTS) for size in sizes})
    kitgen.build("trial", strict=True)
    for size in sizes:
        pdf = project.pdf(size)
        assert [value for value in FULL.values() if letters(value) not in letters(pdf.text(0))] == [], size
        assert "trial" in pdf.text(1).casefold()
    assert project.pdf("poker").smallest_type() >= 6


@pytest.mark.parametrize("design", READY)
def test_any_slot_can_stand_alone_and_low_ink_is_pale(project, design):
    project.kit(deck=deck(design, [{key: value} for key, value in FULL.items() if key != "flavour"], slots=SLOTS))
    full, low = (project.build(strict=True, ink=ink) for ink in ("full", "low"))
    assert letters(full.text()) == letters(low.text())
    assert all(letters(value) in letters(full.text()) for key, value in FULL.items() if key != "flavour")
    assert 255 - ImageStat.Stat(low.image().convert("L")).mean[0] < 30


def test_a_playing_card_has_its_index_in_two_corners_and_its_pips(project):
    project.kit(deck=deck("playing-card", [{"rank": "7", "suit": "Hearts"}], back="none", colours={"hearts": "#f0f"}))
    pdf = project.build(strict=True)
    upper, lower = pdf.find("7")[:2]
    assert abs(upper.centre[0] - lower.centre[0]) > 40 and abs(upper.centre[1] - lower.centre[1]) > 65
    left, top, right, bottom = pdf.patch((255, 0, 255))
    assert len(pdf) == 1 and right - left > 50 and bottom - top > 65


@pytest.mark.parametrize("design", READY)
def test_a_blank_card_has_room_to_write(project, design):
    project.write("trial/cards.csv", "name,count\nMill,0\n,2")
    project.kit(deck=deck(design, "cards.csv"))
    kitgen.export("trial", "png", dpi=100)
    faces = [Image.open(path).convert("L") for path in project.folder.glob("output/trial/png/**/*.png")]
    middles = [face.crop([round(share * side) for share in (0.45, 0.7) for side in face.size]) for face in faces]
    assert max(ImageStat.Stat(middle).mean[0] for middle in middles) > 245


def test_a_court_card_is_the_same_either_way_up(project):
    project.kit(deck=deck("playing-card", [{"rank": "Q", "suit": "Hearts"}], back="none"))
    kitgen.export("trial", "png", dpi=100)
    [face] = (Image.open(path).convert("L") for path in project.folder.glob("output/trial/png/**/*.png"))
    upper, lower = (image.crop((60, 30, 190, 120)) for image in (face, face.rotate(180)))
    assert ImageStat.Stat(upper).stddev[0] > 30
    assert ImageStat.Stat(ImageChops.difference(upper, lower)).mean[0] < 8


def test_a_landscape_card_lies_on_its_side(project):
    project.kit(deck=deck("landscape", [{"name": "Mill"}]))
    kitgen.export("trial", "png", dpi=50)
    assert {Image.open(path).size for path in project.folder.glob("output/trial/png/**/*.png")} == {(175, 125)}


@pytest.mark.parametrize(("backs", "cards"), [("duplex", "2 cards"), ("none", "3 cards")])
def test_long_text_runs_on_to_the_back_and_then_to_another_card(project, backs, cards):
    project.kit(deck=deck("reference", [{"name": "Wish", "text": " ".join(SENTENCES)}]))
    assert kitgen.build("trial", strict=True, backs=backs).files[0].contents == cards
    pdf = project.pdf()
    assert sorted(map(int, re.findall(r"Clause (\d+)", pdf.text()))) == list(range(75))
    assert ("2 of 3" in pdf.text(0)) == (backs == "none")


def test_a_wordy_card_gets_more_room_and_keeps_the_decks_back(project):
    project.kit(deck=deck("battle", [{"name": "Wish", "attack": 1, "health": 2, "text": " ".join(SENTENCES[:40])}]))
    result = kitgen.build("trial", strict=True)
    assert 'too wordy for "battle"' in result.notes[0]
    assert "Clause 39" in project.pdf().text(0) and "Clause" not in project.pdf().text(1)


def test_designs_and_templates_mix_by_type(project):
    project.write("trial/own.j2", '<p style="margin: 9mm">Own {{ card.name }} {{ number }}/{{ total }}</p>')
    cards = [
        {"name": "Imp", "type": "Creature - Demon"},
        {"name": "Map", "type": "Place"},
        {"name": "Hut", "type": "?"},
    ]
    pdf = project.kit(deck=deck({"creature": "battle", "place": "landscape", "default": "own.j2"}, cards)).build(
        strict=True
    )
    assert "IMP" in pdf.text(0) and "Own Hut 3/3" in pdf.text(0)
    [turned] = pdf.find("Map")
    assert turned.bottom - turned.y > turned.right - turned.x


def test_a_picture_is_found_anywhere_and_one_not_drawn_yet_gets_a_placeholder(project):
    Image.new("RGB", (900, 900), (255, 0, 255)).save(project.write("trial/art/units/Wolf.PNG", b""))
    project.write("trial/cards.csv", "name,art\nWolf,wolf\nBear,bear.png\nElk,TBD\nOx,-")
    pdf = project.kit(deck=deck("classic", "cards.csv")).build()
    assert pdf.patch((255, 0, 255))
    [warning] = project.warnings
    assert "cards.csv:3" in warning and "placeholder" in warning
    assert "bear.png" in pdf.text(0) and "TBD" not in pdf.text(0)


def test_labels_are_as_typed_and_a_column_in_no_slot_is_reported(project):
    project.write("trial/cards.csv", "Card Name,2+ Players,Win %,+1,-1,Speed\nNo,7,8,<b>a,b,3")
    pdf = project.kit(deck=deck("classic", "cards.csv", slots={"stats": ["2+ Players", "Win %", "+1", "-1"]})).build(
        draft=True
    )
    assert all(words in pdf.text(0) for words in ("No", "7 2+ Players", "8 Win %", "<b>a +1", "b -1"))
    [warning] = project.warnings
    assert 'does not print "Speed"' in warning
    assert 'cards.csv:1: error: the design does not print "Speed"' in project.errors()[0]


def test_a_box_holds_the_cards_that_text_has_run_on_to(project):
    project.write("trial/box.j2", '<p style="margin: 2mm">{{ box.cards }} in here</p>')
    cards = [{"name": "Wish", "text": " ".join(SENTENCES), "count": 10}]
    project.kit(deck=deck("reference", cards), box={"kind": "box", "holds": "deck", "front": "box.j2"})
    assert "20 in here" in project.build("box", only=["box"]).text()


def test_only_an_apostrophe_inside_a_word_is_curled(project):
    project.kit(deck=deck("classic", [{"name": "Smuggler's Rope", "text": "It's 10' long, and 'lucky'."}]))
    text = project.build(strict=True).text(0)
    assert "Smuggler’s Rope" in text and "It’s 10' long, and 'lucky'." in text
