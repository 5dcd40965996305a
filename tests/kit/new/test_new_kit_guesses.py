"""What `kitgen new kit --from` makes of a list, and what it says that it guessed."""

import re

import pytest
import yaml
from openpyxl import Workbook
from PIL import Image

import kitgen


def started(project, file):
    ran = project.run("new", "kit", "game", "--from", file)
    assert ran.exit_code == 0, ran.output
    return ran.output, yaml.safe_load((project.folder / "game/kit.yaml").read_text("utf-8"))


def test_a_workbook_gives_a_deck_for_each_sheet_of_cards(project):
    sheets = {
        "Units": [
            ["ID", "Unit", "Amount", "ATK", "HP", "Main Text", "GameIcon", "Balance", "Image"],
            [1, "Old\nWolf", 2, 3, 4, "Bite%nand howl.", "paw", "#REF!", "wolf.png"],
            [2, "Bear", 2, 5, 6, "Pay 2 [Coins] or 3 [Coins].", "log", 1, "TBD"],
            [3, None, 1],
        ],
        "Orders": [
            [None, None, "Needs", None, "Gives"],
            ["Name", "Qty", "Ore", "Fur", "Ore"],
            ["Mine", 3, None, "X", "X"],
        ],
        "Notes": [["Name", "Text"], ["Later", "Think about it"]],
        "Rates": [["Resource", "Rate"], ["Ore", 1.5]],
    }
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(project.folder / "game.xlsx")
    Image.new("RGB", (900, 900), (255, 0, 255)).save(project.write("art/wolf.png", b""))

    said, _ = started(project, "game.xlsx")

    assert [file.contents for file in kitgen.build("game", strict=True).files[:-1]] == ["4 cards", "3 cards"]
    units = project.pdf("units", "game")
    assert units.patch((255, 0, 255)) and units.find("and howl")[0].y > units.find("Bite")[0].bottom
    assert not re.search("REF|paw|log|Coins|TBD", units.text())
    assert "Needs: Fur Gives: Ore" in project.pdf("orders", "game").text()
    assert all(words in said for words in ('"Notes" is left out', '"Rates" is left out', "Balance (", "1 with no name"))
    lines = (project.folder / "game/kit.yaml").read_text("utf-8").splitlines()
    assert lines[int(re.search(r"line (\d+) +copies +Amount", said)[1]) - 1].strip() == "count: Amount"
    assert not list((project.folder / "game").glob("*.j2"))


@pytest.mark.parametrize(
    ("table", "design", "printed"),
    [
        ("Prompt\nWho ate the last biscuit?\nName a smell", "text", ["biscuit", "smell"]),
        ("Rank,Suit\nA,Spades\n9,Hearts", "playing-card", ["9"]),
        (
            "Spell,Level,Range,Description\nWish,9,Touch or self," + "Anything at all. " * 40,
            "reference",
            ["Touch or self"],
        ),
        (
            "Name,Color,Cost,Art\nMill,Colourless,2 wood and 1 stone,a mill at dusk",
            "classic",
            ["Colourless", "1 stone"],
        ),
        ("Name,2nd Effect,Größe,Items\nMill,Grind the corn,riesig,Sack of flour", "classic", ["Größe", "Items: Sack"]),
        (
            "Name,bonus_num,bonus_type,Text\nMill,2,flour,Turn <b>once</b> :grind:",
            "classic",
            ["Bonus: 2 flour", "once Grind"],
        ),
        ("Name,Qty,Text\nSea,,\nFog,1,a\nTide,1,b\nLand,,\nHut,1,c\nOx,1,d", "classic", ["Fog Sea", "Hut Land"]),
    ],
)
def test_the_design_suits_the_list_and_no_column_is_lost(project, table, design, printed):
    project.write("list.csv", table)
    assert started(project, "list.csv")[1]["components"]["cards"]["design"] == design
    kitgen.build("game", strict=True)
    assert [text for text in printed if text not in project.pdf("cards", "game").text(0)] == []


def test_a_translation_is_offered_with_its_region(project):
    project.write("cards.csv", "name,text,text_pt_br\nWolf,Bite.,Morda.\nBear,Sleep.,Durma.\n")
    said, _ = started(project, "cards.csv")
    assert "build with --lang pt-br." in said


def test_a_number_or_an_id_is_not_taken_for_a_translation(project):
    project.write("cards.csv", "Card,Card No,Type,Type ID,Text\nWolf,1,Beast,4,Bite.\nBear,2,Bird,5,Sleep.\n")
    said, _ = started(project, "cards.csv")
    assert "--lang" not in said and "Card No" in said and "Type ID" in said
