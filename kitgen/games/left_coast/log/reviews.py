"""`/cut` and `/review`: what happens as a scene ends."""

from dataclasses import replace

from kitgen.campaign.model.events import Event
from kitgen.games.left_coast.log.marks import Change, Standing, TurnStaging
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Conflict, Play
from kitgen.games.left_coast.terms import AFTER_RESET, BEATS, HIGHEST, LOWEST


def end_play(state: State) -> None:
    """The acting is over and the review begins: a reset takes effect, and so does a failed Money roll."""
    play = state.play_now
    if play is None:
        return
    secrecy, state.secrecy = state.secrecy, None
    if not play.is_over and play.reset in play.author.ratings:
        _reset(state, play)
    play.is_over = True
    for conflict in play.conflicts:
        if play.kind == "money" and conflict.is_a_failed_sale and not conflict.is_reviewed:
            _reject(state, conflict)
        conflict.is_reviewed = True
    state.secrecy = secrecy


def _reset(state: State, play: Play) -> None:
    before = play.author.ratings[play.reset]
    after = play.author.ratings[play.reset] = AFTER_RESET[HIGHEST if before > 3 else LOWEST]
    state.tell("reset", play.event, who=play.author.mention, about=Change(play.reset, before, after))


def _reject(state: State, conflict: Conflict) -> None:
    ratings = conflict.author.ratings
    before = ratings.get("nutty")
    if before is not None and before not in AFTER_RESET:
        ratings["nutty"] = before + 1
    change = Change("nutty", before, ratings.get("nutty"), 1)
    state.tell("rejected", conflict.event, who=conflict.author.mention, about=change)


def close(state: State) -> None:
    """End the scene, and note where the ratings stand after it."""
    end_play(state)
    if play := state.play_now:
        _check_omissions(state, play)
    standing = Standing(state.story_rating, {author.id: dict(author.ratings) for author in state.authors})
    about = state.scene.about
    state.scene.about = replace(about if isinstance(about, TurnStaging) else TurnStaging(), after=standing)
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
        winner = state.winning_author(conflict)
        if conflict.outcome.critical and winner and winner.goals_earned:
            state.omission(conflict.event, "a critical gives the winner's Author a new goal")
        conflict.left = 0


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
