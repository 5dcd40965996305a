import json
import re
import shutil

import pytest
from browser import PHONE
from paper import Pdf

import kitgen
from kitgen.base.bundled import CONTENT

START = "---\ngame: creative-writer\n---\n/player Ana\n/player Ben\n"
FIVE = "/publish Ana\n" * 5


def state(project, log):
    return kitgen.replay(project.write("game.md", START + log)).data


@pytest.mark.parametrize(
    ("log", "scores", "winners"),
    [
        ("/publish Ana | royalty: -9\n/cash Ana: +3", [3, 5], []),
        ("/publish Ana\n/publish Ana\n/tour Ana: -9; 4\n/end", [4, 5], ["Ben"]),
        ("/cash Ana: $29\n/cash Ben: 30\n/cash Ben: −$1\n/end: Late.", [29, 29], ["Ana", "Ben"]),
        (FIVE + "/cash Ana: 10\n/cash Ben: 30", [30, 30], ["Ana"]),
        (FIVE + FIVE.replace("Ana", "Ben"), [25, 5], ["Ana"]),
    ],
)
def test_scoring(project, log, scores, winners):
    found = state(project, log)
    assert ([player["score"] for player in found["players"].values()], found["winners"]) == (scores, winners)


def test_books_decline_and_are_restored(project):
    log = "/publish Ana: novel; hole's gift\n/tour Ana | declined\n/publish Ana\n/publish Ana\n/tour Ana | declined\n"
    books = state(project, log + "/restore Ana: 2")["players"]["Ana"]["books"]
    assert [book["status"] for book in books] == ["out of print", "fresh", "remaindered"]
    assert books[0]["cards"] == ["Novel", "A Black Hole’s Gift Shop"]


@pytest.mark.parametrize(
    ("log", "severity", "words"),
    [
        ("/tour Anna", "error", 'did you mean "Ana"'),
        ("/publish Ana: Submarnie", "error", 'did you mean "A Haunted Submarine"'),
        ("/publish Ana: TV", "error", '"TV Series" or "TV Miniseries"'),
        ("/publish Ana | with: Herron", "error", 'did you mean "Heron & Hush"'),
        ("/cash Ana: lots", "error", "not an amount"),
        ("/restore Ana: 1", "error", "no book 1"),
        ("/publish Ana: Cosy Murder; Mild Peril", "warning", "only one genre"),
        (FIVE + "/publish Ana", "warning", "sixth book"),
        ("/end\n/tour Ben", "warning", "after the end"),
    ],
)
def test_a_slip_is_reported_at_its_line(project, log, severity, words):
    (problem,) = kitgen.check(project.write("game.md", START + log))
    assert (problem.severity, problem.place.line) == (severity, (START + log).count("\n") + 1)
    assert words in problem.message


def test_an_unusual_medium_is_only_an_omission(project):
    file = project.write("game.md", START + "/publish Ana: Movie; Cosy; Submarine | with: Heron | royalty: 99\n/end")
    assert not kitgen.check(file)
    assert "does not take" in kitgen.check(file, thorough=True)[0].message


def test_names_come_from_the_given_kit(project):
    cards = shutil.copytree(CONTENT / "creative-writer", project.folder / "mine") / "cards.yaml"
    cards.write_bytes(cards.read_bytes().replace(b"Cosy Murder", b"Damp Arson"))
    project.write("game.md", START + "/publish Ana: Arson")
    assert project.run("check", "game.md").exit_code == 1
    for command in (["check"], ["state"], ["log", "--format", "html"]):
        assert project.run(*command, "game.md", "--kit", "mine").exit_code == 0
    assert "needs a kit with" in project.run("state", "game.md", "--kit", "left-coast").output


def test_each_new_session_is_a_new_game(project):
    project.run("new", "campaign", "club", "--game", "creative-writer")
    project.run("new", "session", "club")
    assert not kitgen.check("club")
    players = json.loads(project.run("state", "club").stdout)["players"]
    assert {name: player["score"] for name, player in players.items()} == {"Ana": 5, "Ben": 5}


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    output = tmp_path_factory.mktemp("report")
    kitgen.write_up("thursday-writers", output=output, paper="letter", strict=True)
    return output / "thursday-writers"


def test_the_example_in_print_and_markdown(example):
    pdf, text = Pdf(example / "session-01.pdf"), (example / "session-01.md").read_text("utf-8")
    assert "Ana wins" in pdf.text(0)
    assert "The money race" in pdf.text(0)
    assert pdf.smallest_type() >= 8.99
    for words in ("A Graphic Novel of Cosy Murder set aboard A Haunted Submarine.", "Prawn Again", "are invented"):
        assert words in pdf.text()
        assert words in text
    assert [(example / picture).read_bytes()[1:4] for picture in re.findall(r"\]\((.*?)\)", text)] == [b"PNG"] * 4


def test_the_example_on_a_phone(example, visit):
    tab = visit(example / "index.html", PHONE)
    assert not tab.scrolls_sideways
    tab.page.click("h2 a")
    tab.page.wait_for_selector(".credit")
    assert len(tab.each(".shelf .cover", "1")) == 11
    assert not tab.scrolls_sideways
    assert not tab.faults


def test_a_thin_log_of_six_fits_one_page(project):
    log = START + "".join(f"/player {name}\n" for name in ("Cy", "Di", "Ed", "Flo")) + "/cash Di: 9\n/cash Ed: 9\n/end"
    kitgen.write_up(project.write("game.md", log), paper="letter", strict=True)
    pdf = project.pdf("session-01", "game")
    assert len(pdf) == 1
    assert "Di and Ed share the win" in pdf.text()
