"""`/goal` and `/problem`."""

from typing import TypeVar

from kitgen.base.problems import quoted
from kitgen.campaign.model.events import Event
from kitgen.campaign.model.names import Index, either
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Goal, Trouble
from kitgen.games.left_coast.terms import STEPS_IN_A_GOAL

T = TypeVar("T", Goal, Trouble)


def find(event: Event, typed: str, index: Index[T], author: Author, what: str) -> T:
    """The one goal or problem that has these words. Raises InputError if there is not just one."""
    found = index.matching(typed)
    if len(found) == 1:
        return found[0]
    if found:
        raise event.refusal(
            "ambiguous-name", f"{quoted(typed)} could be {either(goal.text for goal in found)}; write more of it"
        )
    near = [name.text for name in index.nearest(typed)]
    raise event.refusal(
        "unknown-name",
        f"{author.name} has no {what} {quoted(typed)}" + (f"; did you mean {either(near)}?" if near else ""),
    )


def goal(state: State, event: Event) -> None:
    author = state.author(event, event.words)
    text = event.needs(event.text, "the goal, after a colon", "/goal Vern: Finish the novel | steps: a; b; c")
    steps = event.listed("steps", ";,")
    is_new = not author.goal_index.exactly(text) and (bool(steps) or not event.fields.keys() & {"focus", "done"})
    found = Goal(text, steps) if is_new else find(event, text, author.goal_index, author, "goal")
    found.steps = steps or found.steps
    if steps and len(steps) != STEPS_IN_A_GOAL:
        state.breach(event, f"a goal has three steps, and this has {len(steps)}; put semicolons between them")
    if is_new:
        _add_goal(state, event, author, found)
    if event.flag("done"):
        stated = event.amount("done", 0, len(found.steps) or STEPS_IN_A_GOAL) if event.stated("done") else None
        found.done = found.done + 1 if stated is None else stated
        if not state.is_setup:
            state.breach(
                event, "a goal advances only as the reward for ending a session, with /reward step (house rule)"
            )
            state.tell("step", event, found.text, who=author.mention, detail=last_step(found))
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


def last_step(found: Goal) -> str:
    """The words of the step that was done most recently, if any."""
    return found.steps[min(found.done, len(found.steps)) - 1] if found.steps and found.done else ""


def problem(state: State, event: Event) -> None:
    author = state.author(event, event.words)
    text = event.needs(event.text, "the problem, after a colon", "/problem Vern: Owes Sid a novel")
    if event.flag("solved"):
        solve(state, event, author)
    elif event.get("was"):
        found = find(event, event.get("was"), author.problem_index, author, "problem")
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


def solve(state: State, event: Event, author: Author) -> None:
    found = find(event, event.text, author.problem_index, author, "problem")
    if found.session != state.session:
        state.breach(event, "only a problem that arose in this session can be removed")
    del author.problems[found]
    author.problem_index.remove(found)
    state.tell("solved", event, found.text, who=author.mention)
