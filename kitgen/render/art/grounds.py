"""The backgrounds of pictures. Each function draws one on a canvas, and `GROUNDS` has them by name."""

import math
from collections.abc import Callable

from kitgen.render.art.canvas import Canvas


def sunburst(canvas: Canvas) -> None:
    """Rays that spread from the motif."""
    canvas.fill(canvas.inks.tint(0.5))
    x, y = canvas.focus
    reach = canvas.width + canvas.height
    rays = canvas.chance.choice((14, 16, 20))
    angles = [math.pi * index / rays for index in range(2 * rays)]
    edges = [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle in angles]
    canvas.polygons(([canvas.focus, edges[2 * ray], edges[2 * ray + 1]] for ray in range(rays)), canvas.inks.tint(0.78))
    canvas.halo(canvas.inks.glow(0.45))


def halftone(canvas: Canvas) -> None:
    """Dots that swell towards the bottom."""
    canvas.fill(canvas.inks.glow(0.5))
    canvas.halftone(0, canvas.height, canvas.inks.tint(0.85), 6)
    canvas.halo(canvas.inks.main)


def stripes(canvas: Canvas) -> None:
    """Slanting stripes, broad and narrow by turns."""
    canvas.fill(canvas.inks.tint(0.3))
    lean = canvas.height * canvas.chance.choice((-0.55, 0.55))
    for offset, width, ink in ((0, 13, canvas.inks.tint(0.75)), (17, 3, canvas.inks.glow(0.85))):
        starts = [x + offset for x in range(-int(canvas.height), int(canvas.width + canvas.height), 26)]
        bands = ([(x, 0), (x + width, 0), (x + width + lean, canvas.height), (x + lean, canvas.height)] for x in starts)
        canvas.polygons(bands, ink)
    canvas.halo(canvas.inks.shade(0.25))


def rings(canvas: Canvas) -> None:
    """Circles round the motif, darker towards the edge."""
    inks = canvas.inks
    colours = (inks.glow(0.6), inks.tint(0.45), inks.tint(0.7), inks.main, inks.shade(0.25), inks.shade(0.5))
    canvas.fill(colours[-1])
    step = (math.hypot(canvas.width, canvas.height) / 2 - 32) / len(colours)
    for index in reversed(range(len(colours) - 1)):
        canvas.disc(*canvas.focus, 41 + index * step, colours[index])


def spotlight(canvas: Canvas) -> None:
    """A stage with a curtain, and a beam of light on the motif."""
    x = canvas.focus[0]
    canvas.fill(canvas.inks.shade(0.3))
    canvas.boxes(((left, 0, 5, canvas.floor) for left in canvas.across(13)), canvas.inks.shade(0.48))
    canvas.below(canvas.floor, canvas.inks.shade(0.75))
    beam = [(x - 12, 0), (x + 12, 0), (x + 52, canvas.floor + 8), (x - 52, canvas.floor + 8)]
    canvas.polygons([beam], canvas.inks.glow(0.42))
    canvas.path(f"M{x - 52:.1f} {canvas.floor + 8:.1f}a52 9 0 0 0 104 0a52 9 0 0 0 -104 0z", canvas.inks.glow(0.9))


def starfield(canvas: Canvas) -> None:
    """A night sky with stars and sparkles."""
    canvas.fill(canvas.inks.shade(0.7))
    canvas.halftone(canvas.height * 0.45, canvas.height, canvas.inks.shade(0.2))
    canvas.dots(canvas.scatter(22), canvas.inks.light, 0.9)
    sparkles = (f"M{x:.1f} {y - 4:.1f}q0 4 4 4q-4 0 -4 4q0 -4 -4 -4q4 0 4 -4z" for x, y in canvas.scatter(5))
    canvas.path("".join(sparkles), canvas.inks.glow(0.8))
    canvas.halo(canvas.inks.main)


def _sky(canvas: Canvas) -> None:
    """A pale sky with a sun, for the landscapes to start from."""
    canvas.fill(canvas.inks.tint(0.28))
    canvas.halftone(canvas.floor * 0.55, -1, canvas.inks.tint(0.55))
    canvas.disc(canvas.focus[0] + canvas.chance.choice((-24, 24)), canvas.focus[1] - 8, 31, canvas.inks.glow(0.75))


def _hills(canvas: Canvas, ink: str, *, level: float, rise: float, span: float) -> None:
    """Fill everything below a rolling line, each hump of which is `span` wide."""
    humps = f"t{span:.1f} 0" * (int(canvas.width / span) + 3)
    start = -canvas.chance.uniform(0, 2 * span)
    outline = f"M{start:.1f} {level:.1f}q{span / 2:.1f} {-rise} {span:.1f} 0{humps}V{canvas.height:.1f}H{start:.1f}z"
    canvas.path(outline, ink)


def horizon(canvas: Canvas) -> None:
    """A large sun that sets through bands of sky."""
    for band, strength in enumerate((0.85, 0.62, 0.42, 0.24)):
        canvas.below(canvas.floor * band / 4.4, canvas.inks.tint(strength))
    canvas.disc(canvas.focus[0], canvas.floor - 16, 48, canvas.inks.glow(0.85))
    # The bars stay within the lowest band, whose colour they have.
    bars = ((0, canvas.floor - 5 - 7 * bar, canvas.width, 2.6 - 0.6 * bar) for bar in range(3))
    canvas.boxes(bars, canvas.inks.tint(0.24))
    canvas.below(canvas.floor, canvas.inks.shade(0.45))


def skyline(canvas: Canvas) -> None:
    """Two rows of towers, the nearer with lit windows."""
    _sky(canvas)
    floor, chance = canvas.floor, canvas.chance
    far_towers = [(x, floor - chance.uniform(28, 58), 13, 70) for x in canvas.across(15, 6)]
    canvas.boxes(far_towers, canvas.inks.tint(0.65))
    towers = [(x, floor - chance.uniform(12, 42), chance.uniform(14, 19), 60.0) for x in canvas.across(20)]
    canvas.boxes(towers, canvas.inks.shade(0.2))
    lit_storeys = []
    for left, top, width, _ in towers:
        for y in range(int(top) + 5, int(floor) - 1, 6):
            if chance.random() < 0.75:
                lit_storeys.append(((left + 3.5, y), (left + width - 2.5, y)))
    canvas.lines(lit_storeys, canvas.inks.glow(0.7), 1.6, dashes="0.8 3.8")
    canvas.below(floor + 3, canvas.inks.shade(0.65))


def town(canvas: Canvas) -> None:
    """Two rows of gabled houses, the nearer with lit windows."""
    _sky(canvas)
    floor, chance = canvas.floor, canvas.chance
    for lowest, highest, ink in ((22, 40, canvas.inks.tint(0.65)), (10, 24, canvas.inks.shade(0.2))):
        houses = [(x, floor - chance.uniform(lowest, highest)) for x in canvas.across(19, chance.uniform(0, 19))]
        outlines = ([(x, floor + 4), (x, y), (x + 9, y - 11), (x + 18, y), (x + 18, floor + 4)] for x, y in houses)
        canvas.polygons(outlines, ink)
    canvas.boxes(((x + across, y + 2, 3, 4.5) for x, y in houses for across in (4, 11)), canvas.inks.glow(0.7))
    canvas.below(floor + 3, canvas.inks.shade(0.65))


def waves(canvas: Canvas) -> None:
    """Four rows of waves under the sun."""
    _sky(canvas)
    inks = canvas.inks
    crests = "q11 10 22 0" * len(canvas.across(22))
    for row, ink in enumerate((inks.tint(0.6), inks.tint(0.85), inks.shade(0.2), inks.shade(0.5))):
        start, level = -canvas.chance.uniform(0, 22), canvas.floor - 16 + row * 9
        canvas.path(f"M{start:.1f} {level:.1f}{crests}V{canvas.height:.1f}H-22z", ink)


def mountains(canvas: Canvas) -> None:
    """Two ranges of peaks with snow on them."""
    _sky(canvas)
    base = canvas.floor + 6
    for tallest, ink in ((58, canvas.inks.tint(0.68)), (36, canvas.inks.main)):
        peaks, caps = [], []
        for x in canvas.across(42, canvas.chance.uniform(0, 30)):
            height = canvas.chance.uniform(0.65, 1) * tallest
            top = base - height
            peaks.append([(x - height, base), (x, top), (x + height, base)])
            caps.append([(x - 8, top + 8), (x, top), (x + 8, top + 8), (x + 1, top + 5)])
        canvas.polygons(peaks, ink)
        canvas.polygons(caps, canvas.inks.light)
    _hills(canvas, canvas.inks.shade(0.5), level=canvas.floor + 2, rise=5, span=70)


def forest(canvas: Canvas) -> None:
    """Two rows of fir trees."""
    _sky(canvas)
    for tallest, step, ink in ((56, 17, canvas.inks.tint(0.65)), (42, 24, canvas.inks.shade(0.15))):
        triangles = []
        for position in canvas.across(step):
            x = position + canvas.chance.uniform(-4, 4)
            height = canvas.chance.uniform(0.7, 1) * tallest
            for tier in range(3):
                top = canvas.floor + 4 - height + height * tier / 4
                bottom = top + height / 2
                spread = height * (0.16 + 0.06 * tier)
                triangles.append([(x - spread, bottom), (x, top), (x + spread, bottom)])
        canvas.polygons(triangles, ink)
    _hills(canvas, canvas.inks.shade(0.55), level=canvas.floor + 2, rise=4, span=60)


def dunes(canvas: Canvas) -> None:
    """Three rolling ridges under the sun."""
    _sky(canvas)
    _hills(canvas, canvas.inks.tint(0.62), level=canvas.floor - 15, rise=16, span=75)
    _hills(canvas, canvas.inks.main, level=canvas.floor - 3, rise=13, span=90)
    _hills(canvas, canvas.inks.shade(0.45), level=canvas.floor + 10, rise=9, span=80)


def rain(canvas: Canvas) -> None:
    """Rain from low clouds, with puddles on the ground."""
    canvas.fill(canvas.inks.tint(0.7))
    canvas.lines((((x, y), (x - 3.5, y + 10)) for x, y in canvas.scatter(42)), canvas.inks.tint(0.2), 0.9)
    for level, ink in ((6, canvas.inks.shade(0.15)), (-4, canvas.inks.shade(0.5))):
        for x in canvas.across(21, canvas.chance.uniform(0, 15)):
            canvas.disc(x, level + canvas.chance.uniform(-4, 2), 14, ink)
    canvas.below(canvas.floor + 3, canvas.inks.shade(0.45))
    puddles = [(x, canvas.chance.uniform(canvas.floor + 7, canvas.height)) for x in canvas.across(24)]
    canvas.lines((((x, y), (x + 13, y)) for x, y in puddles), canvas.inks.tint(0.6), 1.3)


def room(canvas: Canvas) -> None:
    """Striped wallpaper, a window and floorboards."""
    canvas.fill(canvas.inks.tint(0.36))
    canvas.boxes(((x, 0, 8, canvas.floor) for x in canvas.across(16)), canvas.inks.tint(0.55))
    canvas.lines((((x, 3), (x, canvas.floor)) for x in canvas.across(16, 12)), canvas.inks.light, 1.8, dashes="0.01 7")
    left = canvas.width - 46 if canvas.focus[0] < canvas.width / 2 else 10
    top = canvas.floor - 68
    canvas.boxes([(left, top, 36, 38)], canvas.inks.shade(0.35))
    panes = ((left + 3 + 16 * column, top + 3 + 17 * row, 14, 15) for column in (0, 1) for row in (0, 1))
    canvas.boxes(panes, canvas.inks.glow(0.6))
    canvas.below(canvas.floor - 5, canvas.inks.light)
    canvas.below(canvas.floor - 1, canvas.inks.shade(0.3))
    boards = (((x, canvas.floor), (x + (x - canvas.width / 2) * 0.5, canvas.height)) for x in canvas.across(17))
    canvas.lines(boards, canvas.inks.shade(0.6), 0.8)


def shelves(canvas: Canvas) -> None:
    """Shelves full of books."""
    inks = canvas.inks
    canvas.fill(inks.shade(0.6))
    colours = (inks.main, inks.tint(0.7), inks.tint(0.45), inks.shade(0.25), inks.glow(0.75))
    levels = range(31, int(canvas.height) + 33, 33)
    books = []
    for y in levels:
        for x in canvas.across(7.5, y % 5):
            height = canvas.chance.uniform(19, 27)
            books.append(((x, y - height, 6.6, height), canvas.chance.choice(colours)))
    for colour in colours:
        canvas.boxes((spine for spine, own_colour in books if own_colour == colour), colour)
    canvas.boxes(((0, y - 7, canvas.width, 0.9) for y in levels), inks.shade(0.6))
    canvas.boxes(((0, y, canvas.width, 2.2) for y in levels), inks.tint(0.35))
    canvas.halo(inks.glow(0.45))


def grid(canvas: Canvas) -> None:
    """A ruled plain that runs away to a setting sun."""
    level, x = canvas.floor - 14, canvas.focus[0]
    canvas.fill(canvas.inks.shade(0.55))
    canvas.halftone(level * 0.2, level, canvas.inks.main)
    canvas.disc(x, level - 16, 42, canvas.inks.glow(0.85))
    canvas.below(level, canvas.inks.shade(0.3))
    depth = canvas.height - level
    rails = [((left, level), (x + (left - x) * 3.2, canvas.height)) for left in canvas.across(11)]
    sleeper_levels = [level + depth * (index / 5) ** 2 for index in range(5)]
    sleepers = [((0.0, y), (canvas.width, y)) for y in sleeper_levels]
    canvas.lines(rails + sleepers, canvas.inks.tint(0.45), 0.7)


GROUNDS: dict[str, Callable[[Canvas], None]] = {
    ground.__name__: ground
    for ground in (
        *(sunburst, halftone, stripes, rings, spotlight, starfield, horizon, skyline),
        *(town, waves, mountains, forest, dunes, rain, room, shelves, grid),
    )
}
