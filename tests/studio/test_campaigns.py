import re
from urllib.parse import quote

from paper import Pdf
from playwright.sync_api import expect

SET_UP = """\
/author Hal Minnow | player: Tess | gm: Omar | family: 6 | nutty: 4 | weird: 2 | money: 2
/author Dolores Quist | player: Omar | gm: Tess | family: 4 | nutty: 2 | weird: 2 | money: 6
/npc June | author: Hal | quadrant: family
/secret June: She keeps a walrus.

## Breakfast
/scene family Hal
""" + "\n".join(f"\nThe fog came in for time number {number}." for number in range(50))


def test_the_write_up_and_the_panel_follow_the_scribe(project, watch):
    project.write("fog/session-01.md", SET_UP)
    _, page = watch("fog")
    story, panel = page.frame_locator("#page"), page.frame_locator("#panel")
    expect(panel.locator("#turn")).to_contain_text("Hal Minnow’s turn Next, in round 1: Dolores Quist")
    expect(panel.locator(".family dd")).to_have_text(["6", "4"])
    expect(story.locator("#chart")).to_be_attached()
    story.locator("html").evaluate("async html => { await document.fonts.ready; html.scrollTop = 900 }")

    typed = SET_UP + "\n\nThen <script>alert(1)</script> lifted.\n\n/roll family 6 5 5 4 1 1 vs 3 2\n/spend family +1\n"
    project.write("fog/session-01.md", typed)
    expect(story.locator("main")).to_contain_text("Then <script>alert(1)</script> lifted.")
    assert story.locator("html").evaluate("html => html.scrollTop") == 900
    expect(panel.locator(".family dd")).to_have_text(["7", "4"])
    expect(panel.locator("#unspent b")).to_have_text("3")
    expect(panel.locator("#story b")).to_have_text("1")
    expect(panel.locator(".reset-due")).to_have_text("A Family reset is due")

    project.write("fog/session-01.md", typed + "/spnd story\n")
    expect(page.locator("#error")).to_contain_text("spnd")
    expect(story.locator("main")).to_contain_text("lifted")

    project.write("fog/session-01.md", typed)
    project.write("fog/session-02.md", "A week went by.")
    expect(story.locator("main")).to_contain_text("A week went by.")
    expect(page.locator("#error")).to_be_hidden()


def test_no_secret_is_in_the_public_edition_nor_in_an_error(project, watch):
    project.write("fog/session-01.md", SET_UP)
    project.write("fog/secrets-omar.md", "/agenda Hal: To free the walrus.")
    server, page = watch("fog")
    for path in ("session-01", "index", "chart", "table", "people/june", "people/hal-minnow"):
        status, body = server.get(f"/pages/{path}.html")
        assert status == 200 and b"walrus" not in body
    assert b"walrus" not in server.get("/news.json")[1]
    for path in ("/secrets-omar.md", "/pages/secrets-omar.md", "/pages/session-01.md"):
        assert server.get(path)[0] == 404
    with page.expect_download() as download:
        page.get_by_text("chart.pdf").click()
    chart = Pdf(download.value.path()).text()
    assert "June" in chart and "walrus" not in chart

    project.write("fog/session-01.md", SET_UP + "\n\n/secret June She fed the seal\n\n/link Walrus -> Hal: pet\n")
    expect(page.locator("#error")).to_contain_text("session-01.md")
    assert not re.search("(?i)walrus|the seal", server.get("/news.json")[1].decode() + page.content())


def test_a_web_link_opens_another_tab_and_a_name_leads_to_the_spoilers_that_were_asked_for(project, watch):
    project.write("fog/session-01.md", SET_UP + "\n\n[A map](http://127.0.0.1:1/map)")
    _, page = watch("fog", "--spoilers")
    story = page.frame_locator("#page")
    page.evaluate("() => { window.open = address => { window.opened = address } }")
    story.get_by_text("A map").click()
    assert page.evaluate("window.opened") == "http://127.0.0.1:1/map"
    expect(story.locator("main")).to_contain_text("The fog came in")

    story.get_by_role("link", name="June").first.click()
    expect(story.locator(".profile")).to_contain_text("She keeps a walrus")
    expect(story.locator(".spoilers")).to_be_visible()


def test_another_game_has_its_pages_and_no_panel(watch):
    _, page = watch("thursday-writers")
    expect(page.frame_locator("#page").locator("main")).not_to_be_empty()
    expect(page.locator("#tabs a")).to_have_text(["Write-up", "Campaign"])
    expect(page.locator("#panel")).to_be_hidden()


def test_the_panel_knows_whose_turn_it_is(project, watch):
    start = SET_UP.partition("## Breakfast")[0]
    project.write("fog/session-01.md", start)
    _, page = watch("fog")
    turn = page.frame_locator("#panel").locator("#turn")
    expect(turn).not_to_contain_text("over")
    project.write("fog/session-01.md", start + "/scene forgo Dolores | for: Hal\n")
    expect(turn).to_contain_text("Dolores Quist’s turn")
    project.write("fog/session-01.md", start + "/set | story: 7\n/scene family Hal\n")
    expect(turn).not_to_contain_text("Next")


def test_six_authors_fit_a_laptop_and_the_tab_outlasts_a_reload(project, serve, visit):
    authors = (f"/author Writer {letter} | family: 6 | nutty: 4 | weird: 2 | money: 2\n" for letter in "UVWXYZ")
    project.write("fog/session-01.md", "".join(authors))
    page = visit(serve("fog").address).page
    page.set_viewport_size({"width": 1366, "height": 768})
    page.get_by_text("Table", exact=True).click()
    page.wait_for_url("**/table.html")
    page.reload()
    shown = page.frame_locator("#page")
    expect(shown.locator(".family dd")).to_have_count(6)
    assert shown.locator("html").evaluate("html => html.scrollHeight <= innerHeight && html.scrollWidth <= innerWidth")


def test_notes_of_any_game_have_a_panel_of_trackers(project, watch):
    project.write("reeds/Log/Session 1.md", "[[Orla]] sings.\n\n/track alarm 1/4")
    server, page = watch("reeds", "--theme", "space")
    expect(page.frame_locator("#panel").locator(".tracker")).to_contain_text("1/4")
    project.write("reeds/Log/Session 1.md", "[[Ольга]] sings.\n\n/track alarm 3/4")
    expect(page.frame_locator("#panel").locator(".tracker")).to_contain_text("3/4")
    assert "Ольга sings" in server.get(quote("/pages/world/ольга.html"))[1].decode()
