from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitgen
from kitgen.base.problems import Problems
from kitgen.base.reading.yaml_and_json import parse_yaml
from kitgen.base.words import Words


def words(*files):
    found = Words({})
    for text in files:
        found = found.replaced_by(parse_yaml(text, Path("words.yaml"), Problems()))
    return found


@given(st.text(min_size=1))
def test_a_value_is_never_read_as_part_of_the_phrase(name):
    assert words("a: 'to {name}[, from {name}]'").say("a", name=name) == f"to {name}, from {name}"


def test_optional_parts_forms_and_fallbacks():
    found = words(r"{die: {zero: no dice, one: a die, other: '{count} dice'}, roll: 'rolls[ for {who}] \[sic\]'}")
    assert [found.say("die", count=count) for count in range(3)] == ["no dice", "a die", "2 dice"]
    assert [found.say(["toss", "roll"], who=name) for name in ("Ana", "")] == ["rolls for Ana [sic]", "rolls [sic]"]
    assert words("die: {one: a die, other: dice}", "die: Würfel").say("die", count=1) == "Würfel"


@pytest.fixture
def translated(project):
    project.write("trial/kit.yaml", "words: de.yaml\ncomponents: {deck: {kind: deck, cards: [A], front: front.j2}}")
    project.write("trial/front.j2", '<p style="margin: 9mm">{{ phrase("greeting", name="<i>Ana") }}')
    return project


def test_a_kit_replaces_the_words_on_its_sheets_and_adds_its_own(translated):
    translated.write(
        "trial/de.yaml", "captions: {sheet: 'Bogen {number} von {total}'}\ngreeting: <b>Hallo</b> <u>{name}"
    )
    printed = translated.build().text()
    assert "Bogen 1 von 1" in printed and "print at" not in printed
    assert "Hallo <u><i>Ana" in printed


def test_a_slip_in_a_phrase_is_reported_at_its_line(translated):
    translated.write("trial/de.yaml", "greeting: Hallo\ncaptions:\n  sheet: Bogen {nummer}")
    [problem] = kitgen.check("trial")
    assert (problem.place.brief, problem.code) == ("de.yaml:3", "template-error")
    assert 'did you mean "number"' in problem.message
