"""Telling a label, such as "(GM only)", from a sentence about secrets.

A line is cut at its punctuation into fragments. A fragment is a label if it has a cue, such as "secret", and nothing
but the little words and names that go with one. How much that counts for depends on the marks on either side of it.
So no list of slips is needed: whatever marks a hurried hand has put round the cue, it is not part of a sentence.
"""

import re
from functools import cache, partial

from kitgen.campaign.marks.cue_words import (
    CONDITIONS,
    LITTLE_WORDS,
    NEAR_MISSES,
    RUNNERS,
    has_cue,
    is_cue,
    may_hold_a_label,
    plain_line,
)
from kitgen.campaign.marks.fragments import (
    NO_NAMES,
    Fragment,
    Names,
    Strength,
    are_little,
    fragments_of,
    is_an_instruction,
    is_for_one_player,
    is_name,
    may_be_a_label,
    strength_of,
)
from kitgen.campaign.marks.hidden_names import JOINING
from kitgen.campaign.marks.notices import has_a_notice, is_a_warning
from kitgen.campaign.marks.phrases import SIGNS, Mark, has_word, mark_in, mark_of, whole_mark_in
from kitgen.campaign.marks.vocabulary import listed, plain_words

ADVICE = "so only --spoilers shows it; if it is public, add <!-- public --> to the line"
ADVICE_FOR_CODE = "so only --spoilers shows its block; if all of that is public, add <!-- public --> under it"
_BEFORE_HIDDEN, _INSCRIPTIONS = listed("slips", "before_hidden"), listed("inscriptions")
_THE_PARTY = listed("the_party")
_AFTER_GM = listed("slips", "after_gm")
_TYPED_FOR_A_SLASH, _TYPED_FOR_A_BAR = listed("slips", "typed_for_a_slash"), listed("slips", "typed_for_a_bar")
_STANDS_OUT = re.compile(r"\W*(\*\*|__)[^*_]+\1\W*|[^:]+:[*_]*|[-=~*#]{2,}.*[-=~*#]{2,}")
_FIELD = re.compile(r"[^\W\d][\w' -]{0,30}:")
# What follows "Spoiler:" when it is a joke about the sentence before.
_PUNCHLINE = re.compile(
    r"(?i)\W*(?:(?:it|we|I|there|that)\b|(?:he|she|they) (?:did|was|were|could|would|had)(?:n't| not|[.,])|nope)"
)
_TAG = re.compile(r"(?<![^\s(])#([^\W\d][\w/-]*)")
MOST_WORDS_IN_A_HEADING = 9


def withheld(what: str, advice: str = ADVICE) -> str:
    """The warning about a passage that is in doubt. It has none of the passage's words."""
    return f"{what} looks meant to be secret, {advice}"


def is_sure_heading(text: str) -> bool:
    """Whether a heading or a callout's title says that what is under it is not for the players."""
    line = plain_line(text)
    instructions = (
        is_an_instruction(fragment.words, NO_NAMES) or is_for_one_player(fragment.typed)
        for fragment in fragments_of(line)
    )
    return mark_in(line) == Mark.SURE or any(instructions) or is_a_warning(line)


def is_only_a_label(text: str, names: Names = NO_NAMES) -> bool:
    """Whether a line has no words but a label's, and so must be about its neighbours."""
    if _is_set_as_a_heading(text):
        return True
    fragments = fragments_of(plain_line(text))
    return all(strength_of(fragment.words, names) or are_little(fragment.words, names) for fragment in fragments)


def _is_set_as_a_heading(text: str) -> bool:
    """Whether a short line that stands out, as one in bold does, would hide its section if it were a heading."""
    if "\n" in text.strip() or len(re.findall(r"\w+", text)) > MOST_WORDS_IN_A_HEADING:
        return False
    stands_out = text.isupper() or _STANDS_OUT.fullmatch(text.strip())
    has_more_to_say = re.search(r":\W*\w", text)
    return bool(stands_out) and not has_more_to_say and (is_sure_heading(text) or any(sign in text for sign in SIGNS))


def is_the_partys(text: str) -> bool:
    """Whether a heading, or a line that introduces a list, is in the players' own voice: "What we found"."""
    return not _THE_PARTY.isdisjoint(plain_words(text))


def introduces_an_inscription(text: str) -> bool:
    """Whether what comes after this text is something that the characters read, as after "The sign said:"."""
    return text.rstrip("*_ \n").endswith(":") and _speaks_of_writing(text[-200:])


def _speaks_of_writing(text: str) -> bool:
    return not _INSCRIPTIONS.isdisjoint(plain_words(text))


def has_label(
    text: str, names: Names = NO_NAMES, *, in_event: bool = False, in_table: bool = False, is_quoted: bool = False
) -> bool:
    """Whether any part of the text marks it as hidden.

    In an event there is less prose for a cue to be part of. Text that `is_quoted` is written on something in the story.
    """
    if any(line.lstrip(" \t>*_-([")[:1] in SIGNS for line in re.split(r"[\n|]" if in_table else "\n", text)):
        return True
    if not (in_event or is_quoted) and has_a_notice(text):
        return True
    if not may_hold_a_label(text):
        return False
    if any(whole_mark_in(tag) >= Mark.SECRET for tag in _TAG.findall(text)) or _is_set_as_a_heading(text):
        return True
    # Any other tag of several words, such as #secret-door, is about the story.
    lines = [plain_line(_TAG.sub(lambda tag: "tag" if "-" in tag[1] else tag[0], line)) for line in text.split("\n")]
    wrapped = {line for line in lines[1:] if line[:1].islower() and not _FIELD.match(line)}
    if len(lines) > 1:
        is_a_handout = text.startswith(">") and _speaks_of_writing(lines[0]) and not is_only_a_label(lines[0])
        is_quoted = is_quoted or is_a_handout or introduces_an_inscription(lines[0])
    joined = "".join(f"{';' if _FIELD.match(line) else ''} {line}" for line in lines).lstrip("; ")
    is_suspect = cache(partial(may_be_a_label, names))
    # A label may stand at the start of any line, or be wrapped over two.
    for line in dict.fromkeys((*lines, joined)):
        unspoken = re.sub(r'"[^"]*"', '"speech"', line)
        least = Strength.SURE if is_quoted and in_table else Strength.NONE
        suspects = (
            found for found in fragments_of(line, is_suspect) if not least or strength_of(found.words, names) >= least
        )
        if any(_is_marked(fragment, names, in_table=in_table) for fragment in suspects):
            return True
        for fragment in () if line in wrapped else fragments_of(unspoken, is_suspect):
            is_story = not in_event and _is_in_the_story(fragment, in_table=in_table, is_quoted=is_quoted)
            if not is_story and _stands_apart(fragment, names, in_event=in_event):
                return True
    return False


def _is_a_joke(fragment: Fragment) -> bool:
    is_plain = fragment.typed[0] in ("spoiler", "Spoiler") and "[" not in fragment.left
    return is_plain and bool(_PUNCHLINE.match(fragment.after))


def _is_in_the_story(fragment: Fragment, *, in_table: bool, is_quoted: bool) -> bool:
    """Whether the words are on a sign or a letter, or are someone's condition in a table."""
    if has_word(" ".join(fragment.typed), "runner", "players"):
        return False
    if fragment.words == ["hide"] or _is_a_joke(fragment):
        return True
    if in_table and fragment.words[0] in CONDITIONS and not fragment.right.startswith(":"):
        return True
    is_shouted = fragment.typed[-1].isupper()
    sentence = re.split(r"(?<![A-Z])[.!?] ", fragment.before)[-1]
    is_introduced = fragment.left.startswith(":") or is_shouted
    return is_quoted or (is_introduced and _speaks_of_writing(f"{sentence} {' '.join(fragment.typed[:-1])}"))


def _is_marked(fragment: Fragment, names: Names, *, in_table: bool) -> bool:
    """Whether a cue follows a mark of the notation, or is in brackets. These count even within quotation marks."""
    first, left, strength = fragment.words[0], fragment.left, strength_of(fragment.words, names)
    if _is_a_joke(fragment):
        return False
    starts_with_a_cue = is_cue(first) or first in RUNNERS or first in NEAR_MISSES
    # A slash that starts a word, as in "/secret" and unlike in "public/secret".
    if re.search(r"(?:^|[^\w/\\])[/\\]+$|^[/\\]+ $|(?:^|\s)[#@]$", fragment.before) and starts_with_a_cue:
        return True
    if re.search(r"[/\\]$", left) and is_cue(first) and any(is_name(word, names) for word in fragment.words[1:2]):
        return True
    if left.endswith("|") and not in_table:
        is_a_title = not strength and len(fragment.typed) > 1 and all(word.istitle() for word in fragment.typed[:2])
        return (
            (is_cue(first) and not is_a_title)
            or strength > Strength.RUNNER
            or (bool(strength) and not fragment.right.startswith(":"))
        )
    if in_table and first in CONDITIONS and strength < Strength.SURE and not fragment.right.startswith(":"):
        return False
    if left.endswith("|") or (re.search(r"[/\\!]$", left) and re.search(r"\s[/\\!]+ $", fragment.before)):
        return strength >= Strength.CUE and not re.match(r"[/,]", fragment.right)
    opens_a_bracket = re.search(r"[(\[{<][!#%^ ]*$", left) and not left.endswith("[[")
    if not (opens_a_bracket and re.match(r"\W*[)\]}>:=|,;.!-]", fragment.right)):
        return False
    if strength == Strength.RUNNER:
        return _is_a_bracketed_runner_label(fragment)
    return (strength >= Strength.CUE and not _describes(fragment)) or _is_a_bracketed_mark(fragment)


def _is_a_bracketed_runner_label(fragment: Fragment) -> bool:
    """Whether "(GM)" is a label, as in "the innkeeper is a spy (GM)". In "Ben (GM)" it says who runs the game."""
    is_apart = not re.search(r"\w ?\W*$", fragment.before) or bool(re.search(r"[.!?]", fragment.left))
    has_a_remark = re.match(r"\s*(?::|-+ *[^\W\d])", fragment.after) and not _is_a_credit(fragment.after)
    follows_a_plain_word = re.search(r"\b[a-z]+ \($", fragment.before)
    marks_its_words = follows_a_plain_word and re.match(r"\)\W*$|\) ?[:|]", fragment.after)
    return is_apart or bool(has_a_remark or marks_its_words)


def _describes(fragment: Fragment) -> bool:
    """Whether a bracketed cue is an adjective, as in "Kael (hidden) shot" or "a key (hidden, badly)"."""
    if len(fragment.typed) > 1 or not fragment.typed[0].islower() or not re.search(r"[\w\]] \($", fragment.before):
        return False
    goes_on = re.match(r"\),? +[a-z]", fragment.after) or (fragment.right == "," and fragment.words[0] in CONDITIONS)
    return bool(goes_on) and fragment.words[0] not in ("spoiler", "spoilers") and not has_cue(fragment.after[:40])


def _heads_as_a_mark(fragment: Fragment) -> bool:
    """Whether a few words before a colon would hide a section as its heading, as "Notes for the GM on Orla:" would."""
    is_short = len(fragment.words) <= MOST_WORDS_IN_A_HEADING and not has_word(fragment.words[0], "article")
    is_a_mark = mark_of(" ".join(fragment.typed)) == Mark.SURE or is_for_one_player(fragment.typed)
    return is_short and fragment.right.startswith(":") and is_a_mark


def _is_a_bracketed_mark(fragment: Fragment) -> bool:
    """Whether a short phrase in brackets is a mark. It is judged as a heading would be."""
    is_a_whisper = is_for_one_player(fragment.typed) and fragment.words[0] != "whispered"
    is_short = len(fragment.words) <= 4 and not has_word(fragment.words[0], "article")
    return is_a_whisper or _heads_as_a_mark(fragment) or (is_short and mark_of(" ".join(fragment.typed)) == Mark.SURE)


def _stands_apart(fragment: Fragment, names: Names, *, in_event: bool) -> bool:
    """Whether a label heads a sentence, or trails after one, with only plain punctuation or none."""
    strength, is_last = strength_of(fragment.words, names), not re.search(r"\w", fragment.after)
    if strength == Strength.SURE or (fragment.starts_a_sentence and _heads_as_a_mark(fragment)):
        return True
    heads = fragment.starts_a_sentence and bool(re.match(r"[:=>|/\])-]", fragment.right))
    if strength == Strength.RUNNER:
        # A remark may stand before the colon, as in "GM (for later):".
        said = re.sub(r"^ ?\([^()]*\) ?(?=:)", "", fragment.after)
        is_said_to_the_table = re.search(r'(?i)^\W*"|\byour?\b|\broll\b|\?', said)
        heads = heads or (fragment.starts_a_sentence and said != fragment.after)
        return heads and not (is_last or is_said_to_the_table or _is_a_credit(said))
    then_names_someone = any(is_name(word.casefold(), names) for word in re.findall(r"\w+", fragment.after)[:1])
    if fragment.words == ["agenda"] and not (then_names_someone or re.search(r"(?i)^\W*to |weird", fragment.after)):
        # It is a meeting's.
        return False
    if strength == Strength.CUE:
        is_alone = is_last and not re.search(r"\w", fragment.before)
        is_unpunctuated = not re.search(r"[.!?]", fragment.right) and not re.search("[,:]", fragment.left)
        trails = is_last and (in_event or is_unpunctuated)
        is_shouted = fragment.typed[0].isupper() and fragment.starts_a_sentence
        opens_the_line = (
            not fragment.before
            and (len(fragment.words) > 1 or then_names_someone)
            and fragment.words[0] in ("secret", "agenda")
        )
        if heads or trails or is_shouted or opens_the_line or (is_alone and fragment.right not in ("?", "!")):
            return True
    return _opens_with_a_label(fragment, names) or _ends_with_a_label(fragment, names, in_event=in_event)


def _is_a_credit(after: str) -> bool:
    """Whether the text after "GM" only says who runs the game, as in "GM: Ben"."""
    words = re.findall(r"[^\W\d_]+", re.split(r"[|()\],;]", after)[0])
    is_a_name = all(word[0].isupper() or word in JOINING for word in words)
    return len(words) == 1 or (len(words) <= 4 and is_a_name)


def _opens_with_a_label(fragment: Fragment, names: Names) -> bool:
    """Whether a label starts the fragment with no punctuation after it, as in "secret Marge she did it"."""
    typed, words = fragment.typed, fragment.words
    if typed[0] in _TYPED_FOR_A_SLASH and len(typed) > 2 and not fragment.before:
        typed, words = typed[1:], words[1:]
    if not fragment.starts_a_sentence or len(words) < 2:
        return False
    if is_cue(words[0]) and words[0] not in names.people:
        is_a_verb = words[0][:2] in ("se", "sc", "ag") and words[0] not in ("secrets", "secretly")
        has_an_unknown_name = typed[0].islower() and typed[1].istitle() and fragment.right[:1] == ":"
        names_someone = is_name(words[1], names) or has_an_unknown_name
        is_shouted = typed[0].isupper() and not all(word.isupper() for word in typed)
        return is_shouted or (is_a_verb and names_someone and words[1] not in LITTLE_WORDS)
    return words[0] in ("gm", "dm") and words[1] in _AFTER_GM and not has_word(" ".join(words), "to-all")


def _ends_with_a_label(fragment: Fragment, names: Names, *, in_event: bool) -> bool:
    """Whether a label ends the fragment with its bar mistyped or missing, as in "she did it l hidden"."""
    if len(fragment.typed) < 2 or re.search(r"\w", fragment.after.partition(":")[0]):
        return False
    before, last = fragment.typed[-2:]
    if before.casefold() in ("gm", "dm") and last.casefold() == "only":
        return True
    if in_event and last == "hidden" and not fragment.right and _BEFORE_HIDDEN.isdisjoint(fragment.words):
        return True
    is_shouted = last.isupper() and before.islower() and not re.fullmatch(r"\w+ed|is|was|a|it", before)
    return (
        is_cue(last.casefold()) and last.casefold() not in names.people and (is_shouted or before in _TYPED_FOR_A_BAR)
    )
