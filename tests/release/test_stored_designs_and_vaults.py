"""A design file, a print record and a vault that the release c567ed8 wrote or read."""

import json
from pathlib import Path

import pytest

import kitgen


@pytest.fixture
def designed(project, released):
    return released.copy("c567ed8/designed", "designed")


@pytest.fixture
def reeds(project, released):
    return released.copy("c567ed8/reeds", "reeds")


def test_a_design_file_prints_its_words_where_it_did(project, released, designed):
    kitgen.build(designed, strict=True)
    sheets = project.pdf("cards", "designed")
    for word, corners in released.json("c567ed8/designed-words.json").items():
        now = [side for found in sheets.find(word) for side in (found.x, found.y)]
        assert now == pytest.approx([side for corner in corners for side in corner], abs=0.2), word


def test_the_print_record_of_a_designed_deck_lists_only_the_card_that_was_edited(project, released, designed):
    released.copy("c567ed8/printed.json", "output/designed/printed.json")
    # The changelog's step for keeping the pictures that were printed.
    project.write("designed/chosen-pictures.yaml", "Heron: paw-print\nOtter: paw-print\n")
    cards = designed / "river.csv"
    cards.write_bytes(cards.read_bytes().replace(b"downstream", b"upstream"))
    kitgen.build(designed, changed=True)
    reprint = project.pdf("cards-changed", "designed").text().casefold()
    assert [name for name in ("heron", "otter", "weir") if name in reprint] == ["weir"]


@pytest.mark.parametrize(
    ("name", "options"), [("reeds", []), ("reeds-as-ana", ["--as", "Ana"]), ("reeds-spoilers", ["--spoilers"])]
)
def test_a_vault_replays_to_the_same_state(project, released, reeds, name, options):
    then = released.json(f"c567ed8/states/{name}.json")
    now = json.loads(project.run("state", reeds, *options).stdout)
    assert not released.lost(then, now)
    assert list(now["entries"]) == list(then["entries"])


def test_a_vault_is_written_up_by_its_settings(released, reeds):
    kitgen.write_up(reeds, strict=True)
    site = Path("output/reeds")
    then = released.json("c567ed8/reeds-files.json")
    assert [name for name in then if not name.startswith("world/") and not (site / name).is_file()] == []
    assert len(list(site.glob("world/*"))) == sum(name.startswith("world/") for name in then)
    pages = " ".join(page.read_text("utf-8") for page in site.rglob("*.html"))
    shown = ["The Reed Country", "Gazetteer", "https://example.org/reeds/", "Weak hit", "dry race", "silver sand"]
    assert [words for words in shown if words not in pages] == []
    secret = ["Vex", "herself", "collector", "bailiffs", "swim", "ambush", "one sack", "tunnel", "heiress", "gives way"]
    assert [words for words in secret if words in pages] == []
