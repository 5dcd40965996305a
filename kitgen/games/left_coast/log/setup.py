"""What the rules ask of a new campaign, checked as its first scene begins."""

from collections import Counter

from kitgen.campaign.model.events import Event
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author
from kitgen.games.left_coast.terms import FACTS_AT_SETUP, LINKS_AT_SETUP, RATINGS, STARTING_RATINGS


def check_ratings(state: State, event: Event, author: Author) -> None:
    if Counter(author.ratings.values()) - Counter(STARTING_RATINGS):
        advice = "to start in mid-campaign, give the ratings with /set"
        state.breach(event, f"a new Author's ratings are 2, 2, 4 and 6, in any order; {advice}")


def end_setup(state: State) -> None:
    if not state.is_setup:
        return
    state.is_setup = False
    if state.is_resumed:
        state.is_opening_round = False
        return
    written = Counter((entry.author, entry.quadrant) for entry in state.entries if entry.keepers is None)
    drawn = Counter(link.owner for link in state.links if link.secrecy is None)
    for author in state.authors:
        assert author.created
        check_ratings(state, author.created, author)
        lacks = [key for key in RATINGS if key not in author.ratings] + [
            key for key in ("gm", "goals") if not getattr(author, key)
        ]
        if "pretending" in author.details.get("type", "").casefold() and not author.details.get("persona"):
            lacks.append("persona")
        if lacks:
            state.omission(author.created, f"{author.name} has no {' or '.join(lacks)}")
        if drawn[author.player] != LINKS_AT_SETUP:
            quota = f"{LINKS_AT_SETUP} connections, and {author.name}'s has {drawn[author.player]}"
            state.omission(author.created, f"at set-up, each player draws {quota}")
        for key, value in author.ratings.items():
            if written[author, key] != FACTS_AT_SETUP.get(value, written[author, key]):
                quota = f"{FACTS_AT_SETUP[value]} on the chart, and {author.name} has {written[author, key]}"
                state.omission(author.created, f"at set-up, {key.title()} {value} puts {quota}")
