"""Lonelog's notation and Partylog's: `@ action`, `d: roll -> outcome`, `=> consequence`, and tags in brackets."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kitgen.campaign.any_game.notations.lonelog_tags import TAG, name_in, read_tag
from kitgen.campaign.any_game.notations.mechanics import Mechanic, Rolled, Told
from kitgen.campaign.any_game.scores.rolls import Roll, read_roll, roller_and_roll

LANGUAGES = ("lonelog", "partylog")
_OPENS = re.compile(
    r"(?P<mark>@|\?|!(?= )|=>|->|d(?=[(:])|tbl(?=:)|gen(?=:)|(?:N|PC)(?= ?[(:])) ?(?:\((?P<who>[^()]*)\))?:? *"
)
# Several steps may share a line.
_NEXT_STEP = re.compile(r" +(?==>|d(?:\([^()]*\))?:|tbl:|gen:)")
# A scene's number, then its setting, its first step, or both.
_SCENE = re.compile(r"(?:#+ )?(?:T\d+[-+])*S\d+[a-z.\d]*(?: +\*(?P<setting>[^*]+)\* *| +(?=[@?(\[]|d:|=>)|$)")
_BRACKET = re.compile(r"\[/?[A-Z ]+\]|\\---|---\\")
# One sum, its total and a target. Any other roll is printed as it was typed.
_PLAIN_ROLL = re.compile(r"(?i)(?:[^=<>()\[\],]*= *)?-?\d+(?: *(?:vs?\.?|[≥≤]|[<>]=?) *(?:dc|ac|tn)? *\d+)?")
_OUTCOMES = {"s": "success", "f": "failure", "fail": "failure"}


def is_notation(lines: list[str], *, is_fenced: bool) -> bool:
    """Whether half of a fence's lines are in the notation. Outside a fence, all must be, and one unmistakably."""
    text = _with_tags_on_one_line("\n".join(lines))
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    marked = [line for line in lines if _OPENS.match(line) or TAG.match(line) or _SCENE.match(line)]
    if is_fenced:
        tagged = [line for line in lines if line not in marked and TAG.search(line)]
        return bool(marked) and 2 * len(marked + tagged) >= len(_without_table_rows(text))
    return len(marked) == len(lines) and any(_is_unmistakable(line) for line in marked)


def _is_unmistakable(line: str) -> bool:
    if scene := _SCENE.match(line):
        return line[scene.end() :].startswith(("@", "d:"))
    return bool(TAG.match(line) or re.match(r"@[ (]|d[:(]|=> ", line))


def _without_table_rows(text: str) -> list[str]:
    """The lines that say something, but not those that are indented under a `tbl:` or `gen:`."""
    text = re.sub(r"(?m)^((?:tbl|gen):.*)(?:\n[ \t]+\S.*)+", r"\1", text)
    return [line for line in text.split("\n") if _BRACKET.sub("", line).strip()]


def _with_tags_on_one_line(text: str) -> str:
    """In a tag, a new line starts a new field, unless a list goes on."""
    return TAG.sub(lambda tag: re.sub(r"\s*\n\s*", "|", re.sub(r",\s+", ", ", tag[0])), text)


def read_lines(text: str) -> Iterator[Mechanic]:
    """The mechanics of some lines. What is not in the notation is told as it was typed."""
    text = _with_tags_on_one_line(text)
    # An answer or an outcome may be on the line under its question or roll.
    text = re.sub(r"(?m)^(\s*(?:\?|d[:(]).*)\n\s*(?=->)", r"\1 ", text)
    for line in text.split("\n"):
        line = _BRACKET.sub("", line).strip()
        if scene := _SCENE.match(line):
            line = line[scene.end() :]
            if scene["setting"]:
                yield Told("move", scene["setting"])
        for step in _NEXT_STEP.split(line):
            if words := TAG.sub(name_in, _without_last_tags(step)):
                yield from _step(words)
            for tag in TAG.finditer(step):
                yield from read_tag(tag)


def _without_last_tags(step: str) -> str:
    """The tags that end a step are no part of its sentence."""
    step = step.strip()
    for tag in reversed(list(TAG.finditer(step))):
        if tag.end() == len(step):
            step = step[: tag.start()].rstrip()
    return step


def _step(step: str) -> Iterator[Mechanic]:
    opens = _OPENS.match(step)
    if not opens:
        yield Told("remark", step[1:-1] if re.fullmatch(r"\(.*\)", step) else step)
        return
    mark, who, rest = opens["mark"], re.sub(r" *[>+] *", " & ", opens["who"] or ""), step[opens.end() :]
    before, _, after = (part.strip() for part in rest.replace("→", "->").partition("->"))
    if mark == "d":
        yield _rolled(before, after, who)
    elif mark in ("?", "tbl", "gen"):
        yield Told("oracle", after, before) if after else Told("remark", before)
    elif rest:
        kinds = {"@": "action", "=>": "consequence", "!": "consequence", "->": "remark"}
        yield Told(kinds.get(mark, "action"), rest, who)


def _rolled(written: str, outcome: str, who: str) -> Rolled:
    if short := re.fullmatch(r"(.*\d) +([SF])", written):
        written, outcome = short[1], outcome or short[2]
    outcome = _OUTCOMES.get(outcome.casefold(), outcome)
    reason, dice = roller_and_roll(written)
    roll = _plain_roll(dice) if "=" not in reason else None
    if roll is None or roll.total is None:
        return Rolled(Roll(written, outcome=outcome), who=who)
    # In Lonelog, `2≤4` says that the roll fell short of its target.
    fell_short = roll.comparison in ("<", "≤") and roll.target is not None and roll.total <= roll.target
    return Rolled(replace(roll, outcome=outcome or ("failure" if fell_short else roll.outcome)), reason, who)


def _plain_roll(dice: str) -> Roll | None:
    try:
        return read_roll(dice, [], {}) if _PLAIN_ROLL.fullmatch(dice) else None
    except ValueError:
        return None
