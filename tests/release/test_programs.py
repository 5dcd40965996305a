"""What programs call: the Python names, the commands and the routes. Each may grow, and none may shrink or move."""

import dataclasses
import inspect
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import click
import pytest
from paper import Pdf

import kitgen
from kitgen.cli import main

pytestmark = pytest.mark.as_a_library

NAMES = [
    "build",
    "chart",
    "check",
    "export",
    "playtest",
    "replay",
    "write_up",
    "InputError",
    "Problem",
    "Result",
    "Written",
]


def plain(value):
    return json.loads(json.dumps(value, default=str))


def signature(name):
    return {
        parameter.name: {
            "kind": parameter.kind.name,
            "position": None if parameter.kind is parameter.KEYWORD_ONLY else position,
            "required": parameter.default is parameter.empty
            and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD),
        }
        | ({} if parameter.default is parameter.empty else {"default": plain(parameter.default)})
        for position, parameter in enumerate(inspect.signature(getattr(kitgen, name)).parameters.values())
    }


@pytest.mark.parametrize("name", NAMES)
def test_every_call_that_worked_still_fits_the_signature(released, name):
    then, now = released.json("api.json")[name], signature(name)
    assert name in kitgen.__all__
    for key, old in then.items():
        if old["kind"] == "KEYWORD_ONLY" and now.get(key, {}).get("kind") == "POSITIONAL_OR_KEYWORD":
            del old["kind"], old["position"]
        if old["required"]:
            del old["required"]
    assert not released.lost(then, now)
    assert not [key for key, value in now.items() if value["required"] and key not in then]


def test_results_are_built_by_position_and_compared_by_value(project):
    project.deck("- {name: Pilot, count: many}")
    [found] = kitgen.check("trial")
    problem = kitgen.Problem(found.place, "warning", "Mind the gap")
    written = kitgen.Written(Path("a.pdf"), 2, "cards", "card stock")
    result = kitgen.Result((written,), (problem,), {"a": 1}, ("note",))
    assert (problem.place.file.name, problem.place.line, problem.severity) == ("cards.yaml", 1, "warning")
    assert str(problem) == f"{Path('trial/cards.yaml')}:1: warning: Mind the gap"
    assert (written.path, written.pages, written.contents, written.advice) == (Path("a.pdf"), 2, "cards", "card stock")
    assert (result.files, result.warnings, result.data, result.notes) == ((written,), (problem,), {"a": 1}, ("note",))
    assert len({problem, written, dataclasses.replace(problem), dataclasses.replace(written)}) == 2
    assert dataclasses.replace(result, notes=()) == kitgen.Result((written,), (problem,), {"a": 1})
    assert kitgen.InputError([problem]).problems == (problem,)


def test_the_functions_return_and_raise_the_same_types(project):
    calls = []
    project.deck()
    result = kitgen.build("trial", paper="letter", progress=lambda done, total: calls.append((done, total)))
    assert isinstance(result, kitgen.Result)
    assert [(file.path.name, file.pages) for file in result.files] == [("deck.pdf", 1), ("index.html", 0)]
    assert calls[-1] == (1, 1)
    assert kitgen.check("trial") == ()
    assert kitgen.replay("thursday-writers").data["game"] == "creative-writer"
    with pytest.raises(ValueError, match="napkin"):
        kitgen.build("trial", paper="napkin")
    project.deck("- {name: Pilot, count: many}")
    with pytest.raises(kitgen.InputError) as refused:
        kitgen.build("trial")
    assert refused.value.problems == kitgen.check("trial")


def test_an_export_writes_the_same_files(project):
    project.deck("- {name: Pilot, count: 2}", back="<p></p>")
    kitgen.export("trial", "png", dpi=72)
    folder = Path("output/trial/png")
    assert {"deck/001-pilot.png", "deck/back.png"} <= {
        path.relative_to(folder).as_posix() for path in folder.rglob("*")
    }
    rows = [line.split(",")[:5] for line in (folder / "quantities.csv").read_text("utf-8-sig").splitlines()]
    assert rows == [
        ["component", "name", "quantity", "front", "back"],
        ["deck", "Pilot", "2", "deck/001-pilot.png", "deck/back.png"],
    ]


def commands(command=main, path="kitgen"):
    """Each command's options by flag, and its arguments by position."""
    context, found = click.Context(command), {path: {}}
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    for parameter in command.params:
        info = parameter.to_info_dict()
        about = {key: info.get(key) for key in ("required", "nargs", "multiple", "is_flag", "envvar")}
        about |= {
            "choices": info["type"].get("choices"),
            "min": info["type"].get("min"),
            "max": info["type"].get("max"),
        }
        # The number of processes depends on the computer, and a switch's default is only how it is wired up.
        if "--jobs" not in parameter.opts and not about["is_flag"]:
            about["default"] = parameter.get_default(context) if info["default"] is not None else None
        flags = (
            [f"argument {arguments.index(parameter) + 1}"]
            if parameter in arguments
            else parameter.opts + parameter.secondary_opts
        )
        found[path] |= dict.fromkeys(flags, plain(about))
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def still_takes(then, now):
    return (
        all(now.get(key) == then.get(key) for key in ("nargs", "is_flag", "default"))
        and now["required"] <= then["required"]
        and now["multiple"] >= then["multiple"]
        and then["envvar"] in (None, now["envvar"])
        and (not now["choices"] or (bool(then["choices"]) and set(then["choices"]) <= set(now["choices"])))
        and (now["min"] is None or (then["min"] is not None and now["min"] <= then["min"]))
        and (now["max"] is None or (then["max"] is not None and now["max"] >= then["max"]))
    )


def test_every_command_keeps_its_flags_choices_and_defaults(released):
    then, now = released.json("commands.json"), commands()
    assert not then.keys() - now.keys()
    for name, flags in then.items():
        assert not flags.keys() - now[name].keys(), name
        assert not {flag: now[name][flag] for flag, old in flags.items() if not still_takes(old, now[name][flag])}, name
        assert not [flag for flag, option in now[name].items() if option["required"] and flag not in flags], name


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "tabloid", "legal", "a5", "200x280mm"])
def test_every_paper_is_still_known(project, paper):
    assert project.run("check", project.deck().folder / "trial", "--paper", paper, "--jobs", 1).exit_code == 0


def test_exit_codes_and_the_json_of_check(project):
    def code(*arguments):
        return project.run(*arguments, "--jobs", 1).exit_code

    project.deck("- {name: Pilot, art: undrawn.png}")
    assert (code("check", "trial"), code("check", "trial", "--strict"), code("build", "trial", "--strict")) == (0, 1, 1)
    assert (code("build", "trial", "--no-such-flag"), code("build", "trial", "--paper", "napkin")) == (2, 2)
    project.deck("- {name: Pilot, count: many}")
    built, checked = project.run("build", "trial"), project.run("check", "trial", "--json")
    assert (built.exit_code, checked.exit_code, built.stdout) == (1, 1, "")
    [problem] = json.loads(checked.stdout)
    assert (Path(problem["file"]), problem["line"], problem["severity"]) == (Path("trial/cards.yaml"), 1, "error")
    assert f"{problem['file']}:1: error: {problem['message']}" in built.stderr


@contextmanager
def served(source):
    """Gives `get(path)`, and the first news that has something to show."""
    command = [sys.executable, "-m", "kitgen", "serve", str(source), "--port", "0", "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/\w+", process.stdout.readline())[0]

            def get(path):
                with build_opener(ProxyHandler({})).open(address + path, timeout=60) as response:
                    return response.read()

            news = json.loads(get("/news.json"))
            for _ in range(3):
                if not (news["view"] or news["is_stale"]):
                    news = json.loads(get(f"/news.json?after={news['version']}"))
            assert news["view"], news
            yield get, news
        finally:
            process.terminate()


def test_a_served_kit_keeps_its_routes(project, released):
    project.deck("- {name: Pilot, art: undrawn.png}", back="<p></p>")
    with served("trial") as (get, news):
        shape = released.json("shapes.json")["kit news"]
        # The page never read these two, and the manual never named them.
        [exhibit] = shape["view"]["shelves"][0]["exhibits"]
        for side in (exhibit["front"], exhibit["back"]):
            del side["safe"], side["is_round"]
        assert not released.lost(shape, released.shape(news))
        assert news["view"]["kind"] == "kit"
        assert json.loads(get(f"/news.json?shown={news['shown']}"))["view"] is None
        assert b"<html" in get("/")
        assert "Pilot" in Pdf(get("/pdf/deck.pdf")).text()
        image = news["view"]["shelves"][0]["exhibits"][0]["front"]["image"]
        assert image.startswith("/faces/")
        assert get(image).startswith(b"\x89PNG")
        with pytest.raises(HTTPError, match="404"):
            get("/pdf/no-such.pdf")


def test_a_served_campaign_keeps_its_routes_and_takes_the_released_live_templates(project, released):
    campaign = released.copy("logs/tiny", "tiny")
    for name in ("live-chart.html.j2", "live-table.html.j2"):
        copy = released.copy(f"kits/left-coast-copy/templates/{name}", campaign / "templates" / name)
        copy.write_bytes(copy.read_bytes().replace(b"{% block main %}", b"{% block main %}OWNCOPY"))
    with served(campaign) as (get, news):
        assert not released.lost(released.json("shapes.json")["campaign news"], released.shape(news))
        assert (news["view"]["kind"], news["view"]["panel"]) == ("campaign", "/pages/table.html")
        for page in ("index", "session-01", "session-02", "chart", "table", "people/vern-dace"):
            assert b"Vern Dace" in get(f"/pages/{page}.html"), page
        assert all(b"OWNCOPY" in get(f"/pages/{page}.html") for page in ("chart", "table"))
        for name in ("session-02", "chart"):
            assert "Vern Dace" in Pdf(get(f"/pdf/{name}.pdf")).text(), name
