"""Weather, drawn over a ground and behind the motif."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kitgen.render.art.canvas import Canvas


@contextmanager
def _translucent(canvas: Canvas, opacity: float) -> Iterator[None]:
    """Give this opacity to whatever the block draws."""
    start = len(canvas.shapes)
    yield
    canvas.shapes[start:] = [
        shape.replace("/>", f' fill-opacity="{opacity}" stroke-opacity="{opacity}"/>')
        for shape in canvas.shapes[start:]
    ]


def fog(canvas: Canvas) -> None:
    """A pale wash, with level banks of mist."""
    with _translucent(canvas, 0.3):
        canvas.fill(canvas.inks.light)
    for _ in range(2):
        banks = [((x - 30, y), (x + canvas.chance.uniform(10, 60), y)) for x, y in canvas.scatter(2.2)]
        with _translucent(canvas, 0.55):
            canvas.lines(banks, canvas.inks.light, 9)


def rain(canvas: Canvas) -> None:
    """A dark wash, with slanting streaks."""
    with _translucent(canvas, 0.22):
        canvas.fill(canvas.inks.dark)
    canvas.lines((((x, y), (x - 4, y + 11)) for x, y in canvas.scatter(30)), canvas.inks.light, 0.8)


def storm(canvas: Canvas) -> None:
    """Rain, and a bolt of lightning on the left."""
    rain(canvas)
    x = canvas.width * 0.16
    bolt = [(x, 0), (x - 12, 30), (x - 3, 29), (x - 12, 60), (x + 9, 21), (x, 22), (x + 10, 0)]
    canvas.polygons([bolt], canvas.inks.accent)


def wind(canvas: Canvas) -> None:
    """Gusts that end in a curl."""
    gusts = "".join(f"M{x - 20:.1f} {y:.1f}q14 3 34 0a5 5 0 1 0 -6 -6" for x, y in canvas.scatter(3.5))
    canvas.shapes.append(
        f'<path d="{gusts}" fill="none" stroke="{canvas.inks.light}" stroke-width="1.5" stroke-linecap="round"/>'
    )


def snow(canvas: Canvas) -> None:
    """Scattered flakes."""
    canvas.dots(canvas.scatter(26), canvas.inks.light, 2.4)


def heat(canvas: Canvas) -> None:
    """A wash of the accent ink, with rising wisps of haze."""
    with _translucent(canvas, 0.28):
        canvas.fill(canvas.inks.accent)
    haze = "".join(f"M{x:.1f} {y + 22:.1f}q4 -4 0 -8t0 -8t0 -8" for x, y in canvas.scatter(5, canvas.floor - 10))
    canvas.shapes.append(
        f'<path d="{haze}" fill="none" stroke="{canvas.inks.light}" stroke-width="1.3" stroke-linecap="round"/>'
    )


def night(canvas: Canvas) -> None:
    """A deep wash, with stars and a crescent moon."""
    with _translucent(canvas, 0.58):
        canvas.fill(canvas.inks.dark)
    canvas.dots(canvas.scatter(14, canvas.floor - 25), canvas.inks.light, 1.1)
    canvas.path(f"M{canvas.width * 0.12:.1f} 10a12 12 0 1 0 14 16a11 11 0 0 1 -14 -16z", canvas.inks.glow(0.5))


def clouds(canvas: Canvas) -> None:
    """A few clouds along the top."""
    shapes = (
        f"M{x:.1f} {y + 14:.1f}a6 6 0 0 1 2 -12a10 10 0 0 1 19 -3a8 8 0 0 1 6 15z" for x, y in canvas.scatter(5, 32)
    )
    canvas.path("".join(shapes), canvas.inks.light)


WEATHERS: dict[str, Callable[[Canvas], None]] = {
    weather.__name__: weather for weather in (fog, rain, storm, wind, snow, heat, night, clouds)
}
