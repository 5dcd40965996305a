import json
import socket

import pytest


def test_only_this_machine_is_answered_and_no_file_is_served_by_its_path(project, serve):
    project.deck()
    server = serve("trial")
    news = {"version": "", "view": None}
    while not news["view"]:
        news = json.loads(server.get(f"/news.json?after={news['version']}")[1])
    picture = news["view"]["shelves"][0]["exhibits"][0]["front"]["image"]

    for path in ("/", "/news.json", picture, "/pdf/deck.pdf"):
        assert server.get(path, Host=f"localhost:{server.port}")[0] == 200
        for host in (f"elsewhere.test:{server.port}", f"localhost.elsewhere.test:{server.port}", ""):
            assert server.get(path, Host=host)[0] == 403
    file = (project.folder / "trial" / "kit.yaml").as_posix()
    for path in ("/kit.yaml", "/trial/kit.yaml", "/faces/../cards.yaml", "/pdf/%2e%2e/kit.yaml", "/../base.css", file):
        assert server.get(path)[0] == 404


def test_a_port_in_use_is_wrong_usage(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = project.deck().run("serve", "trial", "--port", taken.getsockname()[1])
    assert result.exit_code == 2 and "choose another" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["trail"], 1, "there is no such folder"),
        (["gone.md"], 1, "there is no such file"),
        (["trial", "--spoilers"], 2, "only a log has secrets"),
        (["fog-index", "--as", "Nobody"], 2, 'there is no player "Nobody"'),
    ],
)
def test_what_no_save_could_fix_stops_the_command(project, arguments, status, words):
    result = project.deck().run("serve", *arguments, "--port", 0)
    assert result.exit_code == status and words in result.stderr
