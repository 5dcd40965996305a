"""The preview shows what `log` writes. Everyone here is invented."""

import json
import re
import time
from pathlib import Path

import pytest
from paper import Pdf

import kitgen

FOG = """\
/author Hal Minnow | player: Tess | gm: Omar | family: 4 | nutty: 6 | weird: 2 | money: 2
/set Hal | nutty: 7

## The ward
/scene nutty reset Hal

The fog came in.
"""


@pytest.fixture
def preview(serve):
    """`preview(campaign)` is the server, once it has read the campaign."""

    def ready(campaign):
        server, deadline = serve(campaign), time.monotonic() + 120
        while not ((news := json.loads(server.get("/news.json")[1]))["view"] or news["problems"]):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        return server

    return ready


def words(page):
    """What a page says. Only the published site has links to download from."""
    story = re.sub(r'(?s)<(style|script).*?</\1>|<a class="download".*?</a>', "", page.partition("<main")[2])
    return " ".join(re.sub("<[^>]*>", " ", story).split())


def pages_of(pdf):
    return [page.get_textpage().get_text_range() for page in Pdf(pdf).document]


@pytest.mark.parametrize("campaign", ["fog-index", "drowned-bell", "thursday-writers"])
def test_a_finished_session_has_the_same_pages_and_pdf(preview, campaign):
    kitgen.write_up(campaign, formats=["html", "pdf"])
    folder, server = Path("output", campaign), preview(campaign)
    last = max(folder.glob("session-??.html"))
    for page in (last, folder / "index.html"):
        assert words(server.get(f"/pages/{page.name}")[1].decode()) == words(page.read_text("utf-8"))
    assert pages_of(server.get(f"/pdf/{last.stem}.pdf")[1]) == pages_of(last.with_suffix(".pdf"))


def test_a_scene_that_is_being_typed_is_not_faulted(project, preview):
    project.write("fog/session-01.md", FOG)
    assert json.loads(preview("fog").get("/news.json")[1])["problems"] == []


@pytest.mark.parametrize(("ending", "nutty"), [("", "7"), ("\n/cut\n", "3")])
def test_the_panel_resets_a_rating_only_when_its_scene_is_over(project, preview, ending, nutty):
    project.write("fog/session-01.md", FOG + ending)
    assert f"Nutty {nutty}" in words(preview("fog").get("/pages/table.html")[1].decode())
