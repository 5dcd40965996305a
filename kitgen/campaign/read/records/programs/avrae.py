"""The rolls that the bot Avrae posts on Discord."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kitgen.base.word_tables import word_table
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.read.records.messages import Rolled
from kitgen.campaign.read.records.programs.markup import plain

# "Wren makes a Perception check!", "Wren attacks with a Rapier!", "Wren casts Light!"
_TITLE = re.compile(r"(.+?) (?:makes an? (.+)|attacks with (?:an? |the )?(.+)|(?:casts|uses) (.+?))!.*")
# "**To Hit**: 1d20 (11) + 1 = `12`"
_WORKED = re.compile(r"(?:([^:\n]*): )?([^:\n=]*\dd\d+[^\n=]*\([^\n=]*) = (-?\d+)")
# "**Result**: 1d20 (11) + 1", and on the next line "**Total**: 12". A comment takes the place of "Result".
_PLAIN = re.compile(r"(?m)^([^:\n]*): ([^\n]*\dd\d+[^\n]*)\nTotal: (-?\d+)")
_GROUP = re.compile(r"d(\d+)[^\s(]* \(([^()]*)\)")
_DROPPED = re.compile(r"~~.*?~~")


class Embed(NamedTuple):
    """A box that a bot adds to its post."""

    title: str
    description: str
    fields: tuple[tuple[str, str], ...] = ()


class Found(NamedTuple):
    """A roll. Its `roller` is the one whom the command was for if `is_the_actor`, and otherwise its target."""

    roller: str
    is_the_actor: bool
    roll: Rolled
    is_hidden: bool


def is_a_dice_bot(account: str) -> bool:
    """Whether it is a bot that never speaks as a character."""
    return account.casefold() in word_table("records.yaml")["bots"]


def rolls_in(content: str, embeds: Iterable[Embed]) -> Iterator[Found]:
    """Every roll in one of the bot's posts."""
    for label, working, total in _PLAIN.findall(_bare(content)):
        yield Found("", True, _rolled(working, total, "" if label == "Result" else label), _has_a_spoiler(content))
    for embed in embeds:
        title = _TITLE.fullmatch(_bare(embed.title))
        actor, deed = (plain(title[1]), title[2] or title[3] or title[4]) if title else ("", "")
        for target, text in (("", embed.description), *embed.fields):
            is_hidden = _has_a_spoiler(embed.title + target + text)
            for label, working, total in _WORKED.findall(_bare(text)):
                is_the_targets = label.endswith("Save") and bool(target)
                step = {"To Hit": "attack", "Damage": "damage", "Damage (CRIT!)": "damage"}.get(label, label)
                roll = _rolled(working, total, label if is_the_targets else f"{deed} {step}".strip())
                yield Found(plain(_bare(target)) if is_the_targets else actor, not is_the_targets, roll, is_hidden)


def _bare(text: str) -> str:
    return re.sub(r"[*`]|\|\|", "", spoiler_spans.unwrapped(text).replace("\xa0", " "))


def _has_a_spoiler(text: str) -> bool:
    return "||" in text or spoiler_spans.has_span(text)


def _rolled(working: str, total: str, purpose: str) -> Rolled:
    groups = _GROUP.findall(_DROPPED.sub("", working))
    dice = tuple((int(sides), int(face)) for sides, faces in groups for face in re.findall(r"\d+", faces))
    return Rolled(re.sub(r" \([\d\s,~!]*\)", "", working), int(total), dice, plain(purpose))
