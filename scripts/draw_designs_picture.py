"""Draw docs/pictures/designs.jpg: one card in each ready design, over its back."""

import json
import tempfile
from pathlib import Path

from PIL import Image

import kitgen
from kitgen.kit.designs.palette import SERIES

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "designs.jpg"
DPI, GAP = 110, 14
CARDS = {
    "classic": {"name": "Harbour Pilot", "type": "Crew", "cost": 3, "text": "Move **one** ship, then gain 2 :coins:."},
    "battle": {"name": "Bone Pirate", "type": "Raider", "cost": 4, "attack": 5, "health": 2, "text": "Strikes first."},
    "full-art": {"name": "The Lighthouse", "type": "Place", "cost": 2, "text": "Ships near it ignore the Fog."},
    "text": {"type": "Question", "text": "What did the captain find in the ship's biscuit?"},
    "playing-card": {"rank": 7, "suit": "Hearts"},
    "landscape": {"name": "Smuggler's Anchor", "type": "Gear", "cost": 1, "text": "Your ship stays where it is."},
    "reference": {
        "name": "Call the Tide",
        "art": "big-wave",
        "type": "Sea magic",
        "stats": {"Range": "1 mile", "Lasts": "6 hours"},
        "text": "The water rises by a fathom, or falls by one, as you choose.\nA ship that is left aground cannot "
        "move until the spell ends. One that is lifted over a reef takes no harm from it.\n**At higher levels:** "
        "one more fathom for each level, and a fog comes in with the water.",
    },
    "prototype": {"name": "Powder Keg", "type": "Gear", "cost": 2, "attack": 4, "text": "Sink a ship."},
}


def draw_cards(folder: Path, dpi: int) -> dict[str, list[Image.Image]]:
    """A front and a back in each design, by its name."""
    decks = {
        name: {"kind": "deck", "design": name, "cards": [card], "colours": SERIES[1 if "rank" in card else index]}
        for index, (name, card) in enumerate(CARDS.items())
    }
    (folder / "kit.yaml").write_text(json.dumps({"title": "Salt and Storm", "components": decks}))
    out = kitgen.export(folder, "png", dpi=dpi, output=folder / "out", strict=True).files[0].path
    pairs = {name: sorted((out / name).glob("*.png"), key=lambda path: "back" in path.name) for name in CARDS}
    return {name: [Image.open(path).convert("RGB") for path in pair] for name, pair in pairs.items()}


def draw(folder: Path) -> Image.Image:
    faces = list(draw_cards(folder, DPI).values())
    tallest, left = max(front.height for front, _ in faces), GAP
    table = Image.new("RGB", (sum(front.width + GAP for front, _ in faces) + GAP, 2 * tallest + 3 * GAP), "#d9d3c5")
    for pair in faces:
        for row, face in enumerate(pair):
            table.paste(face, (left, GAP + row * (tallest + GAP) + (tallest - face.height) // 2))
        left += pair[0].width + GAP
    return table


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        draw(Path(work)).save(PICTURE, quality=80, optimize=True, progressive=True)
