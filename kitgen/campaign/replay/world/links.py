"""Drawing links between entries, changing them, and ending them."""

import re

from kitgen.campaign.model.editions import Keepers, keepers
from kitgen.campaign.model.events import PUBLIC, Event
from kitgen.campaign.model.names import words_of
from kitgen.campaign.replay.world.entries import Entry, Link
from kitgen.campaign.replay.world.world import E, P, World

ARROW = re.compile(r" ?(?:<?[-–—=]{1,9}>|[→↔⟶]) ?")

# Two names with an arrow between them.
PLAIN_FORM = r"(?:\S+ ){0,3}\S+ ?(?:<?->|→) ?\S+(?: \S+){0,3}"


def is_within_reach(world: World[E, P], event: Event, secret: Keepers) -> bool:
    """Whether a line may change something: an open line only what is open, and a hidden one only what is hidden.

    A line in a private file changes only what its owner knows.
    """
    if secret is None or world.secrecy is None:
        return secret is world.secrecy
    return keepers(event.keeper or "") <= secret


def ends_of(world: World[E, P], event: Event, words: str) -> tuple[E | P, E | P]:
    """The two entries in `Vern -> Marge`."""
    names = ARROW.split(words)
    if len(names) != 2 or not all(names):
        event.needs("", "two ends with an arrow between", "/link Vern -> Marge: tenant")
    return world.entry(event, names[0]), world.entry(event, names[1])


def draw(world: World[E, P], event: Event, ends: tuple[Entry, Entry], label: str, owner: str) -> None:
    """Make a link. One that is hidden only because an end is comes out with that end."""
    if ends[0] is ends[1]:
        world.breach(event, "a connection joins two different things")
    if event.is_marked_hidden:
        world.entrust(owner)
    link = Link(ends, label, owner, world.secrecy if event.is_marked_hidden else None, world.session)
    world.links.append(link)
    for end in set(ends):
        end.links.append(link)
    if world.secrecy is None:
        world.link_index.add(link, label or "connection")
    world.tell("link", event, label, who=ends[0].mention, whom=ends[1].mention)


def earlier_link(world: World[E, P], event: Event, ends: tuple[Entry, Entry], words: str) -> Link | None:
    """The latest link between the ends that still holds, and whose label has these words.

    If an open line fits only a hidden link, it means that one, which stays hidden.
    """
    wanted = set(words_of(words))
    fitting = [
        link
        for link in reversed(min(ends[0].links, ends[1].links, key=len))
        if {end.now for end in link.ends} == set(ends) and not link.is_ended and wanted <= set(words_of(link.label))
    ]
    within_reach = [link for link in fitting if is_within_reach(world, event, link.secrecy)]
    may_mean_any = world.secrecy is None and not event.flag(PUBLIC)
    return next(iter(within_reach or (fitting if may_mean_any else ())), None)


def relabel(world: World[E, P], event: Event, link: Link, ends: tuple[Entry, Entry]) -> None:
    """Give a link the line's text as its label."""
    before, world.secrecy = link.label, link.secrecy
    link.label = event.needs(event.text, "the new label", "/link Vern -> Marge: debtor | was")
    link.session = world.session
    if world.secrecy is None:
        world.link_index.remove(link)
        world.link_index.add(link, link.label)
    world.tell("relink", event, link.label, who=ends[0].mention, whom=ends[1].mention, about=before)


def end(world: World[E, P], event: Event, ends: tuple[Entry, Entry]) -> None:
    """`/link Vern -> Marge: tenant | ended`. The label is needed only to choose among several."""
    link = earlier_link(world, event, ends, event.text)
    if link is None:
        raise event.refusal("unknown-name", "there is no such connection between these two that could end")
    world.secrecy, link.is_ended, link.session = link.secrecy, True, world.session
    world.link_index.remove(link)
    world.tell("unlink", event, link.label, who=link.ends[0].now.mention, whom=link.ends[1].now.mention)
