"""What stands between a secret and the public folder, once the log has been read. Everyone here is invented."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from paper import Pdf

import kitgen
from kitgen.campaign.model.editions import Edition
from kitgen.cli import main

START = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/npc Marge | author: Vern | quadrant: family
"""
SECRETS = """/secret Marge: She steams open every letter that comes.

/npc Ida Grey | author: Vern | quadrant: family | hidden
"""
FOLDER = Path("output/trial")


def all_text():
    pages = [file.read_text("utf-8") for file in FOLDER.rglob("*") if file.suffix in (".html", ".md")]
    pages += [Pdf(file).text() for file in FOLDER.glob("*.pdf")]
    return " ".join([*pages, *map(str, FOLDER.rglob("*"))]).casefold()


@pytest.mark.parametrize("medium", ["html", "md", "pdf"])
def test_the_gate_holds_when_the_view_is_broken(project, monkeypatch, medium):
    project.write("trial/session-01.md", START + "\n## Tea\n/scene wide Vern\n" + SECRETS)
    monkeypatch.setattr(Edition, "sees", lambda *given: True)
    with pytest.raises(kitgen.InputError) as refused:
        kitgen.write_up("trial", formats=[medium])
    assert {problem.code for problem in refused.value.problems} == {"secret-in-output"}
    assert "steams" not in str(refused.value) and "Ida" not in str(refused.value)
    assert not list(FOLDER.glob(f"*.{medium}"))


def test_the_gate_finds_a_hidden_name_that_a_template_has(project):
    project.write("trial/session-01.md", START + SECRETS)
    project.write("trial/templates/session.md.j2", "Starring *Ida* Grey")
    with pytest.raises(kitgen.InputError) as refused:
        kitgen.write_up("trial", formats=["md"])
    assert [(problem.code, problem.place.line) for problem in refused.value.problems] == [("secret-in-output", 5)]


def test_hiding_someone_clears_the_formats_that_were_not_asked_for(project):
    introduction = START + "/npc Ida Grey | author: Vern | quadrant: family"
    project.write("trial/session-01.md", introduction)
    kitgen.write_up("trial")
    assert "ida grey" in all_text()
    project.write("trial/session-01.md", introduction + " | hidden")
    kitgen.write_up("trial", formats=["html"])
    assert "ida grey" not in all_text() and "ida-grey" not in all_text()
    assert (FOLDER / "book.pdf").exists() and (FOLDER / "session-01.md").exists()


def test_publishing_one_session_leaves_the_site_whole_and_fresh(project):
    project.write("trial/session-01.md", START + "/npc Ida Grey | author: Vern | quadrant: family")
    project.write("trial/session-02.md", "---\ntitle: The Ladder\n---\nIda Grey waves.\n\nFog.")
    kitgen.write_up("trial", formats=["html"])
    project.write("trial/session-01.md", START + "/npc Ida Grey | author: Vern | quadrant: family | hidden")
    kitgen.write_up("trial/session-01.md", formats=["html"])
    assert "The Ladder" in (FOLDER / "index.html").read_text("utf-8")
    assert "ida grey" not in all_text()


def test_what_was_kept_back_is_counted_and_listed(project):
    project.write("trial/session-01.md", START + SECRETS + "\nHe waves. ||At nobody.||")
    assert any("3 passages were kept back" in note for note in kitgen.write_up("trial", formats=["md"]).notes)
    listed = [
        line for line in CliRunner().invoke(main, ["check", "trial", "--spoilers"]).output.split("\n") if "kept" in line
    ]
    assert [line.split(":")[1] for line in listed] == ["3", "5", "7"]
    assert "steams" in listed[0]
    assert "steams" not in CliRunner().invoke(main, ["check", "trial"]).output
