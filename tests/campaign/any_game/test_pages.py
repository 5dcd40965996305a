"""The book, the handout and the site of the invented example, as paper and a browser show them."""

import re
from pathlib import Path

import pytest
from paper import Pdf
from PIL import Image

import kitgen


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    output = tmp_path_factory.mktemp("example")
    kitgen.write_up("drowned-bell", output=output, paper="letter", strict=True)
    return output / "drowned-bell"


def test_the_index_gives_the_pages_that_have_the_name(example):
    book = Pdf(example / "book.pdf")
    listed = [int(page) for page in re.search(r"The Chapel Key\s+(\d[\d, ]*)", book.text())[1].split(",")]
    # The cover and the contents come before page 1.
    assert len(listed) > 1 and all("key" in book.text(number + 1).casefold() for number in listed)


def test_the_prep_stays_private(example):
    text = Pdf(example / "book.pdf").text() + " ".join(file.read_text("utf-8") for file in example.rglob("*.html"))
    assert "smokes eels" in text
    assert not [
        secret for secret in ("three eels", "sawn", "sank it", "arrest", "Fridays", "last half mile") if secret in text
    ]


def test_the_handout_has_the_recap_the_party_the_trackers_and_the_threads(example):
    text = " ".join(Pdf(example / "next-session.pdf").text().split())
    for part in ("alive and bailing", "Kael Marrow", "15/24", "6/6", "The Wardens’ box", "Look for Corvin"):
        assert part in text
    assert "Who rings the bell" not in text and "Give back the boots" not in text


def test_search_works_from_a_folder_and_leads_to_the_scene(example, visit):
    page = visit(example / "search.html").page
    page.fill("#query", "CRAB hay")
    assert page.locator("#found li:visible").count() == 1
    page.locator("#found li:visible a").click()
    assert "crab" in page.locator(":target").inner_text()


@pytest.mark.parametrize("name", ["index", "session-02", "world", "world/kael-marrow"])
def test_the_site_fits_a_phone(example, visit, name):
    opened = visit(example / f"{name}.html", 360)
    assert not opened.scrolls_sideways and not opened.faults
    links = opened.each("a[href]", "each.getAttribute('href').split('#')[0]")
    assert all((example / name).parent.joinpath(link).exists() for link in links)


def test_each_theme_has_its_own_cover_and_a_white_page_and_draws_emoji(notes):
    covers = set()
    for theme in ("plain", "fantasy", "horror", "space"):
        notes.publish("# 🐸 Frogs\n\nFog.", formats=["pdf"], theme=theme, strict=True, paper="letter")
        book = Pdf(notes.folder / "book.pdf")
        covers.add(book.image(0, per_mm=1).resize((1, 1)).getpixel((0, 0)))
        page = book.image(2, per_mm=2).convert("RGB")
        assert min(page.resize((1, 1)).getpixel((0, 0))) > 235
        assert any(green > red + 20 > blue + 60 for _, (red, green, blue) in page.getcolors(10**6))
    assert len(covers) == 4


def test_a_new_campaign_checks_publishes_and_goes_on(project):
    for command in (
        "new campaign reeds --game any",
        "check reeds --strict",
        "new session reeds",
        "log reeds --format md",
    ):
        assert project.run(*command.split()).exit_code == 0
    assert "**Kael** to force the door" in Path("output/reeds/session-01.md").read_text("utf-8")


def test_a_recap_works_in_left_coast_too(project):
    project.write("log/session-01.md", "---\nsummary: The rent fell due.\n---\n/author Vern\n/recap: It rained.")
    project.write("log/session-02.md", "Fog.")
    kitgen.write_up("log", formats=["md"])
    assert "The rent fell due. It rained." in Path("output/log/session-02.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("file", "options"), [("session-01.pdf", {"game": "left-coast"}), ("book.pdf", {"game": "any"})]
)
def test_a_groups_own_picture_is_the_cover(project, file, options):
    project.write("log/campaign.yaml", "cover: cover.jpg")
    project.write("log/session-01.md", "---\ncover: cover.jpg\n---\n/player Ana\n\nFog.")
    Image.new("RGB", (2400, 1800), "lime").save("log/cover.jpg")
    kitgen.write_up("log", formats=["pdf"], strict=True, **options)
    red, green, *_ = Pdf(Path("output/log", file)).image(0, per_mm=1).getpixel((105, 160))
    assert green > 240 and red < 20


def test_connections_make_a_map_and_facts_can_end(notes):
    notes.publish("[[Orla]] met [[Kael]].\n\n/fact Orla: Owes the ferryman", formats=["html"])
    assert "map" not in notes.named("*.html") and "map.html" not in notes.page()
    later = "/link Orla -> Kael: sister\n/fact Orla: ferryman | ended"
    notes.publish({"Session 2.md": later}, formats=["html", "pdf"], strict=True)
    assert 'href="world/orla.html"' in notes.page("map") and "<s>Owes the ferryman</s>" in notes.page("world/orla")
    for name in ("chart", "book"):
        assert re.search("Who is what to whom Vault.*sister", Pdf(notes.folder / f"{name}.pdf").text())


@pytest.mark.parametrize("theme", ["plain", "fantasy", "horror", "space"])
def test_each_theme_has_a_picture_for_link_previews(notes, theme):
    assert notes.publish("Fog.", formats=["html"], theme=theme).named("previews/*") == ["session-01"]


def test_a_status_needs_only_part_of_a_name(notes):
    notes.publish("/npc Foreman Dace\n/npc Dace | status: dead", formats=["html"])
    assert notes.named("world/*") == ["foreman-dace"] and "dead" in notes.words("world/foreman-dace")


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_session_is_its_summary_and_one_page_of_letter(example, number):
    session = Pdf(example / f"session-0{number}.pdf")
    assert len(session) == 2 and "what happened" in session.text(0).casefold()
