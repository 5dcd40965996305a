"""A campaign drawn on the Setting Chart: the group's whole web, and a page for each Author."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from kitgen.base.geometry.sizes import Size
from kitgen.campaign.maps.atlas import Atlas, draw_atlas
from kitgen.campaign.maps.webs import MapPage, Node, Web
from kitgen.campaign.publish.people_map import web_of
from kitgen.campaign.summarise.views import CampaignView
from kitgen.games.left_coast.author_maps import author_pages, described
from kitgen.games.left_coast.chart import Chart, Panel
from kitgen.games.left_coast.chart_page import FOOT, MARGIN, PEN, author_page
from kitgen.games.left_coast.log.view import LeftCoastView, Npc, Writer
from kitgen.render.press.slots import Slot

# Under the heading of the Group Chart, for the Story track and the key.
KEY_HEIGHT, NARROW_KEY_HEIGHT = 14, 26
# On a Group Chart with no more people than this, those with no connection have a line about them.
MOST_DESCRIBED = 20


@dataclass(frozen=True)
class AuthorMap:
    """One page of an Author's chart, and which of theirs it is."""

    panel: Panel
    number: int
    page: MapPage


class ChartMaps:
    """The maps of a campaign as it stands, for pages of one size. Each is drawn when it is first wanted."""

    def __init__(self, view: CampaignView[LeftCoastView], size: Size) -> None:
        self._view, self._state, self._page = view, view.sessions[-1].state, author_page(size)
        top = self._page.head.bottom + (KEY_HEIGHT if self._page.is_wide else NARROW_KEY_HEIGHT)
        self.area = Slot(MARGIN, top, Size(self._page.head.size.width, size.height - top - MARGIN - FOOT))
        panels = (
            Panel(author.name, author.player, author.gm, author.pen, author.ratings) for author in self._state.authors
        )
        self.chart = Chart(tuple(panels), view.title, self._state.story)
        # By player, and by the key of an Author for the ground of their world.
        self.pens = self._state.pens | {f"world:{author.key}": author.pen for author in self._state.authors}

    @cached_property
    def group(self) -> Atlas:
        """Everyone, and the facts that something is connected to."""
        web = web_of(self._view.sessions, partial(_nodes, every_fact=False))
        if len(web.nodes) <= MOST_DESCRIBED:
            connected = {key for edge in web.edges for key in edge.ends}
            web = replace(
                web, nodes={key: node if key in connected else described(node) for key, node in web.nodes.items()}
            )
        return draw_atlas(web, self.area.size.width, self.area.size.height, PEN)

    @cached_property
    def authors(self) -> list[AuthorMap]:
        """Each Author's pages."""
        return [
            AuthorMap(panel, number, page)
            for author, panel in zip(self._state.authors, self.chart.panels, strict=True)
            for number, page in enumerate(self._pages_of(author), 1)
        ]

    def _pages_of(self, author: Writer) -> Iterator[MapPage]:
        web = self._with_every_fact
        whose = {
            author.key: self._view.words.say("filled_chart.whose", author=author.name) for author in self._state.authors
        }
        visitors = {
            key: replace(node, caption=whose[node.world] if node.world not in ("", author.key, key) else "")
            for key, node in web.nodes.items()
        }
        return author_pages(replace(web, nodes=visitors), author.key, self._page, PEN)

    @cached_property
    def _with_every_fact(self) -> Web:
        return web_of(self._view.sessions[-2:], partial(_nodes, every_fact=True))


def _nodes(state: LeftCoastView, *, every_fact: bool) -> Iterator[Node]:
    worlds = {author.name: author.key for author in state.authors}
    for author in state.authors:
        yield Node(author.key, author.name, "lead", author.key, subject=author, owner=author.player)
    connected = {key for connection in state.connections for key in connection.keys}
    for item in (*state.npcs, *(fact for fact in state.facts if every_fact or fact.key in connected)):
        yield Node(
            item.key,
            item.name,
            "person" if isinstance(item, Npc) else "note",
            worlds.get(item.author, ""),
            subject=item,
            owner=item.owner,
            is_new=item.session == state.session and not item.ended,
            is_ended=item.ended,
            is_hidden=item.hidden,
        )
