"""The Record room: what it shows, and what each tap writes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.base.editing.text_files import cleaned
from kitgen.base.problems import Place, Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.events import Session
from kitgen.campaign.read.file_kinds import TYPED
from kitgen.campaign.read.notation.event_lines import match_event, parse_event
from kitgen.campaign.replay.forms import SEVERAL, Ask, Option
from kitgen.campaign.replay.playing import Replay
from kitgen.campaign.replay.world.people_forms import LOOK
from kitgen.render.art.portraits import known_looks, read_look
from kitgen.studio.campaigns.faces import Face, faces_in
from kitgen.studio.campaigns.logs import Log, OpenLog, open_log
from kitgen.studio.campaigns.session_files import Part, SessionText, as_prose, new_session
from kitgen.studio.messages import Remark, remark_on, remarks_on
from kitgen.studio.opened.open_kits import Edit

MOST_SHOWN = 300
VERB_NAMES = {"pc": "character", "npc": "person", "spend": "point", "track": "tracker"}


@dataclass(frozen=True)
class Entry:
    """A part of the log. `verb` is blank for prose, and `words` say it without the notation."""

    line: int
    text: str
    verb: str
    words: str
    remarks: list[Remark]
    has_a_secret: bool = False


@dataclass
class RecordView:
    """`why_not` says why nothing can be recorded, if so."""

    why_not: str = ""
    session: str = ""
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    groups: list[dict[str, object]] = field(default_factory=list)
    faces: dict[str, Face] = field(default_factory=dict)
    speakers: list[Option] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)


def _session_of(opened: OpenLog) -> Session:
    if opened.played is None:
        raise ValueError("the campaign cannot be read yet; see Review")
    campaign = opened.played.campaign
    session = campaign.sessions[-1]
    if session.file.suffix.lower() not in TYPED or not campaign.is_whole:
        raise ValueError("only a folder of Markdown sessions can be added to; drop this file on Home to make one")
    return session


def record_view(log: Log) -> RecordView:
    opened = open_log(log)
    view = RecordView(problems=remarks_on(problem for problem in opened.problems if problem.severity == "error"))
    try:
        session = _session_of(opened)
    except ValueError as error:
        view.why_not = f"{str(error)[0].upper()}{str(error)[1:]}."
        return view
    assert opened.played
    view.session, view.title = session.label or str(session.number), session.title
    view.faces = faces_in(opened.played)
    view.speakers = _speakers(opened.played)
    view.groups = [
        vars(group) | {"forms": [{"label": one.label, "asks": one.asks} for one in group.forms]}
        for group in opened.groups
    ]
    view.entries = [
        _entry(part, session.file, opened.problems) for part in SessionText(session.file).parts[-MOST_SHOWN:]
    ]
    beside = {remark for entry in view.entries for remark in entry.remarks}
    view.problems = [remark for remark in view.problems if remark not in beside]
    return view


def _speakers(played: Replay) -> list[Option]:
    state = played.table.seen_by(Edition())
    people = (*getattr(state, "leads", ()), *getattr(state, "npcs", ()))
    able = (person for person in people if getattr(person, "kind", "") in ("", "pc", "npc"))
    return [Option(person.name, person.name, getattr(person, "key", "")) for person in able]


def _entry(part: Part, file: Path, problems: Problems) -> Entry:
    lines = range(part.line, part.line + part.text.count("\n") + 1)
    remarks = [remark_on(one) for one in problems if one.place.file == file and one.place.line in lines]
    if said := match_event(part.text.replace("\n", " ")):
        event = parse_event(said[3], said[4], Place(file), Problems(), is_withheld=False, is_adjacent=False)
        keys = (f"{key}: {value}" if value else key for key, value in event.fields.items())
        return Entry(
            part.line,
            part.text,
            VERB_NAMES.get(event.verb, event.verb),
            " · ".join(filter(None, (event.words, event.text, *keys))),
            remarks,
            event.holds_a_secret,
        )
    if part.text.startswith("> [!secret]"):
        return Entry(
            part.line, part.text, "secret", re.sub(r"(?m)^> ?(?:\[!secret\]\n?)?", "", part.text), remarks, True
        )
    return Entry(
        part.line, part.text, "heading" * part.text.startswith("#"), part.text.lstrip("# ").replace("\\/", "/"), remarks
    )


@dataclass(frozen=True)
class Added(Edit):
    """`entries` can be shown at once, before the log has been read again."""

    entries: tuple[Entry, ...] = ()


def _added(opened: OpenLog, lines: list[str]) -> Added:
    file = _session_of(opened).file
    texts = lines if all(line.startswith(("/", "#")) for line in lines) else ["\n".join(lines)]
    entries = tuple(_entry(Part(0, text), file, Problems()) for text in texts)
    return Added([SessionText(file).with_added(lines)], entries=entries)


def tap(log: Log, group: str, label: str, answers: Mapping[str, str]) -> Edit:
    """Write the lines of a button, if it is still on offer."""
    opened = open_log(log)
    form = next(
        (
            form
            for one in opened.groups
            if _without_its_score(one.panel + one.title) == _without_its_score(group)
            for form in one.forms
            if form.label == label
        ),
        None,
    )
    if form is None:
        raise ValueError(f"“{label}” is no longer on offer, since the log has changed")
    given = {ask.name: cleaned(answers.get(ask.name, "")) for ask in form.asks}
    for ask in form.asks:
        _check(ask, given)
    return _added(opened, list(form.lines(given)))


def _without_its_score(title: str) -> str:
    """A tracker may have moved since its button was drawn."""
    return re.sub(r": [-\d/]+$", "", title)


def _check(ask: Ask, given: Mapping[str, str]) -> None:
    answer = given[ask.name]
    chosen = answer.split(SEVERAL) if answer else []
    if ask.is_needed and not answer:
        raise ValueError(f"first fill in “{ask.label}”")
    if ask.options and not {option.value for option in ask.options}.issuperset(chosen):
        raise ValueError(f"choose again under “{ask.label}”, since the log has changed")
    if ask.kind == "number" and not re.fullmatch(r"(?:-?\d{1,9})?", answer):
        raise ValueError(f"“{ask.label}” takes a whole number")
    if ask == LOOK and (objections := read_look(answer)[1]):
        raise ValueError(f"{objections[0].partition(';')[0]}. Choose from: {', '.join(known_looks())}")
    more = len(given[ask.one_more_for].split(SEVERAL)) if given.get(ask.one_more_for) else 0
    if ask.kind == "dice" and (len(chosen) != ask.dice + more or not set(chosen) <= set("123456")):
        raise ValueError(f"“{ask.label}” takes {ask.dice + more} dice")


def add_prose(log: Log, text: str, speaker: str = "", is_secret: bool = False) -> Edit:
    if not cleaned(text):
        raise ValueError("first type something")
    return _added(open_log(log), as_prose(text, cleaned(speaker), is_secret=is_secret))


def change_entry(log: Log, line: int, was: str, text: str) -> Edit:
    """With no text, the entry is taken out."""
    change = SessionText(_session_of(open_log(log)).file).with_part(Part(line, was), text)
    if change is None:
        raise ValueError("that has been changed somewhere else; copy your text, and look at it again")
    return Edit([change])


def name_session(log: Log, title: str) -> Edit:
    return Edit([SessionText(_session_of(open_log(log)).file).with_title(title)])


def next_session(log: Log) -> Edit:
    last = _session_of(open_log(log))
    if not last.events:
        raise ValueError("this session has nothing in it yet")
    numbers = re.findall(r"\d+", last.label)
    return Edit(
        [
            new_session(
                last.file.parent,
                int(numbers[-1 if "–" in last.label else 0]) + 1 if numbers else last.number + 1,
                last.file,
            )
        ]
    )
