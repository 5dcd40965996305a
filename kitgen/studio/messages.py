"""kitgen's messages as the page says them: with what to do there, in place of commands, keys and temporary paths."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from kitgen.base.problem_codes import Code
from kitgen.base.problems import Problem

_CLAUSE = re.compile(r"(?<=[;.?]) (?=\w)")
_FOR_THE_TERMINAL = re.compile(
    r'kitgen (?:build|calibrate|check|new|serve)\b|(?<!\w)--[a-z]|kit\.ya?ml|chosen-pictures|"[a-z_]+:'
    r'|"(?:slots|ignore|allow|when|fit|size|columns|in_pdf)"'
)
_TEMPORARY_FOLDER = re.compile(r"\S*kitgen-[\w-]{8}[/\\](?:\S*[/\\])?")
KEPT_BACK = "This looks meant to be secret, so the players do not get it. You can show it under Review."
_SHORTEN = "The words are under Cards, and their box is under Design."
_MOVE = "Move or resize the boxes under Design."
ADVICE: dict[Code, str] = {
    "unused-column": "Under Design, choose where that column goes, or choose another design.",
    "text-overflow": _SHORTEN,
    "text-does-not-fit": _SHORTEN,
    "text-overlap": _MOVE,
    "outside-safe-zone": _MOVE,
    "look-alike": "Under Design, give a place to a column that tells them apart.",
    "missing-letter": "Under Design, choose a font of your own that has it.",
    "unmeasured-offset": "Make a test sheet under “The backs don’t line up”, and save what it reads.",
}
# These are about how a file is written, so its keys have to be named.
_ABOUT_YAML: tuple[Code, ...] = (
    *("bad-syntax", "wrong-structure", "unknown-key", "missing-key", "repeated-key", "misplaced-key"),
    *("format-version", "circular-reference", "bad-value", "unknown-word", "unknown-component", "other"),
)


@dataclass(frozen=True)
class Remark:
    """A problem, for the page."""

    place: str
    severity: str
    message: str


def for_the_page(message: str) -> str:
    """A message or a note, without the clauses that are only for the terminal. Blank if it has no others."""
    message = _TEMPORARY_FOLDER.sub("", message.partition(": note: ")[2] or message)
    message = re.sub(r"^Pull from (.+):$", r"Take these out of the \1 that you printed before:", message)
    first, *others = _CLAUSE.split(message)
    if _FOR_THE_TERMINAL.search(first):
        return ""
    kept = " ".join([first, *(clause for clause in others if not _FOR_THE_TERMINAL.search(clause))]).rstrip(";")
    return (
        kept[:1].upper() + kept[1:]
        if kept.partition(" ")[0].rstrip(",:").isalpha() and not kept.startswith("kitgen")
        else kept
    )


def notes_for_the_page(notes: Iterable[str]) -> list[str]:
    """Each ends with the name of the file that it is about, if any."""
    said = ((for_the_page(note), re.search(r"([^/\\]+): note: ", note)) for note in notes)
    return list(dict.fromkeys(f"{words} ({place[1]})" if place else words for words, place in said if words))


def remark_on(problem: Problem) -> Remark:
    if problem.code == "possible-secret" and "--spoilers" in problem.message:
        return Remark(problem.place.brief, problem.severity, KEPT_BACK)
    said = "" if problem.code in _ABOUT_YAML else for_the_page(problem.message)
    said = said or _TEMPORARY_FOLDER.sub("", problem.message)
    if advice := ADVICE.get(problem.code):
        said = f"{said.rstrip('.')}. {advice}"
    elif problem.code == "missing-file" and "picture" in said:
        said = f"{said}. Drop the picture on this page."
    return Remark(problem.place.brief, problem.severity, said)


def remarks_on(problems: Iterable[Problem]) -> list[Remark]:
    return list(dict.fromkeys(map(remark_on, problems)))


def reason_for(error: Exception) -> str:
    """Why something was refused, in a line for each cause."""
    problems: Iterable[Problem] = getattr(error, "problems", ())
    errors = remarks_on(problem for problem in problems if problem.severity == "error")
    lines = (f"{one.message} ({one.place})" if ":" in one.place else one.message for one in errors[:5])
    return "\n".join(lines) or str(error)
