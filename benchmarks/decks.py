"""The benchmark's deck: distinct poker cards, each with a frame, an SVG emblem and 25 to 40 words of rules."""

import cmath
import csv
import shutil
from pathlib import Path
from random import Random

WORDS = (
    "move your barge one lock then take a crate from any wharf if the tide is high each rival pays two coins "
    "or gives up cargo until next round unless they hold the harbour"
)
NAMES = ("Barge", "Wharf", "Lock", "Tug", "Crane", "Pilot", "Ferry", "Buoy")
COLOURS = ("#8c2f39", "#25608c", "#2d7048", "#8a6410", "#5b3f86")
EMBLEMS = 10
IN_A_DESIGN = """
title: Benchmark
components:
  cards:
    kind: deck
    cards: cards.csv
    design: {design}
    slots: {{top_left: price, flavour: motto}}
    ignore: emblem
"""


def emblem(teeth: int) -> str:
    points = (cmath.rect(45 - 20 * (step % 2), cmath.pi * step / teeth) for step in range(2 * teeth))
    outline = " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" stroke="#111" stroke-width="2">'
        f'<polygon fill="{COLOURS[teeth % 5]}" points="{outline}"/><circle r="11" fill="white"/></svg>'
    )


def rows(count: int, seed: int = 0) -> list[dict[str, object]]:
    chance = Random(seed)

    def sentence(least: int, most: int) -> str:
        return f"{' '.join(chance.choices(WORDS.split(), k=chance.randint(least, most))).capitalize()}."

    return [
        {
            "name": f"{' '.join(chance.sample(NAMES, 2))} {number + 1}",
            "suit": f"Cargo - {chance.choice(NAMES)}",
            "price": chance.randrange(10),
            "effect": sentence(25, 40),
            "motto": sentence(4, 6),
            "colour": chance.choice(COLOURS),
            "emblem": f"emblem{chance.randrange(EMBLEMS)}.svg",
        }
        for number in range(count)
    ]


def write_cards(folder: Path, cards: list[dict[str, object]]) -> None:
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, cards[0])
        table.writeheader()
        table.writerows(cards)


def write_kit(folder: Path, count: int, design: str = "") -> Path:
    """With a `design`, the deck is set in that, with composed pictures in place of its emblems."""
    shutil.copytree(Path(__file__).with_name("deck"), folder)
    if design:
        (folder / "kit.yaml").write_text(IN_A_DESIGN.format(design=design), encoding="utf-8")
    for number in range(EMBLEMS):
        (folder / f"emblem{number}.svg").write_text(emblem(number + 3), encoding="utf-8")
    write_cards(folder, rows(count))
    return folder
