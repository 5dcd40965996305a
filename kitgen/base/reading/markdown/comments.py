"""Where `%%comments%%` and `<!-- comments -->` start and end, and the code in which those marks are only text."""

import re

_FENCE = r"^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})"
CODE_SPAN = r"(?<![`\\])(?P<ticks>`+)(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`)"
# The start of a `fence` or a `comment`, or a whole span of code.
FIRST_MARK = re.compile(rf"{_FENCE}|{CODE_SPAN}|(?<!\\)(?P<comment><!--|%%)", re.MULTILINE)
CLOSERS = {"<!--": "-->", "%%": "%%"}


def end_of_fence(mark: re.Match[str]) -> int | None:
    """Where the code that starts at this mark ends, with its closing fence. None if it has none."""
    line_end = mark.string.find("\n", mark.end())
    closer = re.compile(rf"^[ \t>]*{mark['fence']}+[ \t]*$", re.MULTILINE)
    closing = closer.search(mark.string, line_end) if line_end >= 0 else None
    return closing.end() if closing else None


def opens_a_comment(mark: re.Match[str]) -> bool:
    """Whether this mark opens a comment. The last `%%` of a file does not after a digit: "50%%" is a typo."""
    text = mark.string
    follows_a_number = text[max(0, mark.start() - 1) : mark.start()].isdigit()
    return bool(mark["comment"]) and not (mark[0] == "%%" and follows_a_number and text.find("%%", mark.end()) < 0)


def inside_comment(mark: re.Match[str]) -> str | None:
    """What the comment that starts at this mark holds. None if it is never closed."""
    text = mark.string
    end = text.find(CLOSERS[mark[0]], mark.end())
    inside = text[mark.end() : end]
    # With one `%%` too few, what is hidden and what is shown would change places from here on.
    is_out_of_step = mark[0] == "%%" and "\n" in inside and text.count("%%", mark.start()) % 2 == 1
    return None if end < 0 or is_out_of_step else inside
