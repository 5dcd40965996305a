"""The names that a template can rely on: files, macros, and what it is given."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from paper import Pdf

import kitgen


def unresolved(project, names, game=None):
    """Each name is included from a card of its own. Most then fail for want of their data, which does not matter."""
    deck = {"kind": "deck", "front": "front.j2", "cards": [{"name": each} for each in [*names, "no-such.html.j2"]]}
    kit = {"extends": game} if game else {}
    project.write("trial/kit.yaml", json.dumps(kit | {"components": {"probe": deck}}, indent=1))
    project.write("trial/front.j2", '{% include [card.name | string, "absent.j2"] %}{{ refuse(card.name, "found") }}')
    project.write("trial/absent.j2", '{{ refuse(card.name, "ABSENT " ~ card.name) }}')
    return re.findall(r"ABSENT (\S+)", "\n".join(project.errors(only=["probe"])))


def test_every_template_file_is_found_under_kitgen(project, released):
    assert unresolved(project, [f"kitgen/{each}" for each in released.json("template-files.json")]) == [
        "no-such.html.j2"
    ]


@pytest.mark.parametrize("game", [None, "left-coast", "creative-writer"])
def test_every_template_file_is_found_by_its_bare_name(project, released, game):
    paths = [each.rpartition("/") for each in released.json("template-files.json")]
    assert unresolved(project, [name for folder, _, name in paths if folder in ("", game)], game) == ["no-such.html.j2"]


@pytest.mark.parametrize(("game", "log"), [("left-coast", "tiny"), ("creative-writer", "tiny-race")])
def test_every_macro_is_exported_with_its_arguments_in_order(project, released, game, log):
    then = released.json("macros.json")[game]
    lines = [
        # A file that draws a sheet as it is imported needs that sheet's data.
        "{% set data = kit.rules | default({'pages': []}) %}",
    ]
    for file, macros in then.items():
        lines.append(f'{{% import "kitgen/{file}" as file with context %}}')
        lines += [f"{file} {name} {{{{ file['{name}'].arguments | join(' ') }}}};" for name in macros]
    campaign = released.copy(f"logs/{log}", log)
    project.write(f"{log}/templates/{'web' if game == 'left-coast' else 'report'}-index.html.j2", "\n".join(lines))
    kitgen.write_up(campaign, formats=["html"])
    said = [each.split() for each in Path("output", log, "index.html").read_text("utf-8").split(";")[:-1]]
    now = {(file, name): arguments for file, name, *arguments in said}
    kept = {
        file: {name: now[file, name][: len(each)] for name, each in macros.items()} for file, macros in then.items()
    }
    assert kept == then


@pytest.mark.parametrize(("game", "log"), [("left-coast", "tiny"), ("creative-writer", "tiny-race")])
def test_a_write_ups_templates_are_given_the_same_values(project, released, game, log):
    """The snapshot holds, for each template, the file that it makes and what each expression printed there."""
    probes = released.json("given.json")[game]
    campaign = released.copy(f"logs/{log}", log)
    for name, probe in probes.items():
        project.write(f"{log}/templates/{name}", "\n".join(f"<p>«{{{{ {each} }}}}»</p>" for each in probe["values"]))
    kitgen.write_up(campaign)
    for name, probe in probes.items():
        path = Path("output", log, probe["file"])
        text = Pdf(path).text() if path.suffix == ".pdf" else unescape(path.read_text("utf-8"))
        now = [each.strip() for each in re.findall(r"«(.*?)»", text, re.DOTALL)]
        assert dict(zip(probe["values"], now, strict=False)) == probe["values"], name


@pytest.fixture(scope="module")
def probe(released, tmp_path_factory):
    output = tmp_path_factory.mktemp("probe")
    kitgen.build(released.folder / "kits/probe", output=output)
    return output / "probe"


GIVEN = {
    "cards": "name=Ace power=007 sum=5 dear=True rare=no blank=() absent=none types=Boat,Place shape=rectangle "
    "size=63.5x88.9 low_ink=False markup=Bold back=Ace",
    "tokens": "Disc=round,40 Slab=rectangle,50 Pawn=standee,40 types=Coin",
    "board-full": "Quay=1,True Sea=2,False Sea=3,True Sea=8,False types=Land,Water middle=Probe,70",
    "box": "front=3,1/1 back=3,1/1",
    "sheet": "motto=Fair paper=210x297 title=Probe name=probe about=Reads coin=doubloon row=Buoy count=3 "
    "signed=+1,+0,−1 colour=#204060,#ff0000 mix=#ffffff lightness=0,1 keyword=anchor,True motif_for=star known=() "
    "icon_path=M picture=True pictures=24 found=Cargo price=3",
}


@pytest.mark.parametrize("component", GIVEN)
def test_a_kits_templates_are_given_the_same_values(probe, component):
    assert set(GIVEN[component].split()) - set(Pdf(probe / f"{component}.pdf").text().split()) == set()


@pytest.mark.parametrize(
    ("component", "words"),
    [
        ("reference", "two play turn draw discard twenty dry trade load timber salt storm port sail"),
        ("plain-cards", "kraken hazard ship gulp"),
        ("plain-tokens", "gold 5"),
        ("plain-board-full", "start again reef cove home"),
        ("plain-box", "probe"),
    ],
)
def test_the_built_in_layouts_show_the_same_fields(probe, component, words):
    text = Pdf(probe / f"{component}.pdf").text().casefold()
    assert [each for each in words.split() if each not in text] == []


def test_marked_boxes_become_form_fields(probe):
    with Pdf(probe / "sheet.pdf").objects() as pdf:
        fields = {str(field.T): str(field.FT) for field in pdf.Root.AcroForm.Fields}
    assert fields == {"captain": "/Tx", "paid": "/Btn", "crew": "/Btn"}


def test_styles_are_given_the_size_the_bleed_and_low_ink(project, released):
    kitgen.build(released.folder / "kits/probe", only=["cards"], bleed=3, ink="low")
    pdf = project.pdf("cards", "probe")
    assert {"low_ink=True", "root=low-ink"} <= set(pdf.text().split())
    trim, bleed = pdf.patch((0, 255, 0), 1), pdf.patch((255, 0, 0), 1)
    assert (trim[2] - trim[0], trim[3] - trim[1], bleed[2] - bleed[0]) == pytest.approx((63.5, 88.9, 3), abs=0.6)


def test_the_manifest_keeps_its_keys_and_values(probe, released):
    assert not released.lost(released.json("manifest.json"), json.loads((probe / "manifest.json").read_bytes()))
