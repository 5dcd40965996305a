"""`/roll` and `/sell`."""

import re
from dataclasses import replace

from kitgen.base.reading.characters import unquoted
from kitgen.campaign.model.events import Event
from kitgen.campaign.replay.world.entries import Link
from kitgen.games.left_coast import dice
from kitgen.games.left_coast.log import setup
from kitgen.games.left_coast.log.marks import Roll, Sale
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, ChartEntry, Conflict, Play, Work
from kitgen.games.left_coast.terms import AFTER_RESET, FORMATS, GENRES, ROLLED

EXAMPLE = "/roll family 6 5 vs 4 4 3 2 1"
POOL = r"\d[\d\s,;+/-]*"
ROLL = re.compile(
    rf"(?P<rating>[^\s\d]+)\s*(?P<name>\D*?)\s*(?:(?P<ours>{POOL})(?:vs?\.?|versus|against)\s*(?P<theirs>{POOL}))?"
    r"(?:\b(?P<result>won|wins?|lost|loses?)\b(?: by)?\s*(?P<points>\d{1,2})?)?[\s,]*(?P<critical>\bcrit(?:ical)?)?",
    re.IGNORECASE,
)
PLAIN_ROLL = r"(?:[^\s\d]+ ){1,3}(?:[1-6][1-6 ,]*(?:vs?\.?|versus|against) ?[1-6].*|(?:won|lost) \d+(?: critical)?)"
MOST_DICE = 30
# How many facts or links with the same words are searched for one of the player's own.
MOST_ALIKE = 100


def roll(state: State, event: Event) -> None:
    said = ROLL.fullmatch(event.words) if len(event.words) < 300 else None
    if not said and _runs_into_its_stakes(event):
        raise event.refusal("incomplete-event", f'a colon is missing after the dice, as in "{EXAMPLE}: to get away"')
    if not said or not (said["ours"] or said["result"]):
        raise event.refusal(
            "incomplete-event",
            f'/roll needs a rating and both sides\' dice, as in "{EXAMPLE}", or "/roll family won 2"',
        )
    rating = event.term(said["rating"], "rating", ROLLED)
    author = state.author(event, said["name"])
    ours, theirs = ([int(digit) for digit in re.findall(r"\d", said[side] or "")] for side in ("ours", "theirs"))
    if not all(1 <= die <= 6 for die in ours + theirs) or len(ours + theirs) > MOST_DICE:
        raise event.refusal("bad-value", f"a die shows 1 to 6, and a roll has at most {MOST_DICE} dice")
    setup.end_setup(state)
    if state.play_now is None:
        state.play_now = Play(event, "", author, author, state.story_rating, frozen=dict(author.ratings))
    play = state.play_now
    stated: dice.Side = "player" if (said["result"] or "").lower().startswith("w") else "gm"
    points = int(said["points"] or 1) or 1
    outcome = dice.resolve(ours, theirs) if ours else dice.Outcome(stated, points, bool(said["critical"]))
    if (
        ours
        and said["result"]
        and (outcome.winner != stated or outcome.points != int(said["points"] or outcome.points))
    ):
        winner = {"player": "the player", "gm": "the GM", None: "nobody"}[outcome.winner]
        state.breach(event, f"by these dice {winner} wins {outcome.points} victory points; the table's result stands")
        outcome = dice.Outcome(stated, points, bool(said["critical"]), outcome.ties)
    elif said["critical"] and outcome.winner and not outcome.critical:
        state.breach(
            event, "in a critical, every die of the winner's beats the loser's best; the table's result stands"
        )
        outcome = replace(outcome, critical=True)
    bonuses = _bonuses(state, event, author, spend=outcome.winner is not None)
    if ours:
        _check_pools(state, event, play, author, rating, (len(ours), len(theirs)), len(bonuses))
    shown = Roll(
        outcome, tuple(dice.marked(ours, "player", outcome)), tuple(dice.marked(theirs, "gm", outcome)), bonuses
    )
    state.tell("roll", event, event.text, who=author.mention, detail=rating, about=shown)
    if outcome.winner:
        _settle(
            state,
            play,
            Conflict(event, author, state.gm_of(author), rating, outcome, outcome.points, bool(ours), state.session),
        )


def _runs_into_its_stakes(event: Event) -> bool:
    """Whether a whole roll is followed by more words, with no colon before them."""
    starts = (event.words[: gap.start()] for gap in re.finditer(r" [^\W\d]", event.words[:300]))
    rolls = filter(None, (ROLL.fullmatch(start) for start in starts))
    return not event.text and any(roll["ours"] or roll["result"] for roll in rolls)


def _settle(state: State, play: Play, conflict: Conflict) -> None:
    event, author = conflict.event, conflict.author
    if conflict.rating == "money" and play.kind not in ("money", ""):
        state.breach(event, "Money is rolled only in a Money scene; note what it is needed for with /need")
    if event.text and play.count(f"{conflict.rating} {event.text.casefold()}") == 2:
        state.omission(event, "the same conflict cannot be tried twice in the same way")
    if play.tally.pop("spent", 0):
        for earlier in play.conflicts:
            earlier.left = 0
    if conflict.rating == "family":
        author.money_unlocked = True
    winner = state.winning_author(conflict)
    if conflict.outcome.critical and winner:
        winner.goals_earned += 1
    play.conflicts.append(conflict)
    state.conflicts.append(conflict)


def _check_pools(
    state: State, event: Event, play: Play, author: Author, rating: str, rolled: tuple[int, int], bonus: int
) -> None:
    ratings = play.frozen if author is play.author else author.ratings
    value = play.story if rating == "story" else ratings.get(rating)
    if value is None:
        return
    if value in AFTER_RESET and rating != "story" and play.reset != rating:
        state.breach(event, f"{rating.title()} is {value}, and is locked until it has been reset (house rule)")
    wanted = dice.pools(value, bonus)
    if rolled != wanted:
        extra = f" and {bonus} bonus" if bonus else ""
        advice = '; name each extra die with "| bonus: …"' if rolled[0] > wanted[0] and rolled[1] == wanted[1] else ""
        rule = f"{rating.title()} {value}{extra} rolls {wanted[0]} dice against {wanted[1]}"
        state.breach(event, f"{rule}, and this is {rolled[0]} against {rolled[1]}{advice}")


def _bonuses(state: State, event: Event, author: Author, *, spend: bool) -> tuple[str, ...]:
    """One name for each bonus die. A work's dice and banked dice are used up, unless the roll is made again."""
    names: list[str] = []
    from_chart = 0
    unnamed = ["a fact"] if event.flag("bonus") else []
    for item in event.listed("bonus") or unnamed:
        repeated = re.fullmatch(r"(.*)\s[x×]\s?([1-9])", item)
        item, times = (unquoted(repeated[1]), int(repeated[2])) if repeated else (unquoted(item), 1)
        used_up = times if spend else 0
        works = author.work_index.matching(item)
        charted: list[ChartEntry | Link] = [*state.facts.exactly(item)]
        if item.casefold() in ("bank", "banked", "banked die"):
            if times > author.banked:
                state.breach(event, f"{author.name} has {author.banked} banked dice, not {times}")
            author.banked = max(0, author.banked - used_up)
            item = "a banked die"
        elif works and not charted:
            work = max(works, key=lambda work: work.dice_left)
            if times > work.dice_left:
                state.breach(event, f'"{work.title}" has {work.dice_left} bonus dice left, not {times}')
            work.dice_left, item = max(0, work.dice_left - used_up), work.title
        else:
            from_chart += times
            charted = (
                charted
                or [*state.facts.matching(item, MOST_ALIKE), *state.link_index.matching(item, MOST_ALIKE)]
                or [*state.people.matching(item)]
            )
            if not charted:
                state.omission(event, f'"{item}" is not on the chart')
            elif author.player and all(thing.owner not in ("", author.player) for thing in charted):
                state.breach(
                    event, f"a bonus die comes from a fact or connection of the player's own, not {charted[0].owner}'s"
                )
            elif len(charted) == 1 and type(charted[0]) is ChartEntry:
                item = charted[0].name
        names += [item] * times
    if from_chart > 1:
        state.breach(event, "facts and connections give one bonus die to a roll, however many are involved")
    return tuple(names)


def sell(state: State, event: Event) -> None:
    title = ": ".join(filter(None, (unquoted(event.words), event.text)))
    event.needs(title, "the title", "/sell The Landlords of Mars | genre: satire")
    author, play = state.author(event), state.play_now
    genre = event.term_under("genre", GENRES) or (play.genre if play else "")
    stated = event.term_under("format", FORMATS)
    points = event.amount("points", 1, MOST_DICE) or (list(FORMATS).index(stated) + 1 if stated else 0)
    dice_left = event.amount("dice", 0, MOST_DICE)
    rolls = [conflict for conflict in play.conflicts if conflict.rating == "money"] if play else []
    if play and play.reset == "money":
        points, stated = 0, stated or "Book"
    elif rolls and rolls[-1].outcome.winner == "player":
        points = rolls[-1].outcome.points
        if stated and stated != _format(points):
            state.breach(event, f"{points} victory points make the work a {_format(points)}, not a {stated}")
        if state.count(f"sold {len(rolls)}") == 2:
            state.breach(event, "one Money roll sells one story")
    elif rolls or (play and play.kind not in ("money", "")):
        state.breach(event, "a story is sold by winning the Money roll in a Money scene")
    elif not state.is_setup and not points:
        state.omission(event, "no Money roll says what format this story is")
    work = Work(
        title, stated or _format(points), genre, points, points if dice_left is None else dice_left, state.session
    )
    author.works.append(work)
    author.work_index.add(work, title)
    state.tell("sale", event, title, who=author.mention, about=Sale(work.format, genre, points))


def _format(points: int) -> str:
    return list(FORMATS)[min(points, len(FORMATS)) - 1] if points else "Story"
