"""Draw docs/pictures/output.jpg from kitgen's real output, laid out as if on a table."""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

import kitgen
from kitgen.render.press.raster import page_image
from scripts.draw_designs_picture import draw_cards
from scripts.draw_guide_pictures import follow

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "output.jpg"
SIZE = (1680, 800)
# Drawn this much larger and then reduced, so that turned edges are smooth.
SCALE = 2
TABLE = "#3a5563"
HAND = ("playing-card", "text", "full-art", "battle", "classic")


def lay(table: Image.Image, piece: Image.Image, centre: tuple[int, int], height: int, turn: float, radius: int) -> None:
    """Put a piece down with a shadow, turned anticlockwise by `turn` degrees."""
    size = (round(piece.width * height * SCALE / piece.height), height * SCALE)
    piece, outline = piece.convert("RGB").resize(size, Image.Resampling.LANCZOS), Image.new("L", size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius * SCALE, fill=255)
    piece, outline = (image.rotate(turn, Image.Resampling.BICUBIC, expand=True) for image in (piece, outline))
    left, top = (middle * SCALE - side // 2 for middle, side in zip(centre, piece.size, strict=True))
    shadow = Image.new("L", table.size)
    shadow.paste(140, (left, top + 5 * SCALE), outline)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(8 * SCALE)))
    table.paste(piece, (left, top), outline)


def draw(folder: Path) -> Image.Image:
    output = follow("whole-game", folder)
    kitgen.write_up("fog-index", formats=["pdf"], output=output, jobs=2)
    kitgen.write_up("drowned-bell", formats=["pdf"], output=output, jobs=2)
    cards = draw_cards(folder, dpi=220)

    def page(file: str, number: int) -> Image.Image:
        return page_image((output / file).read_bytes(), number - 1, 2000)

    table = Image.new("RGB", (SIZE[0] * SCALE, SIZE[1] * SCALE), TABLE)
    lay(table, page("salt-and-fog/island-full.pdf", 1), (285, 275), 460, 3, 4)
    lay(table, page("salt-and-fog/rules.pdf", 3), (680, 265), 460, -3, 1)
    lay(table, page("fog-index/chart.pdf", 1), (1490, 265), 460, -4, 1)
    lay(table, page("drowned-bell/book.pdf", 1), (1035, 240), 430, 4, 1)
    lay(table, page("drowned-bell/session-01.pdf", 1), (1165, 600), 380, -2, 1)
    lay(table, page("fog-index/session-01.pdf", 2), (1500, 570), 410, 3, 1)
    for place, design in enumerate(HAND, -2):
        front, _back = cards[design]
        lay(table, front, (478 + 176 * place, 612 + 7 * place**2), 268, -4 * place, 9)
    return table.reduce(SCALE)


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        picture = draw(Path(work))
    PICTURE.parent.mkdir(exist_ok=True)
    picture.save(PICTURE, quality=75, subsampling=0, optimize=True, progressive=True)
    print(f"Wrote {PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
