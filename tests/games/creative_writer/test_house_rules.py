"""What is printed either follows the original game, or says that it does not."""

import pytest
from paper import Pdf

KEY = "house rule marks a rule of this kit’s, not in the original game."


@pytest.fixture
def printed(bundled):
    folder = bundled("creative-writer")
    return lambda name: Pdf(folder / f"{name}.pdf")


@pytest.mark.parametrize("name", ["rules", "aids", "mats", "board-full"])
def test_every_page_explains_the_badge(printed, name):
    pdf = printed(name)
    assert all(KEY in pdf.text(page) for page in range(len(pdf)))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("rules", "only one each of those three house rule"),
        ("rules", "at any time in your own turn"),
        ("rules", "acts once, then stays with it"),
        ("aids", "Take a discard, not an Event. house rule"),
        ("aids", "Draw 1. house rule"),
        ("aids", "Only one of each house rule"),
        ("aids", "matching pale badges house rule"),
        ("aids", "go round again"),
        ("aids", "at any time in your turn"),
        ("board-full", "One at a time house rule"),
    ],
)
def test_a_rule_is_the_originals_or_is_badged(printed, name, words):
    assert words in printed(name).text()


def test_the_board_and_mats_badge_each_change(printed):
    # The Library, the Workshop and the lasting Event; three types in each of three drafts. One more is in the key.
    assert printed("board-full").text().count("house rule") == 3 + 1
    assert printed("mats").text(0).count("house rule") == 3 * 3 + 1


def test_cards_badge_their_changes_and_say_where_an_event_stays(printed):
    text = printed("cards").text()
    assert text.count("One at a time: this kit’s house rule") == text.count("Lasting.") == 8
    assert text.count("Pale badge: this kit’s house rule") == 60
    assert text.count("beside your mat.") == text.count("under that manuscript.") == 2


def test_the_badges_are_legible(printed):
    for name, smallest in (("cards", 7.45), ("rules", 8.95)):
        pdf = printed(name)
        assert min(badge.size for page in range(len(pdf)) for badge in pdf.find("house rule", page)) > smallest
