import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kitgen
from kitgen.base.problems import Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, replay_log
from kitgen.campaign.replay.redaction import redacted

START = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Lois T. Quill | player: Ben | gm: Ana | family: 4 | nutty: 2 | weird: 2 | money: 6
/player Cy
/npc Marge O'Hara | author: Vern | quadrant: family
/npc Orrin Pell | author: Lois | quadrant: weird
/secret Marge: She reads his post.
"""
IDA = "/npc Ida Grey | author: Vern | quadrant: family | hidden\n"
PLAY = [
    "/fact Vern family: A cold garage",
    "/link Vern -> Marge: tenant",
    "## One\n/scene wide Vern | with: Marge",
    'Clerk: "Hello."',
    "/roll family 654 v 44321 | bonus: garage",
    "/spend fact family: A lodger | link: Marge",
    "/fact money: No money",
    '/next "the fair"',
    "/npc Sid Brandt | quadrant: family",
    "/scene wide Lois | with: Pell",
    "/roll weird lost 2\n/spend designate Pell",
    "/link Vern -> Marge: debtor | was",
    "/reveal Marge",
    "/scene designated Vern",
    "/scene designated Lois | with: Marge",
    "/rename Sid: Sid Grey",
    "/end",
]
SECRETS = [
    "/secret Pell: A robot. | stance: opposes | want: Oil | note: Keep quiet.",
    "/secret Pell | stance: supports",
    "/secret Marge: A spy. | owner: Cy",
    "/agenda Vern: To be read.",
    "/npc Marge Smith | author: Vern | quadrant: family | alias: Pell | hidden",
    "/npc Orrin Pell | author: Vern | hidden | secret: A double.",
    "/npc Vern K. Dace | author: Lois | hidden",
    "/npc Sid | author: Vern | quadrant: family | hidden",
    "/npc Ida Grey | author: Lois | quadrant: money | hidden",
    "/link Ida Grey -> Marge: sisters",
    "/link Vern -> Marge: lover | hidden",
    "/link Vern -> Marge: heir | was | hidden",
    "/fact Vern family: A cold garage | hidden",
    "/next Ida Grey | designated",
    "/next Marge | author: Lois | designated | hidden",
    '/next "THE FAIR" | author: Vern | hidden',
    "/beat hint: The fog is warm. | hidden",
    "/advance Lois: A hum | hidden",
    "/note: Watch Marge. | hidden: Cy",
]
PRIVATE = [
    *SECRETS,
    "A thought.",
    "/npc Sid Brandt | author: Vern",
    "/secret Sid Brandt: Broke.",
    "/secret Nobody: Yet.",
]


def seen(edition=Edition()):  # noqa: B008 - it is frozen
    """All that an edition is given, without line numbers."""
    problems = Problems()
    table = replay_log("log", Request(edition, thorough=True), problems).table
    view, stories = table.seen_by(edition), [redacted(story, edition) for story in table.stories]
    return re.sub(r"line=\d+", "", repr((view, stories))), view.as_json(), [problem.message for problem in problems]


@settings(suppress_health_check=list(HealthCheck), max_examples=60)
@given(
    st.lists(st.tuples(st.integers(0, len(PLAY) - 1), st.sampled_from(SECRETS)), min_size=4, max_size=20),
    st.lists(st.sampled_from(PRIVATE), max_size=10),
)
def test_adding_secrets_changes_nothing_public(project, secrets, private):
    project.write("log/session-1.md", START + "\n\n".join(PLAY))
    project.write("log/secrets-cy.md", "").unlink()
    before = seen()
    lines = [line for index, move in enumerate(PLAY) for line in (*(s for at, s in secrets if at == index), move)]
    project.write("log/session-1.md", START + IDA + "\n\n".join(lines))
    project.write(
        "log/secrets-cy.md", "\n\n".join(secret.replace("/agenda Vern", "/agenda Lois") for secret in private)
    )
    assert seen() == before


@pytest.mark.parametrize(
    ("log", "private", "knowing"),
    [
        ("/secret Marge: Xyzzy", "", "Ben"),
        ("/secret Pell | want: Xyzzy", "", "Ana"),
        ("/secret Pell: A robot | note: Xyzzy", "", "Ana"),
        ("/agenda Lois: Xyzzy", "", "Ana"),
        ("/npc Xyzzy | author: Vern | hidden\n/link Xyzzy -> Marge\n/scene wide Vern | with: Xyzzy", "", "Ben"),
        ("/fact Vern weird: Xyzzy | hidden: Ana, Cy", "", "Ana Cy"),
        ("/link Vern -> Marge: Xyzzy | hidden", "", "Ben"),
        ("/scene nutty reset Vern | truth: Xyzzy", "", "Ben Cy"),
        ("/scene wide Vern\n/roll weird lost\n/spend weird: Xyzzy | hidden", "", "Ben"),
        ("/secret Marge: Xyzzy\n/npc Marge | owner: Cy", "", "Ben Cy"),
        ("/secret Marge: Xyzzy\n/secret Marge: Other | owner: Cy", "", "Ben"),
        ("/npc Pell | owner: Ben", "/secret Pell: Xyzzy", "Cy"),
        ("", "Xyzzy, in prose.", "Cy"),
        ("", "/secret Xyzzy: Not met yet.", "Cy"),
        (IDA, "/npc Ida Grey | author: Lois\n/secret Ida: Xyzzy", "Cy"),
        (IDA + "/rename Ida: Xyzzy\n/rename Xyzzy: Ida Grey\n/reveal Ida", "", "Ben"),
    ],
)
def test_a_secret_is_shown_to_those_who_know_it(project, log, private, knowing):
    project.write("log/session-1.md", START + log)
    project.write("log/secrets-cy.md", private)
    assert [viewer for viewer in (None, "Ana", "Ben", "Cy") if "Xyzzy" in str(seen(Edition(viewer)))] == knowing.split()
    assert "Xyzzy" in str(seen(Edition(spoilers=True)))


def test_a_reveal_counts_from_its_own_scene(project):
    project.write("log/session-1.md", START + IDA + "/secret Ida: A ghost. | stance: opposes\n/link Ida -> Marge")
    project.write("log/session-2.md", "## One\n## Two\n/reveal Ida\n## Three\n/reveal Ida | stance")
    states = [kitgen.replay("log", at=moment).data for moment in ("1", "2.1", "2.2", "2.3")]
    assert ["Ida" in str(state) for state in states] == [False, False, True, True]
    ida = [state["npcs"]["Ida Grey"] for state in states[2:]]
    assert [(person["secret"], person["stance"]) for person in ida] == [("A ghost.", ""), ("A ghost.", "opposes")]
    assert states[2]["connections"][0]["ends"] == ["Ida Grey", "Marge O'Hara"]
    table = replay_log("log", Request(Edition()), Problems()).table
    assert ["Ida" in repr(redacted(story, Edition())) for story in table.stories] == [False, True]
    assert table.view(Edition(spoilers=True)).merged == {"ida-grey--hidden": "ida-grey"}


def test_a_private_line_can_date_from_a_later_session(project):
    project.write("log/session-1.md", START)
    project.write("log/session-2.md", "Later.")
    project.write("log/secrets-ana.md", "## Session 2\n/secret Pell: A robot.")
    pell = [kitgen.replay("log", at=number, player="ana").data["npcs"]["Orrin Pell"] for number in "12"]
    assert [person["secret"] for person in pell] == ["", "A robot."]


@pytest.mark.parametrize("line", ["/secret Pell | stance: xyzzy", "/xyzzy Pell", "/spend weird: Xyzzy"])
@pytest.mark.parametrize("keeper", ["ana", ""])
def test_a_mistake_in_a_private_file_is_located_but_not_quoted(project, line, keeper):
    project.write("log/session-1.md", START)
    project.write(f"log/secrets-{keeper}.md", line)
    [problem] = kitgen.check("log")
    assert (problem.place.line, problem.message.startswith("this private line has a mistake")) == (1, True)


def test_a_hidden_npc_is_never_suggested(project):
    [problem] = kitgen.check(project.write("log.md", START + IDA + "/link Vern -> Gray"))
    assert problem.message == 'there is no person or fact "Gray"; introduce them with /npc'
