"""Copy a page's CSS rules and variables into its inline SVG, where WeasyPrint does not apply them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from kitgen.render.layout.faces import Stylesheet

# These mean something only in a drawing.
PAINTS = re.compile(r"fill|stroke|stop-|flood-|text-anchor|dominant-baseline|vector-effect")
_ALSO_CARRIED = re.compile(r"--|font|letter-spacing|opacity|paint-order|filter|mix-blend-mode|color$")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")


def needs_carrying(html: str, sheets: Sequence[Stylesheet]) -> bool:
    """Whether a page with drawings in it may have rules or variables for them."""
    has_rules = any(map(_has_paints, (*(sheet.text for sheet in sheets), *re.findall(r"(?s)<style.*?</style>", html))))
    return has_rules or any("var(" in svg or "<text" in svg for svg in re.findall(r"(?s)<svg.*?</svg>", html))


@lru_cache(maxsize=64)
def _has_paints(css: str) -> bool:
    return bool(re.search(rf"(?<![\w-])(?:{PAINTS.pattern})[\w-]*\s*:", css))


def carry_styles_in(root: Element, sheets: Sequence[str]) -> None:
    """Write the rules that match each part of a drawing into its own `style`, with the variables resolved."""
    own = ["".join(style.itertext()) for style in root.iter("style")]
    _carry(ElementWrapper.from_html_root(root), _matcher("\n".join((*sheets, *own))), {})


@lru_cache(maxsize=32)
def _matcher(css: str) -> Any:
    matcher = Matcher()
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule" and (carried := dict(_declarations(rule.content))):
            with suppress(SelectorError):
                for selector in compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, carried)
    return matcher


def _declarations(css: Any) -> Iterator[tuple[str, str]]:
    for item in tinycss2.parse_blocks_contents(css):
        if item.type == "declaration" and (PAINTS.match(item.name) or _ALSO_CARRIED.match(item.name)):
            yield item.name, tinycss2.serialize(item.value).strip()


def _carry(wrapper: Any, matcher: Any, inherited: dict[str, str]) -> None:
    element = wrapper.etree_element
    is_drawn = element.tag.startswith("{http://www.w3.org/2000/svg}")
    if not is_drawn and next(element.iterfind(".//{*}svg"), None) is None:
        return
    rules = {
        name: value for *_, pseudo, carried in matcher.match(wrapper) if not pseudo for name, value in carried.items()
    }
    given = rules | dict(_declarations(element.get("style", "")))
    variables = inherited | {name: value for name, value in given.items() if name.startswith("--")}
    if is_drawn:
        # The page's cascade reaches the outermost element of a drawing, but knows nothing of its paints.
        is_outermost = not wrapper.parent.etree_element.tag.startswith("{")
        carried = {name: value for name, value in rules.items() if not name.startswith("--")}
        if is_outermost:
            element.attrib |= {name: value for name, value in given.items() if PAINTS.match(name)}
        elif carried:
            element.set(
                "style", "".join(f"{name}:{value};" for name, value in carried.items()) + element.get("style", "")
            )
        for key, value in element.attrib.items():
            if "var(" in value and not (is_outermost and key == "style"):
                element.set(key, _resolved(value, variables))
    for child in wrapper.iter_children():
        _carry(child, matcher, variables)


def _resolved(value: str, variables: dict[str, str]) -> str:
    for _ in range(4):
        value = _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or found[0]).strip(), value)[:100_000]
    return value
