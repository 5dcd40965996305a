"""A doubt belongs to one line: the warning gives it, and only a mark on it lifts it. Everyone here is invented."""

import pytest

import kitgen

START = "/npc Ida Grey | hidden\n\n"
PUBLIC = " <!-- public -->"
PASSAGES = [
    ["Played 16 March. Bo was late", "They went to see [[Captain Reyes]].", "GM: Xyzzy is lying to them"],
    ["Bo was late.", "They left.", "Xyzzy is lying (GM only)", "It rained."],
    ["Bo was late.", "||He overslept.||", "Xyzzy is Ida Grey.", "It rained."],
    ["- Bo was late.", "- They left", "  for the quay. Xyzzy is lying (GM only)", "- It rained."],
    ["> Bo was late.", "> They left.", "> Xyzzy is lying <!- ask him ->"],
    ['Bo: "I was late,', "and I am sorry,", 'said Xyzzy to Ida Grey."'],
]


def publish(project, lines, game="any"):
    start = START if game == "any" else "/author Vern K. Dace\n\n"
    project.write("log/session-01.md", f"---\ngame: {game}\n---\n{start}" + "\n".join(lines) + "\n\n## Later\n\nFog.\n")
    result = kitgen.write_up("log", formats=["md"])
    [page] = [file.path for file in result.files]
    return page.read_text("utf-8"), result.warnings


def marked(lines, *indexes):
    return [line + PUBLIC * (index in indexes) for index, line in enumerate(lines)]


@pytest.mark.parametrize(("lines", "game"), [*((passage, "any") for passage in PASSAGES), (PASSAGES[0], "left-coast")])
def test_only_a_mark_on_the_line_that_is_warned_of_makes_it_public(project, lines, game):
    for marks in ((), (0,), (0, 1, 3)):
        page, [warning] = publish(project, marked(lines, *marks), game)
        assert warning.place.line == 8
        assert "Xyzzy" not in page + warning.message
    listed = project.run("check", "log", "--spoilers").output
    [note] = [line for line in listed.splitlines() if ":8: note: kept back" in line]
    assert f'kept back: "{lines[2].strip()[:12]}' in note
    page, warnings = publish(project, marked(lines, 2), game)
    assert "Xyzzy" in page
    assert not warnings


def test_a_second_doubt_needs_a_mark_of_its_own(project):
    page, [warning] = publish(project, marked(["Secret: it is out.", "Xyzzy is lying (GM only)"], 0))
    assert warning.place.line == 7
    assert "Xyzzy" not in page


def test_prose_under_a_secret_is_made_public_by_its_first_line(project):
    lines = ["/secret Ida Grey: She lies.", "Xyzzy knows.", "It rained."]
    assert "Xyzzy" not in publish(project, marked(lines, 2))[0]
    assert "Xyzzy" in publish(project, marked(lines, 1))[0]


def test_a_fenced_block_is_made_public_from_under_it(project):
    lines = ["```", "A sign.", "Xyzzy is lying (GM only)", "```"]
    _, [warning] = publish(project, lines)
    assert warning.place.line == 8
    assert "under it" in warning.message
    assert "Xyzzy" in publish(project, [*lines, PUBLIC])[0]
