"""Time a deck with a six-megapixel photograph on each card: python benchmarks/pictures.py [ROUNDS] [--large]."""

import os
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from build import BUILD, PLAIN, seconds, seconds_and_megabytes
from decks import rows, write_cards, write_kit
from PIL import Image

CARDS, SIDE = 108, 2450


def write_photos(folder: Path, count: int) -> list[dict[str, object]]:
    """The cards, each with a picture of its own."""
    chance, cards = Random(3), rows(count)
    noise = Image.frombytes("RGB", (SIDE // 2,) * 2, chance.randbytes(3 * (SIDE // 2) ** 2)).resize((SIDE, SIDE))
    for number, card in enumerate(cards):
        colours = Image.frombytes("RGB", (9, 9), chance.randbytes(243)).resize(noise.size, Image.Resampling.BILINEAR)
        card["emblem"] = f"photo{number}.jpg"
        Image.blend(colours, noise, 0.15).save(folder / f"photo{number}.jpg", quality=90)
    write_cards(folder, cards)
    return cards


def main(work: Path, rounds: int, *, large: bool) -> None:
    kit = write_kit(work / "deck", CARDS)
    cards, found = write_photos(kit, CARDS), []
    for number in range(rounds):
        os.environ["KITGEN_CACHE"] = str(work / f"cache{number}")
        plain = seconds(kit, sys.executable, "-c", PLAIN.replace('plain.pdf")', 'plain.pdf", dpi=450)'))
        cold, memory = seconds_and_megabytes(kit, *BUILD)
        cards[20 + 30 * number % 80]["name"] = f"Edited {number}"
        write_cards(kit, cards)
        found.append((plain, cold / plain, seconds(kit, *BUILD) / plain, memory))
    size = (work / "out/deck/cards.pdf").stat().st_size / sum(path.stat().st_size for path in kit.glob("*.jpg"))
    said = "plain WeasyPrint {:.1f} s; cold {:.2f} of that; one edit {:.2f}; {:.0f} MB"
    print(said.format(*map(median, zip(*found, strict=True))), f"; the PDF is {size:.3f} of the pictures", flush=True)
    if large:
        write_photos(kit, 10 * CARDS)
        print("{:,} cards: {:.1f} s, {:.0f} MB".format(10 * CARDS, *seconds_and_megabytes(kit, *BUILD)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(
            Path(folder),
            next((int(argument) for argument in sys.argv[1:] if argument.isdigit()), 3),
            large="--large" in sys.argv,
        )
