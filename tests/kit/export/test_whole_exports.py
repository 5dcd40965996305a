"""An export has nothing missing, and its list agrees with its pictures."""

import csv
from pathlib import Path

import pytest

import kitgen

FOLDER = Path("output/trial/png")


def two_decks(project, *more):
    return project.kit(
        deck={"kind": "deck", "cards": [{"name": "Ace", "count": 3}, "Bee"], "back": "plain"},
        more={"kind": "deck", "cards": list(more)},
    )


def listed_names():
    """The names in the list, which must name every picture and no other."""
    rows = list(csv.DictReader((FOLDER / "quantities.csv").read_text("utf-8-sig").splitlines()))
    pictures = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.png")}
    assert {row[side] for row in rows for side in ("front", "back")} - {""} == pictures
    return [(row["name"], row["quantity"]) for row in rows]


def test_the_quantities_keep_the_rows_of_components_that_only_leaves_alone(project):
    kitgen.export(two_decks(project, "Cat", "Dog").folder / "trial", "png", dpi=20)
    two_decks(project, "Émeu, the bird")
    for only in ("more", "deck"):
        kitgen.export("trial", "png", dpi=20, only=only)
        assert listed_names() == [("Ace", "3"), ("Bee", "1"), ("Émeu, the bird", "1")]


@pytest.mark.parametrize(("deleted", "left"), [("quantities.csv", ["Cat"]), ("deck/001-ace.png", ["Bee", "Cat"])])
def test_the_quantities_and_the_pictures_agree_after_a_file_is_deleted(project, deleted, left):
    kitgen.export(two_decks(project, "Cat").folder / "trial", "png", dpi=20)
    (FOLDER / deleted).unlink()
    kitgen.export("trial", "png", dpi=20, only="more")
    assert [name for name, _ in listed_names()] == left


@pytest.mark.parametrize(
    ("art", "code"), [("ace.png", "missing-file"), ("https://example.org/a.png", "network-address")]
)
def test_a_missing_picture_stops_an_export_for_a_shop_or_a_service(project, art, code):
    project.kit(deck={"kind": "deck", "design": "classic", "cards": [{"name": "Ace", "art": art}]})
    for to in ("pdf", "mpc", "gamecrafter"):
        with pytest.raises(kitgen.InputError) as refused:
            kitgen.export("trial", to)
        assert (code, "error") in [(problem.code, problem.severity) for problem in refused.value.problems]
    assert not Path("output").exists()
    assert [warning.code for warning in kitgen.export("trial", "png", dpi=20).warnings] == [code]
