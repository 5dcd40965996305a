import pytest
from paper import Pdf
from PIL import ImageStat

import kitgen

MEASURED = {"creative-writer": {"cards": "cards", "board": "board-full"}, "left-coast": {"scene-cards": "scene-cards"}}


def ink(pdf):
    """Cyan, magenta and yellow, summed over every page."""
    return sum(765 - sum(ImageStat.Stat(pdf.image(page, 2)).mean) for page in range(len(pdf)))


@pytest.mark.parametrize("kit", MEASURED)
def test_bundled_cards_and_board_take_a_third_of_the_ink_and_keep_every_word(bundled, tmp_path, kit):
    kitgen.build(kit, output=tmp_path, only=list(MEASURED[kit]), ink="low", strict=True)
    for name in MEASURED[kit].values():
        full, low = Pdf(bundled(kit) / f"{name}.pdf"), Pdf(tmp_path / kit / f"{name}.pdf")
        assert ink(low) <= ink(full) / 3, name
        assert sorted(low.text().replace(" ", "")) == sorted(full.text().replace(" ", ""))


@pytest.mark.parametrize(("mode", "word", "is_red"), [("full", "Rich", False), ("low", "Thrifty", True)])
def test_templates_and_styles_can_tell(project, mode, word, is_red):
    front = '<div class="full-bleed"></div><p style="margin: 9mm">{{ "Thrifty" if low_ink else "Rich" }}</p>'
    pdf = project.deck(front=front, css=".low-ink .full-bleed { background: red }").build(ink=mode)
    assert word in pdf.text()
    assert bool(pdf.patch((255, 0, 0))) == is_red
