"""Faults seeded into good kits. docs/checking.md quotes the counts."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image

import kitgen
from kitgen.base.bundled import CONTENT

NAME, TEXT = "{{ card.name }}", "{{ card.text | markup }}"
# Each has a name on one line, and a text in a box of limited size.
LAYOUTS = {
    "absolute": f"""<div style="position: absolute; inset: 5mm 5mm 75mm; white-space: nowrap">{NAME}</div>
        <div style="position: absolute; inset: 45mm 5mm 5mm">{TEXT}</div>""",
    "flow": f"""<div style="padding: 5mm"><h3 style="margin: 0; white-space: nowrap">{NAME}</h3>
        <p style="height: 35mm; overflow: hidden">{TEXT}</p></div>""",
    "flex": f"""<div style="display: flex; flex-direction: column; height: 78mm; padding: 5mm">
        <b style="white-space: nowrap">{NAME}</b><div style="flex: 1; min-height: 0">{TEXT}</div><i>Set 1</i></div>""",
    "grid": f"""<div style="display: grid; grid-template: 10mm 50mm 8mm / 53mm; padding: 5mm">
        <b style="white-space: nowrap">{NAME}</b><div>{TEXT}</div><i>Set one</i></div>""",
    "table": f"""<table style="margin: 5mm; width: 53mm; table-layout: fixed">
        <tr><th style="white-space: nowrap">{NAME}</th></tr><tr><td>{TEXT}</td></tr></table>""",
    "turned": f"""<div style="position: absolute; left: -7mm; top: 18mm; width: 77mm; height: 52mm;
        transform: rotate(90deg)"><div style="white-space: nowrap">{NAME}</div>{TEXT}</div>""",
    "fitted": f"""<div data-fit style="position: absolute; inset: 5mm 5mm 75mm; white-space: nowrap">{NAME}</div>
        <div data-fit style="position: absolute; inset: 45mm 5mm 5mm">{TEXT}</div>""",
}
GOOD = {"name": "Pilot", "text": "Move **one** ship, then gain 2 :coins:.\nŻółć, Привет"}
LONG, UNBROKEN, NO_GLYPH = "overlong " * 400, "W" * 70, "Rune \U00013000"
IN_ROWS = [
    ("text", LONG, "overlong overlong"),
    ("text", "stacked\n" * 45, "stacked stacked"),
    ("text", UNBROKEN, "WWWW"),
    ("name", "Admiral of " * 12, "Admiral of"),
    ("text", NO_GLYPH, "U+13000"),
]


def at(style, text="Stray words"):
    return f'<div style="position: absolute; {style}">{text}</div>'


def svg(inside):
    return f'<svg style="position: absolute; left: 5mm; top: 20mm" width="90" height="40">{inside}</svg>'


MIDDLE = "left: 8mm; top: 25mm;"
IN_TEMPLATES = [
    ("error", '"Stray words" runs off the edge', at("left: 55mm; top: 25mm; white-space: nowrap")),
    ("error", '"Stray words" runs off the edge', at("left: -4mm; top: 25mm")),
    ("error", '"Stray words" runs off the edge', at("left: 8mm; top: -2mm")),
    ("error", '"Stray words" runs off the edge', at(MIDDLE + "transform: translateX(50mm)")),
    ("error", "too wide", at(MIDDLE + "width: 9mm; white-space: nowrap; overflow: hidden; text-overflow: ellipsis")),
    ("error", '"Stray', at(MIDDLE + "width: 12mm; max-lines: 1; block-ellipsis: auto")),
    ("error", '"Stray', at(MIDDLE + "width: 12mm; max-lines: 1; continue: discard")),
    ("error", '"words" runs out', at(MIDDLE + "width: 12mm; max-height: 4mm")),
    ("error", '"words" runs out', at(MIDDLE + "width: 12mm; height: 4mm", "<p style='margin: 0'>Stray words</p>")),
    ("error", '"Stray words" is printed over', at("left: 6mm; top: 4.5mm")),
    ("error", '"Stray words" is printed over', at("left: 0; top: 10mm; transform: rotate(90deg)")),
    ("error", '"Stray" is printed over "words"', at(MIDDLE + "line-height: 0.3", "Stray<br>words")),
    (
        "error",
        '"Stray words" follows a page break',
        '<p></p><p style="break-before: page; margin: 25mm 8mm">Stray words</p>',
    ),
    ("warning", '"Stray words" is outside the safe zone', at("left: 1mm; top: 25mm")),
    ("warning", '"Stray words" is outside the safe zone', at("right: 1mm; top: 25mm")),
    ("warning", '"Stray words" is outside the safe zone', at("left: 8mm; bottom: 0.5mm")),
    ("error", '"Stray words" is 4 pt', at(MIDDLE + "font-size: 4pt")),
    ("warning", '"Stray words" is 4.5 pt', at(MIDDLE + "transform: scale(0.5)")),
    ("warning", '"Stray words" is 5.4 pt', at(MIDDLE, "<span style='font-size: 60%'>Stray words</span>")),
    ("warning", 'the font "Fira Snas"', at(MIDDLE + "font-family: Fira Snas")),
    ("warning", "colour", at(MIDDLE + "colour: red")),
    ("warning", "filter", at(MIDDLE + "filter: blur(1px)")),
    ("warning", "width", "<style>p { width: 3 }</style>"),
    ("error", '"shpi.png"; did you mean "ship.png"?', '<img src="shpi.png">'),
    ("error", '"gone.png"', at(MIDDLE + "width: 9mm; height: 9mm; background: url(gone.png)", "")),
    ("error", '"gone.png"', svg('<image href="gone.png" width="9" height="9"/>')),
    ("error", '"cut.png" is damaged', '<img src="cut.png">'),
    ("error", '"cut.jpg" is damaged', '<img src="cut.jpg">'),
    ("error", '"cut.svg" is damaged', '<img src="cut.svg">'),
    ("error", '"empty.png" is damaged', '<img src="empty.png">'),
    ("error", "U+13000", svg(f'<text y="20">{NO_GLYPH}</text>')),
    ("warning", '"ship.png" prints at 127 dpi', at(MIDDLE, '<img src="ship.png" style="width: 20mm">')),
    ("warning", "at 127 dpi", at(MIDDLE + "width: 20mm; height: 9mm; background: url(ship.png) 0 0 / cover", "")),
    ("warning", "at 127 dpi", at(MIDDLE, '<img src="ship.png" style="width: 10mm; transform: scale(2)">')),
    ("warning", "at 127 dpi", at(MIDDLE, '<img src="ship.png" style="width: 9mm; height: 20mm; object-fit: cover">')),
    ("warning", "at 127 dpi", at(MIDDLE, '<img src="ship.png" style="width: 9mm; height: 20mm">')),
]
ORDINARY = [
    at(MIDDLE + "font-size: 20pt; line-height: 0.9", "Tight<br>jumpy<br>Lines"),
    at(MIDDLE + "font: 18pt/0.8 Righteous", "ALL<br>CAPITALS"),
    at("left: 8.3mm; top: 25.3mm; color: grey") + at(MIDDLE),
    at("left: 8.5mm; top: 25.5mm; color: grey") + at(MIDDLE),
    at(MIDDLE + "box-shadow: 1px 1px 2px black; max-lines: 2"),
    at("left: -2mm; top: 25mm; transform: rotate(-90deg)"),
    at(MIDDLE + "transform: rotate(-30deg); width: 25mm", "A stamp that is set askew on three lines"),
    at(MIDDLE + "width: 8mm; height: 8mm; line-height: 8mm; text-align: center; overflow: hidden", "10"),
    at(MIDDLE + "width: 8mm; height: 8mm; display: flex; align-items: center; justify-content: center", "7"),
    at(MIDDLE + "height: 9pt; line-height: 1; overflow: hidden", "Snug type"),
    at(MIDDLE + "width: 45mm", "H<sub>2</sub>O and x<sup>2</sup> <small>too</small><br>H<sub>2</sub>O x<sup>2</sup>"),
    at(MIDDLE + "width: 40mm", "<b style='float: left; font-size: 26pt; line-height: 1'>O</b>" + "nce more " * 8),
    at(MIDDLE + "width: 45mm; columns: 2; text-align: justify; hyphens: auto", "International shipping " * 3),
    at(MIDDLE + "width: 40mm", "<ul><li>One</li><li>Two<ol><li>Three</li></ol></li></ul>"),
    at(MIDDLE, "<table style='border-collapse: collapse'><tr><td rowspan=2>A<td>B<tr><td>C</table>"),
    at(MIDDLE + "width: 30mm; text-align: right; letter-spacing: 0.3em", "SPACED"),
    at(MIDDLE + "width: 20mm; white-space: pre-wrap", "Spaces hang at          the end of a line"),
    at(MIDDLE + "width: 30mm; padding-left: 4mm; text-indent: -4mm", "A hanging indent on a second line"),
    at(MIDDLE + "width: 9mm; height: 9mm", at("left: 8mm; top: -2mm", "Badge")),
    at(MIDDLE + "visibility: hidden") + at(MIDDLE, "Shown"),
    at(MIDDLE + "opacity: 0") + at(MIDDLE, "Shown"),
    at("left: 8mm; top: 18mm; font-size: 60pt; opacity: 0.1", "7") + at(MIDDLE + "top: 30mm", "On a watermark"),
    at(MIDDLE + "font-family: serif") + at("left: 8mm; top: 30mm; font-family: sans-serif"),
    at(MIDDLE, '<img src="ship.png" style="width: 12mm">'),
    '<div class="full-bleed" style="background: linear-gradient(white, teal); z-index: -1"></div>',
    svg('<circle r="9" cx="9" cy="9"/><text x="20" y="20">Label</text>'),
]
WIDE = [("name", "Admiral of " * 30, "Admiral of"), ("name", UNBROKEN, "WWWW"), ("name", NO_GLYPH, "U+13000")]
IN_BUNDLED = [
    *((None, {"kind": "deck"}, seed) for seed in IN_ROWS[:3] + WIDE),
    *((None, {"kind": "tokens"}, seed) for seed in WIDE),
    *(("cards", None, seed) for seed in [("flavour", LONG, "overlong"), *WIDE[1:]]),
]


def check(project, front, *rows):
    project.deck("".join(f"- {json.dumps(row, ensure_ascii=False)}\n" for row in rows), front=front)
    return kitgen.check("trial")


def assert_caught(problems, severity, line, words, file="cards.yaml"):
    assert {(problem.place.file.name, problem.place.line) for problem in problems} == {(file, line)}
    assert any(problem.severity == severity and words in problem.message.partition(": ")[2] for problem in problems), (
        problems
    )
    assert severity == "error" or len(problems) == 1


@pytest.fixture
def pictures(project):
    for kind in ("png", "jpg"):
        Image.effect_noise((100, 100), 50).save(whole := project.write(f"trial/ship.{kind}", b""))
        project.write(f"trial/cut.{kind}", whole.read_bytes()[:2000])
    project.write("trial/cut.svg", "<svg><g>")
    project.write("trial/empty.png", b"")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_good_layout_raises_nothing(project, layout):
    assert check(project, LAYOUTS[layout], GOOD, {"name": "Cook ♥"}) == ()


@pytest.mark.parametrize("design", ORDINARY, ids=range(len(ORDINARY)))
def test_an_ordinary_design_raises_nothing(project, pictures, design):
    assert check(project, LAYOUTS["absolute"] + design, GOOD) == ()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("field", "value", "words"), IN_ROWS, ids=range(len(IN_ROWS)))
def test_a_fault_in_a_row_is_caught(project, layout, field, value, words):
    problems = check(project, LAYOUTS[layout], GOOD, GOOD | {"name": "Cook", field: value})
    assert_caught(problems, "error", 2, words)
    assert problems[0].message.startswith('card "Admiral' if field == "name" else 'card "Cook"')


@pytest.mark.parametrize(("severity", "words", "seed"), IN_TEMPLATES, ids=range(len(IN_TEMPLATES)))
def test_a_fault_in_a_template_is_caught(project, pictures, severity, words, seed):
    front = LAYOUTS["absolute"] + "{% if card.name == 'Cook' %}" + seed + "{% endif %}"
    problems = check(project, front, GOOD, GOOD | {"name": "Cook"})
    if problems and problems[0].code in ("ignored-css", "missing-file"):
        [problem] = problems
        assert (problem.place.file.name, problem.severity) == ("front.j2", severity) and words in problem.message
        assert seed in front.splitlines()[problem.place.line - 1]
    else:
        assert_caught(problems, severity, 2, words)


@pytest.mark.parametrize(("component", "built_in", "seed"), IN_BUNDLED, ids=range(len(IN_BUNDLED)))
def test_a_fault_under_a_bundled_template_is_caught(project, component, built_in, seed):
    field, value, words = seed
    if built_in:
        key = "cards" if built_in["kind"] == "deck" else "tokens"
        rows = [{"name": "Pilot"}, {"name": "Cook"}]
        project.kit(deck=built_in | {key: "cards.yaml"})
    else:
        shutil.copytree(CONTENT / "creative-writer", "trial")
        kit = yaml.safe_load(Path("trial/kit.yaml").read_bytes())
        project.write("trial/kit.yaml", json.dumps(kit | {"components": {component: kit["components"][component]}}))
        rows = yaml.load(Path("trial/cards.yaml").read_bytes(), yaml.CSafeLoader)
        rows[2:] = [row | {"count": 0} for row in rows[2:]]
    rows[1][field] = value
    project.write("trial/cards.yaml", "".join(f"- {json.dumps(row, ensure_ascii=False)}\n" for row in rows))
    drawn = [problem for problem in kitgen.check("trial") if problem.message.startswith(('card "', 'token "'))]
    assert_caught(drawn, "error", 2, words)


@pytest.mark.parametrize(
    ("front", "extra", "said"),
    [
        ("{{ card.txet }}", {}, 'front.j2:3: error: there is no field "txet"; did you mean "text"?'),
        ("{{ card['Nmae'] }}", {}, 'front.j2:3: error: there is no field "Nmae"; did you mean "name"?'),
        ("", {"power": 3}, 'cards.yaml:2: error: no template uses "power"'),
        ("{{ card.cost | default('') }}", {"cots": 3}, '"cots", so it is not printed; did you mean "cost"?'),
        (
            "",
            {"txet": "Hi"},
            'cards.yaml:2: error: no template uses "txet", so it is not printed; did you mean "text"',
        ),
    ],
)
def test_a_slip_in_a_field_or_column_is_said_once(project, front, extra, said):
    [problem] = check(project, f"{LAYOUTS['absolute']}\n{front}", GOOD, GOOD | extra, GOOD | extra)
    assert said in str(problem)


def test_columns_that_a_loop_prints_and_notes_are_not_slips(project):
    front = at(MIDDLE, "{% for key, value in card.items() %}{{ value }} {% endfor %}")
    assert check(project, front, {"name": "A", "power": 3}) == ()
    assert check(project, at(MIDDLE, NAME), {"name": "A", "notes": "Too strong?", "id": 4}) == ()


def test_a_positioned_box_that_runs_off_the_last_page_of_a_sheet_is_caught(project):
    project.write("trial/page.j2", at("top: 250mm", "Line<br>" * 9 + "Last"))
    assert 'Line Last" follows a page break' in project.kit(page={"kind": "sheet", "template": "page.j2"}).errors()[0]


def test_a_fault_that_every_card_shares_is_said_once(project):
    assert len(check(project, at(MIDDLE, NAME) + '<img src="gone.png">', {"name": "A"}, {"name": "B"})) == 1


@pytest.mark.parametrize(
    ("keys", "words"), [({"safe": "9mm"}, "within 9 mm"), ({"smallest_type": "10pt"}, "legible size of 10 pt")]
)
def test_a_component_sets_its_own_safe_zone_and_legible_size(project, keys, words):
    project.write("trial/front.j2", at(MIDDLE))
    project.kit(deck={"kind": "deck", "cards": ["A"], "front": "front.j2", **keys})
    [problem] = kitgen.check("trial")
    assert words in problem.message
