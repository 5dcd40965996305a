"""`/player`, `/author`, `/set` and `/npc`."""

from kitgen.base.reading.characters import unquoted
from kitgen.campaign.marks.labels import ADVICE
from kitgen.campaign.model.editions import keepers, player_key
from kitgen.campaign.model.events import PUBLIC, Event
from kitgen.campaign.model.names import words_of
from kitgen.campaign.replay.world.people import describe, enter
from kitgen.campaign.replay.world.secrets import hand_over
from kitgen.campaign.replay.world.world import known
from kitgen.games.left_coast.log import secrets, setup, turns
from kitgen.games.left_coast.log.marks import Change
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Character
from kitgen.games.left_coast.terms import HIGHEST, LOWEST, PENS, RATINGS, TEMPERAMENTS

AUTHOR_DETAILS = ("type", "persona", "domestic")
NPC_DETAILS = ("temperament", "thing", "mind", "backstory", "origin")


def _give_pen(state: State, event: Event, name: str) -> None:
    if pen := event.term_under("pen", PENS):
        if others := [other for other, held in state.pens.items() if held == pen and other != name]:
            state.breach(event, f"each player needs a pen of their own, and {others[0]} has the {pen} one")
        state.pens[name] = pen


def _ratings_in(event: Event) -> dict[str, int]:
    return {key: value for key in RATINGS if (value := event.amount(key, LOWEST, HIGHEST)) is not None}


def player(state: State, event: Event) -> None:
    name = state.join(event.needs(event.words, "a name", "/player Ana | pen: blue"))
    _give_pen(state, event, name)
    state.away.pop(player_key(name), None)
    for reason in ("absent", "left"):
        if event.flag(reason):
            state.away[player_key(name)] = reason
            state.tell(reason, event, name)
            if len(state.players) - len(state.away) < 2:
                state.breach(event, "the game needs two players, so that each Author has a GM")
    turns.close_round(state)


def author(state: State, event: Event) -> None:
    name = unquoted(event.needs(event.words, "a name", "/author Vern K. Dace | player: Ana | gm: Ben"))
    ratings = _ratings_in(event)
    namesakes = state.author_index.matching(name)
    if namesakes and event.get("player") and namesakes[0].player and not state.author_index.exactly(name):
        namesakes = [
            namesake for namesake in namesakes if player_key(namesake.player) == player_key(event.get("player"))
        ]
    if not namesakes and state.people.exactly(name):
        raise event.refusal("name-taken", f'there is already an NPC called "{name}"')
    found = state.only_match(event, name, namesakes, "Author") if namesakes else Author(name, created=event)
    found.player = state.join(event.get("player")) if event.get("player") else found.player
    found.gm = state.join(event.get("gm")) if event.get("gm") else found.gm
    _give_pen(state, event, found.player)
    if not namesakes:
        state.authors.append(found)
        enter(state, found)
        state.tell("author", event, who=found.mention)
        if not any(len(word) == 1 for word in words_of(name)[:-1]):
            state.omission(event, "an Author's name has a single letter as its first or middle initial")
    describe(state, event, found, AUTHOR_DETAILS)
    if namesakes and not state.is_setup:
        _correct(state, event, found, ratings)
    found.ratings |= ratings
    if not (namesakes or state.is_setup or state.is_resumed):
        setup.check_ratings(state, event, found)
    if found.gm and found.gm == found.player and (event.get("gm") or event.get("player")):
        state.breach(event, "an Author's GM is another player, never their own")


def set_(state: State, event: Event) -> None:
    """Where things stand, whatever the replay had worked out."""
    state.is_resumed |= state.is_setup
    if (story := event.amount("story", 1, HIGHEST)) is not None:
        state.tell("correction", event, event.text, about=Change("story", state.story_rating, story))
        state.story_rating = story
    if event.words or event.fields.keys() - {"story", "note"}:
        found = state.author(event, event.words)
        ratings = _ratings_in(event)
        banked = event.amount("banked", 0, 99)
        _correct(state, event, found, ratings)
        found.banked = found.banked if banked is None else banked
        found.money_unlocked = event.flag("unlocked") if "unlocked" in event.fields else found.money_unlocked


def _correct(state: State, event: Event, found: Author, ratings: dict[str, int]) -> None:
    for key, value in ratings.items():
        if found.ratings.get(key) != value:
            state.tell(
                "correction", event, event.text, who=found.mention, about=Change(key, found.ratings.get(key), value)
            )
        found.ratings[key] = value
        if state.play_now and state.play_now.author is found:
            state.play_now.frozen[key] = value


def npc(state: State, event: Event) -> Character:
    name = unquoted(event.needs(event.words, "a name", "/npc Marge O'Hara | quadrant: family"))
    quadrant = event.term_under("quadrant", RATINGS)
    temperament = event.term_under("temperament", TEMPERAMENTS)
    found = _known_npc(state, event, name)
    whose = _whose_npc(state, event, found)
    gm = whose.gm if whose else ""
    owner = state.owner(event, found.owner if found and found.owner else gm)
    if found is None:
        if state.secrecy is not None:
            state.secrecy |= keepers(owner)
        person = Character(
            name, owner, state.secrecy, author=whose, quadrant=quadrant, is_from_private_file=bool(event.keeper)
        )
        enter(state, person)
        state.count("npc")
        state.tell(
            "npc",
            event,
            event.text or event.get("thing"),
            who=person.mention,
            whom=whose and whose.mention,
            detail=quadrant,
        )
        missing = [key for key in ("quadrant", "temperament", "thing") if not event.get(key)]
        if missing or whose is None:
            state.omission(event, f"{name} has no {' or '.join(missing or ['author'])}")
    else:
        person = found
        _change_npc(state, event, person, whose, quadrant or person.quadrant, owner)
    describe(state, event, person, NPC_DETAILS)
    person.details |= {key: text for key, text in (("temperament", temperament), ("thing", event.text)) if text}
    if event.flag("met") or event.get("backstory"):
        person.is_met = True
    if whose and owner and owner == whose.player and (found is None or event.get("owner")):
        state.breach(event, "an NPC never belongs to their own Author's player (house rule)")
    if person.merged_into:
        state.breach(event, "the table already knows this person; keep something about them hidden with /secret")
    secrets.confide(state, event, person.now, event.get("secret"))
    return person


def _whose_npc(state: State, event: Event, found: Character | None) -> Author | None:
    """The Author that the line names, or the one that a known NPC has already, or else the scene's."""
    if event.get("author"):
        return state.author(event)
    if found:
        return found.author
    return state.author(event) if event.keeper else state.default_author(event)


def _known_npc(state: State, event: Event, name: str) -> Character | None:
    """Whom the line is about, if not someone new. What is hidden never changes what a public line does."""
    if state.secrecy is not None:
        found = known(event, state.hidden_people.matching(name))
    elif state.author_index.exactly(name):
        raise event.refusal("name-taken", f'"{name}" is an Author; use /author')
    else:
        found = [match for match in state.people.matching(name) if not isinstance(match, Author)]
        is_whole = "author" in event.fields and "quadrant" in event.fields
        if is_whole and not state.people.exactly(name) and (event.text or "thing" in event.fields):
            found = []
        if not found:
            alike = [] if event.flag(PUBLIC) else state.hidden_people.matching(name)
            found = [match for match in state.hidden_people.exactly(name) or alike if not match.is_from_private_file]
            if found and is_whole and not state.hidden_people.exactly(name):
                state.warn(event, "hidden-name", f"this could name someone who is hidden, {ADVICE}")
    if not found:
        return None
    person = state.only_match(event, name, found, "person")
    state.hide(person.keepers)
    return person


def _change_npc(state: State, event: Event, person: Character, whose: Author | None, quadrant: str, owner: str) -> None:
    if (whose, quadrant) != (person.author, person.quadrant):
        if person.author and person.quadrant and not (state.is_setup or state.resetting() or state.ender is not None):
            state.breach(event, "an NPC changes quadrant only in a reset or a Weird advance")
        person.vacated.append((person.author, person.quadrant, person.order))
        person.author, person.quadrant = whose, quadrant
        state.note_arrival(person)
        state.tell("moved", event, who=person.mention, whom=whose and whose.mention, detail=quadrant)
    if owner != person.owner:
        hand_over(person, owner)
        state.tell("handed", event, owner, who=person.mention)
        if state.play_now and not state.play_now.is_over and state.secrecy is None:
            state.play_now.review_events.append(event)
    for key in ("thing", "mind", "backstory"):
        if text := event.get(key) or (event.text if key == "thing" else ""):
            state.count("backstory" if key == "backstory" else "npc")
            state.tell("aspect", event, text, who=person.mention, detail=key)
