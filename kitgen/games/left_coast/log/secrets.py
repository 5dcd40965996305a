"""`/secret`, `/agenda` and `/reveal`, and the comings and goings of hidden people."""

from dataclasses import replace

from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, Person, Secret
from kitgen.games.left_coast.terms import STANCES
from kitgen.journal.editions import keepers, player_key
from kitgen.journal.events import Event

TOLD = ("feeling", "wish", "enemy")


def enter(state: State, person: Person) -> None:
    """Put someone new, or newly revealed, among the people that the table can name."""
    stem = player_key(person.name.encode("ascii", "ignore").decode()).strip("- ")[:40]
    stem = (stem if stem.replace("-", "").isalnum() else "someone") + ("" if person.keepers is None else "--hidden")
    state.ids[stem] = state.ids.get(stem, 0) + 1
    person.id = stem if state.ids[stem] == 1 else f"{stem}--{state.ids[stem]}"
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


def _absorb(state: State, hidden: Person, public: Person) -> None:
    """The table has met someone by a hidden NPC's name. Whatever was written about the hidden one stays hidden."""
    for link in state.links:
        if any(end.now is hidden for end in link.ends):
            link.keepers = link.secrecy
    for row in state.upcoming_for.get(hidden, ()):
        row.keepers = row.secrecy
    public.secrets = hidden.secrets | public.secrets
    hidden.merged_into = public
    state.hidden_people.remove(hidden)


def merge(state: State, person: Person, into: Person) -> None:
    """Two people turn out to be one, who keeps the second's name, place and portrait."""
    into.details = {key: text for key, text in person.details.items() if key != "look"} | into.details
    into.secrets, into.revealed = person.secrets | into.secrets, person.revealed | into.revealed
    into.former_names += [*person.former_names, person.name]
    into.aliases += [person.name, *person.aliases]
    into.is_met |= person.is_met
    person.merged_into = into
    state.upcoming_for.setdefault(into, []).extend(state.upcoming_for.pop(person, ()))
    for pair in [each for each in state.links_between if person in each]:
        joined = frozenset(each.now for each in pair)
        state.links_between.setdefault(joined, []).extend(state.links_between.pop(pair))
    for each in (state.people, state.hidden_people):
        each.remove(person)
    index(state, into)


def hand_over(person: Person, owner: str) -> None:
    """A new owner learns the NPC's secrets, and the old one does not forget them."""
    person.owner = owner
    if person.keepers is not None:
        person.keepers |= keepers(owner)
    for key, secret in person.secrets.items():
        person.secrets[key] = replace(secret, keepers=(secret.keepers or frozenset()) | keepers(owner))


def _keepers(state: State, event: Event, holder: str) -> frozenset[str]:
    named = [each for each in event.listed("hidden", ";,") if each.casefold() not in ("yes", "true")]
    owner = state.owner(event, "") if event.verb != "npc" else ""
    return keepers(event.keeper or owner or holder, *named)


def confide(state: State, event: Event, person: Person, text: str) -> None:
    stance = event.term(event.get("stance"), "stance", STANCES) if event.get("stance") else ""
    given = {key: value for key, value in (("secret", text), ("stance", stance), ("want", event.get("want"))) if value}
    if not given:
        return
    before, state.secrecy = (
        state.secrecy,
        _keepers(state, event, person.player if isinstance(person, Author) else person.owner),
    )
    state.hide(person.keepers)
    earlier = person.secrets.get("stance")
    if stance and earlier and earlier.text != stance and not (state.resetting() or state.is_setup or event.keeper):
        state.breach(event, "an NPC changes sides only in a reset")
    for key, value in given.items():
        person.secrets[key] = Secret(value, state.secrecy)
        state.tell(key, event, value, who=person.mention)
    state.secrecy = before


def secret(state: State, event: Event) -> None:
    person = state.person(event, event.words)
    event.needs(
        event.text or event.get("stance") or event.get("want"), "the secret", "/secret Marge: She reads his post."
    )
    confide(state, event, person, event.text)
    state.secrecy = _keepers(state, event, person.owner)


def agenda(state: State, event: Event) -> None:
    author = state.author(event, event.words)
    state.secrecy = _keepers(state, event, author.gm)
    author.secrets["agenda"] = Secret(
        event.needs(event.text, "what the Weird wants", "/agenda Vern: To be read."), state.secrecy
    )
    state.tell("agenda", event, event.text, who=author.mention)


def reveal(state: State, event: Event) -> None:
    person = state.person(event, event.words)
    state.secrecy = None
    was_hidden = person.keepers is not None
    if was_hidden:
        person.keepers, person.was_hidden = None, True
        enter(state, person)
        whose = person.author and person.author.mention
        state.tell(
            "unveiled", event, person.details.get("thing", ""), who=person.mention, whom=whose, detail=person.quadrant
        )
    if told := [key for key in TOLD if key in event.fields]:
        for key in told:
            state.tell("reveal", event, event.get(key) or event.text, who=person.mention, detail=key)
        return
    wanted = ["agenda"] if event.flag("agenda") else [] if event.flag("person") else ["secret"]
    for key in (*wanted, *(each for each in ("stance", "want") if event.flag(each))):
        stated = (
            event.text if key in wanted else event.get(key) if event.get(key).casefold() not in ("yes", "true") else ""
        )
        held = person.secrets.pop(key, None)
        text = (event.term(stated, "stance", STANCES) if key == "stance" and stated else stated) or (held and held.text)
        if text:
            person.revealed[key] = text
        elif key in person.revealed:
            state.omission(event, f"{person.name}'s {key} has already been revealed")
            continue
        elif was_hidden:
            continue
        else:
            state.omission(event, f"the log holds no {key} for {person.name}; give it after a colon")
        state.tell("reveal", event, text or "", who=person.mention, detail=key)
