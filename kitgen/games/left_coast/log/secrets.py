"""`/secret`, `/agenda` and `/reveal`."""

from kitgen.campaign.model.events import Event
from kitgen.campaign.replay.world.secrets import bring_out_of_hiding, give_up, keep, keepers_of, tell_secret
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Character
from kitgen.games.left_coast.terms import STANCES

# What a reveal can tell that the log never holds as a secret.
TOLD = ("feeling", "wish", "enemy")


def confide(state: State, event: Event, person: Character, text: str) -> None:
    """Give a person this secret, and any stance and want that the line has."""
    stance = event.term_under("stance", STANCES)
    before = state.secrecy
    state.secrecy = knowing = keepers_of(state, event, person.player if isinstance(person, Author) else person.owner)
    state.hide(person.keepers)
    held = [secret.text for secret in person.secrets.get("stance", ()) if knowing <= secret.keepers]
    earlier = held[-1] if held else person.revealed.get("stance", stance)
    if stance and earlier != stance and not (state.resetting() or state.is_setup or event.keeper):
        state.breach(event, "an NPC changes sides only in a reset")
    for key, value in (("secret", text), ("stance", stance), ("want", event.get("want"))):
        if value:
            keep(state, event, person, key, value)
    state.secrecy = before


def secret(state: State, event: Event) -> None:
    """`/secret`: something that only the person's owner knows."""
    person = state.person(event, event.words)
    event.needs(
        event.text or event.get("stance") or event.get("want"), "the secret", "/secret Marge: She reads his post."
    )
    confide(state, event, person, event.text)
    # So that the line's note is as secret as the rest of it.
    state.secrecy = state.scene.beats[-1].keepers


def agenda(state: State, event: Event) -> None:
    """`/agenda`: what the Weird wants with an Author, which only their GM knows."""
    author = state.author(event, event.words)
    state.secrecy = keepers_of(state, event, author.gm)
    keep(state, event, author, "agenda", event.needs(event.text, "what the Weird wants", "/agenda Vern: To be read."))


def reveal(state: State, event: Event) -> None:
    """`/reveal`: a hidden person comes out, and so does whichever of their secrets the line asks for."""
    person = state.person(event, event.words)
    state.secrecy = None
    if was_hidden := bring_out_of_hiding(state, person):
        thing, whose = person.details.get("thing", ""), person.author and person.author.mention
        state.tell("unveiled", event, thing, who=person.mention, whom=whose, detail=person.quadrant)
    if told := [kind for kind in TOLD if event.flag(kind)]:
        for kind in told:
            state.tell("reveal", event, event.stated(kind) or event.text, who=person.mention, detail=kind)
        return
    stated = {kind: event.stated(kind) for kind in ("stance", "want") if event.flag(kind)}
    if stated.get("stance"):
        stated["stance"] = event.term(stated["stance"], "stance", STANCES)
    if event.flag("agenda"):
        stated = {"agenda": event.text, **stated}
    elif not event.flag("person"):
        stated = {"secret": event.text, **stated}
    for kind, text in stated.items():
        held = give_up(person, kind)
        tell_secret(state, event, person, kind, text or held, was_hidden=was_hidden)
