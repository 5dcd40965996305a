"""`/secret`, `/agenda` and `/reveal`, and the comings and goings of hidden people."""

from dataclasses import replace

from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Person, Secret
from kitgen.games.left_coast.terms import STANCES
from kitgen.journal.editions import keepers, player_key
from kitgen.journal.events import Event
from kitgen.reading.files import is_device

TOLD = ("feeling", "wish", "enemy")


def enter(state: State, person: Person) -> None:
    """Put someone new, or newly revealed, among the people that the table can name."""
    stem = player_key(person.name.encode("ascii", "ignore").decode()).strip("- ")[:40]
    stem = (stem if stem.replace("-", "").isalnum() else "someone") + ("" if person.keepers is None else "--hidden")
    state.ids[stem] = state.ids.get(stem, 0) + 1
    person.id = stem if state.ids[stem] == 1 and not is_device(stem) else f"{stem}--{state.ids[stem]}"
    if not person.seed:
        person.seed = person.name
        state.entries.append(person)
    state.write_on_chart(person)
    index(state, person)


def index(state: State, person: Person) -> None:
    for each in (state.people, state.hidden_people):
        each.remove(person)
    names = person.name, *person.aliases
    (state.people if person.keepers is None else state.hidden_people).add(person, *names)
    if isinstance(person, Author):
        state.author_index.remove(person)
        state.author_index.add(person, *names)
    for name in names:
        state.introduced(name)
    if person.keepers is None:
        for double in state.hidden_people.exactly(person.name):
            _absorb(state, double, person)
    elif public := state.people.exactly(person.name):
        _absorb(state, person, public[0])


def _absorb(state: State, hidden: Person, public: Person) -> None:
    """The table has met someone by a hidden NPC's name. Whatever was written about the hidden one stays hidden."""
    for link in hidden.links:
        link.keepers = link.secrecy
    for row in hidden.upcoming:
        row.keepers = row.secrecy
    _pass_on(state, hidden, public)


def _pass_on(state: State, person: Person, into: Person) -> None:
    for key, held in person.secrets.items():
        into.secrets[key] = held + into.secrets.get(key, [])
    into.links += person.links
    into.upcoming |= person.upcoming
    person.secrets, person.links, person.upcoming, person.merged_into = {}, [], {}, into
    for each in (state.people, state.hidden_people):
        each.remove(person)


def merge(state: State, person: Person, into: Person) -> None:
    """Two people turn out to be one, who keeps the second's name, place and portrait."""
    into.details = {key: text for key, text in person.details.items() if key != "look"} | into.details
    into.revealed = person.revealed | into.revealed
    into.aliases += [person.name, *person.aliases]
    into.is_met |= person.is_met
    if into.keepers is None:
        into.former_names += [*person.former_names, person.name]
    else:
        into.keepers |= person.keepers or frozenset()
    _pass_on(state, person, into)
    index(state, into)


def _is_owners(secret: Secret, person: Person) -> bool:
    owners = keepers(person.gm, person.player) if isinstance(person, Author) else keepers(person.owner)
    return not secret.keepers or bool(owners & secret.keepers)


def hand_over(person: Person, owner: str) -> None:
    """A new owner learns what the old one knew, and the old one does not forget it."""
    if person.keepers is not None:
        person.keepers |= keepers(owner)
    for held in person.secrets.values():
        held[:] = [
            replace(each, keepers=each.keepers | keepers(owner)) if _is_owners(each, person) else each for each in held
        ]
    person.owner = owner


def _keepers(state: State, event: Event, holder: str) -> frozenset[str]:
    owner = state.owner(event, "") if event.verb != "npc" else ""
    return keepers(event.keeper or owner or holder, *event.listed("hidden", ";,"))


def _keep(state: State, event: Event, person: Person, key: str, text: str) -> None:
    """It replaces what these players held before, and leaves what anyone else holds."""
    knowing = state.secrecy or frozenset()
    others = [each for each in person.secrets.get(key, ()) if not each.keepers <= knowing]
    person.secrets[key] = [*others, Secret(text, knowing)]
    state.tell(key, event, text, who=person.mention)


def confide(state: State, event: Event, person: Person, text: str) -> None:
    stance = event.term(event.get("stance"), "stance", STANCES) if event.get("stance") else ""
    before = state.secrecy
    state.secrecy = knowing = _keepers(state, event, person.player if isinstance(person, Author) else person.owner)
    state.hide(person.keepers)
    held = [each.text for each in person.secrets.get("stance", ()) if knowing <= each.keepers]
    earlier = held[-1] if held else person.revealed.get("stance", stance)
    if stance and earlier != stance and not (state.resetting() or state.is_setup or event.keeper):
        state.breach(event, "an NPC changes sides only in a reset")
    for key, value in (("secret", text), ("stance", stance), ("want", event.get("want"))):
        if value:
            _keep(state, event, person, key, value)
    state.secrecy = before


def secret(state: State, event: Event) -> None:
    person = state.person(event, event.words)
    event.needs(
        event.text or event.get("stance") or event.get("want"), "the secret", "/secret Marge: She reads his post."
    )
    confide(state, event, person, event.text)
    # So that the line's note is as secret as the rest of it.
    state.secrecy = state.scene.beats[-1].keepers


def agenda(state: State, event: Event) -> None:
    author = state.author(event, event.words)
    state.secrecy = _keepers(state, event, author.gm)
    _keep(state, event, author, "agenda", event.needs(event.text, "what the Weird wants", "/agenda Vern: To be read."))


def _give_up(person: Person, key: str) -> str:
    """The secret that comes out: the owner's latest, or else anyone's."""
    held = person.secrets.get(key)
    if not held:
        return ""
    told = ([each for each in held if _is_owners(each, person)] or held)[-1]
    held[:] = [each for each in held if each is not told and not each.keepers & told.keepers]
    return told.text


def reveal(state: State, event: Event) -> None:
    person = state.person(event, event.words)
    state.secrecy = None
    was_hidden = person.keepers is not None
    if was_hidden:
        person.keepers, person.hidden_id = None, person.id
        enter(state, person)
        whose = person.author and person.author.mention
        state.tell(
            "unveiled", event, person.details.get("thing", ""), who=person.mention, whom=whose, detail=person.quadrant
        )
    if told := [key for key in TOLD if event.flag(key)]:
        for key in told:
            state.tell("reveal", event, event.stated(key) or event.text, who=person.mention, detail=key)
        return
    wanted = ["agenda"] if event.flag("agenda") else [] if event.flag("person") else ["secret"]
    for key in (*wanted, *(each for each in ("stance", "want") if event.flag(each))):
        stated, held = event.text if key in wanted else event.stated(key), _give_up(person, key)
        text = event.term(stated, "stance", STANCES) if key == "stance" and stated else stated or held
        if text:
            person.revealed[key] = text
        elif key in person.revealed:
            state.omission(event, f"{person.name}'s {key} has already been revealed")
            continue
        elif was_hidden:
            continue
        else:
            state.omission(event, f"the log holds no {key} for {person.name}; give it after a colon")
        state.tell("reveal", event, text, who=person.mention, detail=key)
