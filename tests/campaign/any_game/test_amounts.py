"""Reading the numbers of a roll or of a change to a tracker. Everyone here is invented."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.campaign.any_game.scores.changes import read_change
from kitgen.campaign.any_game.scores.rolls import read_roll
from kitgen.campaign.any_game.scores.trackers import Change


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("1d20+3 vs 15 = 12", "9 1d20+3 = 12 vs 15 Failure"),
        ("1d20+5 = 12 + 5 vs 15", "12 1d20+5 = 12 + 5 = 17 vs 15 Success"),
        ("1d20+5 = 12 + 5 = 17 vs 15", "12 1d20+5 = 12 + 5 = 17 vs 15 Success"),
        ("1d20+5 17 vs 15", "12 1d20+5 = 17 vs 15 Success"),
        ("1d20+5 -> 17 vs DC 15", "12 1d20+5 = 17 vs 15 Success"),
        ("12+5 vs 15", "12+5 = 17 vs 15 Success"),
        ("1d20 = 11 vs 10+2", "11 1d20 = 11 vs 12 Failure"),
        ("1d20+3 = 12 vs 1d20+2 = 14", "9 1d20+3 = 12 vs 14 (1d20+2) Failure"),
        ("1d20 = 15 > 15", "15 1d20 = 15 > 15 Failure"),
        ("1d20 = 8 <= 12", "8 1d20 = 8 ≤ 12 Fog."),
        ("2d6 = 7 fire damage", "2d6 = 7 fire damage"),
    ],
)
def test_a_roll_is_told_with_its_real_total(notes, typed, told):
    assert f"Kael {told}" in notes.publish(f"/pc Kael\n/roll Kael {typed}\n\nFog.").words()


@pytest.mark.parametrize("total", ["12 / 2", "1.5", "6 * 2"])
def test_a_total_that_is_not_worked_out_is_an_error(notes, total):
    with pytest.raises(kitgen.InputError, match=r"Session 1\.md:1: error: .* is not a total"):
        notes.publish(f"/roll 2d6 = {total}")


@given(st.integers(1, 20), st.integers(-9, 9), st.integers(1, 30))
def test_the_order_of_a_roll_does_not_change_its_result(face, bonus, target):
    dice, total = f"1d20{bonus:+}", face + bonus
    spellings = (
        f"{dice} = {total} vs {target}",
        f"{dice} vs {target} = {total}",
        f"{dice} = {face}{bonus:+} vs {target}",
    )
    for spelling in spellings:
        roll = read_roll(spelling, [], {})
        assert (roll.total, roll.target, roll.dice[0].face) == (total, target, face)
        assert roll.outcome == ("success" if total >= target else "failure")


@pytest.mark.parametrize(
    ("typed", "change"),
    [
        ("hp 24 -> 18", Change("hp", value=18, before=24)),
        ("hp 24/24 → 18", Change("hp", value=18, most=24, before=24)),
        ("hp 24 to 18", Change("hp", value=18, before=24)),
        ("hp -> 18", Change("hp", value=18)),
        ("hp -= 5", Change("hp", step=-5)),
        ("hp - 5", Change("hp", step=-5)),
        ("hp = -3", Change("hp", value=-3)),
        ("hp -3/10", Change("hp", value=-3, most=10)),
        ("alarm 3 of 6", Change("alarm", value=3, most=6)),
        ("gold +30 gp", Change("gold", step=30, unit="gp")),
        ("Unit-7 hp 3", Change("Unit-7 hp", value=3)),
    ],
)
def test_a_change_is_read(typed, change):
    assert read_change(typed) == change


@pytest.mark.parametrize("typed", ["hp 1.5", "gold 1,25", "hp 24-6 = 18", "hp -3 -2", "hp +2d6", "Goblin 1 hp"])
def test_what_is_not_one_whole_amount_is_not_read(typed):
    assert read_change(typed) is None


@given(st.integers(-(10**8), 10**8))
def test_thousands_may_be_set_off_by_commas(amount):
    assert read_change(f"gold = {amount:,}").value == read_change(f"gold {amount:+,}").step == amount


@given(st.lists(st.sampled_from([*"0129dDF%+-=<>/ ,.x", " vs ", "hp", "->", "²", "٣"])).map("".join))
def test_any_text_is_read_or_refused(text):
    read_change(text)
    with suppress(ValueError):
        read_roll(text, [], {})
