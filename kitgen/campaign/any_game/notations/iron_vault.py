"""The mechanics that the Iron Vault plug-in writes into a journal: blocks of KDL, and `iv-…` spans."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import ckdl

from kitgen.campaign.any_game.notations.mechanics import Mechanic, Rolled, Tagged, Told, Tracked
from kitgen.campaign.any_game.scores.rolls import Die, Roll, against_challenge, read_roll
from kitgen.campaign.any_game.scores.trackers import Change
from kitgen.campaign.read.vaults.wikilinks import with_plain_links, without_links

LANGUAGES = ("iron-vault-mechanics", "mechanics")
SPAN = re.compile(r"`iv-([a-z-]+):([^`\n]*)`")
TICKS_A_BOX, BOXES = 4, 10
TICKS_A_STEP = {"troublesome": 12, "dangerous": 8, "formidable": 4, "extreme": 2, "epic": 1}
# The names of each node's arguments, in the order in which they may be given without names.
ARGUMENTS = {
    "move": "name",
    "-": "text",
    "add": "amount from",
    "roll": "stat-name action stat adds vs1 vs2",
    "progress-roll": "name score vs1 vs2",
    "burn": "from to",
    "meter": "name from to",
    "progress": "name",
    "track": "name",
    "xp": "from to",
    "clock": "name from to out-of",
    "oracle": "name roll result",
    "oracle-group": "name",
    "asset": "name status ability",
    "impact": "name marked",
    "initiative": "from to",
    "position": "from to",
    "actor": "name",
    "die-roll": "name value",
}
# The node that each span is short for, and the names of its fields.
SPANS = {
    "move": ("roll", "name stat-name action stat adds vs1 vs2"),
    "action-roll": ("roll", "stat-name action stat adds vs1 vs2"),
    "progress": ("progress-roll", "move name score vs1 vs2"),
    "noroll": ("move", "name"),
    "oracle": ("oracle", "name roll result"),
    "track-create": ("track", "name"),
    "track-reopen": ("track", "name"),
    "track-complete": ("track", "name"),
    "track-advance": ("track", "name path from to"),
    "clock-create": ("clock", "name"),
    "clock-resolve": ("clock", "name"),
    "clock-advance": ("clock", "name path from to segments out-of"),
    "meter": ("meter", "name from to"),
    "burn": ("burn", "from to"),
    "initiative": ("initiative", "label from to"),
    "entity-create": ("entity", "type name"),
    "dice": ("dice-expr", "expr result"),
    "reroll": ("roll", "die old new stat-name stat adds vs1 vs2 action"),
    "ooc": ("-", "text"),
}


@dataclass
class _Node:
    """One mechanic, with its arguments by name."""

    kind: str
    values: dict[str, Any]
    children: list["_Node"] = field(default_factory=list)

    def number(self, key: str, default: int | None = None) -> int:
        return int(self.values[key] if default is None else self.values.get(key, default))

    def text(self, key: str) -> str:
        """As Markdown, without the plug-in's own links to its rules."""
        written = with_plain_links(str(self.values.get(key, "")))
        return re.sub(r"\[([^\[\]]*)\]\((?!@|https?:)[^()]*\)", r"\1", written)

    @property
    def name(self) -> str:
        return without_links(self.text("name")).replace("\\", "")

    def ticks(self, key: str) -> int:
        return self.number(key, 0) + TICKS_A_BOX * self.number(f"{key}-boxes", 0) + self.number(f"{key}-ticks", 0)


def read_block(text: str) -> list[Mechanic]:
    """The mechanics in a block. Raises ValueError if it cannot be read."""
    try:
        return _played([_node(node) for node in ckdl.parse(text, version=1).nodes], "")
    except (ckdl.ParseError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from None


def read_span(kind: str, text: str) -> list[Mechanic]:
    """The mechanics in a span. Raises ValueError if it cannot be read."""
    try:
        node, names = SPANS[kind]
        fields = [text] if kind == "ooc" else text.split("|")
        values = dict(zip(names.split(), fields, strict=False))
        if kind.endswith(("create", "reopen", "complete", "resolve")):
            values["status"] = "added" if kind.endswith(("create", "reopen")) else "completed"
        if kind == "reroll":
            values[values["die"]] = values["new"]
        nodes = [_Node(node, values)]
        if burn := re.search(r"\|burn=(-?\d+):(-?\d+)", text):
            nodes.append(_Node("burn", {"from": burn[1], "to": burn[2]}))
        return _played(nodes, "")
    except KeyError as error:
        raise ValueError(error) from None


def _node(parsed: Any) -> _Node:
    names = ARGUMENTS.get(parsed.name, "").split()
    if parsed.name in ("roll", "progress-roll") and parsed.args and not isinstance(parsed.args[0], str):
        names = names[1:]
    values = dict(zip(names, parsed.args, strict=False)) | {"all": parsed.args, **parsed.properties}
    return _Node(parsed.name, values, [_node(child) for child in parsed.children])


def _played(nodes: list[_Node], actor: str, move: str = "") -> list[Mechanic]:
    """The mechanics of these nodes. A reroll or a burn changes the roll before it, and a move names its first roll."""
    found: list[Mechanic] = []
    last: tuple[int, _Node] | None = None
    for node in nodes:
        if node.kind in ("roll", "progress-roll"):
            reason = " · ".join(filter(None, (move or node.text("move"), node.text("name"))))
            last, move = (len(found), node), ""
            found.append(Rolled(_roll(node), reason, actor))
            continue
        if last and node.kind in ("reroll", "burn") and isinstance(rolled := found[last[0]], Rolled):
            last[1].values |= node.values if node.kind == "reroll" else {"burnt": node.number("from")}
            found[last[0]] = replace(rolled, roll=_roll(last[1]))
        found += _mechanics(node, actor)
    return [Told("move", move), *found] if move else found


def _roll(node: _Node) -> Roll:
    challenge = node.number("vs1"), node.number("vs2")
    if node.kind == "progress-roll":
        return against_challenge(node.number("score"), challenge)
    action, stat, adds = node.number("action"), node.number("stat"), node.number("adds", 0)
    written = f"{stat:+} {node.text('stat-name')}".strip() + (f" {adds:+}" if adds else "")
    if "burnt" in node.values:
        return against_challenge(node.number("burnt"), challenge)
    return against_challenge(action + stat + adds, challenge, written, action)


def _mechanics(node: _Node, actor: str) -> Iterator[Mechanic]:
    match node.kind:
        case "actor":
            yield from _played(node.children, node.name)
            return
        case "move":
            by_id = node.text("id").rpartition("/")[2].replace("_", " ").title()
            yield from _played(node.children, actor, node.text("name") or by_id)
            return
        case "meter" | "burn" | "xp":
            name = {"burn": "Momentum", "xp": "XP"}.get(node.kind, node.name)
            yield Tracked(Change(name.replace(" / ", " "), value=node.number("to"), before=node.number("from")), actor)
        case "progress" | "track" | "clock":
            yield from _progress(node)
        case "oracle":
            yield Told("oracle", node.text("result"), node.text("name").rpartition(" / ")[2])
        case "dice-expr":
            yield Rolled(_dice(node), who=actor)
        case "die-roll":
            yield Rolled(Roll(total=node.number("value")), node.text("name"), actor)
        case "add" if node.text("from"):
            yield Told("remark", f"{node.number('amount'):+} {node.text('from')}".strip())
        case "asset":
            yield Told("remark", node.text("status"), node.text("name"))
        case "impact":
            yield Told("marked" if node.values.get("marked") else "cleared", node.text("name"))
        case "initiative" | "position":
            yield Told("position", node.text("to"))
        case "entity":
            yield Told("remark", with_plain_links(f"[[{node.name}]]"), node.text("type"))
        case "oracle-group":
            yield Told("move", node.text("name"))
        case "-":
            yield Told("remark", node.text("text"))
    yield from _played(node.children, actor)


def _progress(node: _Node) -> Iterator[Mechanic]:
    """The mechanics of a progress track or a clock. A track's ticks are rounded down to whole boxes."""
    if status := node.text("status"):
        yield Tagged("thread", node.name, status="open" if status in ("added", "reopened") else "resolved")
    elif node.kind == "clock":
        yield Tracked(Change(node.name, None, node.number("to"), node.number("out-of"), "clock", node.number("from")))
    else:
        start, rank = node.ticks("from"), (node.text("rank") or node.text("level")).casefold()
        end = node.ticks("to") if node.kind == "track" else start + TICKS_A_STEP[rank] * node.number("steps", 1)
        yield Tracked(Change(node.name, None, min(BOXES, end // TICKS_A_BOX), BOXES, "bar", start // TICKS_A_BOX))


def _dice(node: _Node) -> Roll:
    roll = read_roll(f"{node.text('expr')} = {node.number('result')}", [], {})
    rolled = [(child.text("dice").rpartition("d")[2], child.values["all"]) for child in node.children]
    dice = tuple(Die(int(sides), int(face)) for sides, faces in rolled if sides.isdigit() for face in faces)
    return replace(roll, dice=dice or roll.dice)
