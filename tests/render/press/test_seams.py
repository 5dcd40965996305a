import pytest
from PIL import ImageChops

from kitgen.base.geometry.sizes import Size
from kitgen.render.press.seams import tiling
from kitgen.render.press.slots import MARGIN, Slot

PER_MM = 10


def first_tile(tiles):
    """How wide and tall the first tile is, by the crop marks above it and beside it."""
    image, edge = ImageChops.invert(tiles.image(0, PER_MM)), round((MARGIN - 2.5) * PER_MM)
    above, beside = image.crop((0, edge, image.width, edge + 1)), image.crop((edge, 0, edge + 1, image.height))
    return above.getbbox()[2] / PER_MM - MARGIN, beside.getbbox()[3] / PER_MM - MARGIN


@pytest.mark.parametrize(("count", "title"), [(10, "Zed Zoo"), (16, "Zigzag"), (40, "Zed Zebra Zips Zanzibar Zoo")])
def test_no_seam_crosses_the_default_boards_title(project, count, title):
    squares = "".join(f"\n    - {{name: Harbour {n}, text: Miss a turn and pay two coins.}}" for n in range(count))
    project.write("trial/kit.yaml", f"title: {title}\ncomponents:\n  board:\n    kind: board\n    squares:{squares}")
    for paper in ("a4", "letter"):
        tiles, full = project.build("board", paper=paper, strict=True, cache=True), project.pdf("board-full")
        across, down = first_tile(tiles)
        assert len(tiles) == 4 + 1
        for found in map(full.find, title.split()):
            assert found
            assert not any(word.x < across < word.right or word.y < down < word.bottom for word in found)


def test_a_seam_cuts_several_small_lines_rather_than_a_title():
    title = Slot(10, 10, Size(140, 15))
    small = [Slot(150, top, Size(140, 4)) for top in (40, 50, 60)]
    assert 150 < tiling(Size(300, 270), Size(210, 297), [title, *small]).across[1] < 290
