import pytest
from paper import Pdf
from PIL import Image, ImageChops, ImageFilter

PER_MM = 4


def squares(count):
    return [{"name": f"Q{n}Q", "text": "Miss a turn."} for n in range(count)]


def test_each_square_faces_the_player_on_its_side_and_only_the_board_is_tiled(project):
    project.kit(board={"kind": "board", "squares": squares(16)}, deck={"kind": "deck", "cards": ["Pilot"]})
    full = project.build("board-full", strict=True)
    assert full.size() == pytest.approx((380, 380), abs=0.01)
    assert [full.find(f"Q{n}Q")[0].angle for n in (2, 6, 10, 14)] == [0, 90, 180, 270]
    assert full.find("Q2Q")[0].y > 300
    assert full.find("Q6Q")[0].x < 80
    assert len(project.pdf("deck")) == 1
    assert "How the tiles go together" in project.pdf("board").text()


def test_a_small_grid_is_one_sheet_in_reading_order(project):
    pdf = project.kit(deck={"kind": "board", "layout": "grid", "size": "180x120mm", "squares": squares(6)}).build()
    (x0, y0), (x2, y2), (x3, y3) = (pdf.find(f"Q{n}Q")[0].centre for n in (0, 2, 3))
    assert len(pdf) == 1
    assert (x2 - x0, y2 - y0, x3 - x0, y3 - y0) == pytest.approx((116, 0, 0, 57), abs=0.3)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"squares": squares(3)}, "at least its 4 corners"),
        ({"squares": squares(23), "columns": 7, "rows": 7}, "has 24 squares, and the list has 23"),
        ({"squares": squares(10), "layout": "grid", "columns": 4}, "has 12 squares, and the list has 10"),
        ({"squares": [{"corner": "yes"}, *squares(7)]}, "a ring has 4 corners"),
        ({"squares": squares(200)}, "make the board larger"),
    ],
)
def test_squares_that_do_not_fit_the_shape_are_a_located_error(project, keys, message):
    [error] = project.kit(board={"kind": "board", **keys}).errors()
    assert error.startswith("kit.yaml:4: error:")
    assert message in error


def test_the_tiles_put_back_together_are_the_full_board(bundled, usual_paper):
    """Trim each tile at its top left, and lay it on its neighbours' flaps where their crop marks say."""
    folder = bundled("creative-writer", usual_paper)
    tiles, full = Pdf(folder / "board.pdf"), Pdf(folder / "board-full.pdf")
    whole = full.image(per_mm=PER_MM)
    rebuilt = Image.new("RGB", whole.size, "magenta")
    x = y = height = 0
    seams_x, seams_y = set(), set()
    for page in range(len(tiles) - 1):
        image = tiles.image(page, 20)
        if page and "1, sheet" in tiles.text(page):
            x, y = 0, y + height
        along_top, down_left = image.crop((0, 70, image.width, 71)), image.crop((70, 0, 71, image.height))
        right, bottom = (ImageChops.invert(line).getbbox()[edge] for line, edge in ((along_top, 2), (down_left, 3)))
        width, height = round(right / 20 - 6.45), round(bottom / 20 - 6.45)
        size = (width + 8, height + 8)
        tile = image.crop((127, 127, 127 + size[0] * 20, 127 + size[1] * 20)).reduce(20 // PER_MM)
        rebuilt.paste(tile, (x * PER_MM, y * PER_MM))
        seams_x.add(x), seams_y.add(y)
        x += width
    wrong = ImageChops.difference(*(image.filter(ImageFilter.BoxBlur(2)) for image in (whole, rebuilt))).convert("L")
    assert len(tiles) == 7
    assert wrong.crop((0, 0, whole.width - 4, whole.height - 4)).getextrema()[1] < 60
    for word in ("Score".upper(), "Creative", "Brainwave", "Discards", "Electronic", "Pictures", "Rent Day"):
        for found in full.find(word):
            assert not any(found.x < seam < found.right for seam in seams_x)
            assert not any(found.y < seam < found.bottom for seam in seams_y)
