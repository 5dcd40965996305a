"""Taking the comments out of a session's text, except where they are in code."""

import re

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.markdown.comments import CLOSERS, FIRST_MARK, end_of_fence, inside_comment, opens_a_comment
from kitgen.campaign.read.notation.event_lines import match_event
from kitgen.campaign.read.notation.stretches import end_of_a_stretch

# These stand in the text while it is being read: where a comment was, and one that says "public".
GONE, SAID_PUBLIC = "\0", "\1"


def without_comments(text: str, start: Place, problems: Problems) -> tuple[str, dict[int, int]]:
    """The text with a mark for each line of each comment, and for each line of fenced code the index of its first."""
    kept, code_lines, at, line = list[str](), dict[int, int](), 0, 0
    while mark := FIRST_MARK.search(text, at):
        line += text.count("\n", at, mark.start())
        kept.append(text[at : mark.start()])
        place = Place(start.file, (start.line or 1) + line)
        if opens_a_comment(mark):
            at, stand_in = _comment(text, mark, place, problems)
        elif mark["fence"]:
            at, stand_in = _fence(text, mark, place, problems)
            code_lines |= dict.fromkeys(range(line, line + stand_in.count("\n") + 1) if stand_in else (), line)
        else:
            at, stand_in = mark.end(), mark[0]
        kept.append(stand_in)
        line += stand_in.count("\n")
    return "".join(kept) + text[at:], code_lines


def _fence(text: str, mark: re.Match[str], place: Place, problems: Problems) -> tuple[int, str]:
    """Where the code ends, and the code. A fence that is never closed does not swallow the rest of the game."""
    line_end = found if (found := text.find("\n", mark.end())) >= 0 else len(text)
    closing = end_of_fence(mark)
    if not closing and any(map(match_event, text[line_end:].split("\n"))):
        problems.note(place, "this code fence is never closed, so it is passed over")
        return line_end, ""
    end = closing or len(text)
    return end, text[mark.start() : end]


def _comment(text: str, mark: re.Match[str], place: Place, problems: Problems) -> tuple[int, str]:
    """Where the comment ends, and what stands in for it."""
    closer, inside = CLOSERS[mark[0]], inside_comment(mark)
    if inside is None:
        problems.warn(
            place,
            "unclosed-comment",
            f'a comment is never closed, so the rest of the file is left out; end it with "{closer}"',
        )
        return len(text), GONE
    end = mark.end() + len(inside)
    stand_in = f"{GONE}\n" * inside.count("\n") + GONE
    if inside.strip().casefold() == "public":
        stand_in += SAID_PUBLIC
    stand_in += end_of_a_stretch(inside)
    # A `%%` that starts a line of words was most likely meant to open a comment. It is left for the check on slips.
    opens_another = closer == "%%" and re.search(r"\n\s*\Z", inside) and re.match(r"%% *\w", text[end : end + 9])
    return end + len(closer), stand_in + ("%%" if opens_another else "")
