"""`/goal`, `/problem`, and the end of a session: `/reward`, `/advance` and `/end`."""

from typing import TypeVar

from kitgen.games.left_coast.log import facts, reviews, secrets
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Goal, Trouble
from kitgen.games.left_coast.terms import HIGHEST, REWARDS, STEPS_IN_A_GOAL
from kitgen.journal.events import Event
from kitgen.journal.names import Index, either
from kitgen.reading.problems import quoted

T = TypeVar("T", Goal, Trouble)


def _find(event: Event, typed: str, index: Index[T], author: Author, what: str) -> T:
    found = index.matching(typed)
    if len(found) == 1:
        return found[0]
    if found:
        raise event.refusal(f"{quoted(typed)} could be {either(each.text for each in found)}; write more of it")
    near = [each.text for each in index.nearest(typed)]
    raise event.refusal(
        f"{author.name} has no {what} {quoted(typed)}" + (f"; did you mean {either(near)}?" if near else "")
    )


def goal(state: State, event: Event) -> None:
    author = state.author(event, event.words)
    text = event.needs(event.text, "the goal, after a colon", "/goal Vern: Finish the novel | steps: a; b; c")
    steps = event.listed("steps", ";,")
    is_new = not author.goal_index.exactly(text) and (bool(steps) or not event.fields.keys() & {"focus", "done"})
    found = Goal(text, steps) if is_new else _find(event, text, author.goal_index, author, "goal")
    found.steps = steps or found.steps
    if steps and len(steps) != STEPS_IN_A_GOAL:
        state.breach(event, f"a goal has three steps, and this has {len(steps)}; put semicolons between them")
    if is_new:
        _add_goal(state, event, author, found)
    if event.flag("done"):
        stated = event.amount("done", 0, len(found.steps) or STEPS_IN_A_GOAL) if event.stated("done") else None
        found.done = found.done + 1 if stated is None else stated
        if not state.is_setup:
            state.breach(event, "a goal advances only as the reward for ending a session, with /reward step")
            state.tell("step", event, found.text, who=author.mention, detail=_last_step(found))
    if event.flag("focus"):
        if found.is_complete:
            state.breach(event, "that goal is already achieved")
        author.active_goal = found
        state.tell("focus", event, found.text, who=author.mention)


def _add_goal(state: State, event: Event, author: Author, found: Goal) -> None:
    if not found.steps:
        state.omission(event, "a goal has three steps")
    if author.goals_earned:
        author.goals_earned -= 1
    elif author.goals and state.last_play:
        state.unearned_goals.append(event)
    state.session_tally["goal", author] = state.ender is not None
    author.goals.append(found)
    author.goal_index.add(found, found.text)
    if author.active_goal is None or author.active_goal.is_complete:
        author.active_goal = found
    state.tell("goal", event, found.text, who=author.mention, about=tuple(found.steps))


def _last_step(found: Goal) -> str:
    return found.steps[min(found.done, len(found.steps)) - 1] if found.steps and found.done else ""


def problem(state: State, event: Event) -> None:
    author = state.author(event, event.words)
    text = event.needs(event.text, "the problem, after a colon", "/problem Vern: Owes Sid a novel")
    if event.flag("solved"):
        _solve(state, event, author)
    elif event.get("was"):
        found = _find(event, event.get("was"), author.problem_index, author, "problem")
        state.tell("eased", event, text, who=author.mention, about=found.text)
        found.text = text
        author.problem_index.remove(found)
        author.problem_index.add(found, text)
        state.count("eased")
    else:
        found = Trouble(text, state.session)
        author.problems[found] = None
        author.problem_index.add(found, text)
        state.count("problem")
        state.tell("problem", event, text, who=author.mention)


def _solve(state: State, event: Event, author: Author) -> None:
    found = _find(event, event.text, author.problem_index, author, "problem")
    if found.session != state.session:
        state.breach(event, "only a problem that arose in this session can be removed")
    del author.problems[found]
    author.problem_index.remove(found)
    state.tell("solved", event, found.text, who=author.mention)


def reward(state: State, event: Event) -> None:
    word, _, name = event.needs(event.words, "which reward", "/reward step").partition(" ")
    kind = event.term(word, "reward", REWARDS)
    reviews.end_play(state)
    named = state.author(event, name) if name and kind not in ("secret", "npc") else None
    author = (
        named
        or (state.author(event) if event.get("author") else state.author_of(state.ender or ""))
        or state.author(event)
    )
    if state.story_rating < HIGHEST:
        state.breach(event, f"the reward is for pushing Story to 7, and Story is {state.story_rating}")
    elif state.ender and author.player and author.player != state.ender:
        state.breach(event, f"the reward goes to {state.ender}, who pushed Story to 7")
    state.session_tally["reward"] = state.session_tally.get("reward", 0) + 1
    if state.session_tally["reward"] == 2:
        state.breach(event, "a session has only one reward")
    if kind == "step":
        found = _find(event, event.text, author.goal_index, author, "goal") if event.text else author.active_goal
        if found and found.is_complete:
            state.breach(event, "that goal is already achieved")
        elif found:
            found.done += 1
        kind = "achieved" if found and found.is_complete else "step"
        state.tell(
            kind, event, found.text if found else "", who=author.mention, detail=_last_step(found) if found else ""
        )
    elif kind == "problem":
        event.needs(event.text, "the problem, after a colon", "/reward problem: Owes Sid")
        _solve(state, event, author)
    elif kind == "secret":
        secrets.reveal(state, Event("reveal", event.place, name, event.text, event.fields))
    else:
        asked = state.person(event, name).mention if kind == "npc" else None
        state.tell("answer", event, event.text, who=author.mention, whom=asked)


def advance(state: State, event: Event) -> None:
    """A GM's one step for the Weird as the session ends."""
    author = state.author(event, event.words)
    facts.write_fact(state, event, author, "weird", state.owner(event, author.gm))
    if state.secrecy is not None:
        return
    if state.last_play and state.last_play.turn is author and state.story_rating == HIGHEST:
        state.breach(event, "the GM of the player who had the last scene does not advance the Weird")
    if state.session_tally.get(("advance", author)):
        state.breach(event, "each GM advances the Weird once as the session ends")
    state.session_tally["advance", author] = 1


def end(state: State, event: Event) -> None:
    is_early = event.flag("early") or event.words.casefold() == "early"
    if event.words and not is_early:
        event.term(event.words, "word", {"early": ()})
    reviews.end_play(state)
    if state.story_rating < HIGHEST and not is_early and state.conflicts:
        state.breach(event, f'a session ends when Story reaches 7, and it is {state.story_rating}; write "/end early"')
    state.has_ended = True
    state.tell("end", event, event.text, detail="early" if is_early else "")


def check_ending(state: State, event: Event) -> None:
    """What the log of a session that ran its course leaves out."""
    if not state.has_ended and state.last_play:
        state.omission(event, "the session has no /end")
    if state.story_rating < HIGHEST:
        return
    if not state.session_tally.get("reward"):
        state.omission(event, "whoever pushed Story to 7 takes a /reward")
    for author in state.present:
        if not state.session_tally.get(("goal", author)):
            state.omission(event, f"{author.name} gains a new goal as the session ends")
        if not state.session_tally.get(("advance", author)) and not (
            state.last_play and state.last_play.turn is author
        ):
            state.omission(event, f"{author.name}'s GM has no /advance for the Weird")
