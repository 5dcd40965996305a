"""CSS and HTML, rewritten so that WeasyPrint can lay them out as a browser would. Every line stays where it was."""

import re
import unicodedata
from xml.etree.ElementTree import Element

PREFIX = "--kitgen-"
EFFECTS = (
    "text-shadow|text-fill-color|text-stroke(?:-width|-color)?|paint-order|clip-path|filter|mix-blend-mode"
    r"|writing-mode|font-synthesis|background-clip(?=\s*:\s*text\b)"
)
# Whatever is not a declaration is matched too, so that nothing inside it is changed.
_SKIPPED = r"""/\*.*?\*/|url\([^)]*\)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_EFFECT = re.compile(
    rf"{_SKIPPED}|(?<![\w.#-])(?:-webkit-)?({EFFECTS})(?=\s*:[^{{}};]*(?:[;}}]|\Z))", re.DOTALL | re.IGNORECASE
)
_CLIPPED_TO_TEXT = re.compile(r"background-clip\s*:\s*text")
# The shorthand undoes an earlier `background-clip`.
_BACKGROUND = re.compile(rf"{_SKIPPED}|(?<![\w.#-])(background)(?=\s*:[^{{}};]*(?:[;}}]|\Z))", re.DOTALL)
_VIEWPORT = re.compile(rf"{_SKIPPED}|(?<![\w.#-])(-?\d*\.?\d+)[sdl]?vh\b", re.DOTALL | re.IGNORECASE)
_BRACKETED = r"\((?:[^()]|\([^()]*\))*+\)"
_GRADIENT = re.compile(rf"((?:linear|radial)-gradient)\(((?:[^()]|{_BRACKETED})*+)\)", re.IGNORECASE)
_WEIGHT_RANGE = re.compile(r"(?<![\w-])font-weight\s*:\s*\d+ +\d+", re.IGNORECASE)
LETTER_TAG = "kitgen-letter"
_FLOATED_LETTER = re.compile(r":first-letter[^{}]*{[^{}]*float\s*:\s*(?:left|right)")
_LETTER_RULE = re.compile(r"(?:(?<=[{}])|\A)([^{}]*:first-letter[^{}]*){([^{}]*)}")
_TELLTALES = (
    "first-letter",
    "text-s",
    "text-fill",
    "paint-",
    "clip",
    "filter",
    "mix-",
    "writing-",
    "font-synthesis",
    "font-face",
    "gradient",
    "vh",
)
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_INLINE = re.compile("a|abbr|b|bdi|cite|code|del|em|i|ins|mark|q|s|small|span|strong|sub|sup|u")


def _may_change(text: str) -> bool:
    lowered = text.lower()
    return any(telltale in lowered for telltale in _TELLTALES)


def rewritten_css(css: str) -> str:
    """Rewrite effects as custom properties, `vh` as a share of the face's height, and double gradient stops as two."""
    if not _may_change(css):
        return css
    if _FLOATED_LETTER.search(css):
        css = _LETTER_RULE.sub(_for_a_letter_element, css)
    if _CLIPPED_TO_TEXT.search(css):
        css = _BACKGROUND.sub(
            lambda found: f"{PREFIX}background-clip:initial;{found[0]}" if found[1] else found[0], css
        )
    css = _EFFECT.sub(lambda found: PREFIX + found[1].lower() if found[1] else found[0], css)
    css = _VIEWPORT.sub(lambda found: f"calc({found[1]} * var(--height) / 100)" if found[1] else found[0], css)
    return _GRADIENT.sub(_with_single_stops, _WEIGHT_RANGE.sub("", css))


def _for_a_letter_element(rule: re.Match[str]) -> str:
    """Rewrite a `::first-letter` rule to style a `LETTER_TAG` element, and add a rule that marks its parents."""
    selectors = re.sub(r"(?s)/\*.*?\*/", "", rule[1]).rpartition(";")[2].split(",")
    of_letters = (selector for selector in selectors if "first-letter" in selector)
    parents = ",".join(" ".join(re.sub("::?first-letter", "", selector).split()) for selector in of_letters)
    marking = f"{parents}{{{PREFIX}drop-cap:yes}}" if parents else ""
    return re.sub("::?first-letter", f" {LETTER_TAG}", rule[0]) + marking


def needs_a_first_layout(text: str) -> bool:
    """Whether CSS or HTML asks for something that can be rewritten only once the elements' styles are known."""
    return "writing-mode" in text or ("first-letter" in text and bool(_FLOATED_LETTER.search(text)))


def _with_single_stops(gradient: re.Match[str]) -> str:
    """Rewrite each colour that has two positions as two stops."""
    stops = re.findall(rf"(?:{_BRACKETED}|[^,()])+", gradient[2])
    for index, stop in enumerate(stops):
        parts = re.findall(rf"(?:{_BRACKETED}|[^\s()])+", stop)
        if len(parts) == 3 and not re.match(r"(?i)[-\d.]|(?:to|at|in|circle|ellipse)$|(?:closest|farthest)-", parts[0]):
            colour, _, end = parts
            written = stop.rstrip()
            trailing_space = stop[len(written) :]
            stops[index] = f"{written.removesuffix(end)}, {colour} {end}{trailing_space}"
    return f"{gradient[1]}({','.join(stops)})"


def asks_for_effects(css: str) -> bool:
    """Whether rewritten CSS has any effect to draw."""
    return bool(re.search(rf"{PREFIX}(?!font-synthesis)", css))


def rewrite_html(root: Element, source: str) -> bool:
    """Rewrite a page's CSS, and set each paragraph's direction from its first letter. True if the page has effects."""
    has_effects = False
    # A drawing's elements are in a namespace, and its styles are its own.
    for element in root.iter() if _may_change(source) else ():
        if element.tag == "style":
            element.text = rewritten_css(element.text or "")
            has_effects |= asks_for_effects(element.text)
        elif "style" in element.attrib and (not element.tag.startswith("{") or element.tag.endswith("}svg")):
            element.set("style", rewritten_css(element.attrib["style"]))
            has_effects |= asks_for_effects(element.attrib["style"])
    if not source.isascii() and RIGHT_TO_LEFT.search(source):
        _set_directions(root)
    return has_effects


def _set_directions(element: Element) -> None:
    if not isinstance(element.tag, str) or element.tag.startswith("{") or element.get("dir", "auto") != "auto":
        return
    if not _INLINE.fullmatch(element.tag) or element.get("dir"):
        ways = (unicodedata.bidirectional(letter) for letter in _own_text(element))
        if next((way for way in ways if way in ("L", "R", "AL")), "L") != "L":
            element.set("dir", "rtl")
    for child in element:
        _set_directions(child)


def _own_text(element: Element) -> str:
    parts = (f"{_own_text(child) if _INLINE.fullmatch(str(child.tag)) else ''}{child.tail or ''}" for child in element)
    return (element.text or "") + "".join(parts)
