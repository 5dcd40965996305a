"""A campaign's own copies of the released write-up templates, beside today's bundled ones."""

import re
import shutil

import pytest
from paper import Pdf
from PIL import Image

import kitgen

MARK = "OWNCOPY"
MAIN = "{% block main %}"
GAMES = {"left-coast": "tiny", "creative-writer": "tiny-race"}
STORY = {"left-coast": "Marge is on a ladder", "creative-writer": "Ana shuffles twice"}
PDF, HTML, MD = "session-01.pdf", "session-01.html", "session-01.md"
NEXT, PERSON = "next-session.pdf", "people/vern-dace.html"

# For each file: the macro or text that a mark can go after (None for the end), and the files that it helps to make.
TEMPLATES = {
    "left-coast": {
        "sentences.html.j2": ("verdict", PDF, HTML, MD),
        "illustrations.html.j2": ("paperback", PDF, HTML, MD),
        "story.html.j2": ("front_matter", PDF, HTML),
        "dice.html.j2": ("pool", PDF, HTML),
        "session.html.j2": (None, PDF),
        "cover.html.j2": ('<div class="number">', PDF, "book.pdf"),
        "book-front.html.j2": (None, "book.pdf"),
        "book-back.html.j2": (None, "book.pdf"),
        "ornaments.html.j2": ("sunset", "book.pdf", NEXT),
        "filled-chart.html.j2": ('<div class="group">', "chart.pdf"),
        "chart-parts.html.j2": ("masthead", "chart.pdf"),
        "next-session.html.j2": ("Bring the dice", NEXT),
        "author-sheet.html.j2": ("author_sheet", NEXT),
        "npc-cards.html.j2": ("npc_cards", NEXT),
        "next-scenes.html.j2": ("next_scenes", NEXT),
        "forms.html.j2": ("portrait", NEXT),
        "web-page.html.j2": ("<footer>", HTML, "index.html", PERSON),
        "web-session.html.j2": (MAIN, HTML),
        "web-index.html.j2": (MAIN, "index.html"),
        "web-person.html.j2": (MAIN, PERSON),
        "web-chart.html.j2": ("links", HTML, PERSON),
        "session.md.j2": (None, MD),
        "left-coast.css": (None, HTML),
        "write-up.css": (None, HTML),
        "write-up-web.css": (None, HTML),
        "write-up-print.css": (None, PDF),
        "chart.css": (None, "chart.pdf"),
        "forms.css": (None, NEXT),
        "next-session.css": (None, NEXT),
    },
    "creative-writer": {
        "report.html.j2": (None, PDF),
        "report.md.j2": (None, MD),
        "report-web.html.j2": (MAIN, HTML),
        "report-index.html.j2": (MAIN, "index.html"),
        "report-page.html.j2": ("<main>", HTML, "index.html"),
        "report-parts.html.j2": ("standings", PDF, HTML),
        "report-words.html.j2": ("credit", PDF, HTML, MD),
        "report-pictures.html.j2": ("race", PDF, HTML, MD),
        "colophon.html.j2": ("colophon", PDF, HTML),
        "creative-writer.css": (None, HTML),
        "report.css": (None, HTML),
        "report-web.css": (None, HTML),
        "report-print.css": (None, PDF),
    },
}


class Campaign:
    def __init__(self, game, folder, released):
        self.game, self.folder, self.output = game, folder, folder.parent / "output"
        self.originals = released.folder / "kits" / f"{game}-copy" / "templates"
        self.templates = folder / "templates"

    def write(self, name, text):
        (self.templates / name).write_text(text, "utf-8")

    def replace(self, name, after=None, mark=MARK):
        text = (self.originals / name).read_text("utf-8")
        if after is None:
            return self.write(name, f"{text}\n{mark}\n")
        at = re.search(rf"macro {after}\(.*?%}}" if after.isidentifier() else re.escape(after), text).end()
        return self.write(name, f"{text[:at]} {mark} {text[at:]}")

    def publish(self, *files):
        """The text of each file. A second session only adds to the web pages, so it is spared the other formats."""
        formats = {file.rpartition(".")[2] for file in files}
        log = self.folder if formats == {"html"} else self.folder / "session-01.md"
        kitgen.write_up(log, output=self.output, formats=sorted(formats))
        paths = {file: self.output / self.folder.name / file for file in files}
        return {
            name: Pdf(path).text() if name.endswith("pdf") else path.read_text("utf-8") for name, path in paths.items()
        }

    def assert_told(self, texts):
        for name, text in texts.items():
            is_whole = name in (PDF, HTML, MD, "book.pdf")
            expected = STORY[self.game] if is_whole else "Vern Dace" if self.game == "left-coast" else "First Drafts"
            assert expected in text, name


@pytest.fixture(scope="module")
def folders(tmp_path_factory, released):
    """One folder for each game, so that the pages which a template leaves alone come from the cache."""
    return {game: released.copy(f"logs/{log}", tmp_path_factory.mktemp(game) / log) for game, log in GAMES.items()}


@pytest.fixture
def campaign(game, folders, released):
    campaign = Campaign(game, folders[game], released)
    for folder in (campaign.templates, campaign.output):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    return campaign


def each_ending(suffix):
    return [(game, name) for game, names in TEMPLATES.items() for name in names if name.endswith(suffix)]


@pytest.mark.parametrize(("game", "name"), each_ending(".j2"))
def test_one_released_template_works_among_the_bundled_ones(campaign, game, name):
    after, *files = TEMPLATES[game][name]
    shutil.copy(campaign.originals / name, campaign.templates)
    campaign.assert_told(campaign.publish(*files))
    # A refusal proves that the copy is the one in use, without the cost of laying the pages out again.
    campaign.replace(name, after, f'{{{{ refuse("", "{MARK}") }}}}')
    with pytest.raises(kitgen.InputError, match=MARK):
        campaign.publish(files[-1])


@pytest.mark.parametrize(("game", "name"), each_ending(".css"))
def test_one_released_stylesheet_works_among_the_bundled_templates(campaign, game, name):
    _, file = TEMPLATES[game][name]
    campaign.replace(name, mark=f'html body::after {{ content: "{MARK}" }}')
    texts = campaign.publish(file)
    assert MARK in texts[file]
    campaign.assert_told(texts)


@pytest.mark.parametrize("game", GAMES)
def test_all_the_released_templates_work_together(campaign, game):
    shutil.copytree(campaign.originals, campaign.templates, dirs_exist_ok=True)
    wording = "sentences.html.j2" if game == "left-coast" else "report-words.html.j2"
    campaign.replace(wording, TEMPLATES[game][wording][0])
    texts = campaign.publish(*{file for _, *files in TEMPLATES[game].values() for file in files})
    assert [file for file in (PDF, HTML, MD) if MARK not in texts[file]] == []
    campaign.assert_told(texts)


@pytest.mark.parametrize(
    ("game", "name"), [("left-coast", "snapshot.html.j2"), ("creative-writer", "report-snapshot.html.j2")]
)
def test_the_released_snapshot_template_draws_the_pictures_of_the_markdown(campaign, name):
    patch = '<div style="position: absolute; left: 0; top: 0; width: 5mm; height: 5mm; background: #0f0"></div>'
    campaign.replace(name, mark=patch)
    texts = campaign.publish(MD)
    campaign.assert_told(texts)
    corners = set()
    for address in re.findall(r"\]\((pictures/[^)]+)\)", texts[MD]):
        with Image.open(campaign.output / campaign.folder.name / address) as picture:
            corners.add(picture.convert("RGB").getpixel((5, 5)))
    assert corners == {(0, 255, 0)}


@pytest.mark.parametrize("game", ["left-coast"])
def test_a_template_can_extend_and_import_left_coasts_by_name(campaign):
    campaign.write(
        "web-page.html.j2",
        """{% extends "kitgen/left-coast/web-page.html.j2" %}{% block above %}OWNABOVE {{ super() }}{% endblock %}""",
    )
    campaign.write(
        "web-session.html.j2",
        """{% extends "kitgen/left-coast/web-session.html.j2" %}
        {% import "kitgen/left-coast/sentences.html.j2" as words with context %}
        {% from "kitgen/left-coast/story.html.j2" import person_card with context %}
        {% block heading %}OWNHEADING {{ words.issue_title(issue) }}{% endblock %}
        {% block main %}{{ super() }} OWNMAIN {{ person_card(issue.state.authors[0]) }}{% endblock %}""",
    )
    texts = campaign.publish(HTML, PERSON)
    campaign.assert_told(texts)
    assert "OWNABOVE" in texts[PERSON]
    assert "OWNHEADING Rent Day" in texts[HTML]
    assert "Vern Dace" in texts[HTML].partition("OWNMAIN")[2]


@pytest.mark.parametrize("game", ["creative-writer"])
def test_a_template_can_extend_and_import_creative_writers_by_name(campaign):
    campaign.write(
        "report-web.html.j2",
        """{% extends "kitgen/creative-writer/report-web.html.j2" %}
        {% import "kitgen/creative-writer/report-words.html.j2" as words with context %}
        {% block main %}{{ super() }} OWNMAIN {{ words.title(report.state.players[0].books[0]) }}{% endblock %}""",
    )
    texts = campaign.publish(HTML)
    campaign.assert_told(texts)
    assert "OWNMAIN Dust" in texts[HTML]


COLOURS = {
    "left-coast": "ink paper sun orange red dusk sea rule family nutty money story weird",
    "creative-writer": "ink paper gold media genre setting plot character publishing event grey",
}


@pytest.mark.parametrize("game", GAMES)
def test_custom_css_can_read_and_set_the_released_variables(campaign, game):
    names = COLOURS[game].split()
    page = "web-index.html.j2" if game == "left-coast" else "report-index.html.j2"
    campaign.write(page, " ".join(f'{{{{ colour("--{name}") }}}}' for name in names))
    assert len(re.findall(r"#[0-9a-f]{6}", campaign.publish("index.html")["index.html"])) == len(names)

    own = {name: f"#1234{number:02}" for number, name in enumerate(names)}
    campaign.write("custom.css", f":root {{ {'; '.join(f'--{name}: {code}' for name, code in own.items())} }}")
    texts = campaign.publish("index.html", HTML)
    assert texts["index.html"].split() == list(own.values())
    assert re.findall(r"--ink:\s*(#\w+)", texts[HTML])[-1] == own["ink"]
    assert "var(--ink)" in texts[HTML]


@pytest.mark.parametrize("game", ["left-coast"])
def test_custom_css_recolours_the_pdf(campaign):
    for name in ("next-session", "filled-chart", "book-front", "book-back"):
        campaign.write(f"{name}.html.j2", "<p>Not needed here.</p>")
    campaign.write("custom.css", ":root { --sun: #00ff00; --dusk: #0000ff }")
    campaign.assert_told(campaign.publish(PDF))
    pdf = Pdf(campaign.output / "tiny" / PDF)
    colours = {colour for page in range(len(pdf)) for _, colour in pdf.image(page, 1).getcolors(1 << 20)}
    assert {(0, 255, 0), (0, 0, 255)} <= colours
