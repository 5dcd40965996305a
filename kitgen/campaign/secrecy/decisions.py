"""The passages that `campaign.yaml` hides or shows, so that the notes themselves need not change.

A passage is known by its words. It stays hidden when it is edited, split, moved or repeated in another note, and if
nothing like it is left, the user is asked. It is shown only for as long as its words are just the same.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from kitgen.base.problems import Place, Problems
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import DIALOGUE, HEADING, NOTE, PICTURE, PROSE, PUBLIC, Event
from kitgen.campaign.model.names import words_of
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.read.settings import Excerpt
from kitgen.campaign.read.vaults.wikilinks import without_links
from kitgen.campaign.secrecy.passages import Passage, every_passage, passages_of, withholding
from kitgen.campaign.secrecy.sentences import sentences_of

# Passages are compared by their pairs of words. One with fewer pairs than this could be part of another by chance.
FEWEST_PAIRS, FEWEST_ELSEWHERE = 3, 5
# The share of a hidden passage that must still be found, and the share of another passage that makes it a part of that.
STILL_THERE, A_PART = 0.5, 0.6
Pairs = frozenset[tuple[str, ...]]


def wording_of(passage: Passage) -> str:
    """A passage as a decision quotes it."""
    event = passage.event
    text = passage.text if event.verb in (PROSE, HEADING) else ": ".join(filter(None, (event.words, event.text)))
    return " ".join(without_links(spoiler_spans.unwrapped(text)).split())


@lru_cache(maxsize=4096)
def _pairs(text: str) -> Pairs:
    words = words_of(text)
    return frozenset(pairwise(words) if len(words) > FEWEST_PAIRS else [words])


def is_a_version_of(decided: str, wording: str) -> bool:
    """Whether a passage has most of the one that was decided on, or is mostly a part of it."""
    ours, theirs = _pairs(decided), _pairs(wording)
    shared = len(ours & theirs)
    return shared >= STILL_THERE * len(ours) or shared >= max(A_PART * len(theirs), FEWEST_PAIRS)


def is_about(decision: Excerpt, file: Path, folder: Path) -> bool:
    """Whether this is its note. If that has been renamed, any may be."""
    return (named := folder / decision.note) == file or not named.exists()


def hides(decision: Excerpt, wording: str, file: Path, folder: Path) -> bool:
    """A few words could be anywhere by chance, so they are hidden only in their own note."""
    is_telling = len(_pairs(decision.text)) >= FEWEST_ELSEWHERE
    return (is_telling or is_about(decision, file, folder)) and is_a_version_of(decision.text, wording)


def decision_to_show(passage: Passage, campaign: Campaign) -> Excerpt | None:
    file = passage.event.place.file
    about_its_note = [decision for decision in campaign.settings.show if is_about(decision, file, campaign.folder)]
    words = words_of(wording_of(passage)) if about_its_note else ()
    return next((decision for decision in about_its_note if words_of(decision.text) == words), None)


def under_hidden_headings(passages: Sequence[Passage], campaign: Campaign) -> set[Place]:
    """The places of the story in each section whose heading is hidden. A session's title stands for no section."""
    places: set[Place] = set()
    file, hidden_level = None, 0
    for passage in passages:
        level = _level_of(passage)
        if passage.event.place.file != file or 0 < level <= hidden_level:
            file, hidden_level = passage.event.place.file, 0
        if hidden_level and passage.event.verb in (PROSE, DIALOGUE, PICTURE, HEADING, NOTE):
            places.add(passage.place)
        elif level > 1 and any(
            hides(one, wording_of(passage), file, campaign.folder) for one in campaign.settings.hide
        ):
            hidden_level = level
    return places


def _level_of(passage: Passage) -> int:
    """That of a heading, or else 0."""
    if passage.event.verb == HEADING:
        return 1 if passage.event.is_title else 2
    if passage.event.verb != PROSE or not (marks := re.match(r"#{3,6} ", passage.text)):
        return 0
    # A published note's headings are all set smaller than they were typed.
    typed = re.match(r"#{1,6} ", passage.event.source)
    return max(2, len((typed or marks)[0]) - 1)


def with_decisions(campaign: Campaign, problems: Problems) -> Campaign:
    settings = campaign.settings
    if not (settings.hide or settings.show):
        return campaign
    found: dict[str, set[tuple[str, ...]]] = {}
    sessions = [replace(one, events=_decided(one.events, campaign, found)) for one in campaign.sessions]
    played = {event.place.file for session in sessions for event in session.events}
    for decision in (decision for decision in settings.hide if not _is_found(decision.text, found)):
        named = campaign.folder / decision.note
        unplayed = (wording_of(passage) for event in campaign.left_out for passage in passages_of(event, 0))
        is_unread = named.exists() and named not in played
        if not is_unread and not any(is_a_version_of(decision.text, wording) for wording in unplayed):
            message = (
                f'a passage that this hides is no longer in "{decision.note}" as it was; if it is gone, delete this'
            )
            problems.error(decision.text.place, "private-or-public", f"{message}, and if not, write its new words here")
    return replace(campaign, sessions=tuple(sessions))


def _is_found(text: str, found: dict[str, set[tuple[str, ...]]]) -> bool:
    return len(_pairs(text) & found.get(text, set())) >= STILL_THERE * len(_pairs(text))


def _decided(events: Sequence[Event], campaign: Campaign, found: dict[str, set[tuple[str, ...]]]) -> tuple[Event, ...]:
    """Adds to `found` the pairs of words of the passages that each text hides."""
    events, hidden, settings, folder = list(events), [], campaign.settings, campaign.folder
    passages = every_passage(events)
    in_a_section = under_hidden_headings(passages, campaign)
    for passage in passages:
        wording, file = wording_of(passage), passage.event.place.file
        hiding = [decision for decision in settings.hide if hides(decision, wording, file, folder)]
        own = [decision for decision in hiding if is_about(decision, file, folder)]
        for decision in own:
            found.setdefault(decision.text, set()).update(_pairs(wording))
        showing = decision_to_show(passage, campaign)
        if showing and showing.only and (sentences := sentences_of(passage)):
            events[passage.index] = _marked_public(events[passage.index], passage)
            hidden += [one for one in sentences if words_of(wording_of(one)) not in map(words_of, showing.only)]
        elif showing and not (own or showing.only):
            events[passage.index] = _marked_public(events[passage.index], passage)
        elif (hiding or passage.place in in_a_section) and not (passage.event.is_withheld or passage.event.is_secret):
            hidden.append(passage)
    changed = withholding(events, sorted(hidden, key=lambda passage: (passage.index, passage.start)))
    return tuple(
        replace(new, is_in_doubt=old.is_in_doubt) if new is not old else old
        for old, new in zip(events, changed, strict=True)
    )


def _marked_public(event: Event, passage: Passage) -> Event:
    if event.verb in (PROSE, DIALOGUE, PICTURE) and passage.lines:
        return replace(event, public_lines=event.public_lines | set(passage.lines))
    return event if event.is_secret else replace(event, fields={**event.fields, PUBLIC: ""})
