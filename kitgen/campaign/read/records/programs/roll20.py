"""Roll20's chat archive, saved from the browser. The page has its messages as `msgdata`, as HTML, or as both."""

import base64
import io
import json
import re
from collections.abc import Iterator
from datetime import datetime
from html import unescape
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from lxml.html import HtmlElement

from kitgen.campaign.read.records.messages import RUNNER, Chat, Kind, Message, Rolled, local_time, within_the_limit
from kitgen.campaign.read.records.programs.markup import as_markdown, classes_of, parsed, plain, with_class, words_of
from kitgen.campaign.read.records.programs.roll20_names import Roster, Sender, sender_of
from kitgen.campaign.read.records.programs.streams import JsonStream, damaged, expecting_a_message, pieces

PROGRAM = "Roll20"
_STARTS_A_MESSAGE = re.compile(r"""<div\b[^<>]{0,200}?\bclass="message[ "]""")
_STARTS_A_PART = re.compile(r'msgdata\s*=|class="message ')
_DATA = re.compile(r"""msgdata\s*=\s*["']([\w+/=\s]*)(["']?)""")
_TITLE = re.compile(r"<title>\s*Chat Log for ([^<]*)</title>")
_DIV = re.compile(r"<(/?)div\b")
# The first eight letters of a message's id are its time, in this alphabet.
_ALPHABET = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
_AS_BASE_64 = str.maketrans(_ALPHABET, f"{ascii_uppercase}{ascii_lowercase}{digits}+/")
_ID = re.compile(r"-[\w-]{19}", re.ASCII)
_KINDS = {
    "general": Kind.SPEECH,
    "whisper": Kind.SPEECH,
    "emote": Kind.ACTION,
    "desc": Kind.ACTION,
    "rollresult": Kind.ROLL,
    "gmrollresult": Kind.ROLL,
    "api": Kind.COMMAND,
    "system": Kind.SYSTEM,
    "error": Kind.SYSTEM,
    "news": Kind.SYSTEM,
    "direct": Kind.CARD,
}
_SECRET_KINDS = {"whisper", "gmrollresult", "private", "secretrollresult", "supersecretrollresult", "hidden"}
_FIELD = re.compile(r"\{\{([^=}]*)=(.*?)\}\}", re.DOTALL)
_INLINE_ROLL = re.compile(r"\$\[\[(\d+)\]\]")
_BUTTON = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_TABLE = re.compile(r"\dt\[([^\]]+)\]")
_WORKING = re.compile(r"Rolling (.*?) = (.*)", re.DOTALL)
_FACE = re.compile(r"""basicdiceroll([^>]*)>(\d+)<""")


def read_archive(file: Path) -> Chat:
    """The whole page. Where it has both, its data is read, which says more than its HTML."""
    chat, roster = Chat(file, PROGRAM), Roster()
    from_data = within_the_limit(_in_every_data(chat, roster), file)
    messages = sorted(from_data, key=lambda message: message.time or local_time(0))
    chat.messages = list(roster.with_senders_settled(messages or within_the_limit(_shown(chat, roster), file)))
    return chat


def _in_every_data(chat: Chat, roster: Roster) -> Iterator[Message]:
    for line, piece in pieces(chat.file, _STARTS_A_PART):
        if title := _TITLE.search(piece):
            chat.title = plain(unescape(title[1]))
        if data := _DATA.match(piece):
            yield from _in_data(data, line, chat, roster)


def _shown(chat: Chat, roster: Roster) -> Iterator[Message]:
    sender = Sender()
    for line, piece in pieces(chat.file, _STARTS_A_MESSAGE):
        if _STARTS_A_MESSAGE.match(piece):
            element = parsed(_whole_element(piece, chat.file, line))[0]
            with expecting_a_message(chat.file, line):
                sender, message = _in_html(element, line, sender, chat, roster)
            yield message


def _time_of(message_id: str) -> datetime | None:
    if not _ID.fullmatch(message_id):
        return None
    return local_time(int.from_bytes(base64.b64decode(message_id[:8].translate(_AS_BASE_64))))


def _whole_element(piece: str, file: Path, line: int) -> str:
    depth = 0
    for tag in _DIV.finditer(piece):
        depth += -1 if tag[1] else 1
        if not depth:
            return f"{piece[: tag.end()]}>"
    raise damaged(file, line + piece.rstrip().count("\n"))


def _message(line: int, kinds: set[str], sender: Sender, chat: Chat, **parts: Any) -> Message:
    """A message of these kinds. One that only a sheet's template has filled is a roll, or else a card."""
    if sender.is_the_runner:
        chat.runners.add(sender.account)
    kind = next((kind for name, kind in _KINDS.items() if name in kinds), Kind.UNKNOWN)
    if parts.pop("has_a_template") or kind is Kind.ROLL:
        kind = Kind.ROLL if parts["rolls"] else Kind.CARD
    is_secret = sender.known_to is not None or bool(kinds & _SECRET_KINDS)
    known_to = (sender.known_to or frozenset()) if is_secret else None
    return Message(line, kind, account=sender.account, character=sender.character, known_to=known_to, **parts)


def _in_html(element: HtmlElement, line: int, sender: Sender, chat: Chat, roster: Roster) -> tuple[Sender, Message]:
    """A message, and who sent it. Only the first of a run says that, and an emote never does."""
    kinds, avatar = set(classes_of(element)), ""
    for child in list(element):
        own = classes_of(child)
        if "avatar" in own:
            avatar = next((image.get("src", "") for image in child.iter("img")), "")
        elif "by" in own:
            sender = sender_of(child.text_content())
        if {"avatar", "by", "tstamp", "spacer", "flyout"}.intersection(own):
            child.drop_tree()
    if not kinds & {"emote", "desc"}:
        # The messages of whoever saved the page are all marked as theirs.
        roster.note(sender, "you" if "you" in kinds else element.get("data-playerid", ""), avatar)
    template = next((inner for inner in element.iter("div") if "sheet-rolltemplate" in inner.get("class", "")), None)
    rolls = tuple(_rolled(element) if template is None else _in_a_template(template))
    is_unsigned = bool(kinds & {"emote", "desc"})
    own_sender = Sender(RUNNER if "desc" in kinds else "") if is_unsigned else sender
    text = "" if rolls or template is not None else as_markdown(words_of(element))
    time = _time_of(element.get("data-messageid", ""))
    parts = {"time": time, "text": text, "rolls": rolls, "has_a_template": template is not None}
    return sender, _message(line, kinds, own_sender, chat, **parts)


def _rolled(element: HtmlElement) -> Iterator[Rolled]:
    """A roll that was typed."""
    formula, total, dice, draws = "", "", [], []
    for inner in element.iter("div"):
        own = classes_of(inner)
        if "formula" in own and not formula:
            formula = plain(inner.text_content()).removeprefix("(To GM)").lstrip().removeprefix("rolling ")
        elif "rolled" in own:
            total = inner.text_content()
        elif "diceroll" in own and "dropped" not in own:
            sides = next((name[1:] for name in own if re.fullmatch(r"d\d+", name)), "")
            if sides and (face := inner.text_content().strip()).isdecimal():
                dice.append((int(sides), int(face)))
            else:
                draws.append(plain(inner.text_content()))
    if number := re.match(r"\s*-?\d+(?:\.\d+)?", total):
        yield _with_its_draws(typed_roll(formula, float(number[0]), tuple(dice)), draws)


def typed_roll(typed: str, total: float, dice: tuple[tuple[int, int], ...]) -> Rolled:
    """A roll whose formula may be followed by what it is for, as in "1d20+5 to climb"."""
    formula, *purpose = re.split(r"\s+(?=[^\W\dd_][^\W\d_]|d[^\W\d_]{2})(?![^\[]*\])", typed, maxsplit=1)
    return Rolled(formula, total, dice, "".join(purpose))


def _in_a_template(template: HtmlElement) -> Iterator[Rolled]:
    """The first roll in a character sheet's template that has dice and is not greyed out."""
    for result in with_class(template, "inlinerollresult"):
        working = _WORKING.search(unescape(result.get("title") or result.get("original-title") or ""))
        faces = [int(face) for marks, face in _FACE.findall(working[2] if working else "") if "dropped" not in marks]
        is_grey = any("grey" in outer.get("class", "") for outer in result.iterancestors())
        total = re.match(r"\s*-?\d+(?:\.\d+)?", result.text_content())
        if working and faces and total and not is_grey:
            kinds = set(re.findall(r"d(\d+)", re.sub(r"\[[^\]]*\]", "", working[1])))
            dice = tuple((int(*kinds), face) for face in faces) if len(kinds) == 1 else ()
            label = ": ".join(filter(None, (_label_of(template), _label_before(result))))
            yield Rolled(working[1], float(total[0]), dice, _purpose(label, template.get("class", "")))
            return


def _label_of(template: HtmlElement) -> str:
    labels = [
        *with_class(template, "sheet-label")[-1:],
        *with_class(template, "sheet-header"),
        *template.iter("caption"),
    ]
    headings = (
        inner for inner in template.iter("div", "span", "th") if re.search("title|name", inner.get("class", ""))
    )
    label = next(iter(labels), None) if labels else next(headings, None)
    return "" if label is None else plain(label.text_content())


def _label_before(result: HtmlElement) -> str:
    """The words of a cell such as "Wisdom: 14"."""
    cell = result.getparent()
    words = plain(cell.text or "") if cell is not None else ""
    return words.removesuffix(":") if words.endswith(":") else ""


def _purpose(label: str, template: str) -> str:
    """What a template's roll was for, without its modifier. The template's name may tell an attack from its damage."""
    label = re.sub(r"\s*\([+-]?[\d.]+\)$|-u$", "", re.sub(r"\^\{(.*?)\}", r"\1", label))
    label = label.capitalize() if label.isupper() or label.islower() else label
    step = "attack" if "atk" in template else "damage" if "dmg" in template else ""
    return f"{label} {step}".strip()


def _in_data(data: re.Match[str], line: int, chat: Chat, roster: Roster) -> Iterator[Message]:
    if not data[2]:
        raise damaged(chat.file, line)
    with expecting_a_message(chat.file, line):
        text = io.TextIOWrapper(io.BytesIO(base64.b64decode(data[1])), "utf-8", errors="replace")
    stream = JsonStream(chat.file, text, only_line=line)
    for _ in stream.members("[", "]") if stream.peek() else ():
        for key in stream.keys():  # noqa: SIM118 - it is no dictionary
            written = stream.value()
            with expecting_a_message(chat.file, line):
                yield _of_data(written, key, line, chat, roster)


def _of_data(written: dict[str, Any], key: str, line: int, chat: Chat, roster: Roster) -> Message:
    kind, content = str(written.get("type")), str(written.get("content", ""))
    sender = sender_of(str(written.get("who", "")))
    roster.note(sender, str(written.get("playerid", "")), str(written.get("avatar") or ""))
    if kind in _SECRET_KINDS or written.get("target") or written.get("secret"):
        heard = {sender.account, sender_of(str(written.get("target_name", ""))).name} - {""}
        sender = sender._replace(known_to=frozenset(() if written.get("secret") else heard))
    inline, template = written.get("inlinerolls") or [], str(written.get("rolltemplate") or "")
    rolls: tuple[Rolled, ...] = ()
    if kind.endswith("rollresult"):
        result = json.loads(content)
        roll = typed_roll(plain(written.get("origRoll", "")), result["total"], tuple(_dice_in(result)))
        rolls = (_with_its_draws(roll, _draws_in(result)),)
    elif template:
        rolls = tuple(_in_fields(dict(_FIELD.findall(content)), inline, template))
    words = _INLINE_ROLL.sub(lambda roll: _total_of(inline, int(roll[1])), content)
    if kind == "emote":
        words = f"{sender.character} {words}".strip()
    is_typed = not (rolls or template) and written.get("playerid") != "API"
    text = as_markdown(_BUTTON.sub(r"\1", words)) if is_typed else ""
    time = local_time(written[".priority"]) if written.get(".priority") else _time_of(key)
    is_a_card = bool(template) or written.get("playerid") == "API"
    return _message(line, {kind}, sender, chat, time=time, text=text, rolls=rolls, has_a_template=is_a_card)


def _total_of(inline: list[Any], index: int) -> str:
    results = inline[index]["results"] if index < len(inline) else {}
    return ", ".join(_draws_in(results)) or str(results.get("total", ""))


def _draws_in(part: dict[str, Any]) -> list[str]:
    """What a roll drew from tables."""
    drawn = (die for roll in part.get("rolls", ()) if roll.get("table") for die in roll.get("results", ()))
    return [str(die["tableItem"].get("name", "")) for die in drawn if die.get("tableItem")]


def _with_its_draws(roll: Rolled, draws: list[str]) -> Rolled:
    """A table's roll is written as "1t[Weather]". Its total is 0, unless what it drew is a number."""
    table = _TABLE.search(roll.formula)
    if not (table and any(draws)):
        return roll
    return Rolled(
        "", roll.total, purpose=roll.purpose or table[1].replace("-", " "), result=as_markdown(", ".join(draws))
    )


def _in_fields(fields: dict[str, str], inline: list[Any], template: str) -> Iterator[Rolled]:
    """The roll that counts in a template: the first with dice, or with advantage the better of two."""
    shown = (int(index) for value in fields.values() for index in _INLINE_ROLL.findall(value))
    rolled = [inline[index] for index in shown if index < len(inline) and any(_dice_in(inline[index]["results"]))]
    if not rolled:
        return
    pick = max if "advantage" in fields else min if "disadvantage" in fields else None
    roll = pick(rolled[:2], key=lambda one: one["results"]["total"]) if pick else rolled[0]
    label = next((fields[key] for key in ("rname", "name", "title", "header") if fields.get(key)), "")
    purpose = _purpose(plain(_INLINE_ROLL.sub("", _BUTTON.sub(r"\1", label))), template)
    yield Rolled(roll["expression"], roll["results"]["total"], tuple(_dice_in(roll["results"])), purpose)


def _dice_in(part: Any) -> Iterator[tuple[int, int]]:
    if isinstance(part, list):
        for inner in part:
            yield from _dice_in(inner)
    elif isinstance(part, dict) and part.get("sides") and not part.get("fate"):
        yield from ((part["sides"], int(die["v"])) for die in part.get("results", ()) if not die.get("d"))
    elif isinstance(part, dict):
        yield from _dice_in(part.get("rolls"))
