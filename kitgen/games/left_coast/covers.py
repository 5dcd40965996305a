"""A picture for each session's cover, unlike any before it in the campaign."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

# A motif, and the ground that it stands on.
Setting = tuple[str, str]
# These suit any session of the game.
ANY_SESSION: Sequence[Setting] = (
    ("flying-saucer", "starfield"),
    ("pen-nib", "sunburst"),
    ("book-open-text", "rings"),
    ("sun-horizon", "waves"),
)
PLAIN_GROUNDS = ("sunburst", "rings", "stripes", "halftone", "starfield", "spotlight")
INKS = ("--dusk", "--orange", "--sea", "--red")


@dataclass(frozen=True)
class Cover:
    """What a cover shows. `ink` is the name of a CSS custom property."""

    motif: str
    ground: str
    ink: str


def covers_for(settings: Sequence[Sequence[Setting]]) -> list[Cover]:
    """Choose each session's cover from the settings of its scenes. A later session changes no earlier cover."""
    covers: list[Cover] = []
    uses: Counter[object] = Counter()
    for number, own in enumerate(settings, 1):
        motif, ground = min([*own, *ANY_SESSION], key=lambda pair: uses[pair[0]])
        inks = [INKS[(number + step) % len(INKS)] for step in range(len(INKS))]
        choices = (Cover(motif, ground_name, ink) for ground_name, ink in product((ground, *PLAIN_GROUNDS), inks))
        cover = min(choices, key=lambda choice: (uses[choice], uses[motif, choice.ground], uses[motif, choice.ink]))
        uses.update((cover, motif, (motif, cover.ground), (motif, cover.ink)))
        covers.append(cover)
    return covers
