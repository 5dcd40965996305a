"""`/scene`, `/turn`, `/beat`, `/need`, `/cut` and `/review`: whose turn it is, and which scene they may play."""

import re
from collections import Counter
from dataclasses import replace

from kitgen.games.left_coast.log import facts
from kitgen.games.left_coast.log.marks import Change, Staging, Standing
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Entry, Person, Play
from kitgen.games.left_coast.terms import (
    AFTER_RESET,
    BEATS,
    FACTS_AT_SETUP,
    GENRES,
    HIGHEST,
    MONEY_RESETS,
    MOST_QUESTIONS,
    RATINGS,
    SCENES,
    STARTING_RATINGS,
)
from kitgen.journal.editions import keepers, player_key
from kitgen.journal.events import Event, find_term

PITCH = ("genre", "tone", "aspect", "change", "cast")


def _kind(event: Event) -> tuple[str, str, str]:
    """The type of scene, the rating that it resets, and the Author's name."""
    words = re.sub(r"(?i)^wide screen\b", "wide-screen", event.needs(event.words, "its type", "/scene family Vern"))
    first, second, rest = [*re.sub(r"(?i)^(\w+)-reset\b", r"\1 reset", words).split(" ", 2), "", ""][:3]
    for kind, rating in ((first, second), (second, first)):
        if kind.casefold() == "reset" and (found := find_term(rating, RATINGS)):
            return "reset", found, rest
    return event.term(first, "type of scene", SCENES), "", f"{second} {rest}".strip()


def _people(state: State, event: Event, key: str) -> list[Entry]:
    found: list[Entry] = []
    for name in event.listed(key, ";,"):
        whole = state.people.matching(name) or " and " not in name
        found += [state.person(event, each) for each in ([name] if whole else name.split(" and "))]
    # Naming a hidden NPC here does not hide the scene.
    state.secrecy = None
    return found


def scene(state: State, event: Event) -> None:
    kind, reset, name = _kind(event)
    turn = state.author(event, name) if name or event.get("author") else _next_up(state, event)
    author = _focus(state, event, turn) if kind == "forgo" else turn
    genre = event.term(event.get("genre"), "genre", GENRES) if event.get("genre") else ""
    option = event.term(event.get("option"), "Money reset", MONEY_RESETS) if event.get("option") else ""
    reset = reset or (next(iter(turn.resets_due), "") if kind == "reset" else "")
    if kind == "reset" and not reset:
        raise event.refusal(f'no rating of {turn.name} is at 0 or 7, so say which is reset, as in "/scene nutty reset"')
    play = Play(event, kind, author, turn, state.story_rating, reset, option, genre, frozen=dict(author.ratings))
    end_setup(state)
    earlier, state.play_now, state.last_play = state.last_play, play, play
    play.cast, offered = _people(state, event, "with"), _people(state, event, "offered")
    present = [each for each in play.cast if each.keepers is None]
    state.scene.title = state.scene.title or event.text
    sidekick = turn.mention if turn is not author else None
    cast = tuple(each.mention for each in present)
    state.scene.about = Staging(
        kind, reset, author.mention, sidekick, cast, event.get("place"), event.get("weather"), genre
    )

    # The Family scene that a Nutty or Family reset calls for may be logged as a scene of its own.
    continues = (
        kind == "family" and earlier is not None and earlier.turn is turn and earlier.reset in ("nutty", "family")
    )
    if continues and earlier:
        play.tally["after " + earlier.reset] = 1
    else:
        _check_choice(state, event, play)
        _take_turn(state, event, play)
    _check_cast(state, event, play, present, offered)
    _tell_pitch(state, event, play)
    _strike_played(state, play)
    for each in play.cast:
        if isinstance(each, Person) and each.keepers is None:
            each.is_met = True
    if kind == "money":
        turn.money_unlocked = False
    elif kind == "family" or reset in ("nutty", "family"):
        turn.money_unlocked = True


def _next_up(state: State, event: Event) -> Author:
    waiting = [each for each in state.present if each not in state.played]
    if state.current is None and len(waiting) != 1:
        raise event.refusal("say whose scene this is, as in: /scene family Vern")
    return state.current or waiting[0]


def _focus(state: State, event: Event, turn: Author) -> Author:
    others = [each for each in state.present if each is not turn]
    if not event.get("for") and len(others) != 1:
        raise event.refusal('say who gets the scene, as in "/scene forgo Vern | for: Lois"')
    author = state.author(event, event.get("for")) if event.get("for") else others[0]
    if author is turn:
        state.breach(event, "a Forgo scene goes to another player's Author")
    return author


def _check_choice(state: State, event: Event, play: Play) -> None:
    author, kind, due = play.turn, play.kind, play.turn.resets_due
    for unearned in state.unearned_goals:
        state.breach(unearned, "a new goal comes at set-up, with a critical, or as a session ends")
    state.unearned_goals = []
    if state.story_rating == HIGHEST or state.has_ended:
        state.breach(event, "the session is over once Story reaches 7 or it has ended; start a new session's file")
    if player_key(play.author.gm) in state.away and not event.get("gm"):
        state.breach(event, f'{play.author.gm} is away, so name a stand-in with "| gm: Name"')
    if kind == "reset":
        if play.reset not in due and play.reset in author.ratings:
            rating = author.ratings[play.reset]
            state.breach(event, f"a rating is reset at 0 or 7, and {author.name}'s {play.reset.title()} is {rating}")
        elif "weird" in due and play.reset != "weird":
            state.breach(event, "when two resets are due, the Weird's comes first")
        if (event.amount("questions", 0, 999) or 0) > MOST_QUESTIONS:
            state.breach(event, f"a Nutty reset allows {MOST_QUESTIONS} questions")
        return
    if due:
        stands = f"{due[0].title()} is {author.ratings[due[0]]}"
        state.breach(event, f'{author.name}\'s {stands}, so their turn starts with a reset: "/scene {due[0]} reset"')
    if state.is_opening_round and kind != "wide-screen":
        state.breach(event, "in a campaign's first round, every scene is wide-screen")
    if kind == "money" and not author.money_unlocked:
        state.breach(
            event, f"a Money scene needs a Family scene or Family roll first, and {author.name} has not had one"
        )
    if author.must_play_family and kind != "family" and not author.money_unlocked:
        state.omission(event, f"{author.name} needs money, so a Family scene comes next")
    author.must_play_family = False
    waiting = next((row for row in author.designated if row.secrecy is None), None)
    author.dodged = author.dodged + 1 if waiting and kind in ("family", "money") else 0
    if waiting and kind in ("wide-screen", "forgo", "ensemble") and not state.is_opening_round:
        state.breach(event, f"{author.name}'s Designated scene with {waiting.subject.now.name} comes before this kind")
    elif author.dodged > 2:
        state.omission(event, f"{author.name} has put off a Designated scene twice already (house rule)")
    elif kind == "designated" and not author.designated and not state.is_resumed:
        state.breach(event, f"a Designated scene needs an entry on the Next Scenes list, and {author.name} has none")


def _take_turn(state: State, event: Event, play: Play) -> None:
    author = play.turn
    if play.reset == "weird":
        state.current = author
        return
    waiting = [each.name for each in state.present if each not in state.played]
    if author in state.played:
        state.breach(
            event, f"nobody has a second scene until everyone has had one, and {' and '.join(waiting)} has not"
        )
    state.played[author], state.current = None, None
    if all(each in state.played for each in state.present):
        state.played, state.round, state.is_opening_round = {}, state.round + 1, False


def _check_cast(state: State, event: Event, play: Play, present: list[Entry], offered: list[Entry]) -> None:
    if offered and play.cast and not set(offered) & set(play.cast):
        state.breach(event, "the scene is played with one of the NPCs that were offered")
    if play.reset == "weird" and play.author in present:
        state.breach(event, "the Weird's cutaway is played without the Author")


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
    rows = [row for each in play.cast for row in state.upcoming_for.get(each, ()) if row.author is play.author]
    if play.kind == "designated":
        chosen = [row for row in rows if row.is_designated and row.secrecy is None]
        chosen = chosen or [row for row in rows if row.is_designated]
        chosen = chosen or [row for row in play.author.designated if row.secrecy is None]
        rows = [*chosen[:1], *(row for row in rows if not row.is_designated)]
    else:
        rows = [row for row in rows if not row.is_designated]
    for row in dict.fromkeys(rows):
        facts.strike(state, row)


def end_setup(state: State) -> None:
    if not state.is_setup:
        return
    state.is_setup = False
    if state.is_resumed:
        state.is_opening_round = False
        return
    written = Counter((each.author, each.quadrant) for each in state.entries if each.keepers is None)
    for author in state.authors:
        assert author.created
        given = Counter(author.ratings.values())
        if given - Counter(STARTING_RATINGS):
            advice = "to start in mid-campaign, give the ratings with /set"
            state.breach(author.created, f"a new Author's ratings are 2, 2, 4 and 6, in any order; {advice}")
        lacks = [key for key in RATINGS if key not in author.ratings] + [
            key for key in ("gm", "goals") if not getattr(author, key)
        ]
        if "pretending" in author.details.get("type", "").casefold() and not author.details.get("persona"):
            lacks.append("persona")
        if lacks:
            state.omission(author.created, f"{author.name} has no {' or '.join(lacks)}")
        for key, value in author.ratings.items():
            if written[author, key] != FACTS_AT_SETUP.get(value, written[author, key]):
                quota = f"{FACTS_AT_SETUP[value]} on the chart, and {author.name} has {written[author, key]}"
                state.omission(author.created, f"at set-up, {key.title()} {value} puts {quota}")


def end_play(state: State) -> None:
    """The acting is over and the review begins: a reset takes effect, and so does a failed Money roll."""
    play = state.play_now
    if play is None or play.is_over:
        return
    play.is_over = True
    author, secrecy, state.secrecy = play.author, state.secrecy, None
    if (before := author.ratings.get(play.reset)) is not None:
        author.ratings[play.reset] = AFTER_RESET.get(before, AFTER_RESET[HIGHEST if before > 3 else 0])
        state.tell(
            "reset", play.event, who=author.mention, about=Change(play.reset, before, author.ratings[play.reset])
        )
    for conflict in play.conflicts:
        if conflict.rating == "money" and conflict.outcome.winner == "gm" and play.kind == "money":
            before = author.ratings.get("nutty")
            if before is not None and before not in AFTER_RESET:
                author.ratings["nutty"] = before + 1
            state.tell(
                "rejected",
                conflict.event,
                who=author.mention,
                about=Change("nutty", before, author.ratings.get("nutty"), 1),
            )
    state.secrecy = secrecy


def close(state: State) -> None:
    end_play(state)
    if play := state.play_now:
        _check_omissions(state, play)
    standing = Standing(state.story_rating, {each.id: dict(each.ratings) for each in state.authors})
    about = state.scene.about
    state.scene.about = replace(about if isinstance(about, Staging) else Staging(), after=standing)
    state.play_now = None


def _check_omissions(state: State, play: Play) -> None:
    tally, event = play.tally, play.event
    wanted = {
        "weird": {"designated": "a Designated entry (/next Name | designated)"},
        "money": {"changed link": "a changed connection (/link … | was)"},
        "family": {"changed link": "a changed connection (/link … | was)", "link": "a link to another Author"},
    }.get(play.reset, {})
    if play.kind not in ("money", "reset") and any(key in tally for key in BEATS):
        wanted = {key: f"a /beat {key}" for key in ("backstory", "mention", "hint")}
    if missing := [words for key, words in wanted.items() if key not in tally]:
        state.omission(event, f"this scene lacks {' and '.join(missing)}")
    if play.option == "book" and (tally.get("eased", 0), tally.get("problem", 0)) != (1, 2):
        rule = "publishing a book in a Money reset improves one problem and brings two more"
        (state.breach if tally.get("eased", 0) > 1 or tally.get("problem", 0) > 2 else state.omission)(event, rule)
    for conflict in play.conflicts:
        if conflict.left:
            state.omission(conflict.event, f"{conflict.left} of this roll's victory points went unspent")
        if conflict.outcome.critical and any(each.goals_earned for each in state.authors):
            state.omission(conflict.event, "a critical gives the winner's Author a new goal")
        conflict.left = 0


def turn(state: State, event: Event) -> None:
    author = state.author(event, event.needs(event.words, "who plays next", "/turn Lois"))
    if author in state.played:
        state.breach(event, "nobody has a second scene until everyone has had one")
    state.current = author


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


def cut(state: State, event: Event) -> None:
    for early in state.play_now.review_events if state.play_now else ():
        state.breach(early, "victory points are spent, and NPCs change hands, after the scene has ended")
    state.count("cut")
    if text := event.text or event.words:
        state.tell("cut", event, text)
    end_play(state)


def review(state: State, event: Event) -> None:
    end_play(state)
    state.tell("review", event, event.text or event.words)
