"""Choosing among a list's columns and rows, and counting its copies."""

import json

import pytest

import kitgen
from kitgen.base.problems import Problems
from kitgen.kit.model.loading import load_kit

UNITS = "Unit,Name,Type,Amount\nImp,a,Creature,2\nMap,b,Place,5\nAjax,c,hero,1\nOgre,d,,4"


def read(project, content, file="cards.csv", **keys):
    project.write(f"trial/{file}", content)
    project.kit(deck={"kind": "deck", "cards": file, **keys})
    problems = Problems()
    parts = load_kit(project.folder / "trial/kit.yaml", problems).parts
    return [(row.name, row.count) for part in parts.values() for row in part.rows], problems


@pytest.mark.parametrize(
    ("where", "names"),
    [
        ({"type": ["creature", "Hero"]}, ["Imp", "Ajax"]),
        ({"Type": "not place"}, ["Imp", "Ajax", "Ogre"]),
        ({"type": "*", "Amount": "not 2"}, ["Map", "Ajax"]),
        ({"type": ""}, ["Ogre"]),
    ],
)
def test_where_and_columns(project, where, names):
    rows, problems = read(project, UNITS, where=where, columns={"name": "Unit", "count": "Amount"})
    assert [name for name, _ in rows] == names and not list(problems)
    assert dict(rows).get("Ogre", 4) == 4


def test_a_slip_in_either_is_located(project):
    [problem] = read(project, UNITS, where={"type": ["creture", "place"]})[1]
    assert problem.severity == "error" and 'did you mean "Creature"' in problem.message
    [problem] = read(project, UNITS, columns={"name": "Unti"})[1]
    assert problem.code == "unknown-column" and problem.place.file.name == "kit.yaml"


def test_a_template_has_a_renamed_column_by_both_names(project):
    project.write("trial/f.j2", '<p style="margin: 9mm">{{ card.name }}={{ card.unit }}</p>')
    read(project, "Unit\nNo", columns={"name": "Unit"}, front="f.j2")
    assert "No=No" in project.build(strict=True).text()


@pytest.mark.parametrize("header", ["Amount", "Number of copies", "# of cards", "#", "Card Quantity"])
def test_copies_under_other_headers_are_recognised_and_said(project, header):
    rows, problems = read(project, f"name,{header}\nA,3\nB,x2\nC,3")
    assert rows == [("A", 3), ("B", 2), ("C", 3)] and "number of copies" in problems.notes[0]


def test_a_serial_number_or_an_amount_that_is_printed_is_no_count(project):
    assert read(project, "#,name\n1,A\n2,B\n3,C")[0] == [("A", 1), ("B", 1), ("C", 1)]
    project.write("trial/f.j2", "{{ card.amount }}")
    assert read(project, "name,Amount\nA,5\nB,5", front="f.j2")[0] == [("A", 1), ("B", 1)]
    assert read(project, "name,Amount\nA,5\nB,5", design="classic", slots={"top_left": "Amount"})[0][0] == ("A", 1)


@pytest.mark.parametrize(
    "written",
    [
        {"1": {"name": "Fog"}, "2": {"name": "Tide"}},
        {"Fog": {"cost": 1}, "Tide": {"cost": 2}},
        {"cards": {"Fog": {"cost": 1}, "Tide": {"cost": 2}}},
        {"version": 2, "cards": [{"name": "Fog"}, {"name": "Tide"}]},
        {"weather": ["Fog"], "sea": ["Tide"]},
    ],
)
def test_json_need_not_be_a_list(project, written):
    assert read(project, json.dumps(written), "cards.json")[0] == [("Fog", 1), ("Tide", 1)]


@pytest.mark.parametrize(
    ("file", "content", "keys", "names"),
    [
        ("a.txt", "Why me?\n\nWhy, indeed\n", {}, ["Why me?", "Why, indeed"]),
        ("a.csv", "Who goes there?\nA friend", {}, ["Who goes there?", "A friend"]),
        ("a.csv", "Mend,Smith,1\nCut,Smith,2\nHide,Scout,1", {}, ["Mend", "Cut", "Hide"]),
        ("a.csv", "name,text\nSea,\nFog,a\nLand,\nHut,b", {"headings": "type", "where": {"type": "land"}}, ["Hut"]),
        ("a.csv", "name\nRytíř má meč".encode("cp1250"), {}, ["Rytíř má meč"]),
        ("a.csv", "name\nŻółć łąka".encode("cp1250"), {}, ["Żółć łąka"]),
        ("a.csv", "name\nSøren's café\nCrème".encode("cp1252"), {}, ["Søren's café", "Crème"]),
        ("a.csv", "name\nРыцарь".encode("cp1251"), {"encoding": "windows-1251"}, ["Рыцарь"]),
    ],
)
def test_odd_lists(project, file, content, keys, names):
    rows, problems = read(project, content, file, **keys)
    assert [name for name, _ in rows] == names and not list(problems)


def test_a_column_that_only_a_comment_mentions_is_unused(project):
    project.deck("name,Speed\nA,1", front="<p style=margin:9mm>A{# card.speed #}<!-- card.speed -->", file="cards.csv")
    assert [problem.code for problem in kitgen.check("trial")] == ["unused-column"]


def test_only_takes_commas_and_an_emptied_deck_leaves_the_plan(project):
    decks = {name: {"kind": "deck", "cards": [{"name": name}]} for name in "abc"}
    project.kit(**decks)
    assert [file.path.name for file in kitgen.build("trial", only=["a,b"]).files] == ["a.pdf", "b.pdf", "index.html"]
    project.kit(**decks | {"a": {"kind": "deck", "cards": [{"name": "a", "count": 0}]}})
    kitgen.build("trial")
    assert "a.pdf" not in (project.folder / "output/trial/index.html").read_text("utf-8")
    assert not (project.folder / "output/trial/a.pdf").exists()


def test_a_sheet_can_be_markdown(project):
    project.write(
        "trial/R.md",
        "# Rules\n\nPay *two* :coins: <i>now</i>, <player>.\n\n| a | b |\n|-|-|\n| Fog | 3 |\n\n![](lost.png)",
    )
    project.kit(rules={"kind": "sheet", "template": "R.md"})
    assert project.errors()[0].startswith("R.md:9: error")
    project.write("trial/R.md", (project.folder / "trial/R.md").read_text().rpartition("!")[0])
    assert "Rules Pay two now, <player>. a b Fog 3" in project.build("rules", strict=True).text()
