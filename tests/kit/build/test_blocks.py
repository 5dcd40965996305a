import re

import pytest
from checkout import ROOT

MANUAL = (ROOT / "docs" / "sheets.md").read_text(encoding="utf-8")


def sheet(project, *lines, template=None):
    """A page whose panels are these lines. The first is line 3 of page.yaml."""
    project.write("trial/page.yaml", "pages:\n- panels:\n" + "".join(f"  {line}\n" for line in lines))
    page = {"kind": "sheet", "data": "page.yaml"}
    if template:
        project.write("trial/page.j2", template)
        page |= {"template": "page.j2", "styles": "blocks.css"}
    return project.kit(page=page)


def panel(project, *blocks, **options):
    """One panel. Its first block is line 5 of page.yaml."""
    return sheet(project, "- title: Panel", "  blocks:", *(f"  - {block}" for block in blocks), **options)


def test_the_manuals_example_builds_as_it_stands(project):
    project.write("trial/kit.yaml", re.search(r"```yaml\n(# kit.yaml\n.*?)```", MANUAL, re.DOTALL)[1])
    pdf = project.build("rules", strict=True)
    assert len(pdf) == 1
    assert pdf.smallest_type() > 8.99
    for words in ("How to play", "1 Draw a card.", "five. house rule", "Timber 5", "a game for two to four"):
        assert words.replace(" ", "") in pdf.text().replace(" ", "")


def test_left_and_right_panels_stack_side_by_side_until_a_full_one(project):
    columns = {"Ant": "left", "Bee": "right", "Cat": "left", "Dog": "full", "Eel": "right"}
    lines = (f"- {{title: {name}, column: {column}, blocks: [text: x]}}" for name, column in columns.items())
    pdf = sheet(project, *lines).build("page")
    [ant], [bee], [cat], [dog], [eel] = map(pdf.find, columns)
    assert ant.y == pytest.approx(bee.y, abs=0.5)
    assert max(ant.x, cat.x, dog.x) < 20
    assert min(bee.x, eel.x) > 105
    assert ant.y < cat.y < dog.y < eel.y


def test_a_flowchart_leads_across_on_yes_and_down_on_no(project):
    pdf = panel(project, "flowchart: [{ask: Raining, then: Stay}, otherwise: Walk]").build("page")
    [ask], [yes], [then], [no], [otherwise] = map(pdf.find, ["Raining", "yes", "Stay", "no", "Walk"])
    assert ask.right < yes.x < then.x
    assert ask.y == pytest.approx(then.y, abs=1)
    assert ask.bottom < no.y < otherwise.y


def test_only_what_is_marked_gets_a_house_rule_badge(project):
    pdf = panel(
        project,
        "{text: a, house: yes}",
        "{callout: b, house: no}",
        "{steps: [c], house: yes}",
        "{heading: d, list: [e], house: yes}",
        "choices: [f, {text: g, house: yes}]",
        "table: [[h], [{text: i, house: yes}]]",
        "flowchart: [{ask: j, then: k, house: yes}, otherwise: l]",
    ).build("page")
    assert pdf.text().count("house rule") == 6


def test_a_long_panel_runs_on_and_loses_nothing(project):
    pdf = sheet(project, f"- {{title: Long, column: left, blocks: [list: [{'Again, ' * 70}]]}}").build("page")
    assert (len(pdf), pdf.text().count("Again")) == (2, 70)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("stesp: [a]", 'did you mean "steps"?'),
        ("{text: a, huose: yes}", 'did you mean "house"?'),
        ("list: [{text: a, hose: yes}]", 'did you mean "house"?'),
        ("{text: a, list: [b]}", '"list" is a second block'),
        ("heading: Alone", "a block needs one of"),
        ("Bare words", "expected a block"),
        ("steps: one", "expected a list of items"),
        ("text: [a, b]", "expected text"),
        ("table: [[a, b], [c]]", "the heading has 2"),
        ("flowchart: [{ask: a}, otherwise: b]", 'a question needs "then"'),
        ("flowchart: [{ask: a, then: b}]", "a flowchart ends with"),
    ],
)
def test_a_faulty_block_is_an_error_at_its_line(project, block, message):
    [error] = panel(project, block).errors()
    assert error.startswith("page.yaml:5: error:")
    assert message in error


@pytest.mark.parametrize(("keys", "meant"), [("colum: left", "column"), ("column: rihgt", "right")])
def test_a_misspelling_in_a_panel_is_an_error_at_its_line(project, keys, meant):
    [error] = sheet(project, "- title: Panel", f"  {keys}", "  blocks: [text: a]").errors()
    assert error.startswith("page.yaml:4: error:")
    assert error.endswith(f'did you mean "{meant}"?')


def test_a_kit_adds_a_kind_of_block_as_the_manual_says(project):
    template = re.search(r"```html\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert "Costs 3" in panel(project, "price: 3", template=template).build("page").text()


def test_a_panel_is_reprinted_by_its_id(project):
    template = """
        {% import "kitgen/blocks.html.j2" as blocks %}
        {% call(panel) blocks.find(data.pages, "two") %}{{ blocks.panel(panel) }}{% endcall %}
    """
    lines = "- {title: One, blocks: [text: a]}", "- {title: Two, id: two, blocks: [text: b]}"
    assert sheet(project, *lines, template=template).build("page").text() == "Two b"
