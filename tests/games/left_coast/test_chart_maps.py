from pathlib import Path
from random import Random

import pytest
from campaign.maps.test_drawing import check_page, is_in
from paper import Pdf

import kitgen
from kitgen.base.geometry.sizes import parse_paper
from kitgen.base.problems import Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, draft_log
from kitgen.games.left_coast.chart_maps import ChartMaps
from kitgen.games.left_coast.chart_page import RATINGS, author_page

TWO = """/author Ann | player: Pat | gm: Ben
/author Bob | player: Ben | gm: Pat
/npc Marge | author: Ann | quadrant: family
/npc Sid | author: Bob | quadrant: money
/fact Ann family: Has never married
/link Marge -> Ann: landlady
/link Sid -> Marge: suitor
"""


def maps_of(log, paper="a4"):
    view = draft_log(log, Request(Edition()), Problems(), parse_paper(paper)).view
    return ChartMaps(view, view.paper)


@pytest.mark.parametrize(("seed", "paper"), [(0, "a4"), (1, "letter"), (2, "a5")])
def test_an_author_has_every_entry_in_its_quadrant_and_every_connection(project, seed, paper):
    random, lines, worlds = Random(seed), TWO.split("\n")[:2], {"Ann": ["Ann"], "Bob": ["Bob"]}
    for name, world in worlds.items():
        for rating in RATINGS:
            for _ in range(random.randint(0, 9)):
                world.append(key := f"E{len(lines):03}x")
                npc, fact = f"/npc {key} | author: {name} | quadrant: {rating}", f"/fact {name} {rating}: {key} "
                lines.append(npc if random.random() < 0.3 else fact + "owes the rent " * random.randint(0, 5))
    pairs = [random.sample(worlds["Ann"] + worlds["Bob"], 2) for _ in range(20)]
    project.write(
        "trial/session-01.md", "\n".join(lines + [f"/link {a} -> {b}: L{n}" for n, (a, b) in enumerate(pairs)])
    )
    maps = maps_of("trial", paper)
    quadrants = author_page(parse_paper(paper).size).quadrants
    rooms = {quadrant.rating: quadrant.room.rect for quadrant in quadrants}
    for name, world in worlds.items():
        pages = [author.page for author in maps.authors if author.panel.name == name]
        own = [
            marker
            for page in pages
            for marker in page.markers
            if not marker.node.is_away and marker.node.role != "lead"
        ]
        assert sorted(marker.node.name[:5] for marker in own) == world[1:]
        assert all(
            is_in(corner, rooms[marker.node.subject.quadrant]) for marker in own for corner in marker.bounds.quad()
        )
        wanted = [f"L{n}" for n, pair in enumerate(pairs) if set(pair) & set(world)]
        assert sorted(line.edge.label for page in pages for line in page.lines) == sorted(wanted)
        for page in pages:
            check_page(page)


def test_the_examples_words_are_printed_where_the_map_put_them(common_cache):
    kitgen.chart(log="fog-index", output="chart.pdf", strict=True)
    pdf, maps = Pdf(Path("chart.pdf")), maps_of("fog-index")
    pages = [(maps.group.pages[0], maps.area.x, maps.area.y), *((author.page, 0, 0) for author in maps.authors)]
    assert len(pdf) == len(pages) == 4 and len(pages[0][0].lines) == 11
    for number, (page, x, y) in enumerate(pages):
        written = [(line.words, line.label) for line in page.lines] + [
            (marker.name, marker.plate) for marker in page.markers
        ]
        for words, box in written:
            for line in words.lines:
                found = pdf.find(line, number)
                corners = (((marker.x, marker.y), (marker.right, marker.bottom)) for marker in found)
                assert any(all(is_in(end, box.moved(x, y), 0.3) for end in pair) for pair in corners), line


def test_what_has_ended_is_struck_out_and_what_is_new_is_highlighted(project):
    project.write("trial/session-01.md", TWO)
    ends = "/fact Ann family: never married | ended\n/link Marge -> Sid | ended\n/link Ann -> Marge: wife"
    project.write("trial/session-02.md", ends)
    state = kitgen.replay("trial", strict=True).data
    assert [thing["ended"] for thing in state["facts"] + state["connections"]] == [True, False, True, False]
    kitgen.chart(log="trial", output="chart.pdf")
    pdf = Pdf(Path("chart.pdf"))

    def picture_of(words, page):
        [at] = pdf.find(words, page)
        return pdf.image(page, 10).crop([round(10 * edge) for edge in (at.x, at.y, at.right, at.bottom)])

    def is_struck(picture):
        grey = picture.convert("L")
        return any(all(grey.getpixel((x, y)) < 200 for x in range(3, grey.width - 3)) for y in range(grey.height))

    assert [is_struck(picture_of(*case)) for case in (("suitor", 0), ("never", 1), ("landlady", 0))] == [
        True,
        True,
        False,
    ]
    grounds = [max(picture_of(label, 0).getcolors(1 << 20))[1] for label in ("wife", "landlady")]
    assert grounds == [(255, 240, 160), (255, 255, 255)]


@pytest.mark.parametrize(
    "line", ["/link Ann -> Bob | ended", "/link Sid -> Marge: uncle | ended", "/fact Bob family: married | ended"]
)
def test_only_what_is_there_can_end(project, line):
    project.write("trial/session-01.md", TWO + line)
    with pytest.raises(kitgen.InputError, match=r"session-01\.md:8: .*there is no"):
        kitgen.replay("trial")


def test_a_secret_line_cannot_end_what_is_public(project):
    project.write("trial/session-01.md", TWO + "/link Sid -> Marge | ended | hidden")
    assert not any(link["ended"] for link in kitgen.replay("trial").data["connections"])


def test_hidden_people_move_nothing(project):
    hidden = "/npc Ida Grey | author: Ann | hidden\n/link Ida -> Sid: twin\n/link Ann -> Bob: x | hidden\n"
    for name, more in (("trial", ""), ("other", hidden)):
        project.write(
            f"{name}/session-01.md",
            TWO.replace("/npc Marge", more.split("\n")[0] + "\n/npc Marge") + more.partition("\n")[2],
        )
        kitgen.chart(log=name, title="Same", output=f"{name}.pdf")
    assert Path("trial.pdf").read_bytes() == Path("other.pdf").read_bytes()


def test_a_poster_is_the_group_chart_in_tiles(project):
    project.write("trial/session-01.md", TWO + "/npc Big Bear Kowalski of Fresno | author: Bob")
    kitgen.chart(log="trial", poster=True, output="poster.pdf", strict=True)
    pdf = Pdf(Path("poster.pdf"))
    assert len(pdf) == 5 and "How the tiles go together" in pdf.text(4)
    assert max(word.size for page in range(4) for word in pdf.find("landlady", page)) > 14


def test_a_chart_as_of_an_earlier_session_and_one_with_secrets(project):
    project.write(
        "trial/session-01.md", "/author Ann | gm: Ben\n/npc Ida Grey | author: Ann | quadrant: weird | hidden"
    )
    project.write("trial/session-02.md", "/fact Ann money: Owes rent")
    kitgen.chart(log="trial", at="1")
    kitgen.chart(log="trial", spoilers=True)
    public, secret = (Pdf(Path(f"output/setting-chart{suffix}.pdf")).text() for suffix in ("", "-spoilers"))
    for words in ("Owes rent", "Ida Grey", "SPOILERS"):
        assert words in secret
        assert words not in public
