"""Work that WeasyPrint would repeat from face to face, done once for a batch.

These wrap private functions, for as long as `applied()` lasts. None changes a result: a test holds the bytes to
those of an unwrapped run.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import tinycss2
from cssselect2 import tree
from tinyhtml5 import inputstream
from weasyprint import css, layout, svg
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.layout import absolute, inline, preferred
from weasyprint.layout import float as floats
from weasyprint.text import line_break

# Properties whose value, where no rule sets it, is simply the parent's or the initial one.
_SPECIAL = {
    "page",
    "position",
    "float",
    "display",
    *(key for key in INITIAL_VALUES if key.startswith("text_decoration")),
}
_PLAINLY_INHERITED = frozenset(INHERITED) - _SPECIAL
_PLAINLY_INITIAL = {
    key: value for key, value in INITIAL_VALUES.items() if key not in (*INHERITED, *INITIAL_NOT_COMPUTED, *_SPECIAL)
}
_LOGICAL = re.compile("(?:margin|padding|border|inset)_(?:block|inline|start|end)|(?:block|inline)_size")
# Layout writes to the styles of tables, and of the children of flex and grid containers.
_REWRITTEN = {"table", "inline-table", "flex", "grid"}
_MARGINS = [f"@{name}" for name in css.PAGE_MARGIN_BOXES if "note" not in name]

_Computed: Any = css.ComputedStyle
_StyleFor: Any = css.StyleFor

# The steps and vertices of each path. These outlast a batch, since icons and portraits recur from sheet to sheet.
_paths: dict[str, tuple[list[Any], list[Any]]] = {}
_MOST_PATH_LETTERS = 1_000_000


class _QuickStyle(_Computed):  # type: ignore[misc]
    """A computed style that, if it `is_plain`, skips WeasyPrint's general steps for a property that no rule sets."""

    is_plain = False

    def copy(self) -> Any:
        traits = self.pseudo_type, self.root_style, self.base_url, self.font_config, self.initial_page_sizes
        twin = _QuickStyle(self.parent_style, self.cascaded, *traits)
        twin.update(self)
        twin.specified, twin.is_plain = dict(self.specified), self.is_plain
        return twin

    def __missing__(self, key: str) -> Any:
        if self.is_plain and key not in self.cascaded:
            if key in _PLAINLY_INITIAL:
                value = self[key] = _PLAINLY_INITIAL[key]
                return value
            if key in _PLAINLY_INHERITED or key[:2] == "__":
                value = self[key] = self.parent_style[key]
                return value
        return super().__missing__(key)


def _remembering(function: Callable[..., Any], key: Callable[..., object]) -> Callable[..., Any]:
    """Wrap a function so that it runs once for each key. A call with keywords, or a key of None, always runs.

    The arguments are kept too, so that an id in a key cannot come to mean something else.
    """
    known: dict[object, tuple[Any, Any]] = {}

    def remembered(*arguments: Any, **named: Any) -> Any:
        if named or (wanted := key(*arguments)) is None:
            return function(*arguments, **named)
        if wanted not in known:
            known[wanted] = function(*arguments), arguments
        return known[wanted][0]

    return remembered


def _shared_styles() -> Callable[..., Any]:
    """A stand-in for ComputedStyle that gives one style to all elements with the same parent style and rules."""
    known: dict[object, Any] = {}
    # Every style is kept, so that an id in a key cannot come to mean something else.
    made = []

    def style(parent: Any, cascaded: dict[str, Any], pseudo: Any, root: Any, base: Any, fonts: Any, sizes: Any) -> Any:
        key = id(parent), pseudo, base, id(fonts), tuple(cascaded), tuple(id(value) for value, _ in cascaded.values())
        if (found := known.get(key)) is None:
            found = _QuickStyle(parent, cascaded, pseudo, root, base, fonts, sizes)
            # Which of a logical and a physical property wins depends on more than their values.
            is_physical = not _LOGICAL.search(" ".join(cascaded))
            found.is_plain = parent is not None and is_physical
            made.append(found)
            is_page = "size" in cascaded or (pseudo or "").startswith("@")
            displays = {*found["display"], *(parent["display"] if parent is not None else ())}
            if is_physical and not is_page and not _REWRITTEN & displays:
                known[key] = found
        return found

    return style


def _shrink_to_fit(context: Any, box: Any, room: float) -> float:
    """A box's shrink-to-fit width. Its narrowest width is measured only if its widest does not fit."""
    widest = preferred.max_content_width(context, box, outer=False)
    if widest <= room:
        return float(widest)
    narrowest = preferred.min_content_width(context, box, outer=False)
    return float(min(widest, max(room, narrowest)))


def _remembered_paths(draw: Callable[..., None]) -> Callable[..., None]:
    """Wrap the drawing of SVG paths, so that the same path data is parsed only once."""
    if sum(map(len, _paths)) > _MOST_PATH_LETTERS:
        _paths.clear()

    def path(image: Any, node: Any, font_size: float) -> None:
        data, steps = node.get("d", ""), image.stream.stream
        if data in _paths:
            steps += _paths[data][0]
            node.vertices += _paths[data][1]
            return
        first_step, first_vertex = len(steps), len(node.vertices)
        draw(image, node, font_size)
        _paths[data] = steps[first_step:], list(node.vertices)[first_vertex:]

    return path


def _margin_styles(styles: Any, page_type: Any) -> dict[object, Any]:
    cascaded = styles.get_cascaded_styles()
    return {key: cascaded[key] for name in _MARGINS if (key := (page_type, name)) in cascaded}


class _StylesWithoutEmptyMargins(_StyleFor):  # type: ignore[misc]
    """Drops the styles for a page's margins if it puts nothing in them."""

    def add_page_declarations(self, page_type: Any) -> None:
        super().add_page_declarations(page_type)
        margins = _margin_styles(self, page_type)
        if not any("content" in style for style in margins.values()):
            for key in margins:
                del self.get_cascaded_styles()[key]


def _only_if_styled(make: Callable[..., Iterator[Any]]) -> Callable[..., Iterator[Any]]:
    """Wrap the making of margin boxes, so that a page with no styles for them gets none."""

    def margin_boxes(context: Any, page: Any, state: Any) -> Iterator[Any]:
        if _margin_styles(context.style_for, page.page_type):
            yield from make(context, page, state)

    return margin_boxes


class _Scanners(dict[object, Any]):
    """The HTML parser's regular expressions, each built once.

    The parser files each under the wrong key, and so would build it anew for every token.
    """

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        self[key] = found = re.compile(f"[{'' if are_wanted else '^'}{re.escape(''.join(characters))}]+")
        return found


def _font_key(style: Any) -> object:
    traits = ("family", "style", "stretch", "weight", "size", "variant_caps", "variation_settings")
    return repr([style[f"font_{trait}"] for trait in traits])


def _text_key(source: object) -> object:
    return source if isinstance(source, str) else None


def _declarations_key(base_url: object, declarations: Any, *more: object) -> object:
    return None if more else (base_url, *map(id, declarations))


def _patches() -> list[tuple[dict[str, Any], str, Any]]:
    """Each namespace, a name in it, and what takes its place. What these remember starts empty, but for paths."""
    parsers = {
        "parse_blocks_contents": _remembering(tinycss2.parse_blocks_contents, _text_key),
        "parse_one_declaration": _remembering(tinycss2.parse_one_declaration, _text_key),
    }
    validate = css.preprocess_declarations
    return [
        (vars(css), "ComputedStyle", _shared_styles()),
        (vars(css), "StyleFor", _StylesWithoutEmptyMargins),
        (vars(css), "tinycss2", SimpleNamespace(**vars(tinycss2) | parsers)),
        (vars(css), "preprocess_declarations", _remembering(lambda *given: list(validate(*given)), _declarations_key)),
        (vars(line_break), "get_font_description", _remembering(line_break.get_font_description, _font_key)),
        (vars(layout), "make_margin_boxes", _only_if_styled(layout.make_margin_boxes)),
        (vars(tree), "compile_selector_list", _remembering(tree.compile_selector_list, str)),
        (vars(inputstream), "characters_until_regex", _Scanners()),
        (svg.TAGS, "path", _remembered_paths(svg.TAGS["path"])),
        *((vars(module), "shrink_to_fit", _shrink_to_fit) for module in (absolute, floats, inline)),
    ]


@contextmanager
def applied(*more: tuple[dict[str, Any], str, Any]) -> Iterator[None]:
    """Patch WeasyPrint for the length of the block, in these `more` ways too, and then put it back as it was."""
    patches = [*_patches(), *more]
    originals = [(namespace, name, namespace[name]) for namespace, name, _ in patches]
    try:
        for namespace, name, value in patches:
            namespace[name] = value
        yield
    finally:
        for namespace, name, value in originals:
            namespace[name] = value
