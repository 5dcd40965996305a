"""The studio in a real browser: what it shows, and what it then has written."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from browsing import CARDS, KIT, downloaded, drop, go, on_show, png, press, read, settled, workbook
from paper import Pdf
from playwright.sync_api import expect


def test_a_spreadsheet_becomes_a_restyled_two_sided_deck(project, home):
    rows = [(f"Scout {n}", "AB"[n % 2], n % 5, "Draw a card.", 1 + n % 2) for n in range(18)]
    file = project.write("Salt Wars.xlsx", workbook(Units=[("Unit", "Clan", "Gold", "Rules", "Spare"), *rows]))
    (page := home).get_by_label("Its name").fill("Trial")
    drop(page, "#drop", file)
    expect(page.locator("#report")).to_contain_text("18 rows, 18 cards")
    page.get_by_label("The game’s name").fill("Salt Wars")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Unit")).to_have_value("name")

    page.get_by_label("Spare").select_option("copies")
    page.get_by_label("Gold").select_option("bottom_right")
    page.get_by_role("button", name="Battle").click()
    page.get_by_role("group", name="Colours").get_by_label("Backs").fill("#ff00ff")
    page.get_by_label("Font for names").select_option("Cinzel")
    settled(page)
    go(page, "Cards")
    expect(page.locator("#locked")).to_contain_text(re.compile(r"your workbook.*Units.*drop it"))
    expect(page.get_by_role("textbox", name="Unit")).to_be_disabled()
    page.get_by_role("button", name="Use an icon…").click()
    page.get_by_label("Search the icons").fill("binoculars")
    page.get_by_role("button", name="binoculars", exact=True).first.click()
    settled(page)
    assert re.search(r"^[\w ]+: binoculars$", read("chosen-pictures.yaml", "games/trial"), re.MULTILINE)
    go(page, "Print")
    page.get_by_label("What paper").select_option("letter")
    expect(page.locator(".advice").last).to_contain_text("Letter card stock, two-sided")
    pdf = Pdf(downloaded(page, "Download cards.pdf"))

    assert (len(pdf), "SCOUT 17" in pdf.text(4), pdf.text(1).replace(" ", "").count("SALTWARS")) == (6, True, 9)
    assert pdf.find("Gold")[0].y > pdf.find("Draw a card")[0].y and pdf.patch((255, 0, 255), page=1)
    assert project.run("build", "games/trial").exit_code == 0
    assert pdf.data == Path("output/trial/cards.pdf").read_bytes()


def test_an_edit_draws_its_card_once(studio):
    page, views = studio("Cards"), []
    settled(page)
    page.on("request", lambda request: views.append(request) if request.url.endswith("/view") else None)
    page.get_by_label("Text", exact=True).fill("Steer.")
    settled(page)
    # News of the save comes a moment later.
    page.wait_for_timeout(1500)
    assert len(views) == 1 and "Steer." in read("cards.csv")


def test_cards_are_edited_beside_their_picture_and_an_editors_save_shows(project, studio):
    page = studio("Cards")
    before = on_show(page)
    page.get_by_label("Text", exact=True).fill("")
    page.keyboard.type("=1+1")
    page.get_by_label("Copies").fill("3")
    settled(page)
    assert (
        read("cards.csv")
        == 'name;type;cost;text;count\r\nPilot;Crew;2;" =1+1";3\r\nFog;Sky;1;Nobody may move at all in this round;\r\n'
    )
    assert on_show(page) != before

    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Pilot 2")
    page.get_by_role("button", name="Add a card").click()
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("New card")
    drop(page, "#stage", project.write("my art.png", png("#f0f")))
    expect(page.get_by_label("Art")).to_have_value("art/my art.png")
    assert on_show(page).getpixel((390, 450)) == (255, 0, 255) and 'New card;Crew;;"";;art/my art.png' in read(
        "cards.csv"
    )
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator("#list option")).to_have_text(["Pilot  ×3", "Pilot 2  ×3", "Fog"])

    while page.get_by_role("button", name="Undo").is_enabled():
        page.get_by_role("button", name="Undo").click()
        settled(page)
    assert (read("cards.csv"), Path("trial/art").exists()) == (CARDS, False)
    project.write("trial/cards.csv", CARDS.replace("Fog", "Mist").encode())
    expect(page.locator("#list option")).to_have_text(["Pilot", "Mist"])


def test_the_page_keeps_to_its_card_and_recovers_from_a_renamed_header(project, studio):
    project.write("trial/kit.yaml", f"{KIT}    slots: {{footer: text}}\n")
    project.write("trial/cards.csv", CARDS.encode())
    page = studio("Cards")
    page.get_by_label("Cost").click()
    project.write("trial/cards.csv", CARDS.replace("Pilot", "Cook;Crew;9;\r\nPilot").encode())
    expect(page.locator("#position")).to_have_text("2 of 3")
    page.keyboard.type("5")
    settled(page)
    assert "Cook;Crew;9;\r\nPilot;Crew;25;" in read("cards.csv")

    project.write("trial/cards.csv", CARDS.replace("text", "Does").encode())
    go(page, "Design")
    press(page, "It is now “Does”")
    assert read("kit.yaml") == f"{KIT}    slots: {{footer: Does}}\n"
    expect(page.get_by_label("Does")).to_have_value("footer")


def test_an_inherited_card_is_overridden_in_this_kit(project, studio):
    project.write("base/kit.yaml", KIT.replace("classic", "classic\n    colours: {crew: red, sky: blue}"))
    project.write("base/cards.csv", CARDS.encode())
    project.write("trial/kit.yaml", "extends: ../base  # mine\n")
    page = studio("Cards")
    page.get_by_label("Cost").fill("7")
    settled(page)
    page.get_by_label("Cost").fill("8")
    go(page, "Design")
    page.get_by_label("Crew").fill("#00ff00")
    settled(page)
    assert read("kit.yaml") == (
        "extends: ../base  # mine\ncomponents:\n  deck:\n    add:\n      - {name: Pilot, cost: 8}\n"
        '    colours: {crew: "#00ff00", sky: blue}\n'
    )
    assert Path("base/cards.csv").read_bytes() == CARDS.encode() and "8 Cost" in project.build().text()


def test_a_box_is_moved_by_mouse_and_by_keyboard(project, studio):
    page = studio("Design")
    expect(page.locator("#face svg :is(.trim, .safe, .bleed)")).to_have_count(3)
    page.get_by_role("button", name="Wordiest card").click()
    expect(page.locator("#face img")).to_have_attribute("alt", "Fog")
    cost, face = page.get_by_role("button", name="Top left", exact=True), page.locator("#face").bounding_box()
    start, per_mm = cost.bounding_box(), face["width"] / 69.5
    before = project.build().find("Cost")[1]
    page.mouse.move(start["x"] + 10, start["y"] + 15)
    page.mouse.down()
    # To 0.4 mm inside the safe line, which it snaps to.
    page.mouse.move(face["x"] + 6.4 * per_mm + 10, start["y"] + 15 + 20 * per_mm, steps=4)
    page.mouse.up()
    settled(page)
    expect(page.get_by_label("Left", exact=True)).to_have_value("3")
    for key in ["ArrowRight"] * 4 + ["Shift+ArrowDown"]:
        page.keyboard.press(key)
    settled(page)
    assert read("kit.yaml") == KIT.replace("classic", "my-classic.yaml")
    after = project.build(strict=True).find("Cost")[1]
    assert (after.x - before.x, after.y - before.y) == pytest.approx((0, 20), abs=0.9)

    page.get_by_role("button", name="Put it back").click()
    page.get_by_role("button", name="Type", exact=True).press("ArrowUp")
    settled(page)
    assert "nudge: [0, -0.5, 0, 0]" in read("my-classic.yaml")
    assert project.build(strict=True).find("Cost")[1].y == pytest.approx(before.y, abs=0.01)

    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Add an icon").click()
    page.get_by_role("group", name="Star").get_by_role("button", name="Choose its icon…").click()
    page.get_by_label("Search the icons").fill("anchor")
    page.get_by_role("button", name="anchor", exact=True).click()
    page.get_by_label("Colour: any other").fill("#ff00ff")
    settled(page)
    assert 'icon: anchor\n    colour: "#ff00ff"\n' in read("my-classic.yaml")
    assert (255, 0, 255) in {colour for _, colour in on_show(page).getcolors(1 << 24)}


def test_printing_calibration_changes_and_exports(project, studio):
    page = studio("Print")
    expect(page.locator("#sheets h2").first).to_have_text("print-and-play.pdf")
    expect(page.locator("#sheets section").last.locator(".pages img")).to_have_count(2)
    expect(page.locator(".pages img").first).to_have_js_property("naturalHeight", 901)
    assert not Path("trial/output").exists()
    page.get_by_text("The backs don’t line up").click()
    page.get_by_role("button", name="Make a test sheet").click()
    assert "Printer check" in Pdf(downloaded(page, "Download the test sheet")).text()
    page.get_by_label("X", exact=True).fill("1.5")
    page.get_by_role("button", name="Save for this printer").click()
    expect(page.locator("#said")).to_contain_text("Saved")
    assert project.run("build", "trial", "-o", "plain").exit_code == 0
    assert downloaded(page, "Download deck.pdf") == Path("plain/trial/deck.pdf").read_bytes() != project.build().data

    page.get_by_role("button", name="I have printed this").click()
    expect(page.locator("#said")).to_contain_text("Noted")
    project.write("trial/cards.csv", CARDS.replace("Fog;Sky;1", "Fog;Sky;4").encode())
    page.get_by_label("Only what has changed").check()
    expect(page.locator("#sheets")).to_contain_text("1 x Fog (altered)")
    words = Pdf(downloaded(page, "Download deck-changed.pdf")).text()
    assert "Fog" in words and "Pilot" not in words

    page.get_by_text("Send it somewhere else").click()
    page.get_by_role("button", name="Pictures (PNG)").click()
    assert "deck/002-fog.png" in zipfile.ZipFile(io.BytesIO(downloaded(page, "trial-png.zip"))).namelist()


def test_the_print_page_starts_from_the_kit_and_reprints_as_it_was_printed(project, studio):
    page = studio("Print")
    kit = Path("trial/kit.yaml")
    kit.write_text(f"print: {{paper: letter, backs: none}}\n{kit.read_text()}")
    expect(page.locator(".advice").last).to_contain_text("Letter card stock, one-sided")
    expect(page.get_by_label("No backs")).to_be_checked()
    page.get_by_label("Only what has changed").check()
    expect(page.locator("#sheets")).to_contain_text("Nothing is noted as printed yet")
    expect(page.locator("#sheets").get_by_role("button")).to_have_count(0)
    page.get_by_label("Only what has changed").uncheck()
    page.get_by_label("What paper").select_option("a3")
    expect(page.locator(".advice").last).to_contain_text("A3")
    assert not Path("trial/printed.json").exists()
    page.get_by_role("button", name="I have printed this").click()
    expect(page.locator("#said")).to_contain_text("Noted")

    page.get_by_label("What paper").select_option("a4")
    project.write("trial/cards.csv", CARDS.replace("Fog;Sky;1", "Fog;Sky;4").encode())
    page.get_by_label("Only what has changed").check()
    expect(page.locator("#sheets")).to_contain_text("1 x Fog (altered)")
    expect(page.locator(".advice").last).to_contain_text("A3")
    expect(page.get_by_label("What paper")).to_have_value("a3")


def test_every_control_has_a_name_and_is_reached_by_the_tab_key(studio):
    page = studio("Cards")
    visible = """[...document.querySelectorAll("a, button, input, select, textarea, summary, [tabindex]")]
        .filter((each) => each.checkVisibility() && !each.disabled && !(each.type === "radio" && !each.checked))"""
    has_a_ring = "getComputedStyle(document.activeElement).outlineStyle !== 'none'"
    page.evaluate(f"addEventListener('keyup', () => {has_a_ring} && unreached.delete(document.activeElement), true)")
    for room in ("Cards", "Design", "Pieces", "Print"):
        go(page, room)
        page.wait_for_selector("#sheets:not([aria-busy=true])", state="attached")
        unnamed = "!(each.labels?.length || each.ariaLabel || each.textContent.trim() || each.querySelector('[alt]'))"
        assert page.evaluate(f"{visible}.filter((each) => {unnamed}).map((each) => each.outerHTML)") == []
        page.evaluate(f"window.unreached = new Set({visible})")
        for _ in range(page.evaluate("unreached.size") + 30):
            page.keyboard.press("Tab")
        assert page.evaluate("[...unreached].filter((each) => each.isConnected).map((each) => each.outerHTML)") == []


def test_read_only_shows_and_prints_but_writes_nothing(studio):
    page = studio("Cards", "--read-only")
    expect(page.locator("#locked")).to_contain_text("--read-only")
    expect(page.get_by_label("Cost")).to_be_disabled()
    go(page, "Print")
    assert "Pilot" in Pdf(downloaded(page, "Download deck.pdf")).text()
    assert sorted(path.name for path in Path("trial").iterdir()) == ["cards.csv", "kit.yaml"]


def test_a_question_about_the_list_is_answered_with_a_click(project, studio):
    project.write("trial/kit.yaml", KIT)
    project.write("trial/cards.csv", "name,Stock\nFood,3\nRope,2\nTotal,1\n")
    page = studio("Cards")
    for label in ("It is a card", "It is the number of copies"):
        page.get_by_role("button", name=label).click()
        settled(page)
    expect(page.locator("#stage .error, #asked li")).to_have_count(0)
    assert project.build(strict=True).text(0).count("Food") == 3


@pytest.mark.parametrize(
    ("component", "card", "key", "file"),
    [
        ("{kind: sheet, design: mat, rows: [Wren]}", "Wren", "design", "my-mat.yaml"),
        ("{kind: tokens, tokens: [{name: Gold, value: 5}]}", "Gold", "design", "my-token.yaml"),
        ("{kind: board, squares: [Port, Mill, Ford, Moor]}", "Port", "design", "my-square.yaml"),
        ("{kind: board, squares: [Port, Mill, Ford, Moor]}", "The board’s ground", "middle", "my-middle.yaml"),
        (
            "{kind: board, layout: free, squares: [{name: Port, x: 50, y: 50}]}",
            "A label on a link",
            "label",
            "my-label.yaml",
        ),
        ("{kind: box, holds: deck}", "Side", "side", "my-box-side.yaml"),
    ],
)
def test_any_piece_can_be_given_a_box_of_its_own(project, studio, component, card, key, file):
    project.write("trial/kit.yaml", f"{KIT}  other: {component}\n")
    project.write("trial/cards.csv", CARDS.encode())
    page = studio("Cards")
    page.select_option("#deck", "other")
    settled(page)
    page.select_option("#list", label=card)
    go(page, "Design")
    before = on_show(page)
    page.get_by_role("button", name="Add a shape").click()
    settled(page)
    assert f"{key}: {file}" in read("kit.yaml")
    assert "shape: circle" in read(file)
    assert on_show(page).tobytes() != before.tobytes()
