"""What a kit needs the user to decide. Each answer is an action that the page can send as it stands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitgen.base.problems import Problem
from kitgen.base.reading.values import column_name
from kitgen.kit.model.components import Pieces
from kitgen.studio.actions.columns import OWN_BOX, UNPRINTED
from kitgen.studio.actions.mending import Lost, lost_in
from kitgen.studio.actions.newer_lists import moved_on
from kitgen.studio.opened.column_uses import column_use
from kitgen.studio.opened.open_kits import OpenKit

# The rest of such a message says how to answer in a text editor.
_HOW_TO_ANSWER = re.compile(r' (?:If so, write|Under "|Rename it).*', re.DOTALL)
LOST_CODES = ("unknown-column", "unknown-sheet")
PLACES = {"text": "In the main text", "stats": "In the row of stats", "footer": "In the small print"}
MOST_ANSWERS = 12


@dataclass(frozen=True)
class Reply:
    label: str
    action: str
    arguments: dict[str, object]


@dataclass(frozen=True)
class Question:
    text: str
    replies: Sequence[Reply]


def questions_about(opened: OpenKit, deck: str, of_its_card: Sequence[Problem]) -> list[Question]:
    """`of_its_card` are the problems of the card of `deck` that is on show."""
    lost = list(_about_what_is_lost(opened, deck, of_its_card))
    asked = [_from_a_problem(problem) for problem in opened.problems if problem.answers]
    return [*_about_originals(opened), *(lost or asked or _about_unplaced_columns(opened))]


def _from_a_problem(problem: Problem) -> Question:
    text = _HOW_TO_ANSWER.sub("", problem.message)
    labels = (answer.label for answer in problem.answers)
    replies = [Reply(label, "answer", {"question": problem.message, "label": label}) for label in labels]
    return Question(f"{text[0].upper()}{text[1:]} ({problem.place.brief})", replies)


def _about_originals(opened: OpenKit) -> Iterator[Question]:
    for original in moved_on(opened):
        choices = ("Bring it in", True), ("Keep the cards as they are", False)
        yield Question(
            f"{original.path} has been changed since this kit took its cards from it.",
            [Reply(label, "follow_original", {"name": original.copy.name, "is_wanted": yes}) for label, yes in choices],
        )


def _about_what_is_lost(opened: OpenKit, shown_deck: str, of_its_card: Sequence[Problem]) -> Iterator[Question]:
    missed = (re.search(r'no slot or column "(.+?)"', problem.message) for problem in of_its_card)
    in_designs = [found[1] for found in missed if found]
    in_doubt = [part.name for part in opened.decks if not column_use(opened, part).is_known]
    for deck in dict.fromkeys([*sorted(opened.kit.broken), *in_doubt, *([shown_deck] if in_designs else [])]):
        for lost in lost_in(opened, deck, in_designs if deck == shown_deck else []):
            yield _about(lost)


def _about(lost: Lost) -> Question:
    names, deck = lost.candidates[:MOST_ANSWERS], {"deck": lost.deck}
    if lost.is_a_sheet:
        replies = [Reply(f"It is now “{name}”", "use_sheet", {**deck, "sheet": name}) for name in names]
        replies.append(Reply("Leave that deck out", "remove_component", {"name": lost.deck}))
    else:
        labels = {name: f"It is now “{name}”" for name in names} | {"": "It is gone"}
        replies = [
            Reply(label, "rename_column", {**deck, "old": lost.name, "new": new}) for new, label in labels.items()
        ]
    kind = "sheet" if lost.is_a_sheet else "column"
    return Question(f"Your list no longer has the {kind} “{lost.name}”. What became of it?", replies)


def _about_unplaced_columns(opened: OpenKit) -> Iterator[Question]:
    for part in (part for part in opened.decks if isinstance(part.spec, Pieces)):
        use = column_use(opened, part)
        places = {slot: label for slot, label in PLACES.items() if slot in use.slots}
        places |= {OWN_BOX: "In a box of its own", UNPRINTED: "Don’t print it"}
        for key in use.unplaced:
            arguments = {"deck": str(part.name), "key": str(key)}
            yield Question(
                f"Nothing in “{part.title}” prints the column “{column_name(key)}”. Where does it go?",
                [Reply(label, "place_column", {**arguments, "role": role}) for role, label in places.items()],
            )
