"""Lines that only lead to other notes, such as `<< [[Session 1|Back]] | [[Home]] >>`."""

import re

from kitgen.campaign.marks.vocabulary import listed
from kitgen.campaign.model.note_words import note_words
from kitgen.campaign.read.vaults.session_names import read_name
from kitgen.campaign.read.vaults.wikilinks import LINK

_ARROW = re.compile("<<|>>|<-|->|[←→«»‹›⬅➡◀▶⏪⏩⏮⏭🏠]")
_WORD = re.compile(r"[^\W\d_]+")
LONGEST = 400


def is_navigation(line: str) -> bool:
    """Whether a line has nothing but links, arrows and words such as "Next", and so tells nothing."""
    links = list(LINK.finditer(line)) if len(line) < LONGEST else []
    if not links:
        return False
    leading = set(note_words("navigation"))
    around = set(_WORD.findall(LINK.sub(" ", line).casefold()))
    labels = [set(_WORD.findall(link["words"].casefold())) for link in links]
    names = (read_name(link["target"].replace("%20", " ").rpartition("/")[2]) for link in links)
    leads_to_a_session = any(name.is_plainly_one or name.date for name in names)
    is_signposted = bool(around & leading) or (leads_to_a_session and bool(_ARROW.search(line) or links[1:]))
    has_a_way = any(label & leading and label <= leading | _session_words() for label in labels)
    return around <= leading | _session_words() and (is_signposted or has_a_way)


def _session_words() -> set[str]:
    return {*listed("session"), *note_words("navigation_fillers")}
