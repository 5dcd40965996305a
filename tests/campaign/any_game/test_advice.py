"""What a vault's owner is told before something of their own is published."""

import pytest

import kitgen


def test_a_private_folder_is_offered_with_a_caution_if_there_is_no_other(notes):
    with pytest.raises(kitgen.InputError, match=r'"Prep" may be private; the folder that you name is published'):
        notes.publish({"Prep/Session 2.md": "An ambush."})


def test_a_roll_without_its_slash_gets_a_note(notes):
    [note] = notes.publish("Roll 2d6 for damage, she said.\nroll Kael 1d20+5 = 17 vs 15: to force it").result.notes
    assert ":2: note: this prints as prose" in note
