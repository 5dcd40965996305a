import json
from functools import cache
from itertools import combinations
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from paper import Pdf
from PIL import Image

import kitgen

FRONT = '<div class="full-bleed" style="background: rgb({{ card.name }}, 0, 0)"></div>'
BACK = '<div class="full-bleed" style="background: rgb(0, {{ card.name }}, 0)"></div>'


def export(project, **options):
    kitgen.export("trial", "tts", **options)
    return json.loads((project.folder / "output/trial/tts/trial.json").read_text())["ObjectStates"]


@cache
def picture(address):
    with Image.open(url2pathname(urlsplit(address).path)) as image:
        assert (image.mode, max(image.size) <= 4096) == ("RGB", True)
        return image.copy()


@pytest.fixture(autouse=True)
def forget_pictures():
    yield
    picture.cache_clear()


def cut_out(holder, card_id, side):
    """The one colour of a card's cell."""
    number, slot = divmod(card_id, 100)
    sheet = holder["CustomDeck"][str(number)]
    image, columns, rows = picture(sheet[side]), sheet["NumWidth"], sheet["NumHeight"]
    assert (2 <= columns <= 10, 2 <= rows <= 7, sheet["BackIsHidden"]) == (True, True, True)
    if side == "FaceURL" or sheet["UniqueBack"]:
        (row, column), width, height = divmod(slot, columns), image.width / columns, image.height / rows
        image = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    [(_, colour)] = image.getcolors()
    return colour


@pytest.mark.parametrize("distinct", [1, 69, 70, 71])
def test_every_card_can_be_cut_back_out_by_its_id(project, distinct):
    cards = [{"name": n, "count": 3 if n == 2 else 1} for n in range(1, distinct + 1)]
    project.deck(json.dumps(cards), FRONT, '<div class="full-bleed" style="background: blue"></div>', size="21x30mm")
    [deck] = export(project)
    contained = deck.get("ContainedObjects", [deck])
    assert deck["Name"] == ("CardCustom" if distinct == 1 else "DeckCustom")
    assert len(deck["CustomDeck"]) == 1 + (distinct > 70)
    assert [int(thing["Nickname"]) for thing in contained] == [c["name"] for c in cards for _ in range(c["count"])]
    for card, card_id in zip(contained, deck.get("DeckIDs") or [deck["CardID"]], strict=True):
        assert card["CardID"] == card_id
        assert cut_out(deck, card_id, "FaceURL") == cut_out(card, card_id, "FaceURL") == (int(card["Nickname"]), 0, 0)
        assert cut_out(deck, card_id, "BackURL") == (0, 0, 255)


def test_unique_backs_have_a_sheet_of_their_own(project):
    [deck] = export(project.deck("[{name: 10}, {name: 20}, {name: 30}]", FRONT, BACK))
    assert [cut_out(deck, card_id, "BackURL") for card_id in deck["DeckIDs"]] == [(0, 10, 0), (0, 20, 0), (0, 30, 0)]


def test_a_deck_without_a_back_gets_a_blank_one_and_a_base_url_leads_to_the_files(project):
    [card] = export(project.kit(**{"my_cards": {"kind": "deck", "cards": ["A"]}}), base_url="https://example.org/kit/")
    [sheet] = card["CustomDeck"].values()
    for side, name in (("FaceURL", "my_cards/sheet-1.png"), ("BackURL", "blank.png")):
        assert sheet[side] == f"https://example.org/kit/{name}"
        assert (project.folder / "output/trial/tts" / name).exists()


def test_the_whole_game_is_laid_out_apart(project):
    project.kit(
        board={"kind": "board", "size": "150x150mm", "squares": list("ABCDEFGH")},
        deck={"kind": "deck", "cards": ["A", "B"]},
        coins={"kind": "tokens", "tokens": [{"name": "Coin", "count": 3}, {"name": "Crown"}]},
        pawns={"kind": "tokens", "shape": "standee", "size": "25x35mm", "tokens": ["Red"]},
    )
    board, _, bag, crown, pawn = objects = export(project)
    assert [thing["Name"] for thing in objects] == [
        "Custom_Tile",
        "DeckCustom",
        "Bag",
        "Custom_Tile",
        "Figurine_Custom",
    ]
    assert (board["Locked"], crown["CustomImage"]["CustomTile"]["Type"], len(bag["ContainedObjects"])) == (True, 2, 3)
    assert all(picture(thing["CustomImage"]["ImageURL"]) for thing in (board, crown, pawn, *bag["ContainedObjects"]))
    for first, second in combinations((thing["Transform"] for thing in objects), 2):
        assert max(abs(first[key] - second[key]) for key in ("posX", "posZ")) > 2
    guids = [piece["GUID"] for thing in objects for piece in (thing, *thing.get("ContainedObjects", ()))]
    assert len(set(guids)) == len(guids)


def test_a_card_carries_its_text_in_plain_words(project):
    card = {
        "name": "[b]Smith",
        "cost": 3,
        "text": "**Gain** 2$ and :heart:.%nRoll [ff0000] <b> & [x]",
        "notes": "too strong",
        "tested": "not yet",
    }
    deck = {"kind": "deck", "cards": [card], "design": "classic", "ignore": "tested"}
    project.write("trial/icons/gold-coin.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    symbols = {"$": "icons/gold-coin.svg", "%n": "\n"}
    project.write("trial/kit.yaml", json.dumps({"symbols": symbols, "components": {"deck": deck}}))
    [found] = export(project)
    assert found["Nickname"] == "(b)Smith"
    assert found["Description"] == "Cost: 3\nGain 2 gold coin and heart.\nRoll (ff0000) <b> & [x]"


def test_what_only_the_back_shows_is_not_told(project):
    side = '<p style="margin: 9mm">{{ card.%s }}</p>'
    [card] = export(project.deck("- {name: Q, text: Six sevens?, answer: 42}", side % "text", side % "answer"))
    assert card["Description"] == "Six sevens?"


def test_sentences_that_a_template_makes_from_effects_are_told_as_printed(project):
    front = '<div style="margin: 9mm">{% for each in card.effects %}<p>Draw {{ each.draw }}</p>{% endfor %}</div>'
    [card] = export(project.deck("- {name: A, effects: [{draw: 2}, {draw: 1}]}", front))
    assert card["Description"] == "Draw 2\nDraw 1"


def test_the_rules_come_too_and_a_faulty_sheet_stops_nothing(project):
    project.write("trial/rules.md", "# Rules\n\nDraw a card.")
    project.write("trial/broken.j2", "{{ oops")
    project.kit(
        rules={"kind": "sheet", "template": "rules.md"},
        broken={"kind": "sheet", "template": "broken.j2"},
        deck={"kind": "deck", "cards": ["A"]},
    )
    _, rules = export(project, strict=True, base_url="https://example.org")
    assert (rules["Name"], rules["CustomPDF"]["PDFUrl"]) == ("Custom_PDF", "https://example.org/rules/rules.pdf")
    assert "Draw a card." in Pdf(project.folder / "output/trial/tts/rules/rules.pdf").text()
    assert project.run("export", "trial", "--to", "tts", "--only", "broken").exit_code == 1


@pytest.mark.parametrize(("top", "turn", "marked"), [("flat", 180, (0.5, 0.1)), ("pointed", 270, (0.1, 0.5))])
def test_a_hex_tile_fills_the_programs_flat_topped_hexagon(project, top, turn, marked):
    project.write("trial/face.j2", '<div class="full-bleed" style="background: blue; border-top: 5mm solid red"></div>')
    project.kit(
        tiles={"kind": "tokens", "shape": "hex", "top": top, "size": "30mm", "tokens": ["A"], "front": "face.j2"}
    )
    [tile] = export(project)
    assert (tile["CustomImage"]["CustomTile"]["Type"], tile["Transform"]["rotY"]) == (1, turn)
    image = picture(tile["CustomImage"]["ImageURL"])
    assert image.width == image.height
    assert image.getpixel([round(thing * image.width) for thing in marked]) == (255, 0, 0)
    assert image.getpixel((image.width - 2, image.height // 2)) == (0, 0, 255)
