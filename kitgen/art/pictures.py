"""A picture: a ground, a main motif and a small supporting one. The same arguments give the same picture."""

from dataclasses import dataclass
from random import Random

from kitgen.art import portraits
from kitgen.art.canvas import Canvas
from kitgen.art.grounds import GROUNDS
from kitgen.art.icons import GRID, layers
from kitgen.art.inks import Inks
from kitgen.art.weather import WEATHERS
from kitgen.reading.problems import suggestion

ABSTRACT_GROUNDS = ("sunburst", "halftone", "stripes", "rings", "horizon", "starfield", "dunes")


@dataclass(frozen=True)
class Composition:
    """With a `look`, a portrait takes the middle and the motif becomes its prop.

    `drop` and `shift` move the middle down and right, by a share of the height and width, to clear a title.
    """

    motif: str = ""
    second: str = ""
    ground: str = ""
    seed: str = ""
    look: str | None = None
    drop: float = 0
    shift: float = 0
    weather: str = ""
    scale: float = 1


def compose(wanted: Composition, inks: Inks, width: float, height: float) -> str:
    """An SVG document, sized in millimetres."""
    chance = Random(f"{wanted.seed}/{wanted.motif}")
    ground = wanted.ground or chance.choice(ABSTRACT_GROUNDS)
    if ground not in GROUNDS:
        raise ValueError(f'unknown ground "{ground}"{suggestion(ground, GROUNDS)}')
    if min(width, height) <= 0 or not 1 / 12 <= width / height <= 12:
        raise ValueError("a picture needs a width and a height, neither more than 12 times the other")
    size = f'width="{width:.2f}mm" height="{height:.2f}mm"'
    width, height = (100 * side / min(width, height) for side in (width, height))
    side = chance.choice((-1, 1)) if wanted.look is None and not wanted.shift else 1
    second = wanted.second if wanted.look is None else wanted.motif
    reach = min(width * (0.5 - abs(wanted.shift)) - 17, 60) if second else 0
    middle = width * (0.5 + wanted.shift)
    x, y = middle - side * reach * (0.18 if wanted.look is None else 0.4), height * (0.5 + wanted.drop) + 1
    canvas = Canvas(width, height, inks, chance, (x, y), bool(wanted.motif) or wanted.look is not None)
    GROUNDS[ground](canvas)
    if wanted.weather:
        if wanted.weather not in WEATHERS:
            raise ValueError(f'unknown weather "{wanted.weather}"{suggestion(wanted.weather, WEATHERS)}')
        WEATHERS[wanted.weather](canvas)
    if wanted.look is not None:
        place = f"translate({x - 50:.1f} {height - 98:.1f}) scale({98 / portraits.SIDE:.4f})"
        canvas.shapes.append(f'<g transform="{place}">{portraits.bust(wanted.seed, wanted.look, inks)}</g>')
    elif wanted.motif:
        canvas.shapes.append(
            figure(
                wanted.motif,
                x,
                y + 29 * (1 - wanted.scale),
                80 * wanted.scale,
                chance.uniform(-5, 5),
                inks,
                inks.accent,
            )
        )
    if second:
        across, lower, large = (0.92, 25, 35) if wanted.look is None else (0.8, 17, 48)
        tilt = side * chance.uniform(4, 12)
        canvas.shapes.append(
            figure(second, middle + side * reach * across, y + lower, large * wanted.scale, tilt, inks, inks.tint(0.55))
        )
    shape = f'viewBox="0 0 {width:.2f} {height:.2f}" preserveAspectRatio="xMidYMid slice"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {shape}>{"".join(canvas.shapes)}</svg>'


def figure(name: str, x: float, y: float, size: float, tilt: float, inks: Inks, shading: str) -> str:
    """An icon as a paper cut-out with a shadow, its colour printed a little off register."""
    icon = layers(name)
    cut_out = "".join(f'<path d="{contour}"/>' for contour in icon.silhouette)
    edge = f'stroke-width="{900 / size:.1f}" stroke-linejoin="round"'
    fall, dark = 520 / size, f'fill="{inks.dark}" stroke="{inks.dark}"'
    shadow = f'<path transform="translate({fall:.1f} {fall:.1f})" d="{icon.outline}" {dark} {edge}/>'
    return (
        f'<g transform="translate({x:.1f} {y:.1f}) rotate({tilt:.1f}) scale({size / GRID:.4f}) translate(-128 -128)">'
        f"{shadow if inks.strength == 1 else ''}"
        f'<g fill="{inks.light}" stroke="{inks.light}" {edge}>{cut_out}</g>'
        + (f'<path transform="translate(5 5)" d="{icon.shading}" fill="{shading}"/>' if icon.shading else "")
        + f'<path d="{icon.outline}" fill="{inks.dark}"/></g>'
    )
