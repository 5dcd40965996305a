from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paper import Pdf

from kitgen.games.left_coast.dice import marked, odds, resolve

WORKED = [
    ("6521", "433", "player", 2, False),
    ("52", "66431", "gm", 2, False),
    ("643", "6321", "player", 1, False),
    ("65", "44321", "player", 2, True),
    ("6621", "655", "player", 1, False),
    ("6544", "653", "player", 2, False),
    ("4", "432211", "gm", 5, False),
    ("543211", "5", "player", 5, False),
    ("6421", "6421", None, 0, False),
    ("6654322", "1", "player", 7, True),
    ("5332", "331", "player", 1, False),
    ("322111", "4", "gm", 1, True),
]
# Rating, bonus dice, and the exact chance of a win, chance of a critical, and mean points.
EXACT = [
    (1, 0, "20515/279936", "20515/279936", "20515/279936"),
    (2, 0, "9175/46656", "7645/279936", "62695/279936"),
    (3, 0, "106453/279936", "4609/279936", "23693/46656"),
    (4, 0, "173483/279936", "4609/279936", "95177/93312"),
    (5, 0, "37481/46656", "7645/279936", "57767/31104"),
    (6, 0, "259421/279936", "20515/279936", "10/3"),
    (1, 1, "260035/1679616", "32015/1679616", "16225/93312"),
    (2, 1, "505295/1679616", "1795/186624", "649795/1679616"),
    (3, 1, "1/2", "12899/1661310", "211142/276885"),
    (4, 1, "1174321/1679616", "1795/186624", "570203/419904"),
    (5, 1, "1419581/1679616", "32015/1679616", "1916527/839808"),
    (6, 1, "527597/559872", "32275/559872", "47/12"),
]
handfuls = st.lists(st.integers(1, 6), min_size=1, max_size=9)


@pytest.mark.parametrize(("player", "gm", "winner", "points", "critical"), WORKED)
def test_the_worked_rolls(player, gm, winner, points, critical):
    outcome = resolve([*map(int, player)], [*map(int, gm)])
    assert (outcome.winner, outcome.points, outcome.critical) == (winner, points, critical)


@pytest.mark.parametrize(("rating", "bonus", "win", "critical", "points"), EXACT)
def test_the_odds_are_exact(rating, bonus, win, critical, points):
    found = odds(rating, bonus)
    assert (found.win, found.critical, found.mean_points) == (Fraction(win), Fraction(critical), Fraction(points))


def test_the_printed_odds_table(bundled):
    text = Pdf(bundled("left-coast") / "reference.pdf").text()
    for _, _, win, critical, points in EXACT:
        win, critical, points = (float(Fraction(value)) for value in (win, critical, points))
        assert all(figure in text for figure in (f"{100 * win:.2f}", f"{100 * critical:.2f}", f"{points:.3f}"))


@given(handfuls, handfuls)
def test_the_rules_favour_neither_side_and_a_win_is_worth_something(ours, theirs):
    outcome, mirrored = resolve(ours, theirs), resolve(theirs[::-1], ours)
    assert mirrored.winner == {"player": "gm", "gm": "player", None: None}[outcome.winner]
    assert (mirrored.points, mirrored.critical) == (outcome.points, outcome.critical)
    assert (outcome.points > 0) == (sorted(ours) != sorted(theirs))
    dice = marked(ours, "player", outcome) + marked(theirs, "gm", outcome)
    assert [die.fate for die in dice].count("scores") == outcome.points
    assert not (outcome.critical and outcome.ties)
