"""The values of the effects' properties, read from a box's style. Lengths are CSS pixels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tinycss2 import serialize
from tinycss2.color4 import parse_color
from weasyprint.css import resolve_var

from kitgen.render.layout.rewriting.css_and_html import PREFIX
from kitgen.render.pictures import filters

_PIXELS = {"px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6}
_RADIANS = {"deg": math.pi / 180, "rad": 1, "grad": math.pi / 200, "turn": math.tau}
_WIDTHS = {"thin": 1, "medium": 3, "thick": 5}
_NOTHING = ("none", "initial", "unset", "normal", "auto")
# No page has a use for more, and they would take long to draw.
MOST_SHADOWS = 64


class Unsupported(Exception):
    """A value that kitgen cannot draw."""


@dataclass(frozen=True)
class Shadow:
    """`sigma` is the standard deviation of its blur."""

    x: float
    y: float
    sigma: float
    colour: Any


def tokens_of(style: Any, name: str) -> list[Any]:
    """A property's value, its own or inherited, with its variables resolved. Empty if it asks for nothing."""
    found = _resolved(style[_key(name)], style, 0)
    return [] if len(found) == 1 and getattr(found[0], "lower_value", "") in _NOTHING else found


def own_tokens(style: Any, name: str) -> list[Any]:
    """As `tokens_of`, for a property that is not inherited."""
    return tokens_of(style, name) if _key(name) in getattr(style, "cascaded", ()) else []


def _key(name: str) -> str:
    return (PREFIX + name).replace("-", "_")


def _resolved(tokens: Sequence[Any], style: Any, depth: int) -> list[Any]:
    found = []
    for token in (token for token in tokens if token.type not in ("whitespace", "comment")):
        inner = resolve_var(style, token, style.parent_style) if depth < 8 else None
        found += [token] if inner is None else _resolved(inner, style, depth + 1)
    return found


def as_written(tokens: Sequence[Any]) -> str:
    """Tokens as CSS again."""
    return " ".join(serialize([token]) for token in tokens).replace(" ,", ",")


def arguments_of(function: Any) -> list[Any]:
    """A CSS function's tokens, without spaces and comments."""
    return [token for token in function.arguments if token.type not in ("whitespace", "comment")]


def split_at(tokens: Sequence[Any], separator: str) -> Iterator[list[Any]]:
    """The runs of tokens between commas, or between uses of a keyword."""
    run: list[Any] = []
    for token in tokens:
        if token == separator or getattr(token, "lower_value", None) == separator:
            yield run
            run = []
        else:
            run.append(token)
    yield run


def length(token: Any, style: Any, whole: float | None = None) -> float:
    """A length, or a sum of them. A percentage is of `whole`."""
    if token.type == "dimension" and token.lower_unit in (*_PIXELS, "em", "rem"):
        units = _PIXELS | {"em": style["font_size"], "rem": style.root_style["font_size"]}
        return float(token.value * units[token.lower_unit])
    if token.type == "percentage" and whole is not None:
        return float(token.value * whole / 100)
    if token.type == "number" and not token.value:
        return 0
    if token.type == "function" and token.lower_name == "calc":
        return _sum(arguments_of(token), style, whole)
    raise Unsupported


def _sum(tokens: Sequence[Any], style: Any, whole: float | None) -> float:
    terms, operator = [], "+"
    for token in tokens:
        if token.type == "literal":
            operator = token.value
            continue
        value = token.value if token.type == "number" else length(token, style, whole)
        if operator in "+-":
            terms.append(value if operator == "+" else -value)
        elif terms and (value or operator == "*"):
            terms[-1] *= value if operator == "*" else 1 / value
    return float(sum(terms))


def colour(token: Any, style: Any) -> Any:
    """The colour that a token names, or None if it is not a colour."""
    found = parse_color(token)
    return style["color"] if found == "currentcolor" else found


def stroke(tokens: Sequence[Any], style: Any) -> tuple[float | None, Any]:
    """A width and a colour, either of which may be left out."""
    width, ink = None, None
    for token in tokens:
        if (found := colour(token, style)) is not None:
            ink = found
        else:
            width = _WIDTHS.get(getattr(token, "lower_value", "")) or length(token, style)
    return width, ink


def shadow(tokens: Sequence[Any], style: Any, sigma_for_a_pixel: float) -> Shadow:
    """Two or three lengths and perhaps a colour. Raises Unsupported."""
    inks = [colour(token, style) for token in tokens]
    lengths = [length(token, style) for token, ink in zip(tokens, inks, strict=True) if ink is None]
    if len(lengths) not in (2, 3):
        raise Unsupported
    x, y, blur = [*lengths, 0][:3]
    ink = next((ink for ink in inks if ink is not None), style["color"])
    return Shadow(x, y, max(0, blur) * sigma_for_a_pixel, ink)


def text_shadows(tokens: Sequence[Any], style: Any) -> list[Shadow]:
    """The shadows that a `text-shadow` lists."""
    return [shadow(listed, style, 0.5) for listed in split_at(tokens, ",")][:MOST_SHADOWS] if tokens else []


def filter_list(tokens: Sequence[Any], style: Any) -> tuple[list[filters.Filter], list[Shadow]]:
    """The filters that change pixels, with a blur in CSS pixels, and the drop shadows."""
    found, shadows = [], []
    for token in tokens:
        if token.type != "function" or token.lower_name not in (*filters.NAMES, "drop-shadow"):
            raise Unsupported
        if token.lower_name == "drop-shadow":
            shadows.append(shadow(arguments_of(token), style, 1))
        else:
            found.append((token.lower_name, _amount(token.lower_name, arguments_of(token), style)))
    return found, shadows[:MOST_SHADOWS]


def _amount(name: str, arguments: Sequence[Any], style: Any) -> float:
    if not arguments:
        return 0 if name in ("blur", "hue-rotate") else 1
    given = arguments[0]
    if name == "blur":
        return max(0, length(given, style))
    if name == "hue-rotate" and getattr(given, "lower_unit", "") in _RADIANS:
        return float(given.value * _RADIANS[given.lower_unit])
    if given.type not in ("number", "percentage") or given.value < 0:
        raise Unsupported
    return float(given.value / (100 if given.type == "percentage" else 1))
