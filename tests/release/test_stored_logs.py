"""Logs that the release read, and the state that it replayed from them."""

import json
from pathlib import Path

import pytest

import kitgen

STATES = {
    "fog-index": ["fog-index"],
    "fog-index-as-omar-at-1.2": ["fog-index", "--as", "Omar", "--at", "1.2"],
    "fog-index-spoilers": ["fog-index", "--spoilers"],
    "salt-flat": ["salt-flat"],
    "salt-flat-as-ana": ["salt-flat", "--as", "Ana"],
    "salt-flat-spoilers": ["salt-flat", "--spoilers"],
    "thursday-writers": ["thursday-writers"],
    "tiny-race": ["tiny-race"],
}


@pytest.mark.parametrize("name", STATES)
def test_a_log_replays_to_the_same_state(project, released, name):
    log, *options = STATES[name]
    result = project.run("state", released.folder / "logs" / log, *options)
    then, now = released.json(f"states/{name}.json"), json.loads(result.stdout)
    assert not released.lost(then, now)
    # These keys are people's names, so a new one would be a secret let out.
    for group in then.keys() & {"players", "authors", "npcs"}:
        assert list(now[group]) == list(then[group])


@pytest.mark.parametrize("log", ["fog-index", "thursday-writers"])
def test_a_log_that_had_no_warning_still_passes_a_strict_check(project, released, log):
    assert project.run("check", released.folder / "logs" / log, "--strict", "--jobs", 1).exit_code == 0


@pytest.mark.parametrize(
    ("edition", "folder", "secrets"),
    [
        ({}, "salt-flat", []),
        ({"player": "Ana"}, "salt-flat-as-ana", ["He cannot count", "runs backwards"]),
        ({"spoilers": True}, "salt-flat-spoilers", ["He cannot count", "runs backwards", "Ida Grey", "married a bus"]),
    ],
)
def test_listed_sessions_are_written_up_with_only_the_secrets_of_the_edition(
    project, released, edition, folder, secrets
):
    kitgen.write_up(released.folder / "logs/salt-flat", formats=["html"], **edition)
    text = " ".join(path.read_text("utf-8") for path in Path("output", folder).rglob("*.html"))
    told = ["Marge is on a ladder", "The fog is warm", "She shuts the door", "Dust: A Novel", "holding a bouquet"]
    assert [words for words in told if words in text] == told
    assert [
        words for words in ("He cannot count", "runs backwards", "Ida Grey", "married a bus") if words in text
    ] == secrets


@pytest.mark.parametrize(("log", "name"), [("tiny", "Vern Dace"), ("tiny-race", "Ana")])
def test_a_stored_campaign_takes_another_session(project, released, log, name):
    campaign = released.copy(f"logs/{log}", log)
    before = set(campaign.iterdir())
    assert project.run("new", "session", campaign).exit_code == 0
    [added] = set(campaign.iterdir()) - before
    assert name in added.read_text("utf-8")
    assert project.run("state", campaign).exit_code == 0
