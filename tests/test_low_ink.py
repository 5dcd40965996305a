import pytest
import yaml
from paper import Pdf
from PIL import ImageStat

import kitgen
from kitgen.base.bundled import CONTENT


def ink(pdf):
    """Cyan, magenta and yellow, summed over every page."""
    return sum(765 - sum(ImageStat.Stat(pdf.image(page, 2)).mean) for page in range(len(pdf)))


def assert_thrifty(full, low):
    assert ink(low) <= ink(full) / 3
    assert sorted(low.text().replace(" ", "")) == sorted(full.text().replace(" ", ""))


@pytest.mark.parametrize(
    ("kit", "component", "file"),
    [
        ("creative-writer", "board", "board-full"),
        pytest.param("creative-writer", "cards", "cards", marks=pytest.mark.slow),
        ("left-coast", "scene-cards", "scene-cards"),
    ],
)
def test_the_bundled_board_and_cards_take_a_third_of_the_ink(bundled, project, kit, component, file):
    kitgen.build(kit, only=[component], ink="low", paper="letter", strict=True)
    assert_thrifty(Pdf(bundled(kit) / f"{file}.pdf"), project.pdf(file, kit))


def test_a_card_of_each_type_takes_a_third_of_the_ink(project):
    cards = yaml.load((CONTENT / "creative-writer/cards.yaml").read_bytes(), yaml.CSafeLoader)
    names = {card["type"]: card["name"] for card in cards}.values()

    def picked(mode):
        kitgen.build("creative-writer", only=["cards"], cards=names, ink=mode, strict=True)
        return project.pdf("cards-picked", "creative-writer")

    assert_thrifty(picked("full"), picked("low"))


@pytest.mark.parametrize(("mode", "word", "is_red"), [("full", "Rich", False), ("low", "Thrifty", True)])
def test_templates_and_styles_can_tell(project, mode, word, is_red):
    front = '<div class="full-bleed"></div><p style="margin: 9mm">{{ "Thrifty" if low_ink else "Rich" }}</p>'
    pdf = project.deck(front=front, css=".low-ink .full-bleed { background: red }").build(ink=mode)
    assert word in pdf.text()
    assert bool(pdf.patch((255, 0, 0))) == is_red
