"""The names that a template can rely on: what it is given."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from paper import Pdf

import kitgen


@pytest.mark.parametrize(("game", "log"), [("left-coast", "tiny"), ("creative-writer", "tiny-race")])
def test_a_write_ups_templates_are_given_the_same_values(project, released, game, log):
    """The snapshot holds, for each template, the file that it makes and what each expression printed there."""
    probes = released.json("given.json")[game]
    probes.pop("filled-chart.html.j2", None)
    campaign = released.copy(f"logs/{log}", log)
    for name, probe in probes.items():
        project.write(
            f"{log}/templates/{name}", "\n".join(f"<p>«{{{{ {expression} }}}}»</p>" for expression in probe["values"])
        )
    kitgen.write_up(campaign)
    for name, probe in probes.items():
        path = Path("output", log, probe["file"])
        text = Pdf(path).text() if path.suffix == ".pdf" else unescape(path.read_text("utf-8"))
        now = [value.strip() for value in re.findall(r"«(.*?)»", text, re.DOTALL)]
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
    assert [word for word in words.split() if word not in text] == []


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
