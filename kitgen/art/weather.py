"""Weather, drawn over a ground and behind the motif."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kitgen.art.canvas import Canvas


@contextmanager
def _veil(c: Canvas, opacity: float) -> Iterator[None]:
    start = len(c.shapes)
    yield
    c.shapes[start:] = [
        each.replace("/>", f' fill-opacity="{opacity}" stroke-opacity="{opacity}"/>') for each in c.shapes[start:]
    ]


def fog(c: Canvas) -> None:
    with _veil(c, 0.3):
        c.fill(c.inks.light)
    for _ in range(2):
        banks = [((x - 30, y), (x + c.chance.uniform(10, 60), y)) for x, y in c.scatter(2.2)]
        with _veil(c, 0.55):
            c.lines(banks, c.inks.light, 9)


def rain(c: Canvas) -> None:
    with _veil(c, 0.22):
        c.fill(c.inks.dark)
    c.lines((((x, y), (x - 4, y + 11)) for x, y in c.scatter(30)), c.inks.light, 0.8)


def storm(c: Canvas) -> None:
    rain(c)
    x = c.width * 0.16
    c.polygons([[(x, 0), (x - 12, 30), (x - 3, 29), (x - 12, 60), (x + 9, 21), (x, 22), (x + 10, 0)]], c.inks.accent)


def wind(c: Canvas) -> None:
    gusts = "".join(f"M{x - 20:.1f} {y:.1f}q14 3 34 0a5 5 0 1 0 -6 -6" for x, y in c.scatter(3.5))
    c.shapes.append(
        f'<path d="{gusts}" fill="none" stroke="{c.inks.light}" stroke-width="1.5" stroke-linecap="round"/>'
    )


def snow(c: Canvas) -> None:
    c.dots(c.scatter(26), c.inks.light, 2.4)


def heat(c: Canvas) -> None:
    with _veil(c, 0.28):
        c.fill(c.inks.accent)
    haze = "".join(f"M{x:.1f} {y + 22:.1f}q4 -4 0 -8t0 -8t0 -8" for x, y in c.scatter(5, c.floor - 10))
    c.shapes.append(f'<path d="{haze}" fill="none" stroke="{c.inks.light}" stroke-width="1.3" stroke-linecap="round"/>')


def night(c: Canvas) -> None:
    with _veil(c, 0.58):
        c.fill(c.inks.dark)
    c.dots(c.scatter(14, c.floor - 25), c.inks.light, 1.1)
    c.path(f"M{c.width * 0.12:.1f} 10a12 12 0 1 0 14 16a11 11 0 0 1 -14 -16z", c.inks.glow(0.5))


def clouds(c: Canvas) -> None:
    shapes = (f"M{x:.1f} {y + 14:.1f}a6 6 0 0 1 2 -12a10 10 0 0 1 19 -3a8 8 0 0 1 6 15z" for x, y in c.scatter(5, 32))
    c.path("".join(shapes), c.inks.light)


WEATHERS: dict[str, Callable[[Canvas], None]] = {
    each.__name__: each for each in (fog, rain, storm, wind, snow, heat, night, clouds)
}
