"""`/turn`: whose turn it is, and which scene they may play."""

from kitgen.campaign.model.editions import player_key
from kitgen.campaign.model.events import Event
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Play
from kitgen.games.left_coast.terms import HIGHEST, MOST_QUESTIONS


def next_up(state: State, event: Event) -> Author:
    """Whose scene it is, when its line does not say."""
    waiting = [author for author in state.present if author not in state.played]
    if state.current is None and len(waiting) != 1:
        raise event.refusal("incomplete-event", "say whose scene this is, as in: /scene family Vern")
    return state.current or waiting[0]


def check_choice(state: State, event: Event, play: Play) -> None:
    """Check that the rules let this scene be played now."""
    for unearned in state.unearned_goals:
        state.breach(unearned, "a new goal comes at set-up, with a critical, or as a session ends")
    state.unearned_goals = []
    if state.story_rating == HIGHEST or state.has_ended:
        state.breach(event, "the session is over once Story reaches 7 or it has ended; start a new session's file")
    if player_key(play.author.gm) in state.away and not event.get("gm"):
        state.breach(event, f'{play.author.gm} is away, so name a stand-in with "| gm: Name"')
    if play.kind == "reset":
        _check_reset(state, event, play)
    elif play.kind:
        _check_kind(state, event, play.turn, play.kind)


def _check_reset(state: State, event: Event, play: Play) -> None:
    author, due = play.turn, play.turn.resets_due
    if play.reset not in due and play.reset in author.ratings:
        rating = author.ratings[play.reset]
        state.breach(event, f"a rating is reset at 0 or 7, and {author.name}'s {play.reset.title()} is {rating}")
    elif "weird" in due and play.reset != "weird":
        state.breach(event, "when two resets are due, the Weird's comes first (house rule)")
    if (event.amount("questions", 0, 999) or 0) > MOST_QUESTIONS:
        state.breach(event, f"a Nutty reset allows {MOST_QUESTIONS} questions")


def _check_kind(state: State, event: Event, author: Author, kind: str) -> None:
    if due := author.resets_due:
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
    elif kind == "designated" and not any(row.is_awaited for row in author.designated) and not state.is_resumed:
        state.breach(event, f"a Designated scene needs an entry on the Next Scenes list, and {author.name} has none")


def take_turn(state: State, event: Event, play: Play) -> None:
    """Use up an Author's turn in the round. The Weird's reset does not."""
    author = play.turn
    if play.reset == "weird":
        state.current = author
        return
    if author in state.played:
        waiting = [author.name for author in state.present if author not in state.played]
        state.breach(
            event, f"nobody has a second scene until everyone has had one, and {' and '.join(waiting)} has not"
        )
    state.played[author], state.current = None, None
    close_round(state)


def close_round(state: State) -> None:
    """Start the next round, if everyone at the table has played."""
    if state.played and all(author in state.played for author in state.present):
        state.played, state.round, state.is_opening_round = {}, state.round + 1, False


def turn(state: State, event: Event) -> None:
    author = state.author(event, event.needs(event.words, "who plays next", "/turn Lois"))
    if author in state.played:
        state.breach(event, "nobody has a second scene until everyone has had one")
    state.current = author
