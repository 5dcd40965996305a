import json
import re
import shutil

import pytest

import kitgen
from kitgen.base.bundled import CONTENT


def house_kit(project, file, pattern, replacement, count=0):
    path = shutil.copytree(CONTENT / "creative-writer", project.folder / "trial") / file
    text, changes = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=count, flags=re.DOTALL)
    assert changes
    path.write_text(text, encoding="utf-8")


def flags(**options):
    return "\n".join(kitgen.playtest("trial", **{"games": 150, "output": None, **options}).data["flags"])


def test_the_figures_are_the_same_for_any_number_of_processes(project):
    command = "playtest", "creative-writer", "--games", 200, "--json"
    alone, shared = (project.run(*command, "--jobs", jobs).stdout for jobs in (1, 2))
    found = json.loads(alone)
    assert alone == shared
    assert (found["games"], found["finished"], found["flags"]) == (200, 200, [])
    assert sum(found["seat_wins"]) == pytest.approx(1)
    assert 15 <= found["median_rounds"] <= 28
    assert found["strategies"]["random"]["high"] < found["strategies"]["sensible"]["low"]


def test_a_planted_card_is_caught_and_is_in_the_report(project):
    house_kit(project, "cards.yaml", r"(name: A Retired Assassin.*?amount: )2", r"\g<1>9", count=1)
    result = project.run("playtest", "trial", "--games", 150, "--jobs", 1)
    report = project.pdf("playtest")
    assert '"A Retired Assassin" is too strong' in result.stdout
    assert "too strong" in report.text(0)
    assert all(words in report.text() for words in ("Wins by seat", "The money race", "Pulp & Sons", "bots"))


def test_a_dead_card_is_caught(project):
    house_kit(project, "cards.yaml", r"op: money, amount: 3", "op: money, amount: -3")
    assert '"Big in Luxembourg" is never worth playing' in flags()


def test_too_few_genre_cards_are_caught(project):
    house_kit(project, "cards.yaml", r"type: genre\n", "type: genre\n  count: 0\n", count=22)
    found = flags(games=40)
    assert "Too few Genre cards" in found
    assert "Too few Setting" not in found


def test_a_game_that_cannot_end_is_cut_off_and_reported(project):
    house_kit(project, "cards.yaml", r"type: genre\n", "type: genre\n  count: 0\n")
    result = project.run("playtest", "trial", "--games", 3, "--players", 2)
    assert "3 of 3 games could not end" in result.stdout
    assert "cut off" in project.pdf("playtest").text()


@pytest.mark.parametrize(("seed", "bots"), [(1, ()), (2, ("random", "milker", "tourer")), (3, ("random",) * 6)])
def test_a_game_written_as_a_log_replays_to_the_same_scores(project, seed, bots):
    result = kitgen.playtest("creative-writer", games=1, seed=seed, bots=bots, output=None, log="game.md")
    scores = result.data["logged_scores"]
    state = kitgen.replay("game.md", strict=True).data
    assert [player["score"] for player in state["players"].values()] == scores


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("left-coast",), 1, "no rules engine"),
        (("creative-writer", "--players", 1), 2, "2 to 6 players"),
        (("creative-writer", "--players", 7), 2, "2 to 6 players"),
        (("creative-writer", "--games", 0), 2, "from 1"),
        (("creative-writer", "--bots", "rusher,sensibel"), 2, 'did you mean "sensible"'),
    ],
)
def test_refusals(project, arguments, status, message):
    result = project.run("playtest", *arguments)
    assert (result.exit_code, message in result.stderr) == (status, True)
