"""The end of a session: `/reward`, `/advance` and `/end`."""

from kitgen.campaign.model.events import Event
from kitgen.games.left_coast.log import facts, goals, reviews, secrets
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.terms import HIGHEST, REWARDS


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
        found = goals.find(event, event.text, author.goal_index, author, "goal") if event.text else author.active_goal
        if found and found.is_complete:
            state.breach(event, "that goal is already achieved")
        elif found:
            found.done += 1
        kind = "achieved" if found and found.is_complete else "step"
        state.tell(
            kind, event, found.text if found else "", who=author.mention, detail=goals.last_step(found) if found else ""
        )
    elif kind == "problem":
        event.needs(event.text, "the problem, after a colon", "/reward problem: Owes Sid")
        goals.solve(state, event, author)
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
