"""Rolls and trackers, in kitgen's notation and in others'. Everyone here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.campaign.any_game.scores.rolls import read_roll
from kitgen.campaign.any_game.scores.trackers import Change, Trackers
from kitgen.campaign.read.settings import NumberRange, TrackerRule

RULES = """
outcomes: {miss: 6-, close call: 7-9, hit: 10+}
trackers:
  hp: {range: 0-20, start: 20}
"""


def trackers():
    return [tuple(tracker.values()) for tracker in kitgen.replay("vault").data["trackers"]]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/roll Kael 1d20+5 = 17 vs 15: to force the door", "Kael to force the door: 12 1d20+5 = 17 vs 15 Success"),
        ("/roll Kael stealth d20-1 vs DC 12 | dice: 4", "Kael stealth 4 d20−1 = 3 vs 12 Failure"),
        ("/roll Kael 1D20+5 | dice: 12", "Kael 12 1D20+5 = 17"),
        ("/roll 2d6+1 | dice: 3 4", "3 4 2d6+1 = 8 Close call"),
        ("/roll Kael 11 | outcome: by a whisker", "Kael 11 By a whisker"),
        ("/roll Kael 1d100 = 23 vs 60\n\nFog.", "= 23 vs 60 Fog."),
    ],
)
def test_a_roll_is_told_with_its_faces(notes, line, told):
    assert told in notes.publish({"campaign.yaml": RULES, "Session 1.md": f"/pc Kael\n{line}"}).words()


@pytest.mark.parametrize("line", ["/roll 1d6 | dice: 7", "/roll Kael", "/track hp", "/npc Orla | status: asleep"])
def test_a_bad_line_is_an_error_at_its_line(notes, line):
    with pytest.raises(kitgen.InputError, match=r"Session 1\.md:3: error"):
        notes.publish(f"Fog.\n\n{line}")


def test_a_total_that_the_faces_do_not_make_is_a_warning(notes):
    assert notes.publish("/roll 2d6 = 7 | dice: 6 5").codes == ["bad-value"]


def test_a_bad_setting_is_an_error_at_its_line(notes):
    with pytest.raises(kitgen.InputError, match=r'campaign\.yaml:2: error: .*did you mean "horror"'):
        notes.publish({"campaign.yaml": "title: Reeds\ntheme: horor", "Session 1.md": "Fog."})


@given(st.lists(st.integers(1, 8), min_size=1, max_size=9), st.integers(-9, 9))
def test_a_total_is_the_faces_and_the_modifier(faces, modifier):
    roll = read_roll(f"{len(faces)}d8{modifier:+}", faces, {})
    assert roll.total == sum(faces) + modifier and [die.face for die in roll.dice] == faces


@given(st.lists(st.integers(-30, 30)))
def test_steps_keep_a_tracker_in_its_range(steps):
    kept = Trackers({"hp": TrackerRule.model_construct(range=NumberRange(-2, 9), start=4)})
    assert all(-2 <= kept.move("", Change("HP", step)).tracker.value <= 9 for step in steps)


def test_trackers_are_declared_or_simply_used(notes):
    log = "/pc Kael Marrow\n/track Kael hp -7\n/track Kael hp +30\n/track Kael hp -2\n/track alarm 1/4\n/track alarm +1"
    notes.publish({"campaign.yaml": RULES, "Session 1.md": log})
    assert trackers() == [("Kael Marrow", "hp", 18, 20), (None, "alarm", 2, 4)]
    assert notes.page().count('class="bar"') == 3 and notes.page().count('class="clock"') == 2


def test_someone_who_turns_out_to_be_another_keeps_their_facts_and_trackers(notes):
    before = "/npc Pell\n/npc Orrin\n/fact Pell: Owes the ferryman\n/fact Pell: Xyzzy | hidden\n/track Pell hp 9"
    notes.publish(f"{before}\n/rename Pell: Orrin\n/track Orrin hp -2")
    assert kitgen.replay("vault").data["entries"]["Orrin"]["facts"] == ["Owes the ferryman"]
    assert trackers() == [("Orrin", "hp", 7, None)] and "xyzzy" not in notes.everything()


def test_an_iron_vault_span_that_says_nothing_is_left_out(notes):
    assert "Go on." in notes.publish("Go `iv-noroll:` on.").words()


def test_an_iron_vault_block_becomes_dice_and_changes(notes):
    block = """
    ```iron-vault-mechanics
    move "[Face Danger](datasworn:move:starforged/adventure/face_danger)" {
        roll "Edge" action=2 stat=2 adds=0 vs1=4 vs2=7
    }
    move "Strike" {
        roll "Iron" 1 1 0 6 6
        burn from=8 to=2
    }
    progress "[[Vows/Find the Ferry|Find the Ferry]]" from=4 rank="dangerous" steps=2
    clock name="Storm" from=1 to=2 out-of=6
    oracle name="Core Oracles / Action" result="Betray" roll=12
    ```
    """
    words = notes.publish(block).words()
    for part in ("Face Danger: 2 +2 Edge = 4 vs 4 7 Miss", "8 vs 6 6 Strong hit (match)", "Action → Betray"):
        assert part in words
    assert trackers() == [(None, "Momentum", 2, None), (None, "Find the Ferry", 5, 10), (None, "Storm", 2, 6)]


def test_iron_vaults_spans_and_a_broken_block(notes):
    notes.publish("She is `iv-oracle:Name|3|Orla`. `iv-move:Clash|iron|4|2|1|3|7`\n\n```mechanics\nroll {\n```")
    assert "She is Orla. Clash: 4 +2 iron +1 = 7 vs 3 7 Weak hit" in notes.words()
    assert [(warning.code, warning.place.line) for warning in notes.result.warnings] == [("bad-syntax", 3)]


@pytest.mark.parametrize("fence", ["```\n", ""])
def test_lonelog_and_partylog(notes, fence):
    lines = """S1 *The door*
@(Kael) Pick the lock
d(Kael): d20+5=18 vs DC 15 -> Success
=> The door opens on [N:Orla|wary]. [Clock:Alarm 1/6]
? Is she armed?
-> No, but
[PC:Kael|HP 8] [PC:Kael|HP-3] [Thread:The ferry|Open]
"""
    words = notes.publish(fence + lines + fence).words()
    for part in ("Kael Pick the lock", "13 d20+5 = 18 vs 15 Success", "opens on Orla.", "Is she armed? → No, but"):
        assert part in words
    assert trackers() == [(None, "Alarm", 1, 6), ("Kael", "HP", 5, None)]
    assert notes.named("world/*") == ["kael", "orla", "the-ferry"] and "[" not in words


def test_lonelog_in_a_dialect_of_its_own_loses_no_number(notes):
    lines = "```\nd: Action=3+Iron=5 vs Challenge=9,10\n-> Miss\n=> [PC|Health -1] [Track:Ferry|Vow|Epic 6/10]\n```"
    words = notes.publish(lines).words()
    assert "Action=3+Iron=5 vs Challenge=9,10 Miss" in words and "Health -1" in words and "[" not in words
    assert trackers() == [(None, "Ferry", 6, 10)]


def test_mechanics_in_a_hidden_passage_change_nothing_public(notes):
    notes.publish("Fog.\n\n## GM notes\n```\n=> [N:Xyzzy|spy] [Clock:Plugh 1/6]\n```")
    assert not trackers() and "xyzzy" not in notes.everything() and "plugh" not in notes.everything()


def test_a_player_sees_their_own_secrets(notes):
    notes.write({"Session 1.md": "/player Ana\n\n[[Orla]] sings.", "secrets-ana.md": "/fact Orla: A spy"})
    facts = [kitgen.replay("vault", player=player).data["entries"]["Orla"]["facts"] for player in (None, "Ana")]
    assert facts == [[], ["A spy"]]
