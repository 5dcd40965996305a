"""The numbers that a list states for itself: `<ol start="3">` and `<li value="7">`.

WeasyPrint reads these only along with all of HTML's other presentational attributes, which would restyle users' cards.
"""

from xml.etree.ElementTree import Element


def keep_list_numbers(root: Element) -> None:
    """Turn `start` and `value` attributes into CSS counters. An element's own style still wins."""
    for numbered_list in root.iter("ol"):
        if (start := _number(numbered_list, "start")) is not None:
            _add_style(numbered_list, f"counter-reset: list-item {start - 1}")
        for item in numbered_list.iterfind("li"):
            if (value := _number(item, "value")) is not None:
                _add_style(item, f"counter-increment: list-item 0; counter-set: list-item {value}")


def _number(element: Element, attribute: str) -> int | None:
    try:
        return int(element.get(attribute, ""))
    except ValueError:
        return None


def _add_style(element: Element, style: str) -> None:
    element.set("style", f"{style}; {element.get('style', '')}")
