"""A campaign's people and connections as a web that a map can be drawn of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from kitgen.campaign.maps.webs import Edge, Node, Web
from kitgen.campaign.publish.prose import plain_words
from kitgen.campaign.replay.world.views import PeopledView
from kitgen.campaign.summarise.views import SessionView

V = TypeVar("V", bound=PeopledView)


def web_of(sessions: Sequence[SessionView[V]], nodes_of: Callable[[V], Iterable[Node]]) -> Web:
    """The web after the last session. `nodes_of` gives a view's nodes, which must include every connection's ends.

    It is made from an edition's views alone, so what is hidden from that edition cannot move anything.
    """
    since: dict[object, int] = {}
    for number, session in enumerate(sessions):
        nodes = list(nodes_of(session.state))
        for key in (*(node.key for node in nodes), *(link.keys for link in session.state.connections)):
            since.setdefault(key, number)
    last, latest = sessions[-1], len(sessions) - 1
    edges = [
        Edge(
            link.keys,
            plain_words(link.label),
            since=since[link.keys],
            owner=link.owner,
            is_new=latest > 0 and link.session == last.story.number and not link.ended,
            is_ended=link.ended,
            is_hidden=link.hidden,
        )
        for link in last.state.connections
        if link.keys[0] != link.keys[1]
    ]
    dated = (replace(node, since=since[node.key], is_new=latest > 0 and node.is_new) for node in nodes)
    return Web({node.key: node for node in dated}, edges)
