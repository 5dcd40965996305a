"""Choose an icon in place of a portrait, for a character that is not a person: a robot, a dog, a conspiracy."""

import re
from functools import cache

from kitgen.base.word_tables import word_table

TABLE = "art/emblems.yaml"
# The look of something that is not a person, when nothing more is known.
UNKNOWN = "something"
LONGEST_SUBJECT = 5
# The end of a name that says what someone is: "Rex the dog", "Rex, a dog" or "Rex (dog)".
_EPITHET = re.compile(r"(?i)(?:^the | the |, an? |\()([\w’' -]+)\)?$")
# Such as "Ana's".
_POSSESSIVE = re.compile(r"\w+['’]s")


@cache
def _meanings(section: str) -> dict[str, str]:
    """Each word in a section of the table, with the key that it is listed under."""
    listed = word_table(TABLE)[section]
    return {word: key for key, words in listed.items() for word in words.split()}


def _words(key: str) -> list[str]:
    return str(word_table(TABLE)[key]).split()


def icon_for(kind: str) -> str:
    """The icon for a word such as "dog", or nothing if the word calls for no emblem."""
    return _meanings("emblems").get(kind, "")


def kind_in(look: str) -> str:
    """The word in a look that calls for an emblem, if any."""
    words = re.findall(r"\w+", look.lower())
    if any(word in word_table(TABLE)["people"] for word in words):
        return ""
    return next((word for word in words if icon_for(word)), "")


def look_of(name: str, description: str) -> str:
    """Guess a character's look from a noun in their name or description. A first name is ignored.

    "Rex the dog", "a failed robot from Ohio" and "Mrs. Crow" each give a look. "Fern" and "walks the dog" do not.
    """
    people = _meanings("people")
    nouns = _subject_of(description)
    if epithet := _EPITHET.search(name):
        nouns += epithet[1].lower().split()[-1:]
    for noun in nouns:
        if noun in people:
            return people[noun]
        for form in (noun, noun.removesuffix("s")):
            if icon_for(form):
                return form
    title = name.split()[0].rstrip(".").lower() if " " in name.strip() else ""
    if title in people:
        return people[title]
    if _is_an_organisation(name):
        return "company"
    return UNKNOWN if title in _words("articles") else ""


def _is_an_organisation(name: str) -> bool:
    if "&" in name or name.startswith(f"{word_table(TABLE)['organisation_start']} "):
        return True
    return not set(re.findall(r"\w+", name)).isdisjoint(_words("organisation_words"))


@cache
def _end_of_subject() -> re.Pattern[str]:
    """Matches the " from" of "a robot from Ohio", or the comma of "a robot, rusty"."""
    words = "|".join(_words("after_the_subject"))
    return re.compile(rf"[,.;:(]| (?:{words})\b")


def _subject_of(description: str) -> list[str]:
    """The words that may say what someone is, if a description starts with a noun and not with a verb."""
    subject = _end_of_subject().split(description.lower())[0]
    words = subject.split() or [""]
    first, *rest = words
    determiners = {*_words("articles"), *_words("possessives")}
    is_a_determiner = first in determiners or _POSSESSIVE.fullmatch(first)
    is_a_verb = first.endswith("s") and rest and not is_a_determiner
    if is_a_verb or len(words) > LONGEST_SUBJECT or not determiners.isdisjoint(rest):
        return []
    person_looks = [word for word in words if word in word_table(TABLE)["people"]]
    return [words[-1], *person_looks]
