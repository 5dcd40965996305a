"""Whose numbers a `/track` or a `/roll` is about. Everyone here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.campaign.any_game.scores.owners import is_slip

HP = "trackers:\n  hp: {range: 0-24, start: 24}\n"


def standing(notes, log, rules="", **edition):
    notes.write({"Session 1.md": log, "campaign.yaml": rules or "title: Reeds"})
    return [tuple(tracker.values()) for tracker in kitgen.replay("vault", **edition).data["trackers"]]


def error(notes, log, rules="", **edition):
    with pytest.raises(kitgen.InputError) as raised:
        standing(notes, log, rules, **edition)
    return str(raised.value)


OTHER_ENTRIES = [
    "/thread Who poisoned Mira?",
    "/thread Find Mira",
    "/place Mira Falls",
    "/item Mira's lute",
    "/npc Mira's mother",
    "/npc Servant of Mira",
    "We saw the [[Tomb of Mira]].",
    "We read [[Mira’s diary]].",
    "We asked [[Who poisoned Mira]].",
]


@pytest.mark.parametrize("other", OTHER_ENTRIES)
@pytest.mark.parametrize(
    ("introduction", "owner", "name"),
    [("", None, "Mira hp"), ("/pc Mira Vane", "Mira Vane", "hp"), ("[[Mira Vane]] came.", "Mira Vane", "hp")],
)
def test_an_entry_that_only_holds_a_name_does_not_split_a_tracker(notes, other, introduction, owner, name):
    log = f"{introduction}\n\n/track Mira hp 24/24\n\n{other}\n\n/track Mira hp -9"
    assert standing(notes, log) == [(owner, name, 15, 24)]


@pytest.mark.parametrize("other", OTHER_ENTRIES)
def test_an_entry_that_only_holds_a_name_does_not_capture_a_tracker(notes, other):
    assert standing(notes, f"{other}\n\n/track Mira hp 24/24") == [(None, "Mira hp", 24, 24)]


@pytest.mark.parametrize("later", ["/track Kael hp -9", "/track Kael Marrow hp -9", "/track Marrow's hp -9"])
def test_someone_introduced_later_keeps_their_tracker(notes, later):
    assert standing(notes, f"/track Kael hp 24/24\n/pc Kael Marrow\n{later}") == [("Kael Marrow", "hp", 15, 24)]


def test_someone_introduced_after_their_last_change_owns_the_tracker(notes):
    assert standing(notes, "/track Kael hp 24/24\n/pc Kael") == [("Kael", "hp", 24, 24)]


def test_someone_linked_later_keeps_their_tracker(notes):
    log = "/track Kael hp 24/24\n\n[[Kael Marrow]] fell.\n\n/track Kael Marrow hp -9\n/track Kael hp -1"
    assert standing(notes, log) == [("Kael Marrow", "hp", 14, 24)]


def test_a_link_does_not_take_the_tracker_of_someone_introduced_later(notes):
    log = "[[Thorin Keep]] fell.\n\n/track Thorin hp 9\n/pc Thorin\n/track Thorin hp -1"
    assert standing(notes, log) == [("Thorin", "hp", 8, None)]


def test_a_first_name_keeps_its_meaning_when_a_namesake_comes(notes):
    log = "/npc Orla Finn\n/track Orla hp 9\n/npc Orla Reed\n/track Orla hp -1"
    assert standing(notes, log) == [("Orla Finn", "hp", 8, None)]


def test_a_former_name_keeps_its_meaning(notes):
    log = "/npc Pell\n/track Pell hp 9\n/rename Pell: Orrin\n/track Pell hp -1\n/track Orrin hp -1"
    assert standing(notes, log) == [("Orrin", "hp", 7, None)]


def test_a_first_name_that_becomes_anothers_whole_name_is_an_error(notes):
    log = "/npc Goblin King\n/track Goblin hp 30\n/npc Goblin\n/track Goblin hp -1"
    assert '1.md:4: error: "Goblin" has meant "Goblin King"' in error(notes, log)


def test_a_name_that_two_people_share_is_an_error(notes):
    assert 'could be "Orla Finn" or "Orla Reed"' in error(notes, "/npc Orla Finn\n/npc Orla Reed\n/track Orla hp 9")


@pytest.mark.parametrize("introduction", ["/pc Kael", "/track Kael hp 9", "[[Kael]] came.\n"])
@pytest.mark.parametrize("line", ["/track Kale hp -6", "/track Kale's hp = 6", "/roll Kale 1d20 = 4"])
def test_a_near_miss_is_an_error_with_a_suggestion(notes, introduction, line):
    assert 'error: nobody is called "Kale"; did you mean "Kael"?' in error(notes, f"{introduction}\n{line}")


def test_a_slip_in_a_surname_is_an_error(notes):
    assert 'did you mean "Kael Marrow"?' in error(notes, "/pc Kael Marrow\n/track Kael Marow hp -6")


def test_a_like_name_that_is_introduced_later_is_no_slip(notes):
    assert standing(notes, "/pc Mira\n/track Mina hp 9\n/npc Mina") == [("Mina", "hp", 9, None)]


def test_the_party_is_nobody_else(notes):
    log = "/pc Marty\n/group Hunting Party\n/track Marty gold 2\n/track party gold = 1,250\n/track Party gold +30 gp"
    assert standing(notes, log) == [("Marty", "gold", 2, None), (None, "party gold", 1280, None)]


@pytest.mark.parametrize("line", ["/track Kael's hp -6", "/track Kael’s HP −6", "/track Kael -6 hp"])
@pytest.mark.parametrize("introduction", ["/pc Kael", ""])
def test_other_ways_to_say_whose_it_is(notes, introduction, line):
    assert [tracker[2] for tracker in standing(notes, f"{introduction}\n/track Kael hp 24\n{line}")] == [18]


def test_numbered_monsters_are_not_their_king(notes):
    log = "/npc Goblin King\n/track Goblin 1 hp 7/7\n/track Goblin 2 hp 7/7\n/track Goblin 1 hp -3"
    assert standing(notes, log) == [(None, "Goblin 1 hp", 4, 7), (None, "Goblin 2 hp", 7, 7)]


def test_a_declared_tracker_holds_for_an_owner_with_no_entry(notes):
    assert standing(notes, "/track Kael hp -7", HP) == [(None, "Kael hp", 17, 24)]


def test_a_tracker_may_have_a_name_of_several_words(notes):
    assert standing(notes, "/pc Kael\n/track Kael temp hp +5", HP) == [("Kael", "temp hp", 5, None)]


def test_a_ship_goes_by_part_of_its_name(notes):
    log = "/item Grey Heron\n/track Grey Heron hull 10\n/track Heron hull -2"
    assert standing(notes, log) == [("Grey Heron", "hull", 8, None)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("/track Kael ph -6", 'did you mean "hp"?'),
        ("/track Kael -6", "as in: /track Kael hp -6"),
        ("/track Kael hp 24 -6", "this has two numbers"),
        ("/track Kael hp -1d6", "needs a name and one whole number"),
        ("/track Kael gold +5 sp", "counted in another unit"),
    ],
)
def test_a_line_that_would_give_a_wrong_number_is_an_error(notes, line, message):
    found = error(notes, f"/pc Kael\n/track Kael hp 24\n/track Kael gold +3 gp\n{line}")
    assert "Session 1.md:4: error" in found and message in found


def test_an_arrow_from_another_number_than_the_trackers_is_a_warning(notes):
    assert notes.publish("/track hp 20\n/track hp 24 -> 18").codes == ["bad-value"]


def test_a_roller_is_not_a_thread(notes):
    notes.publish("/thread Who poisoned Mira?\n/roll Mira 1d20 = 4")
    assert "Mira 4 1d20 = 4" in notes.words()


HIDDEN = "/npc Vexmoor | hidden\n\nFog.\n\n/track Vexmoor hp 37/41\n/track Vexmoor hp -5\n/roll Vexmoor 1d20 = 19"


def test_a_hidden_npcs_numbers_are_withheld(notes):
    assert standing(notes, HIDDEN) == []
    assert "vexmoor" not in notes.publish().everything()
    assert not any(number in notes.words() for number in ("37", "32", "19"))


def test_spoilers_show_a_hidden_npcs_numbers(notes):
    assert standing(notes, HIDDEN, spoilers=True) == [("Vexmoor", "hp", 32, 41)]


def test_a_revealed_npc_shows_only_the_trackers_that_have_moved_since(notes):
    log = f"{HIDDEN}\n/track Vexmoor betrayal 1/6\n\n## Dawn\n\n/reveal Vexmoor\n/track Vexmoor hp -2"
    assert standing(notes, log) == [("Vexmoor", "hp", 30, 41)]


@pytest.mark.parametrize(("spoilers", "expected"), [(False, []), (True, [(None, "hunt for Vexmoor", 2, 6)])])
def test_a_tracker_named_after_someone_hidden_is_hidden(notes, spoilers, expected):
    log = "/npc Vexmoor | hidden\n/track hunt for Vexmoor 1/6\n/track hunt for Vexmoor +1"
    assert standing(notes, log, spoilers=spoilers) == expected


def test_a_hidden_npc_does_not_hide_the_change_to_a_public_tracker(notes):
    log = "/npc Vexmoor | hidden\n/pc Kael\n/track Kael hp -7: stabbed by Vexmoor"
    assert standing(notes, log, HP) == [("Kael", "hp", 17, 24)]


def test_a_near_miss_for_someone_hidden_is_an_error_that_names_nobody(notes):
    found = error(notes, f"{HIDDEN}\n/track Vexmor hp -1")
    assert "Session 1.md:8: error" in found and "Vex" not in found


@given(st.text("abcdef", min_size=2, max_size=9), st.data())
def test_swapping_two_letters_is_a_slip(word, data):
    at = data.draw(st.integers(0, len(word) - 2))
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    assert is_slip(swapped, word) == (swapped != word)


@given(st.text("abc", max_size=6), st.text("abc", max_size=6))
def test_a_slip_goes_both_ways(first, second):
    assert is_slip(first, second) == is_slip(second, first)
