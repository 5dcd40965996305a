"""Which game a log is of: the one that it names, or whose own verbs it has, and otherwise any game."""

from collections.abc import Sequence

from kitgen.base.plugins.registry import ANY_GAME, find_game, game_names
from kitgen.base.problems import Place, nearest, refusal
from kitgen.base.reading.values import Text
from kitgen.campaign.read.vaults.notes import Note
from kitgen.campaign.read.vaults.wikilinks import LINK


def bundled_name(game: Text) -> Text:
    """The bundled game that a name means. Any other is played without rules, but a near miss stays a mistake."""
    name = "-".join(game.casefold().split())
    if name in game_names():
        return Text(name, game.place)
    is_a_slip = len(name) > len(ANY_GAME) + 1 and nearest(name, game_names(), closeness=0.8)
    return game if is_a_slip else Text(ANY_GAME, game.place)


def stated_game(sessions: Sequence[Note]) -> Text | None:
    """The game that the sessions' front matter names. Raises InputError if they name games with different rules."""
    games = [game for note in sessions if (game := note.properties.text("game"))]
    for game in games:
        if bundled_name(game) != bundled_name(games[0]):
            message = f'the campaign\'s game is "{games[0]}", so this session cannot be "{game}"'
            raise refusal(game.place, "wrong-game", message)
    return games[-1] if games else None


def game_by_verbs(sessions: Sequence[Note]) -> str:
    """The game whose own verbs the sessions have most of.

    In notes that link to each other, a line such as "/end of day one" is no proof. They need the game's first verb.
    """
    events = [event for note in sessions for event in note.events]
    has_links = any(LINK.search(event.text) for event in events)
    counts = {ANY_GAME: 0}
    for name in game_names():
        verbs = find_game(name, Place(sessions[0].file)).own_verbs
        used = [event.verb for event in events if event.verb in verbs]
        if used and (verbs[0] in used or not has_links):
            counts[name] = len(used)
    return max(counts, key=counts.__getitem__)
