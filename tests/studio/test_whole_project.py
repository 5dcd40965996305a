"""The home, dropped files, newer workbooks and a whole kit's pieces, in a real browser."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from browsing import CARDS, KIT, downloaded, drop, go, on_show, png, press, read, settled, workbook
from paper import Pdf
from PIL import Image
from playwright.sync_api import expect

SHIPS = [("Name", "Cost", "Rules"), ("Sloop", 2, "Fast."), ("Brig", 3, "Sturdy."), ("Raft", 1, "Wet.")]
PINK = (255, 0, 255)


def arrived(page, words):
    expect(page.locator("#report")).to_contain_text(words)
    page.wait_for_selector("body[aria-busy=false]")


def test_the_home_starts_games_side_by_side_and_is_a_click_away(home):
    page = home
    page.get_by_role("button", name="Playing card").click()
    expect(page.get_by_label("Suit")).to_have_value("Hearts")
    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Start a campaign of Any game").click()
    expect(page.get_by_label("What happens")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    page.get_by_label("Its name").fill("My game")
    page.get_by_role("button", name="Battle").click()
    expect(page.get_by_label("Attack")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".project small")).to_have_text(
        ["Campaign, in my-campaign", "Game, in my-game", "Game, in my-game-2"]
    )
    page.locator(".project").nth(1).click()
    go(page, "Cards")
    expect(page.get_by_label("Suit")).to_have_value("Hearts")


def test_a_kit_that_was_served_by_name_has_a_home_with_pictures(project, serve, visit):
    project.write("trial/kit.yaml", KIT)
    project.write("trial/cards.csv", CARDS.encode())
    page = visit(serve("trial").address).page
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".project b")).to_have_text(["Trial"])
    expect(page.locator("img[src^='data:']")).to_have_count(9)


def test_a_dropped_folder_gives_pictures_to_cards_and_lists_what_it_skipped(project, home):
    project.write("Fleet/ships.xlsx", workbook(Ships=SHIPS))
    for name, data in {
        "art/01_sloop.png": png(PINK),
        "art/whale.png": png("red"),
        "readme.txt": b"Hi",
        "Thumbs.db": b"x",
    }.items():
        project.write(f"Fleet/{name}", data)
    drop(page := home, "#drop", "Fleet")
    arrived(page, "1 picture was used")
    for words in (
        "Used ships.xlsx",
        "Skipped Thumbs.db, readme.txt",
        "Skipped whale.png: no card has that name",
    ):
        expect(page.locator("#report")).to_contain_text(words)
    assert on_show(page).getpixel((390, 400)) == PINK

    drop(page, "header", project.write("BRIG.png", png(PINK)), project.write("back.png", png("blue")))
    arrived(page, "back.png is the back")
    assert project.run("build", "games/fleet").exit_code == 0
    pdf = Pdf(Path("output/fleet/cards.pdf"))
    assert pdf.patch(PINK) and pdf.patch((0, 0, 255), page=1)
    press(page, "Undo")
    assert [path.name for path in Path("games/fleet/art").iterdir()] == ["01_sloop.png"]

    drop(page, "header", project.write("ships.xlsx", workbook(Ships=[SHIPS[0], ("Cutter", 2, "Fast."), *SHIPS[2:]])))
    arrived(page, "Cutter")
    assert on_show(page).getpixel((390, 400)) == PINK
    go(page, "Cards")
    press(page, "Edit the cards here instead")
    page.get_by_role("textbox", name="Name", exact=True).press_sequentially(" II")
    settled(page)
    assert on_show(page).getpixel((390, 400)) == PINK


def test_finished_pictures_and_a_pdf_become_decks_whose_copies_can_be_set(project, home):
    pdf = project.write("Extra.pdf", project.deck().build().data)
    for name, colour in {"Fronts/Ace.png": "red", "Fronts/King.png": "green", "Backs/any.png": "blue"}.items():
        project.write(f"Aces/{name}", png(colour))
    drop(page := home, "#drop", "Aces")
    arrived(page, "finished cards")
    page.get_by_label("Copies").fill("3")
    expect(page.locator("#list option")).to_have_text(["Ace  ×3", "King"])
    assert sorted(path.name for path in Path("games/aces/cards").iterdir()) == ["Ace (x3).png", "King.png", "back.png"]

    Image.new("RGB", (750, 1050), "yellow").save("Ace.jpg")
    drop(page, "#right", "Ace.jpg")
    arrived(page, "1 picture was used")
    assert sorted(path.name for path in Path("games/aces/cards").iterdir()) == ["Ace (x3).jpg", "King.png", "back.png"]

    drop(page, "#right", pdf)
    arrived(page, "Extra.pdf is a new deck")
    expect(page.locator("#deck")).to_have_value("extra")
    for copies in ("2", "4"):
        page.get_by_label("Copies").fill(copies)
        expect(page.locator("#tally")).to_have_text(f"{copies} cards in all")
    assert project.run("build", "games/aces").exit_code == 0
    assert Pdf(Path("output/aces/extra.pdf")).text().count("Pilot") == 4


def test_a_newer_workbook_keeps_the_design_is_mended_and_reprints_what_changed(project, home):
    drop(page := home, "#drop", project.write("sent/Fleet.xlsx", workbook(Ships=SHIPS)))
    page.get_by_role("button", name="Battle").click()
    go(page, "Print")
    page.get_by_role("button", name="I have printed this").click()
    expect(page.locator("#sheets")).to_contain_text("noted as printed")
    expect(page.locator("#said")).to_contain_text("Noted")

    newer = [
        ("Name", "Cost", "Effect", "Crew"),
        ("Sloop", 5, "Fast.", None),
        ("Brig", 3, "Sturdy.", None),
        ("Hulk", 4, "Old.", 9),
    ]
    drop(page, "#sheets", project.write("sent/Fleet (1).xlsx", workbook(Boats=newer)))
    for answer in ("It is now “Boats”", "It is now “Effect”", "In the row of stats"):
        page.get_by_role("button", name=answer).click()
    expect(page.locator(".changes li")).to_have_text(["SloopCost: 2 5", "Hulknew", "Raftgone"])
    page.get_by_label("Only what has changed").check()
    expect(page.locator("#sheets")).to_contain_text("1 x Sloop (altered)")
    words = Pdf(downloaded(page, "Download cards-changed.pdf")).text()
    assert "SLOOP" in words and "HULK" in words and "RAFT" not in words
    assert Path("games/fleet/earlier/Fleet (old).xlsx").read_bytes() == Path("sent/Fleet.xlsx").read_bytes()

    go(page, "Cards")
    press(page, "Edit the cards here instead")
    page.get_by_label("Effect").fill("Faster.")
    settled(page)
    assert read("cards.csv", "games/fleet").splitlines()[1:] == ["Sloop,5,Faster.,", "Brig,3,Sturdy.,", "Hulk,4,Old.,9"]
    expect(page.locator("#asked li, #remarks .error")).to_have_count(0)


@pytest.mark.parametrize("is_an_update", [True, False])
def test_a_newer_workbook_that_is_dropped_on_the_home_asks_what_it_is_for(project, home, is_an_update):
    drop(page := home, "#drop", project.write("sent/Fleet.xlsx", workbook(Ships=SHIPS)))
    page.get_by_role("link", name="Home").click()
    drop(page, "#drop", project.write("sent/Fleet v2.xlsx", workbook(Ships=[*SHIPS, ("Hulk", 4, "Old.")])))
    page.get_by_role("button", name="Update Fleet" if is_an_update else "Start another game").click()
    arrived(page, "1 card is new" if is_an_update else "Used Fleet v2.xlsx")
    assert len(list(Path("games").glob("*/kit.yaml"))) == (1 if is_an_update else 2)
    expect(page.get_by_role("button", name="Undo")).to_be_enabled(enabled=is_an_update)


def test_a_kit_says_when_the_file_that_it_was_started_from_has_moved_on(project, studio):
    project.write("own/fleet.xlsx", workbook(Ships=SHIPS))
    project.run("new", "kit", "trial", "--from", "own/fleet.xlsx")
    page = studio("Cards")
    project.write("own/fleet.xlsx", workbook(Ships=[*SHIPS, ("Hulk", 4, "Old.")]))
    expect(page.locator("#asked")).to_contain_text("fleet.xlsx has been changed")
    assert "which has been changed since" in project.run("build", "trial").output
    press(page, "Bring it in")
    expect(page.locator("#report")).to_contain_text("1 card is new")

    project.write("own/fleet.xlsx", workbook(Ships=SHIPS[:2]))
    page.get_by_role("button", name="Keep the cards as they are").click()
    expect(page.locator("#asked li")).to_have_count(0)
    expect(page.locator("#list option")).to_have_count(4)


def test_every_kind_of_piece_is_added_edited_and_removed(project, studio):
    page = studio("Pieces")
    for kind in ("A deck", "Tokens", "Player mats", "A board", "A box", "A rulebook"):
        press(page, kind)
    page.get_by_label("The text of Rules").fill("## Sailing\n\nFollow the wind.")
    page.get_by_role("group", name="Board").get_by_role("button", name="Edit").click()
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Start")
    page.get_by_role("textbox", name="Name", exact=True).fill("Harbour")
    settled(page)
    assert project.run("build", "trial", "--strict").exit_code == 0
    made = {path.stem: Pdf(path).text() for path in Path("output/trial").glob("*.pdf")}
    assert made.keys() == {"deck", "cards", "tokens", "mats", "board", "board-full", "box", "rules"}
    assert "Harbour" in made["board-full"] and "Follow the wind" in made["rules"]

    page.select_option("#deck", "box")
    settled(page)
    drop(page, "#face", project.write("lid.png", png(PINK)))
    expect(page.locator("#said")).to_contain_text("a box of its own")
    settled(page)
    assert PINK in {colour for _, colour in on_show(page).getcolors(1 << 24)}

    go(page, "Pieces")
    for title in ("Tokens", "Mats", "Board", "Rules", "Cards", "Box"):
        page.get_by_role("group", name=title, exact=True).get_by_role("button", name="Remove").click()
        settled(page)
    assert read("kit.yaml") == KIT


def test_a_column_goes_in_a_box_of_its_own_and_back(project, studio):
    page = studio("Design")
    before = project.build().find("2")[0]
    page.get_by_label("cost", exact=True).last.select_option("own")
    expect(page.get_by_label("Words, with a")).to_have_value("{cost}")
    [moved] = project.build(strict=True).find("2")
    assert moved.y > before.y + 10 and "Cost" not in project.build().text()
    page.locator("#role-cost").select_option("")
    settled(page)
    assert "{cost}" not in read("my-classic.yaml") and not project.build(strict=True).find("2")


def test_removing_a_picture_keeps_the_boxes_on_it(project, studio):
    page = studio("Design")
    press(page, "Battle")
    page.get_by_role("button", name="Picture", exact=True).press("Delete")
    expect(page.get_by_role("button", name="Picture", exact=True)).to_have_count(0)
    assert "Cost" in project.build(strict=True).text()


def test_controls_that_would_do_nothing_are_absent_and_reasons_are_true(project, studio):
    project.write("trial/kit.yaml", f"{KIT}  own: {{kind: deck, cards: [Wren], front: own.html.j2}}\n")
    project.write("trial/own.html.j2", "{{ card.name }}")
    project.write("trial/cards.csv", f"name,text\nSaga,{'Many words here. ' * 70}\nFog,Few.\n")
    page = studio("Design")
    expect(page.locator("#box-panel")).to_contain_text("too many words")
    expect(page.get_by_role("button", name="Add words")).to_have_count(0)
    page.select_option("#deck", "own")
    for label in ("Font for names", "Trimmings"):
        expect(page.get_by_label(label)).to_be_hidden()
    project.write("trial/kit.yaml", "components: [")
    expect(page.locator("#remarks .error")).to_contain_text("is not closed")
    expect(page.locator("#look, #face, #locked").locator("visible=true")).to_have_count(0)


def test_choices_stay_with_the_kit_and_a_link_gives_the_present_file(project, studio, second_tab):
    page = studio("Print")
    page.get_by_label("What paper").select_option("letter")
    page.get_by_label("Save ink").check()
    expect(page.locator(".needs")).to_contain_text("1 sheet of Letter card stock")
    other = second_tab(page.url)
    expect(other.get_by_label("Save ink")).to_be_checked()
    expect(other.get_by_label("What paper")).to_have_value("letter")
    project.run("build", "trial")
    assert downloaded(other, "Download deck.pdf") == Path("output/trial/deck.pdf").read_bytes()

    page.get_by_text("Send it somewhere else").click()
    page.get_by_role("button", name="Pictures (PNG)").click()
    expect(page.get_by_role("link", name="trial-png.zip")).to_be_visible()
    go(page, "Cards")
    page.get_by_role("textbox", name="Name", exact=True).fill("Mate")
    go(page, "Print")
    assert "deck/001-mate.png" in zipfile.ZipFile(io.BytesIO(downloaded(page, "trial-png.zip"))).namelist()


@pytest.mark.slow
def test_left_coast_asks_for_its_authors(project, home):
    (page := home).get_by_role("button", name=re.compile("^Left Coast .")).click()
    page.get_by_label("What to print").select_option("setting-chart")
    page.get_by_label("How many Authors?").select_option("2")
    expect(page.get_by_label("Author 3")).to_have_count(0)
    expect(page.locator("#sheets .label p")).to_have_text(["3 pages"], timeout=90_000)
    page.get_by_label("Author 2").fill("Dolores Quist")
    chart = Pdf(downloaded(page, "Download setting-chart.pdf"))
    assert "Dolores Quist" in chart.text(1) and "Dolores" not in chart.text(0)
