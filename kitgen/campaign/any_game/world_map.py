"""The map of a campaign of any game: the party, and everything that has a connection."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from kitgen.base.geometry.sizes import Size
from kitgen.campaign.any_game.view import WorldView
from kitgen.campaign.maps.atlas import Atlas, draw_atlas
from kitgen.campaign.maps.webs import Node, Role
from kitgen.campaign.publish.documents import Document
from kitgen.campaign.publish.people_map import web_of
from kitgen.campaign.summarise.views import CampaignView

# In millimetres: round the map, and above it for the heading.
MARGIN, HEADING = 10, 30
# A few people do not need the whole height of a page.
LEAST_HEIGHT, HEIGHT_FOR_EACH = 70, 18


class WorldMap:
    """Adds the map to documents of one page size. It is drawn once, when the first of them is made."""

    def __init__(self, view: CampaignView[WorldView], size: Size, family: str) -> None:
        self._view, self._size, self._family = view, size, family
        self._atlas = cache(self._drawn)

    def added_to(self, document: Document) -> Document:
        context = {**document.context, "map_corner": (MARGIN, MARGIN + HEADING)}
        return replace(
            document, context=context, styles=(*document.styles, "map.css"), lazy_context={"atlas": self._atlas}
        )

    def _drawn(self) -> Atlas:
        web = web_of(self._view.sessions, _nodes)
        latest = len(self._view.sessions) - 1
        nodes = {key: replace(node, is_new=node.since == latest > 0) for key, node in web.nodes.items()}
        width, height = self._size.width - 2 * MARGIN, self._size.height - 2.5 * MARGIN - HEADING
        wanted = (LEAST_HEIGHT + HEIGHT_FOR_EACH * (len(nodes) + len(web.edges) / 4)) * max(1, width / 190)
        return draw_atlas(replace(web, nodes=nodes), width, min(height, wanted), self._family)


def _nodes(state: WorldView) -> Iterator[Node]:
    connected = {key for connection in state.connections for key in connection.keys}
    if not connected:
        return
    for subject in (*state.leads, *state.npcs):
        if subject.kind == "pc" or subject.key in connected:
            role: Role = "lead" if subject.kind == "pc" else "person"
            is_ended = subject.status in ("dead", "gone", "resolved")
            yield Node(subject.key, subject.name, role, subject=subject, is_ended=is_ended, is_hidden=subject.hidden)
