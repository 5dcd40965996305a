"""A picture: a ground, a main motif and a small supporting one. The same arguments give the same picture."""

from dataclasses import dataclass, replace
from random import Random

from kitgen.base.geometry.rectangles import Point
from kitgen.render.art import emblems, game_icons, patterns, portraits
from kitgen.render.art.canvas import Canvas
from kitgen.render.art.grounds import GROUNDS
from kitgen.render.art.icons import GRID, game_icon_called, layers
from kitgen.render.art.inks import Inks
from kitgen.render.art.subjects import PATTERN, ground_for
from kitgen.render.art.weather import WEATHERS

ABSTRACT_GROUNDS = ("sunburst", "halftone", "stripes", "rings", "horizon", "starfield", "dunes")
# In millimetres. In a larger picture, a pattern's seal stays as it is in one of this size.
LARGEST_SEAL = 30


@dataclass(frozen=True)
class Composition:
    """What a picture shows. With a `look`, a portrait takes the middle and the motif becomes its prop.

    The motif `PATTERN` gives a quiet pattern, with the initial of the `seed`.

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
    """Draw a picture as an SVG document, sized in millimetres."""
    if kind := emblems.kind_in(wanted.look or ""):
        icon = emblems.icon_for(kind)
        wanted = replace(wanted, motif=icon, second="", look=None, scale=0.86, drop=wanted.drop - 0.05)
    # Every step takes its random numbers from here, so reordering the steps changes every picture.
    chance = Random(f"{wanted.seed}/{wanted.motif}")
    ground = wanted.ground or ground_for(game_icon_called(wanted.motif)) or chance.choice(ABSTRACT_GROUNDS)
    if min(width, height) <= 0 or not 1 / 12 <= width / height <= 12:
        raise ValueError("a picture needs a width and a height, neither more than 12 times the other")
    size = f'width="{width:.2f}mm" height="{height:.2f}mm"'
    shorter = min(width, height)
    width, height = 100 * width / shorter, 100 * height / shorter

    is_a_pattern = wanted.motif == PATTERN
    focus, prop = _arrange(replace(wanted, second="") if is_a_pattern else wanted, width, height, chance)
    canvas = Canvas(width, height, inks, chance, focus, has_motif=bool(wanted.motif) or wanted.look is not None)
    if is_a_pattern:
        patterns.draw_pattern(canvas)
        patterns.draw_initial(canvas, wanted.seed, scale=min(1, LARGEST_SEAL / shorter))
    else:
        GROUNDS[ground](canvas)
        if wanted.weather:
            WEATHERS[wanted.weather](canvas)
        _draw_subject(canvas, wanted)
    if prop:
        tilt = prop.side * chance.uniform(4, 12)
        canvas.shapes.append(figure(prop.icon, prop.centre, inks, size=prop.size, tilt=tilt, shading=inks.tint(0.55)))
    view = f'viewBox="0 0 {width:.2f} {height:.2f}" preserveAspectRatio="xMidYMid slice"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {view}>{"".join(canvas.shapes)}</svg>'


@dataclass(frozen=True)
class _Prop:
    """The supporting motif. `side` is -1 if it is left of the subject, and 1 if it is right."""

    icon: str
    centre: Point
    size: float
    side: int


def _arrange(wanted: Composition, width: float, height: float, chance: Random) -> tuple[Point, _Prop | None]:
    """Where the subject stands, and its prop if it has one. The subject steps aside to make room for that."""
    if wanted.look is None:
        icon = wanted.second
        side = 1 if wanted.shift else chance.choice((-1, 1))
        subject_aside, prop_aside, prop_lower, prop_size = 0.18, 0.92, 25, 35
    else:
        icon = wanted.motif
        side = 1
        subject_aside, prop_aside, prop_lower, prop_size = 0.4, 0.8, 17, 48
    middle = width * (0.5 + wanted.shift)
    y = height * (0.5 + wanted.drop) + 1
    if not icon:
        return (middle, y), None
    reach = min(width * (0.5 - abs(wanted.shift)) - 17, 60)
    focus = middle - side * reach * subject_aside, y
    prop_centre = middle + side * reach * prop_aside, y + prop_lower
    return focus, _Prop(icon, prop_centre, prop_size * wanted.scale, side)


def _draw_subject(canvas: Canvas, wanted: Composition) -> None:
    """Draw the portrait, or else the main motif, which stands on the floor whatever its scale."""
    x, y = canvas.focus
    inks = canvas.inks
    if wanted.look is not None:
        place = f"translate({x - 50:.1f} {canvas.height - 98:.1f}) scale({98 / portraits.SIDE:.4f})"
        canvas.shapes.append(f'<g transform="{place}">{portraits.bust(wanted.seed, wanted.look, inks)}</g>')
    elif wanted.motif:
        centre = x, y + 29 * (1 - wanted.scale)
        tilt = canvas.chance.uniform(-5, 5)
        canvas.shapes.append(figure(wanted.motif, centre, inks, size=80 * wanted.scale, tilt=tilt, shading=inks.accent))


def figure(name: str, centre: Point, inks: Inks, *, size: float, tilt: float, shading: str) -> str:
    """An icon as a figure in a picture, `size` units wide."""
    if game_icon := game_icon_called(name):
        # These fill their squares, where Phosphor's have a margin.
        size *= 0.94
        shapes = _woodcut(game_icon, inks, size)
    else:
        shapes = _cut_out(name, inks, size, shading)
    x, y = centre
    place = f"translate({x:.1f} {y:.1f}) rotate({tilt:.1f}) scale({size / GRID:.4f}) translate(-128 -128)"
    return f'<g transform="{place}">{shapes}</g>'


def _woodcut(name: str, inks: Inks, size: float) -> str:
    """One of game-icons.net's icons: light shapes on a dark block that follows their outline."""
    icon, is_low_ink = game_icons.drawing(name), inks.strength < 1
    edge = (420 if is_low_ink else 1000) / max(size, 45)
    block = f'fill="{inks.dark}" stroke="{inks.dark}" stroke-width="{edge:.1f}" stroke-linejoin="round"'
    # In low ink the block is only an outline.
    return (
        f'<path d="{icon.path if is_low_ink else icon.silhouette}" {block}/><path d="{icon.path}" fill="{inks.light}"/>'
    )


def _cut_out(name: str, inks: Inks, size: float, shading: str) -> str:
    """One of Phosphor's icons as a paper cut-out with a shadow, its colour printed a little off register."""
    icon = layers(name)
    edge = f'stroke-width="{900 / size:.1f}" stroke-linejoin="round"'
    parts = []
    if inks.strength == 1:
        fall = 520 / size
        dark = f'fill="{inks.dark}" stroke="{inks.dark}"'
        parts.append(f'<path transform="translate({fall:.1f} {fall:.1f})" d="{icon.outline}" {dark} {edge}/>')
    cut_out = "".join(f'<path d="{contour}"/>' for contour in icon.silhouette)
    parts.append(f'<g fill="{inks.light}" stroke="{inks.light}" {edge}>{cut_out}</g>')
    if icon.shading:
        parts.append(f'<path transform="translate(5 5)" d="{icon.shading}" fill="{shading}"/>')
    parts.append(f'<path d="{icon.outline}" fill="{inks.dark}"/>')
    return "".join(parts)
