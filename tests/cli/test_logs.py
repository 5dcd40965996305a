import json

import pytest

LOG = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/npc Marge | quadrant: family | secret: Xyzzy
/npc Xyzzy Grey | hidden
/next Xyzzy
/next Marge: the leak --> /nonsense
/scene wide Vern
/roll family lost 1
/spend weird +1
"""


@pytest.mark.parametrize(
    ("options", "secret"), [((), ""), (("--as", "Ana"), ""), (("--as", "ben"), "Xyzzy"), (("--spoilers",), "Xyzzy")]
)
def test_state_prints_an_edition_as_json(project, options, secret):
    result = project.run("state", project.write("log.md", LOG), *options)
    assert (result.exit_code, result.stderr, json.loads(result.stdout)["npcs"]["Marge"]["secret"]) == (0, "", secret)


@pytest.mark.parametrize("command", ["state", "check"])
@pytest.mark.parametrize(
    ("line", "options", "status", "said"),
    [
        ("/spend story", (), 0, "log.md:9: warning: the roll won 1"),
        ("/spend story", ("--strict",), 1, "log.md:9: warning"),
        ("/spnd story", (), 1, "log.md:9: error: unknown verb"),
        ("", ("--as", "Bem"), 2, 'did you mean "Ben"'),
        ("", ("--as", "Ben", "--spoilers"), 2, "cannot be combined"),
    ],
)
def test_exit_status(project, command, line, options, status, said):
    result = project.run(command, project.write("log.md", LOG + line), *options)
    assert (result.exit_code, said in " ".join(result.stderr.split())) == (status, True)


@pytest.mark.parametrize(("moment", "said"), [("2", "no session 2"), ("1.2", "only 1"), ("soon", "not a moment")])
def test_a_moment_that_the_log_lacks(project, moment, said):
    result = project.run("state", project.write("log.md", LOG), "--at", moment)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_check_lists_omissions_on_request(project):
    project.write("log.md", LOG)
    assert json.loads(project.run("check", "log.md", "--json").stdout) == []
    assert "no /end" in json.loads(project.run("check", "log.md", "--json", "--thorough").stdout)[-1]["message"]


@pytest.mark.parametrize("name", ["pink-light", "'salem's lot"])
def test_a_new_campaign_and_its_next_session_check_clean(project, name):
    for command in (("new", "campaign"), ("new", "session"), ("check", "--strict", "--spoilers")):
        assert project.run(*command, name).exit_code == 0
    assert json.loads(project.run("state", name).stdout)["session"] == 2


def test_a_new_session_says_where_things_stand_and_keeps_secrets(project):
    project.write("log/session-01.md", LOG)
    project.run("new", "session", "log")
    text = (project.folder / "log/session-02.md").read_text(encoding="utf-8")
    assert all(line in text for line in ("Weird 7", "/scene weird reset", "Marge, for Vern"))
    assert "Xyzzy" not in text
    assert project.run("check", "log", "--strict").exit_code == 0


@pytest.mark.parametrize("arguments", [("campaign", "log"), ("session", "log/session-01.md")])
def test_nothing_is_overwritten(project, arguments):
    file = project.write("log/session-01.md", LOG)
    assert project.run("new", *arguments).exit_code == 1
    assert (file.read_text(), list(file.parent.iterdir())) == (LOG, [file])
