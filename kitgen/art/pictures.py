"""A picture: a ground, a main motif and a small supporting one. The same arguments give the same picture."""

from random import Random

from kitgen.art.canvas import Canvas
from kitgen.art.grounds import GROUNDS
from kitgen.art.icons import GRID, layers
from kitgen.art.inks import Inks
from kitgen.reading.problems import suggestion

ABSTRACT_GROUNDS = ("sunburst", "halftone", "stripes", "rings", "horizon", "starfield", "dunes")


def compose(
    motif: str, second: str, ground: str, inks: Inks, width: float, height: float, seed: str, drop: float = 0
) -> str:
    """An SVG document of that size in millimetres. `drop` moves the motif down by a share of the height, to clear a title."""
    chance = Random(f"{seed}/{motif}")
    ground = ground or chance.choice(ABSTRACT_GROUNDS)
    if ground not in GROUNDS:
        raise ValueError(f'unknown ground "{ground}"{suggestion(ground, GROUNDS)}')
    if min(width, height) <= 0 or not 1 / 12 <= width / height <= 12:
        raise ValueError("a picture needs a width and a height, neither more than 12 times the other")
    size = f'width="{width:.2f}mm" height="{height:.2f}mm"'
    width, height = (100 * side / min(width, height) for side in (width, height))
    side = chance.choice((-1, 1))
    reach = min(width / 2 - 17, 60) if second else 0
    x, y = width / 2 - side * reach * 0.18, height * (0.5 + drop) + 1
    canvas = Canvas(width, height, inks, chance, (x, y), bool(motif))
    GROUNDS[ground](canvas)
    if motif:
        canvas.shapes.append(figure(motif, x, y, 80, chance.uniform(-5, 5), inks, inks.accent))
    if second:
        at = width / 2 + side * reach * 0.92
        canvas.shapes.append(figure(second, at, y + 25, 35, side * chance.uniform(4, 12), inks, inks.tint(0.55)))
    return document(width, height, "".join(canvas.shapes), size)


def document(width: float, height: float, body: str, size: str = "") -> str:
    shape = f'viewBox="0 0 {width:.2f} {height:.2f}" preserveAspectRatio="xMidYMid slice"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {shape}>{body}</svg>'


def figure(name: str, x: float, y: float, size: float, tilt: float, inks: Inks, shading: str) -> str:
    """An icon as a paper cut-out with a shadow, its colour printed a little off register."""
    icon = layers(name)
    cut_out = "".join(f'<path d="{contour}"/>' for contour in icon.silhouette)
    edge = f'stroke-width="{900 / size:.1f}" stroke-linejoin="round"'
    fall = 520 / size
    return (
        f'<g transform="translate({x:.1f} {y:.1f}) rotate({tilt:.1f}) scale({size / GRID:.4f}) translate(-128 -128)">'
        f'<path transform="translate({fall:.1f} {fall:.1f})" d="{icon.outline}" fill="{inks.dark}" '
        f'stroke="{inks.dark}" {edge}/>'
        f'<g fill="{inks.light}" stroke="{inks.light}" {edge}>{cut_out}</g>'
        + (f'<path transform="translate(5 5)" d="{icon.shading}" fill="{shading}"/>' if icon.shading else "")
        + f'<path d="{icon.outline}" fill="{inks.dark}"/></g>'
    )
