"""Time 200 cards in a ready design, and 2,000: python benchmarks/designs.py [DESIGN] [--large]."""

import os
import sys
import tempfile
from pathlib import Path

from build import BUILD, seconds_and_megabytes
from decks import rows, write_cards

KIT = """components:
  cards: {{kind: deck, cards: cards.csv, design: {}, ignore: emblem, slots: {{top_left: price, flavour: motto}}}}
"""


def main(work: Path, design: str, counts: list[int]) -> None:
    (kit := work / "deck").mkdir()
    (kit / "kit.yaml").write_text(KIT.format(design))
    for count in counts:
        os.environ["KITGEN_CACHE"] = str(work / f"cache{count}")
        write_cards(kit, rows(count))
        print("{:,} cards: {:.1f} s, {:.0f} MB".format(count, *seconds_and_megabytes(kit, *BUILD)), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        name = next((argument for argument in sys.argv[1:] if argument != "--large"), "classic")
        main(Path(folder), name, [200, 2000] if "--large" in sys.argv else [200])
