"""Kits, print records and printer offsets that the release wrote or read."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from paper import Pdf

import kitgen


def missing(text, *expected):
    return [card for card in expected if card.casefold() not in text.casefold()]


@pytest.mark.parametrize(
    ("kit", "cards", "words"),
    [
        ("starter", 9, ["Lighthouse", "Somebody has to stay up.", "Full Moon", "Starter"]),
        ("from-csv", 3, ["Ferry", "007", "Carry two sheep.", "Toll Bridge"]),
    ],
)
def test_a_new_kit_builds_without_a_warning(project, released, kit, cards, words):
    kitgen.build(released.copy(f"kits/{kit}", kit), strict=True, printed=True)
    pdf = project.pdf("cards", kit)
    assert len(pdf) == 2
    assert not missing(pdf.text(), *words)
    assert sum(card["count"] for card in record(kit)) == cards


@pytest.mark.parametrize(
    ("kit", "components"),
    [
        ("left-coast-copy", "reference setting-chart author-sheet npc-cards weird-sheet next-scenes money-worksheet"),
        ("left-coast-copy", "slips session-notes notation-crib"),
        ("creative-writer-copy", "rules"),
        ("creative-writer-copy", "board mats money publisher-markers pieces"),
    ],
)
def test_the_templates_of_a_copy_of_a_bundled_kit_run_to_their_ends(project, released, kit, components):
    """A refusal on the last line shows that a template got that far, and saves laying out dozens of pages."""
    folder = released.copy(f"kits/{kit}", kit)
    listed = yaml.safe_load((folder / "kit.yaml").read_bytes())["components"]
    names = {value for key in components.split() for value in listed[key].values() if str(value).endswith(".j2")}
    for name in names:
        with (folder / "templates" / name).open("a") as file:
            file.write(f'{{{{ refuse("", "END OF {name}") }}}}')
    with pytest.raises(kitgen.InputError) as refused:
        kitgen.build(kit, only=components.split())
    errors = [problem.message for problem in refused.value.problems if problem.severity == "error"]
    assert {error.rpartition("END OF ")[2] for error in errors} == names


@pytest.mark.parametrize(
    ("kit", "template", "words"),
    [
        ("left-coast-copy", "scene-card", {"scene-cards": "Money", "quick-reference": "Story", "tokens": "Story"}),
        ("creative-writer-copy", "card-back", {"cards": "Submarine", "aids": "Getting paid", "box": "Writer"}),
    ],
)
def test_a_copy_of_a_bundled_kit_prints_from_its_own_templates(project, released, kit, template, words):
    with (released.copy(f"kits/{kit}", kit) / "templates" / f"{template}.html.j2").open("a") as file:
        file.write(
            '<p style="position: absolute; left: 20mm; top: 4mm; margin: 0; color: #000; background: #fff">OWNCOPY</p>'
        )
    kitgen.build(kit, only=list(words), cache=False)
    texts = {name: project.pdf(name, kit).text() for name in words}
    assert not [name for name, word in words.items() if missing(texts[name], word)]
    assert "OWNCOPY" in "".join(texts.values())


def test_a_copy_of_left_coast_still_makes_a_blank_chart(project, released):
    kit = released.copy("kits/left-coast-copy", "own")
    with (kit / "templates/setting-chart.html.j2").open("a") as file:
        file.write("<p>OWNCOPY</p>")
    [chart] = kitgen.chart(authors=1, names=["Vern Dace"], title="Pink Light", kit=kit).files
    assert not missing(Pdf(chart.path).text(), "Vern Dace", "Pink Light", "OWNCOPY")


def test_a_copy_of_creative_writer_still_reports_a_playtest(project, released):
    kit = released.copy("kits/creative-writer-copy", "own")
    # The copy's card list is cut too short to play with.
    (kit / "kit.yaml").write_text("extends: creative-writer")
    (kit / "cards.yaml").unlink()
    with (kit / "templates/playtest.html.j2").open("a") as file:
        file.write("<p>OWNCOPY</p>")
    result = kitgen.playtest(kit, players=2, games=2)
    assert "OWNCOPY" in Pdf(next(file.path for file in result.files if file.path.suffix == ".pdf")).text()
    assert not released.lost(released.json("shapes.json")["playtest"], released.shape(result.data))
    assert isinstance(result.data["flags"], list)


def test_an_expansion_adds_changes_and_removes_the_cards_of_a_stored_kit(project, released):
    released.copy("kits/starter", "starter")
    rows = "[{name: Kraken, type: Weather}, {name: Fog, count: 1}, {name: Full Moon, count: 0}]"
    project.write("more/kit.yaml", f"extends: ../starter\ncomponents: {{cards: {{add: {rows}}}}}")
    kitgen.build("more", printed=True)
    assert {card["name"]: card["count"] for card in record("more")} == {"Lighthouse": 3, "Fog": 1, "Kraken": 1}


def record(kit):
    return json.loads(Path(kit, "printed.json").read_bytes())["components"]["cards"]


@pytest.fixture
def printed(project, released):
    released.copy("printed.json", "output/starter/printed.json")
    return released.copy("kits/starter", "starter")


def test_the_print_record_says_that_nothing_has_changed(project, printed):
    result = project.run("build", printed, "--changed", "--jobs", 1)
    assert result.exit_code == 0
    assert not list(Path("output").rglob("*.pdf"))
    assert not [name for name in ("Lighthouse", "Fog", "Full Moon") if name in result.output]


def test_the_print_record_lists_only_the_card_that_was_edited(project, released, printed):
    cards = printed / "cards.yaml"
    cards.write_bytes(cards.read_bytes().replace(b"sail again", b"drop anchor"))
    result = project.run("build", printed, "--changed", "--jobs", 1)
    for text in (result.output, project.pdf("cards-changed", "starter").text()):
        assert [name for name in ("Lighthouse", "Fog", "Full Moon") if name in text] == ["Full Moon"]
    assert project.pdf("cards-changed", "starter").text().count("drop anchor") == 2
    assert record("output/starter") == released.json("printed.json")["components"]["cards"]
    assert not (printed / "printed.json").exists()


def test_the_next_print_moves_the_record_beside_the_kit_with_all_that_it_held(project, released, printed):
    kit = printed / "kit.yaml"
    kit.write_text(f"{kit.read_text().rstrip()}\n  more: {{kind: deck, cards: [Kraken]}}\n")
    assert project.run("build", printed, "--only", "more", "--printed").exit_code == 0
    assert not Path("output/starter/printed.json").exists()
    assert not released.lost(released.json("printed.json")["components"]["cards"], record("starter"))
    shutil.rmtree("output")
    result = project.run("build", printed, "--changed")
    assert result.stdout.splitlines() == ["Nothing in cards has changed.", "Nothing in more has changed."]


def test_a_record_in_the_kits_own_folder_is_kept_when_that_is_the_output(project, released, printed):
    released.copy("printed.json", "starter/printed.json")
    assert "Nothing in cards" in project.run("build", printed, "-o", ".", "--changed", "--printed").stdout
    assert all(card["pixels"] for card in record("starter"))


@pytest.mark.parametrize(
    ("size", "flip", "offset"),
    [("poker", "long", (1.5, -2)), ("poker", "short", (-3, 1)), ("250x150mm", "long", (2.5, 3))],
    ids=["portrait, long edge", "portrait, short edge", "landscape, long edge"],
)
def test_saved_offsets_move_the_backs_and_only_the_backs(project, released, size, flip, offset):
    face = '<p style="margin: 10mm">{}</p>'
    project.deck(front=face.format("FRONT {{ card.name }}"), back=face.format("BACK"), size=size)

    def corners():
        shutil.rmtree("output", ignore_errors=True)
        assert project.run("build", "trial", "--flip", flip, "--jobs", 1).exit_code == 0
        [front], [back] = project.pdf().find("FRONT", 0), project.pdf().find("BACK", 1)
        return front.x, front.y, back.x, back.y

    before = corners()
    released.copy("printer.json", "settings/printer.json")
    assert [now - then for then, now in zip(before, corners(), strict=True)] == pytest.approx([0, 0, *offset], abs=0.02)


def test_saving_another_offset_keeps_the_stored_ones(project, released):
    saved = released.copy("printer.json", "settings/printer.json")
    assert project.run("calibrate", "--back-offset", "1,1", "--flip", "short", "--landscape", "--save").exit_code == 0
    now = json.loads(saved.read_bytes())
    assert now != released.json("printer.json")
    assert not released.lost(released.json("printer.json"), now)
