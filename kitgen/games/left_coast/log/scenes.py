"""`/scene`, `/beat` and `/need`: setting a scene, and its moments."""

import re
from itertools import chain, islice

from kitgen.campaign.model.editions import keepers
from kitgen.campaign.model.events import PICTURE, Event, find_term
from kitgen.games.left_coast.log import facts, setup, turns
from kitgen.games.left_coast.log.marks import TurnStaging
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Character, ChartEntry, Play
from kitgen.games.left_coast.terms import BEATS, GENRES, MONEY_RESETS, RATINGS, SCENES

PITCH = ("genre", "tone", "aspect", "change", "cast")


def _kind(state: State, event: Event) -> tuple[str, str, str]:
    """The type of scene, the rating that it resets, and the Author's name. A scene need not have a type."""
    words = re.sub(r"(?i)^wide screen\b", "wide-screen", event.needs(event.words, "its type", "/scene family Vern"))
    first, second, rest = [*re.sub(r"(?i)^(\w+)-reset\b", r"\1 reset", words).split(" ", 2), "", ""][:3]
    for kind, rating in ((first, second), (second, first)):
        if kind.casefold() == "reset" and (found := find_term(rating, RATINGS)):
            return "reset", found, rest
    if not find_term(first, SCENES) and state.author_index.matching(words):
        return "", "", words
    return event.term(first, "type of scene", SCENES), "", f"{second} {rest}".strip()


def _people(state: State, event: Event, key: str) -> list[ChartEntry]:
    found: list[ChartEntry] = []
    for name in event.listed(key, ";,"):
        whole = state.people.matching(name) or " and " not in name
        found += [state.person(event, part) for part in ([name] if whole else name.split(" and "))]
    # Naming a hidden NPC here does not hide the scene.
    state.secrecy = None
    return found


def scene(state: State, event: Event) -> None:
    kind, reset, name = _kind(state, event)
    turn = state.author(event, name) if name or event.get("author") else turns.next_up(state, event)
    author = _focus(state, event, turn) if kind == "forgo" else turn
    genre = event.term_under("genre", GENRES)
    option = event.term_under("option", MONEY_RESETS, "Money reset")
    reset = reset or (next(iter(turn.resets_due), "") if kind == "reset" else "")
    if kind == "reset" and not reset:
        raise event.refusal(
            "incomplete-event",
            f'no rating of {turn.name} is at 0 or 7, so say which is reset, as in "/scene nutty reset"',
        )
    play = Play(event, kind, author, turn, state.story_rating, reset, option, genre, frozen=dict(author.ratings))
    play.stand_in = state.player(event, event.get("gm")) if event.get("gm") else ""
    setup.end_setup(state)
    earlier, state.play_now, state.last_play = state.last_play, play, play
    play.cast, offered = _people(state, event, "with"), _people(state, event, "offered")
    present = [member for member in play.cast if member.keepers is None]
    state.scene.title = state.scene.title or event.text
    sidekick = turn.mention if turn is not author else None
    cast = tuple(person.mention for person in present)
    state.scene.about = TurnStaging(
        kind,
        cast,
        event.get("place"),
        event.get("weather"),
        reset=reset,
        author=author.mention,
        sidekick=sidekick,
        genre=genre,
    )

    if event.get("picture"):
        state.tell(PICTURE, event, detail=event.get("picture"))
    if earlier and _continues(state, play, earlier):
        play.tally["after " + earlier.reset] = 1
    else:
        turns.check_choice(state, event, play)
        turns.take_turn(state, event, play)
    _check_cast(state, event, play, present, offered)
    _tell_pitch(state, event, play)
    _strike_played(state, play)
    for member in play.cast:
        if isinstance(member, Character) and member.keepers is None:
            member.is_met = True
    if kind == "money":
        turn.money_unlocked = False
    elif kind == "family" or reset in ("nutty", "family"):
        turn.money_unlocked = True


def _continues(state: State, play: Play, earlier: Play) -> bool:
    """The Family scene that a Nutty or Family reset calls for may be logged as a scene of its own."""
    opens_round = bool(earlier.conflicts) and not state.played
    return (
        play.kind == "family" and earlier.turn is play.turn and earlier.reset in ("nutty", "family") and not opens_round
    )


def _focus(state: State, event: Event, turn: Author) -> Author:
    others = [person for person in state.present if person is not turn]
    if not event.get("for") and len(others) != 1:
        raise event.refusal("incomplete-event", 'say who gets the scene, as in "/scene forgo Vern | for: Lois"')
    author = state.author(event, event.get("for")) if event.get("for") else others[0]
    if author is turn:
        state.breach(event, "a Forgo scene goes to another player's Author")
    return author


def _check_cast(state: State, event: Event, play: Play, present: list[ChartEntry], offered: list[ChartEntry]) -> None:
    if present and any(choice.keepers is None for choice in offered) and not set(offered) & set(play.cast):
        state.breach(event, "the scene is played with one of the NPCs that were offered")
    if play.reset == "weird" and play.author in present:
        state.breach(event, "the Weird's cutaway is played without the Author")
    elif play.reset == "weird" and not present:
        state.omission(event, 'the Weird\'s cutaway is about an NPC; name them with "| with: Name"')


def _tell_pitch(state: State, event: Event, play: Play) -> None:
    if play.kind != "money" and event.fields.keys() & set(PITCH):
        state.breach(event, "a story is pitched only in a Money scene")
    for key in (*PITCH[1:], "questions"):
        if event.get(key):
            state.tell("pitch", event, event.get(key), who=play.author.mention, detail=key)
    if play.option:
        state.tell("hardship", event, who=play.author.mention, detail=play.option)
    if event.get("truth"):
        others = keepers(*(name for name in state.players.values() if name != play.author.player))
        state.tell("truth", event, event.get("truth"), who=play.author.mention, keepers=others)


def _strike_played(state: State, play: Play) -> None:
    if play.reset == "weird":
        return
    rows = [row for member in dict.fromkeys(play.cast) for row in member.upcoming if row.author is play.author]
    played = [row for row in rows if not row.is_designated]
    if play.kind == "designated":
        met = [row for row in rows if row.is_designated]
        # Which open entry is struck never depends on a hidden one, unless the table saw that one paid for.
        played += [row for row in met if not row.is_awaited][:1]
        played += islice((row for row in chain(met, play.author.designated) if row.is_awaited), 1)
    for row in played:
        facts.strike(state, row)


def beat(state: State, event: Event) -> None:
    word, _, name = event.needs(event.words, "its kind", "/beat hint: The fog is warm.").partition(" ")
    kind = event.term(word, "kind of beat", BEATS)
    person = state.person(event, name) if name else None
    if person and kind == "backstory" and state.secrecy is None:
        person.details["backstory"], person.is_met = event.text, True
    state.count(kind)
    state.tell(kind, event, event.text, who=person and person.mention)


def need(state: State, event: Event) -> None:
    author = state.author(event, event.words)
    author.need, author.must_play_family = event.needs(event.text, "what the money is for", "/need: the rent"), True
    state.tell("need", event, event.text, who=author.mention)
