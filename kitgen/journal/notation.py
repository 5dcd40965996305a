"""A session as it is typed at the table: Markdown, with one line for each event."""

import re
from collections.abc import Iterator
from pathlib import Path

from kitgen.journal.events import DIALOGUE, HEADING, PICTURE, PROSE, Event
from kitgen.reading.problems import Place, Problems, refusal
from kitgen.reading.trees import parse_yaml
from kitgen.reading.values import Record, field_name

# What word processors and phones make of plain characters. Quotes are curled again for print.
STRAIGHTENED = str.maketrans("“”„‟‘’‚‛\xa0\u202f\u2007\u2009\u3000", "\"\"\"\"''''     ", "\u200b\u2060\xad")
# A list mark, a quote mark or backticks round an event must not turn a secret into prose.
EVENT = re.compile(r"(?:[-*+>] *|\d+[.)] +)*(`?)/ ?([^\W\d_][\w-]*)((?:[\s:|].*?)?)\1")
SPEECH = re.compile(r"""[*_]{0,2}([^\W\d_][^:"*_|!?]{0,48}?)[*_]{0,2} ?:[*_]{0,2} *(".*)""")
IMAGE = re.compile(r"""!\[([^\[\]]*)\]\( *(?:<([^<>]*)>|((?:[^()"]|\([^()]*\))*?)) *(?:"[^"]*" *)?\)""")
TITLE = re.compile(r"(#{1,2})(?!#)(?: +|(?<=##))(.*?)(?: +#+)?")
FENCE = re.compile(r"(?:```|~~~)[`~]*\w*")
WORDS = re.compile(r'(?:"[^"]*"|[^:])*')


def straighten(text: str) -> str:
    return text.translate(STRAIGHTENED)


def parse_session(text: str, path: Path, problems: Problems) -> tuple[Record, list[Event]]:
    """The front matter and the events."""
    lines = straighten(text).split("\n")
    front, start = _front_matter(lines, path, problems)
    body = _without_comments("\n" * start + "\n".join(lines[start:]), path)
    return front, list(_events(body.split("\n"), path, problems))


def _front_matter(lines: list[str], path: Path, problems: Problems) -> tuple[Record, int]:
    none = Record(Place(path, 1))
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if lines[first].strip() != "---" or not re.match(r"\s*(?:#|\w+ *:|---|$)", "".join(lines[first + 1 : first + 2])):
        return none, 0
    last = next((index for index in range(first + 1, len(lines)) if lines[index].strip() in ("---", "...")), None)
    if last is None:
        raise refusal(Place(path, first + 1), 'the front matter that opens here needs a line "---" to close it')
    # A title is free text: `title: Dust: A Novel` needs no quotes here.
    quoted = [re.sub(r"""^\s*(\w+): +([^"'\s].*?)\s*$""", _quote_value, line) for line in lines[first + 1 : last]]
    front = parse_yaml("\n".join(quoted), path, problems, first + 2)
    if front != "" and not isinstance(front, Record):
        raise refusal(front.place, 'front matter is lines such as "title: Rent Day"')
    return (front if isinstance(front, Record) else none), last + 1


def _quote_value(pair: re.Match[str]) -> str:
    value = re.sub(r"(?:^|\s+)# .*", "", pair[2]).replace("'", "''")
    return f"{pair[1]}: '{value}'"


def _without_comments(text: str, path: Path) -> str:
    kept, *rest = text.split("<!--")
    parts, line, is_open = [kept], kept.count("\n") + 1, 0
    for part in rest:
        comment, closed, after = part.partition("-->")
        # The comment's line ends stay, so that every later line keeps its number.
        parts.append("\0\n" * comment.count("\n") + "\0" + after)
        is_open = 0 if closed else is_open or line
        line += part.count("\n")
    if is_open:
        raise refusal(Place(path, is_open), 'this comment is never closed; end it with "-->"')
    return "".join(parts)


def _events(lines: list[str], path: Path, problems: Problems) -> Iterator[Event]:
    block: list[str] = []
    place = Place(path, 1)
    previous: Event | None = None
    for number, raw in enumerate([*lines, ""], 1):
        line = raw.replace("\0", "").strip()
        if "\0" in raw and not line:
            continue
        if previous and line.startswith("|"):
            previous = _event(previous.verb, f"{block.pop()} {line}", previous.place, problems, block)
            continue
        if previous:
            if previous.text and line[:1].islower() and not SPEECH.match(line):
                advice = "an event is one line, so this prints as prose; join it on, or leave an empty line"
                problems.warn(Place(path, number), advice)
            yield previous
            previous, block = None, []
        event, title = EVENT.fullmatch(line), TITLE.fullmatch(line)
        is_fence = FENCE.fullmatch(line)
        speech_is_over = (
            block and SPEECH.match(block[0]) and "".join(block).count('"') % 2 == 0 and not line[:1].islower()
        )
        if block and (event or title or is_fence or not line or SPEECH.match(line) or speech_is_over):
            yield from _paragraph(block, place)
            block = []
        if not block:
            place = Place(path, number)
        if event:
            previous = _event(event[2].casefold(), event[3], place, problems, block)
        elif title:
            yield Event(HEADING, place, "session" if title[1] == "#" else "", title[2].strip())
        elif line and not is_fence:
            if re.match(r"\\[a-z]{3,}\b", line):
                problems.warn(Place(path, number), 'this prints as prose; an event starts with "/"')
            block.append(raw.replace("\0", ""))


def _event(verb: str, rest: str, place: Place, problems: Problems, source: list[str]) -> Event:
    """`source` gets the line, in case the next one continues it."""
    source.append(rest)
    head, *parts = (each.replace("\\|", "|").strip() for each in re.split(r"(?<!\\)\|", rest))
    words = WORDS.match(head)
    assert words
    fields: dict[str, str] = {}
    for part in filter(None, parts):
        key, _, value = part.partition(":")
        if field_name(key) in fields:
            problems.error(place, f'"{key.strip()}" is given twice on this line')
        fields[field_name(key)] = unquoted(value)
    return Event(verb, place, " ".join(words[0].split()), unquoted(head[words.end() + 1 :]), fields)


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].strip() if text.count('"') == 2 and text[0] == text[-1] == '"' else text


def _paragraph(lines: list[str], place: Place) -> Iterator[Event]:
    indent = min(len(line) - len(line.lstrip()) for line in lines)
    text = "\n".join(line[indent:] for line in lines).strip()
    start = 0
    for image in IMAGE.finditer(text):
        yield from _words(text[start : image.start()], place)
        line = Place(place.file, (place.line or 1) + text.count("\n", 0, image.start()))
        yield Event(PICTURE, line, (image[2] or image[3] or "").strip(), image[1].strip())
        start = image.end()
    yield from _words(text[start:], place)


def _words(text: str, place: Place) -> Iterator[Event]:
    speech = SPEECH.fullmatch(" ".join(text.split()))
    if speech and len(speech[1].split()) <= 5 and not re.search(r"\b(?:said|says|reads?|asks?|asked)$", speech[1]):
        yield Event(DIALOGUE, place, speech[1].strip(), speech[2])
    elif text.strip():
        yield Event(PROSE, place, text=text.strip())
