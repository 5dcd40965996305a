"""What a motif stands in front of."""

import math
from collections.abc import Callable

from kitgen.art.canvas import Canvas


def sunburst(c: Canvas) -> None:
    c.fill(c.inks.tint(0.5))
    (x, y), reach, rays = c.focus, c.width + c.height, c.chance.choice((14, 16, 20))
    edges = [(x + reach * math.cos(math.pi * i / rays), y + reach * math.sin(math.pi * i / rays)) for i in range(40)]
    c.polygons(([c.focus, edges[2 * i], edges[2 * i + 1]] for i in range(rays)), c.inks.tint(0.78))
    c.halo(c.inks.glow(0.45))


def halftone(c: Canvas) -> None:
    c.fill(c.inks.glow(0.5))
    c.halftone(0, c.height, c.inks.tint(0.85), 6)
    c.halo(c.inks.main)


def stripes(c: Canvas) -> None:
    c.fill(c.inks.tint(0.3))
    lean = c.height * c.chance.choice((-0.55, 0.55))
    for offset, width, ink in ((0, 13, c.inks.tint(0.75)), (17, 3, c.inks.glow(0.85))):
        starts = [x + offset for x in range(-int(c.height), int(c.width + c.height), 26)]
        c.polygons(([(x, 0), (x + width, 0), (x + width + lean, c.height), (x + lean, c.height)] for x in starts), ink)
    c.halo(c.inks.shade(0.25))


def rings(c: Canvas) -> None:
    inks = (c.inks.glow(0.6), c.inks.tint(0.45), c.inks.tint(0.7), c.inks.main, c.inks.shade(0.25), c.inks.shade(0.5))
    c.fill(inks[-1])
    step = (math.hypot(c.width, c.height) / 2 - 32) / len(inks)
    for index in reversed(range(len(inks) - 1)):
        c.disc(*c.focus, 41 + index * step, inks[index])


def spotlight(c: Canvas) -> None:
    x = c.focus[0]
    c.fill(c.inks.shade(0.3))
    c.boxes(((left, 0, 5, c.floor) for left in c.across(13)), c.inks.shade(0.48))
    c.below(c.floor, c.inks.shade(0.75))
    c.polygons([[(x - 12, 0), (x + 12, 0), (x + 52, c.floor + 8), (x - 52, c.floor + 8)]], c.inks.glow(0.42))
    c.path(f"M{x - 52:.1f} {c.floor + 8:.1f}a52 9 0 0 0 104 0a52 9 0 0 0 -104 0z", c.inks.glow(0.9))


def starfield(c: Canvas) -> None:
    c.fill(c.inks.shade(0.7))
    c.halftone(c.height * 0.45, c.height, c.inks.shade(0.2))
    c.dots(c.scatter(22), c.inks.light, 0.9)
    sparkles = (f"M{x:.1f} {y - 4:.1f}q0 4 4 4q-4 0 -4 4q0 -4 -4 -4q4 0 4 -4z" for x, y in c.scatter(5))
    c.path("".join(sparkles), c.inks.glow(0.8))
    c.halo(c.inks.main)


def _sky(c: Canvas) -> None:
    c.fill(c.inks.tint(0.28))
    c.halftone(c.floor * 0.55, -1, c.inks.tint(0.55))
    c.disc(c.focus[0] + c.chance.choice((-24, 24)), c.focus[1] - 8, 31, c.inks.glow(0.75))


def _swell(c: Canvas, level: float, rise: float, span: float, ink: str) -> None:
    humps = "".join(f"t{span:.1f} 0" for _ in range(int(c.width / span) + 3))
    start = -c.chance.uniform(0, 2 * span)
    c.path(f"M{start:.1f} {level:.1f}q{span / 2:.1f} {-rise} {span:.1f} 0{humps}V{c.height:.1f}H{start:.1f}z", ink)


def horizon(c: Canvas) -> None:
    for band, strength in enumerate((0.85, 0.62, 0.42, 0.24)):
        c.below(c.floor * band / 4.4, c.inks.tint(strength))
    c.disc(c.focus[0], c.floor - 16, 48, c.inks.glow(0.85))
    c.boxes(((0, c.floor - 5 - 7 * i, c.width, 2.6 - 0.6 * i) for i in range(4)), c.inks.tint(0.24))
    c.below(c.floor, c.inks.shade(0.45))


def skyline(c: Canvas) -> None:
    _sky(c)
    c.boxes(((x, c.floor - c.chance.uniform(28, 58), 13, 70) for x in c.across(15, 6)), c.inks.tint(0.65))
    towers = [(x, c.floor - c.chance.uniform(12, 42), c.chance.uniform(14, 19), 60.0) for x in c.across(20)]
    c.boxes(towers, c.inks.shade(0.2))
    rows = [(x, y, w) for x, top, w, _ in towers for y in range(int(top) + 5, int(c.floor) - 1, 6)]
    lit = [((x + 3.5, y), (x + w - 2.5, y)) for x, y, w in rows if c.chance.random() < 0.75]
    c.lines(lit, c.inks.glow(0.7), 1.6, "0.8 3.8")
    c.below(c.floor + 3, c.inks.shade(0.65))


def waves(c: Canvas) -> None:
    _sky(c)
    for row, ink in enumerate((c.inks.tint(0.6), c.inks.tint(0.85), c.inks.shade(0.2), c.inks.shade(0.5))):
        crests = "".join("q11 10 22 0" for _ in c.across(22))
        c.path(f"M{-c.chance.uniform(0, 22):.1f} {c.floor - 16 + row * 9:.1f}{crests}V{c.height:.1f}H-22z", ink)


def mountains(c: Canvas) -> None:
    _sky(c)
    for tallest, ink in ((58, c.inks.tint(0.68)), (36, c.inks.main)):
        peaks = [(x, c.chance.uniform(0.65, 1) * tallest) for x in c.across(42, c.chance.uniform(0, 30))]
        base = c.floor + 6
        c.polygons(([(x - h, base), (x, base - h), (x + h, base)] for x, h in peaks), ink)
        caps = ([(x - 8, base - h + 8), (x, base - h), (x + 8, base - h + 8), (x + 1, base - h + 5)] for x, h in peaks)
        c.polygons(caps, c.inks.light)
    _swell(c, c.floor + 2, 5, 70, c.inks.shade(0.5))


def forest(c: Canvas) -> None:
    _sky(c)
    for tallest, step, ink in ((56, 17, c.inks.tint(0.65)), (42, 24, c.inks.shade(0.15))):
        trees = [(x + c.chance.uniform(-4, 4), c.chance.uniform(0.7, 1) * tallest) for x in c.across(step)]
        tiers = [(x, c.floor + 4 - h + h * i / 4, h * (0.16 + 0.06 * i), h / 2) for x, h in trees for i in range(3)]
        c.polygons(([(x - w, y + h), (x, y), (x + w, y + h)] for x, y, w, h in tiers), ink)
    _swell(c, c.floor + 2, 4, 60, c.inks.shade(0.55))


def dunes(c: Canvas) -> None:
    _sky(c)
    _swell(c, c.floor - 15, 16, 75, c.inks.tint(0.62))
    _swell(c, c.floor - 3, 13, 90, c.inks.main)
    _swell(c, c.floor + 10, 9, 80, c.inks.shade(0.45))


def rain(c: Canvas) -> None:
    c.fill(c.inks.tint(0.7))
    c.lines((((x, y), (x - 3.5, y + 10)) for x, y in c.scatter(42)), c.inks.tint(0.2), 0.9)
    for level, ink in ((6, c.inks.shade(0.15)), (-4, c.inks.shade(0.5))):
        for x in c.across(21, c.chance.uniform(0, 15)):
            c.disc(x, level + c.chance.uniform(-4, 2), 14, ink)
    c.below(c.floor + 3, c.inks.shade(0.45))
    puddles = [(x, c.chance.uniform(c.floor + 7, c.height)) for x in c.across(24)]
    c.lines((((x, y), (x + 13, y)) for x, y in puddles), c.inks.tint(0.6), 1.3)


def room(c: Canvas) -> None:
    c.fill(c.inks.tint(0.36))
    c.boxes(((x, 0, 8, c.floor) for x in c.across(16)), c.inks.tint(0.55))
    c.lines((((x, 3), (x, c.floor)) for x in c.across(16, 12)), c.inks.light, 1.8, "0.01 7")
    left = c.width - 46 if c.focus[0] < c.width / 2 else 10
    top = c.floor - 68
    c.boxes([(left, top, 36, 38)], c.inks.shade(0.35))
    c.boxes(((left + 3 + 16 * i, top + 3 + 17 * j, 14, 15) for i in (0, 1) for j in (0, 1)), c.inks.glow(0.6))
    c.below(c.floor - 5, c.inks.light)
    c.below(c.floor - 1, c.inks.shade(0.3))
    boards = (((x, c.floor), (x + (x - c.width / 2) * 0.5, c.height)) for x in c.across(17))
    c.lines(boards, c.inks.shade(0.6), 0.8)


def shelves(c: Canvas) -> None:
    c.fill(c.inks.shade(0.6))
    inks = (c.inks.main, c.inks.tint(0.7), c.inks.tint(0.45), c.inks.shade(0.25), c.inks.glow(0.75))
    levels = range(31, int(c.height) + 33, 33)
    books = [(x, y, c.chance.uniform(19, 27), c.chance.choice(inks)) for y in levels for x in c.across(7.5, y % 5)]
    for ink in inks:
        c.boxes(((x, y - tall, 6.6, tall) for x, y, tall, own in books if own == ink), ink)
    c.boxes(((0, y - 7, c.width, 0.9) for y in levels), c.inks.shade(0.6))
    c.boxes(((0, y, c.width, 2.2) for y in levels), c.inks.tint(0.35))
    c.halo(c.inks.glow(0.45))


def grid(c: Canvas) -> None:
    level, x = c.floor - 14, c.focus[0]
    c.fill(c.inks.shade(0.55))
    c.halftone(level * 0.2, level, c.inks.main)
    c.disc(x, level - 16, 42, c.inks.glow(0.85))
    c.below(level, c.inks.shade(0.3))
    depth = c.height - level
    rails = [((left, level), (x + (left - x) * 3.2, c.height)) for left in c.across(11)]
    sleepers = [((0.0, level + depth * (i / 5) ** 2), (c.width, level + depth * (i / 5) ** 2)) for i in range(5)]
    c.lines(rails + sleepers, c.inks.tint(0.45), 0.7)


GROUNDS: dict[str, Callable[[Canvas], None]] = {
    ground.__name__: ground
    for ground in (
        *(sunburst, halftone, stripes, rings, spotlight, starfield, horizon, skyline),
        *(waves, mountains, forest, dunes, rain, room, shelves, grid),
    )
}
