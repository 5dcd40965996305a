"""Emblems for those who have no face: a robot, a dog, a conspiracy."""

import re

UNKNOWN = "something"
# The words for each kind, by its icon.
_KINDS = {
    "robot": "robot android automaton droid cyborg",
    "desktop-tower": "computer mainframe",
    "gear": "machine device appliance typewriter",
    "radio": "radio transmitter broadcast signal",
    "television": "television",
    "phone": "telephone",
    "dog": "dog hound puppy mutt terrier poodle spaniel beagle collie dachshund labrador retriever",
    "cat": "cat kitten tomcat",
    "bird": "bird parrot crow raven owl pigeon gull seagull canary budgie",
    "horse": "horse pony mule donkey",
    "fish": "fish goldfish shark",
    "rabbit": "rabbit hare",
    "bug-beetle": "insect beetle cockroach spider swarm",
    "paw-print": "animal beast creature monster wolf coyote bear rat raccoon ape monkey lizard dragon",
    "plant": "plant houseplant tree cactus fern",
    "alien": "alien martian",
    "ghost": "ghost spirit phantom poltergeist",
    "eye": "conspiracy cabal cult entity presence god",
    "buildings": "organisation organization company corporation agency bureau institute government church publisher",
    "users-three": "group gang club society committee council crowd union commune circle",
    "car-profile": "car van truck bus",
    "house-line": "house",
    "seal-question": UNKNOWN,
}
ICONS = {word: icon for icon, words in _KINDS.items() for word in words.split()}
_PEOPLE = {
    "man": "man boy father dad son brother husband uncle nephew grandfather boyfriend monk mr mister sir",
    "woman": "woman girl mother mom daughter sister wife aunt niece grandmother girlfriend nun landlady mrs miss ms",
}
_LOOK_OF = {word: look for look, words in _PEOPLE.items() for word in words.split()}
_AN_ORGANISATION = re.compile(
    r"&|^Church of |\b(?:Inc|Ltd|Co|Corp|Company|Corporation|Service|Books|Press|Institute|Agency|Bureau|Department)\b"
)
# What comes before the first of these is what a description is about.
_AFTER_THE_SUBJECT = re.compile(r"[,.;:(]| (?:who|that|which|with|from|in|of|on|at|to|under|called|named|and)\b")
_DETERMINER = re.compile(r"(?i)an?|the|his|her|their|\w+['’]s")


def kind_in(look: str) -> str:
    """The word in a look that calls for an emblem, if any."""
    words = re.findall(r"\w+", look.lower())
    return "" if _PEOPLE.keys() & set(words) else next((word for word in words if word in ICONS), "")


def look_of(name: str, description: str) -> str:
    """A look from what a name or a description plainly says that someone is. A first name says nothing.

    "Rex the dog", "a failed robot from Ohio" and "Mrs. Crow" say so. "Fern" and "walks the dog" do not.
    """
    epithet = re.search(r"(?i)(?:^the | the |, an? |\()([\w’' -]+)\)?$", name)
    title = name.split()[0].rstrip(".").lower() if " " in name.strip() else ""
    for word in (*_subject_of(description), *(epithet[1].lower().split()[-1:] if epithet else ())):
        if found := _LOOK_OF.get(word) or next((each for each in (word, word.removesuffix("s")) if each in ICONS), ""):
            return found
    if title in _LOOK_OF:
        return _LOOK_OF[title]
    if _AN_ORGANISATION.search(name):
        return "company"
    return UNKNOWN if title in ("the", "a", "an") else ""


def _subject_of(description: str) -> list[str]:
    """The words that may say what someone is, if a description starts with a noun and not with a verb."""
    first, *rest = _AFTER_THE_SUBJECT.split(description.lower())[0].split() or [""]
    is_a_verb = first.endswith("s") and bool(rest) and not _DETERMINER.fullmatch(first)
    if is_a_verb or len(rest) > 4 or any(each in ("a", "an", "the", "his", "her", "their") for each in rest):
        return []
    words = [first, *rest]
    return [words[-1], *(word for word in words if word in _PEOPLE)]
