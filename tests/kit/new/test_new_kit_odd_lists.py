"""Lists that are not a plain table of cards, and what `kitgen new kit --from` makes of them."""

import re

import pytest
import yaml
from openpyxl import Workbook
from PIL import Image

import kitgen

CREATURES = [["Name", "Ore", "Trade"], *([name, 2, "Swap one ore for a fur."] for name in ("Rat", "Worm", "Ghost"))]
TURNS = [[turn, name, 9 - turn] for turn, name in enumerate(["Rat", "Worm", "Ghost"] * 3)]


def started(project, text=None, file="list.csv"):
    """What was said, and the components that were written."""
    if text:
        project.write(file, text)
    ran = project.run("new", "kit", "game", "--from", file)
    assert ran.exit_code == 0, ran.output
    return ran.output, yaml.safe_load((project.folder / "game/kit.yaml").read_text("utf-8"))["components"]


def printed(project):
    kitgen.build("game", strict=True)
    return project.pdf("cards", "game").text(0)


def line_for(project, said, what):
    lines = (project.folder / "game/kit.yaml").read_text("utf-8").splitlines()
    return lines[int(re.search(rf"line (\d+) +{what}", said)[1]) - 1].strip()


@pytest.mark.parametrize(
    ("sheet", "rows", "is_a_deck"),
    [
        ("Playtests v2.1", [["Turn", "Met", "HP"], *TURNS], False),
        ("Tuesday", [["Turn", "Card", "HP"], *TURNS], False),
        ("Tools", [["Recipe", "Bonus"], ["Rope", "Climb any one wall"], ["Lamp", "Look at the top card"]], True),
        ("Words", [["Keyword", "Meaning"], ["Swap", "Give one and take one"]], False),
    ],
)
def test_cards_are_told_from_logs_and_glossaries(project, sheet, rows, is_a_deck):
    book = Workbook()
    book.active.title = "Creatures"
    for page, table in ((book.active, CREATURES), (book.create_sheet(sheet), rows)):
        for row in table:
            page.append(row)
    book.save(project.folder / "game.xlsx")
    _, decks = started(project, file="game.xlsx")
    assert [deck["sheet"] for deck in decks.values()] == ["Creatures", *[sheet] * is_a_deck]


def test_yaml_keyed_by_type_and_then_by_name(project):
    said, _ = started(
        project, "sea:\n  Cog: {hits: {dmg: 2}, refit: {dmg: 5}}\n  Ark: {fuel: 1}\nair:\n  Kite: {fuel: 3}", "a.yml"
    )
    assert "3 cards" in said
    text = printed(project)
    assert [words for words in ("Cog", "Kite", "air", "DMG: 2", "Refit dmg: 5") if words not in text] == []


def test_a_lone_inner_key_keeps_its_label(project):
    started(project, "Cog: {fuel: 1, hits: {heal: 2}}\nArk: {fuel: 2, hits: {heal: 3}}", "a.yml")
    assert "Heal" in printed(project)


def test_cards_whose_fields_all_have_keys_are_not_taken_for_types(project):
    said, _ = started(project, "Cog: {pay: {ore: 1}, get: {fur: 2}}\nArk: {pay: {ore: 2}, get: {fur: 3}}", "a.yml")
    assert "2 cards" in said


def test_a_header_alone_does_not_lose_a_column(project):
    table = "name,draw_count,status,row,text_template,enabled\n"
    table += "Jab,0,dazed,front,Hit once.,TRUE\nRest,2,calm,front,Heal.,TRUE"
    assert started(project, table)[1]["cards"]["ignore"] == "enabled"
    text = printed(project)
    assert [words for words in ("Draw count", "dazed", "front", "Hit once.") if words not in text] == []
    assert "template" not in text


def test_a_list_with_no_headers_keeps_its_first_card_and_its_copies(project):
    said, _ = started(project, "3,Food,Gain 1 health|or 1 power\n2,Rope,Climb a wall")
    assert "2 rows, 5 cards" in said
    assert line_for(project, said, "copies") == "count: column_1"
    assert line_for(project, said, "text") == "text: column_3"
    assert printed(project).count("Food") == 3
    pdf = project.pdf("cards", "game")
    assert pdf.find("or 1 power")[0].y > pdf.find("Gain 1")[0].y


def test_another_programs_settings_and_placeholders_are_not_printed(project):
    project.write("icons/orc.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>')
    table = "name,@back,tint,bg_color,text\n"
    table += "Axe,b.html,{{ tint }},#efefef,Hit {{icon_orc:small}} for {{ loot }} \u20e0\nBow,,,white,Go"
    said, _ = started(project, table)
    assert line_for(project, said, "placeholder") == '"{{ loot }}": Loot'
    assert line_for(project, said, "stand-in").endswith("prohibit")
    text = printed(project)
    assert "Loot" in text
    assert not re.search("[{}#]|html|orc|white", text)


@pytest.mark.parametrize(("last", "cards"), [(",4,\nOx,1,Go", 10), (",1,", 5), (",5,\nOx,1,Go", 6)])
def test_blank_cards_are_kept_but_not_spare_rows_or_sums(project, last, cards):
    assert f"{cards} cards" in started(project, f"Name,Copies,Text\nHut,2,Stay\nCart,3,Move\n{last}")[0]


def test_a_cards_code_is_in_its_footer(project):
    _, decks = started(project, "set_id,name,text\nsp01,Axe,Hit\nsp02,Bow,Shoot")
    assert decks["cards"]["slots"] == {"text": "text", "footer": "set_id"}


@pytest.mark.parametrize(
    ("table", "name"),
    [("text,value\nStone Hearth,15\nTin Bath,0", "text"), ("text,points\nName a smell.,1\nWho is late?,2", None)],
)
def test_a_few_words_are_a_name_and_a_sentence_is_not(project, table, name):
    assert started(project, table)[1]["cards"].get("columns", {}).get("name") == name


@pytest.mark.parametrize(("pixels", "design"), [(128, "classic"), (900, "full-art")])
def test_only_a_large_picture_fills_the_card(project, pixels, design):
    Image.new("RGB", (pixels, pixels)).save(project.folder / "axe.png")
    assert started(project, "name,art\nAxe,axe.png")[1]["cards"]["design"] == design


def test_a_script_with_no_font_is_reported_once(project):
    said, _ = started(project, "name,text\n山川,ひらがな、カタカナ。\n日月,한글")
    assert line_for(project, said, "font needed").startswith("# fonts:")
    # A computer that has such a font of its own gives warnings in place of errors.
    lines = [line for line in project.run("build", "game").output.splitlines() if '"fonts"' in line]
    assert [re.search(r"Noto Sans \w+", line)[0] for line in lines] == ["Noto Sans SC", "Noto Sans KR"]
