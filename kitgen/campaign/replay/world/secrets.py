"""People's secrets: keeping them, handing them on, and bringing them out."""

from dataclasses import replace

from kitgen.campaign.model.editions import keepers
from kitgen.campaign.model.events import Event
from kitgen.campaign.replay.world import people
from kitgen.campaign.replay.world.entries import Person, Secret
from kitgen.campaign.replay.world.world import E, P, World


def keepers_of(world: World[E, P], event: Event, holder: str) -> frozenset[str]:
    """Who knows the secret on a line: its private file's player, its `owner` or else `holder`, and any it names."""
    owner = world.owner(event, "") if event.verb != "npc" else ""
    return keepers(event.keeper or owner or holder, *event.listed("hidden", ";,"))


def keep(world: World[E, P], event: Event, person: P, kind: str, text: str) -> None:
    """Give a person a secret. It replaces what the event's keepers held before, and leaves what anyone else holds."""
    knowing = world.secrecy or frozenset()
    others = [secret for secret in person.secrets.get(kind, ()) if not secret.keepers <= knowing]
    person.secrets[kind] = [*others, Secret(text, knowing)]
    world.tell(kind, event, text, who=person.mention)


def _is_owners(secret: Secret, person: Person) -> bool:
    return not secret.keepers or bool(person.owners & secret.keepers)


def hand_over(person: Person, owner: str) -> None:
    """Give a person to a new owner, who learns what the old one knew. The old one does not forget it."""
    if person.keepers is not None:
        person.keepers |= keepers(owner)
        for name in person.hidden_names.values():
            name.keepers = person.keepers
    for held in person.secrets.values():
        held[:] = [
            replace(secret, keepers=secret.keepers | keepers(owner)) if _is_owners(secret, person) else secret
            for secret in held
        ]
    person.owner = owner


def give_up(person: Person, kind: str) -> str:
    """Take out the secret that is to be told: the owner's latest, or else anyone's. Empty if there is none."""
    held = person.secrets.get(kind)
    if not held:
        return ""
    told = ([secret for secret in held if _is_owners(secret, person)] or held)[-1]
    held[:] = [secret for secret in held if secret is not told and not secret.keepers & told.keepers]
    return told.text


def bring_out_of_hiding(world: World[E, P], person: P) -> bool:
    """Bring a person out of hiding. False if they were not hidden."""
    if person.keepers is None:
        return False
    person.keepers, person.hidden_id = None, person.id
    world.record.told += person.hidden_for_its_sake()
    people.enter(world, person)
    return True


def tell_secret(world: World[E, P], event: Event, person: P, kind: str, text: str, *, was_hidden: bool) -> None:
    """Make one kind of secret public. With no text, the story says only that it is out."""
    if text:
        person.revealed[kind] = text
        world.record.told.append(text)
    elif kind in person.revealed:
        world.omission(event, f"{person.name}'s {kind} has already been revealed")
        return
    elif was_hidden:
        return
    else:
        world.omission(event, f"the log holds no {kind} for {person.name}; give it after a colon")
    world.tell("reveal", event, text, who=person.mention, detail=kind)
