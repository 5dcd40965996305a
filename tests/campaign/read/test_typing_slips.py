"""What is said of a lost slash, a lost colon and a misspelt key. Everyone here is invented."""

from contextlib import suppress

import pytest

from kitgen.base.problems import InputError, Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, replay_log

LOG = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Lois T. Quill | player: Ben | gm: Ana | family: 4 | nutty: 2 | weird: 2 | money: 6
/npc Gable | author: Vern | quadrant: family | owner: Ben
/link Vern -> Gable: tenant | owner: Ana

## The porch
/scene wide Vern | with: Gable
/roll family 6 5 vs 4 4 3 2 1: to stay

"""
NEXT_LINE = LOG.count("\n") + 1


def said_of(project, text):
    problems = Problems()
    with suppress(InputError):
        replay_log(project.write("log/session-1.md", text + "\n").parent, Request(Edition()), problems)
    return list(problems), problems.notes


@pytest.mark.parametrize(
    "line",
    [
        "roll weird 3 2 vs 6 3 2 2 1: to hear",
        "Roll story won 2",
        "spend family +1",
        "npc Sid Brandt | author: Vern",
        "link Lois -> Gable: pen friends",
        "scene family Lois",
    ],
)
def test_an_event_without_its_slash_gets_a_note(project, line):
    problems, [note] = said_of(project, f"{LOG}It rains.\n{line}")
    assert not problems
    assert f":{NEXT_LINE + 1}: note: this prints as prose" in note
    assert f'"/{line.split()[0].lower()}"' in note


@pytest.mark.parametrize(
    "line",
    ["Roll up, roll up: 2 for 1.", "Spend money, he thinks.", "Scene two was long.", "```\nspend story\n```"],
)
def test_prose_that_starts_with_a_verb_gets_none(project, line):
    assert said_of(project, LOG + line) == ([], ())


@pytest.mark.parametrize(
    "line",
    [
        "/set Vern | family 4",
        "/scene wide Lois | with Gable",
        "/roll nutty 5 4 vs 3 2 to get out",
        "/roll nutty won 2 to get out",
        "/secret Gable she is a robot",
        "/agenda Vern to be a robot",
    ],
)
def test_a_missing_colon_is_called_that(project, line):
    [problem], _ = said_of(project, LOG + line)
    assert "a colon is missing" in problem.message
    assert "robot" not in problem.message


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("weird: 6", "wierd: 6"),
        ("weird: 6", "weird 6"),
        ("weird: 6", "weird: 66"),
        ("player: Ana", "plyer: Ana"),
        ("gm: Ben", "gm Ben"),
    ],
)
def test_one_slip_on_an_authors_line_is_one_error(project, right, wrong):
    [problem], _ = said_of(project, LOG.replace(right, wrong, 1))
    assert (problem.severity, problem.place.line) == ("error", 1)


def test_gm_only_is_still_a_secret_with_a_slip(project):
    [problem], _ = said_of(project, LOG + "/author Cy B. Robot | GM Only")
    assert problem.code == "possible-secret"
