from pathlib import Path

import pytest

from kitgen.base.problems import InputError, Problems
from kitgen.base.reading.yaml_and_json import parse_yaml
from kitgen.render.templating.fields import for_template
from kitgen.render.templating.templates import Templates

CARDS = """
- {name: No, cost: 007, bonus: +1, rare: no, foil: Yes, items: rope, half: 0.5, x: X, attack_power: 4}
- {name: B, cost: 10, only_here: 1}
- {name: C, cost: 9}
"""


def render(folder, source):
    (folder / "t.j2").write_text(source, encoding="utf-8")
    cards = for_template(parse_yaml(CARDS, Path("cards.yaml"), Problems()))
    return Templates([folder], [folder]).render(folder / "t.j2", {"card": cards[0], "cards": cards}, 'card "No"')


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("card.cost", "007"),
        ("card.cost + 1", "8"),
        ("1 + card.cost * card.half - card.bonus", "3.5"),
        ("card.cost > 3, card.cost == 7, card.cost == '007', card.x > 3", "(True, True, True, False)"),
        ("'y' if card.rare else 'n'", "n"),
        ("'y' if card.foil else 'n'", "y"),
        ("card.name or 'nameless'", "No"),
        ("card.items", "rope"),
        ("card['Attack Power']", "4"),
        ("card.only_here ~ (card.only_here + 2)", "2"),
        ("'*' * card.attack_power ~ range(card.attack_power) | length", "****4"),
        ("card.x + '!'", "X!"),
        ("cards | sort(attribute='cost') | join(' ', attribute='name')", "No C B"),
        ("cards | sum(attribute='cost')", "26"),
        ("(0 - card.cost) | signed", "−7"),
        ("1234567 | signed", "+1234567"),
    ],
)
def test_values_print_as_typed_and_work_as_expected(tmp_path, expression, printed):
    assert render(tmp_path, "{{ " + expression + " }}") == printed


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("{{ card.cots }}", 'there is no field "cots"; did you mean "cost"?'),
        ("{{ cost }}", 'did you mean "card.cost"?'),
        ("{{ card.x - 1 }}", 'card "No": "X" is not a number'),
        ("{% if %}", "Expected an expression"),
        ("{% include 'gone.j2' %}", 'there is no template "gone.j2"'),
        ("{% include '../outside.j2' %}", "outside the kit's folder"),
        ("{{ card.name.__class__.__mro__ }}", "may not"),
        ("{{ card.name.place.file.read_text() }}", "place"),
        ("{{ (card.name | attr('place')).file.read_text() }}", "place"),
    ],
)
def test_a_failing_template_is_an_error_at_its_line(tmp_path, source, message):
    with pytest.raises(InputError) as refused:
        render(tmp_path, f"first line\n{source}")
    assert "t.j2:2: error:" in str(refused.value)
    assert message in str(refused.value)
