"""Split a chat into sessions, by the gaps in it."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from kitgen.campaign.read.records.messages import Message

GAP = timedelta(hours=5)
# A sitting with fewer public lines and rolls than this is someone looking in between sessions.
FEWEST_LINES = 8
# A game that is played by post has no sittings. It is cut at a gap once it has this many lines, or after a long pause.
LINES_BY_POST, PAUSE_BY_POST = 60, timedelta(days=14)
# In letters: a line that is worth keeping though it was written between sessions.
WORTH_KEEPING = 80

Sitting = list[Message]


def sessions_in(told: Sequence[Message]) -> tuple[list[Sitting], list[Message]]:
    """The messages of each session, and those between sessions that are in none. Secrets decide nothing."""
    sittings = list(_sittings(told))
    has_company = len({message.account for message in _public(told)}) > 1
    are_sessions = [_is_a_session(sitting, has_company=has_company) for sitting in sittings]
    in_sessions = sum(len(_public(sitting)) for sitting, is_one in zip(sittings, are_sessions, strict=True) if is_one)
    if in_sessions <= len(_public(told)) / 2:
        return _by_post(sittings), []
    sessions, early, strays = list[Sitting](), list[Message](), list[Message]()
    for sitting, is_a_session in zip(sittings, are_sessions, strict=True):
        if is_a_session:
            sessions.append([*early, *sitting])
            early = []
            continue
        for message in sitting:
            is_kept = message.text and (message.known_to is not None or len(message.text) >= WORTH_KEEPING)
            ((sessions[-1] if sessions else early) if is_kept else strays).append(message)
    return sessions, strays


def _public(messages: Sequence[Message]) -> list[Message]:
    return [message for message in messages if message.known_to is None]


def _sittings(messages: Sequence[Message]) -> Iterator[Sitting]:
    sitting, last = list[Message](), None
    for message in messages:
        if message.time and message.known_to is None:
            if last and abs(message.time - last) >= GAP:
                yield sitting
                sitting = []
            last = message.time
        sitting.append(message)
    if sitting:
        yield sitting


def _is_a_session(sitting: Sitting, *, has_company: bool) -> bool:
    """Someone who is alone in a group's game is preparing it, or trying their dice."""
    public = _public(sitting)
    return len(public) >= FEWEST_LINES and (len({message.account for message in public}) > 1 or not has_company)


def _by_post(sittings: list[Sitting]) -> list[Sitting]:
    sessions, lines, last = list[Sitting](), 0, None
    for sitting in sittings:
        times = [message.time for message in _public(sitting) if message.time]
        is_after_a_pause = bool(last and times and times[0] - last >= PAUSE_BY_POST)
        if not sessions or lines >= LINES_BY_POST or is_after_a_pause:
            sessions.append([])
            lines = 0
        sessions[-1] += sitting
        lines, last = lines + len(_public(sitting)), times[-1] if times else last
    return sessions
