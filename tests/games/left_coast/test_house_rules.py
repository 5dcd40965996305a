"""What is printed either follows the original game, or says that it does not."""

import pytest
from paper import Pdf


@pytest.fixture
def printed(bundled):
    folder = bundled("left-coast")
    return lambda name: Pdf(folder / f"{name}.pdf")


def test_the_badge_is_explained_wherever_it_is_printed(printed):
    reference = printed("reference")
    assert all("house rule marks what this kit adds" in reference.text(page) for page in range(len(reference)))
    assert "house rule" not in printed("quick-reference").text()
    # Designated, Forgo, and the Nutty and Money resets: a badge and a key on each.
    cards = printed("scene-cards").text()
    assert (cards.count("house rule"), cards.count("house rule marks this kit’s addition")) == (8, 4)


@pytest.mark.parametrize(
    "rule",
    [
        "must be NPCs (page 5).",
        "their own Author’s NPCs.",
        "Points that locked ratings cannot take go elsewhere.",
        "no point can move it. Roll a 0 as 1 and a 7 as 6.",
        "those points go elsewhere.",
        "needs no Money roll, and earns no bonus dice.",
        "The free fact cannot be Weird.",
        "three ticks complete the goal.",
    ],
)
def test_an_addition_is_badged(printed, rule):
    assert f"{rule} house rule" in printed("reference").text()


def test_the_originals_rules_are_not_narrowed(printed):
    assert "any Author’s, or Story" in printed("quick-reference").text()
    assert "a third, also from the list" in printed("scene-cards").text()
    text = " ".join(printed(name).text() for name in ("reference", "quick-reference", "scene-cards", "slips"))
    assert [
        phrase for phrase in ("exempt", "lost time", "lost some time", "story die", "story dice") if phrase in text
    ] == []


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("reference", "earns a single-use bonus die"),
        ("reference", "Higher is better"),
        ("author-sheet", "Higher is better"),
        ("scene-cards", "Raising Money is optional"),
        ("weird-sheet", "before the first scene"),
        ("quick-reference", "For the player only: never the same option twice running"),
        ("scene-cards", "Its winner allots every point"),
    ],
)
def test_a_new_readers_question_is_answered(printed, name, answer):
    assert answer in printed(name).text()
