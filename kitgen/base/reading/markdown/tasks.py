"""`- [ ] A task`, and `- [x] One that is done`."""

import re

from markdown_it.rules_core import StateCore

EMPTY_BOX, TICKED_BOX = "☐", "☑"
_BOX = re.compile(r"\[(?: |(?P<tick>[xX]))\](?: +|$)")


def mark_tasks(state: StateCore) -> None:
    """Start each task with a box, and give its item the class `task`."""
    for item, words in zip(state.tokens, state.tokens[2:], strict=False):
        if item.type != "list_item_open" or not words.children:
            continue
        first = words.children[0]
        if first.type == "text" and (box := _BOX.match(first.content)):
            item.attrs["class"] = "task"
            first.content = f"{TICKED_BOX if box['tick'] else EMPTY_BOX} {first.content[box.end() :]}"
