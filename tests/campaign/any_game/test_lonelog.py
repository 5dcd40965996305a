"""Lonelog, as version 1.6 of its specification describes it. Everyone here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.campaign.any_game.notations.lonelog import read_lines


def played(notes, lines):
    return notes.publish(f"```lonelog\n{lines}\n```")


def trackers(**edition):
    return [tuple(tracker.values())[:3] for tracker in kitgen.replay("vault", **edition).data["trackers"]]


@pytest.mark.parametrize(
    "sheet",
    [
        "[PC:Kael|stat: HP 8, Stress 2]",
        "[PC:Kael\n  | trait: bold\n  | stat: HP 8, Stress 2\n]",
        "[PC:Kael\n  trait: bold, rash | status: tired\n  stat: HP 8, Stress 2]",
        "[PC:Kael|HP: 8|Stress:2]",
    ],
)
def test_stats_are_read_in_every_layout(notes, sheet):
    played(notes, f"{sheet}\n[PC:Kael|HP-3]")
    assert trackers() == [("Kael", "HP", 5), ("Kael", "Stress", 2)]


@pytest.mark.parametrize(
    "tag",
    ["[PC:HP-3]", "[PC|HP-3]", "[PC:Kael HP-3]", "[PC:Kael|HP 8→5]", "[PC:Kael|HP 8-3=5]", "[PC:Kael|HP-3->HP 5]"],
)
def test_a_change_finds_the_player_character(notes, tag):
    played(notes, f"[PC:Kael Marrow|HP 8]\n{tag}")
    assert trackers() == [("Kael Marrow", "HP", 5)]


@pytest.mark.parametrize(
    ("roll", "told"),
    [
        ("d: 3<=4", "3 ≤ 4 Failure"),
        ("d: Climb 2≤5 -> Fail", "Climb: 2 ≤ 5 Failure"),
        ("d: 6>=4", "6 vs 4 Success"),
        ("d: d20=7<=12 -> Success", "7 d20 = 7 ≤ 12 Success"),
    ],
)
def test_a_comparison_keeps_both_numbers(notes, roll, told):
    assert told in played(notes, roll).words()


def test_a_trait_that_is_taken_away_is_told_in_words(notes):
    assert "Orla, no longer: wounded." in played(notes, "[N:Orla|wary|wounded]\n[N:Orla|-wounded]").words()


def test_a_category_is_said_once(notes):
    assert "Orla: trait: bold, rash; status: tired." in played(notes, "[N:Orla|trait:bold,rash|status:tired]").words()


def test_an_entry_is_described_by_the_traits_that_it_has_now(notes):
    played(notes, "[N:Orla|wary|status: wounded]\n[N:Orla|-wounded|+armed|wary→loyal]")
    assert kitgen.replay("vault").data["entries"]["Orla"]["thing"] == "armed, loyal"


@pytest.mark.parametrize("fence", ["```\n", ""])
def test_a_whole_scene_fits_on_one_line(notes, fence):
    words = notes.publish(f"{fence}S4 @Swim the weir d:12≥9 S => soaked [N:Orla|cross]\n{fence}").words()
    assert "Swim the weir 12 vs 9 Success soaked Orla: cross." in words


def test_a_numbered_foe_is_not_another(notes):
    played(notes, "[F:Rat 1|HP 4] [F:Rat 2|HP 4] [F:Rat King|HP 9] [F:Rat 1|HP-1] [F:Rat×3→2]")
    assert trackers() == [("Rat 1", "HP", 3), ("Rat 2", "HP", 4), ("Rat King", "HP", 9), ("Rat", "×", 2)]


def test_an_inventory_is_counted(notes):
    played(notes, "[Inv:Bolt×20] [Inv:Bolt-2] [Inv:Oil|2] [Inv:Oil|depleted] [Inv:Slot 1|Axe]")
    assert trackers() == [(None, "Bolt", 18), (None, "Oil", 0)]


def test_a_tag_and_a_track_line_share_a_tracker(notes):
    notes.publish("/track Kael hp 8\n\n[PC:Kael|HP-3]\n\n/track Kael hp -1")
    assert trackers() == [("Kael", "hp", 4)]


@pytest.mark.parametrize(("spoilers", "expected"), [(False, []), (True, [("Vexmoor", "HP", 25)])])
def test_a_hidden_npcs_tags_count_only_with_spoilers(notes, spoilers, expected):
    notes.write({"Session 1.md": "/npc Vexmoor | hidden\n\n[N:Vexmoor|HP 30]\n\nFog.\n\n[N:Vexmoor|HP-5]"})
    assert trackers(spoilers=spoilers) == expected


PIECES = ["[PC:", "[N:", "[Inv:", "[Party:", "[E:", "d:", "S1 ", "HP", " each", *"]|\n ,:-+×→=<3/()"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_lines_can_be_read(text):
    list(read_lines(text))
