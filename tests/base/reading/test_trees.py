import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.base.problems import InputError, Problems
from kitgen.base.reading.yaml_and_json import parse_json, parse_yaml


def read(text, parse=parse_yaml):
    problems = Problems()
    value = parse(text, Path("f.yaml"), problems)
    problems.stop_if_failed(strict=True)
    return value


@pytest.mark.parametrize("typed", ["No", "+1", "007", "1:30", "1.10", "2026-03-14", "0x10", "Null", "#c0ffee"])
def test_a_value_is_kept_as_typed(typed):
    assert read(f"a: {typed}") == {"a": typed}


def test_every_value_knows_its_line():
    cards = read("# note\n- name: A\n  text: >\n    one\n    two\n\n- name: B\n")
    assert [cards[0]["name"].place.line, cards[0]["text"].place.line, cards[1].place.line] == [2, 3, 7]
    assert cards[0]["text"] == "one two"


def test_merged_keys_do_not_replace_own_keys():
    assert read("- &a {x: 1, y: 2}\n- {<<: *a, y: 3}")[1] == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("  text: Cost: 2", 'text: "Cost: 2"'),
        ("  text: *Once* a turn", 'text: "*Once* a turn"'),
        ("  text: *Once", 'text: "*Once"'),
        ("  text: !Boom goes it", 'text: "!Boom goes it"'),
        ('  text: "Run" she said', r'text: "\"Run\" she said"'),
        ("  text: [Act] now", 'text: "[Act] now"'),
        ("  text: {{ 7*7 }}", 'text: "{{ 7*7 }}"'),
        ("  text: Ship #3 sails", 'text: "Ship #3 sails"'),
        ('  text: "never closed', "never closed"),
        ("\ttext: x", "tab"),
        ("  name: B", "already given on line 1"),
    ],
)
def test_a_slip_is_reported_at_its_line_with_the_mend(line, advice):
    with pytest.raises(InputError) as refused:
        read(f"- name: A\n{line}\n- name: C\n")
    assert str(refused.value).startswith("f.yaml:2:")
    assert advice in str(refused.value)


def test_a_bomb_of_references_is_refused():
    lines = ["a0: &a0 [x, x, x, x]", *(f"a{level}: &a{level} [{f'*a{level - 1}, ' * 9}x]" for level in range(1, 12))]
    with pytest.raises(InputError, match="limit"):
        read("\n".join(lines))


@pytest.mark.parametrize("parse", [parse_yaml, parse_json])
def test_deep_nesting_is_refused(parse):
    with pytest.raises(InputError, match="nested"):
        read("[" * 5000 + "]" * 5000, parse)


words = st.text(st.characters(exclude_categories=("Cs", "Cc", "Cn", "Zl", "Zp")) | st.just("\n"), max_size=12)


@given(st.lists(st.dictionaries(words.filter(lambda key: key != "<<"), words)), st.sampled_from([None, 2, "\t"]))
def test_json_reads_as_json_does(rows, indent):
    assert read(json.dumps(rows, indent=indent), parse_json) == rows


@given(st.text("ab: -\n\t#&*![]{},'\"|>?%<\\"))
def test_any_text_gives_a_value_or_a_located_problem(text):
    with contextlib.suppress(InputError):
        assert read(text).place.line >= 1


@pytest.mark.parametrize(
    ("text", "cause"), [('["a",]', "comma"), ("// note\n[]", "comments"), ("", "empty"), (r'["a\u0000"]', "U+0000")]
)
def test_a_slip_in_json_names_its_cause(text, cause):
    with pytest.raises(InputError) as refused:
        read(text, parse_json)
    assert cause in str(refused.value)
