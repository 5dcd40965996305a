"""The `Game` that is used when a log names no bundled one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from kitgen.base.plugins.game import Game, LivePage

if TYPE_CHECKING:
    from kitgen.campaign.any_game.view import WorldView
    from kitgen.campaign.publish.documents import AttachedFile, Book, Document
    from kitgen.campaign.replay.table import Table
    from kitgen.campaign.summarise.views import CampaignView
    from kitgen.kit.model.kits import Kit


class AnyGame(Game):
    """A game with no rules and no kit. Its write-ups are styled by the campaign's theme."""

    live_pages = (LivePage("Table", "table.html", "live-table.html.j2", is_panel=True),)

    def new_table(self, kit: Callable[[], Kit]) -> Table:
        from kitgen.campaign.any_game.table import AnyTable

        return AnyTable()

    def documents(self, view: CampaignView[WorldView]) -> Iterable[Document | Book | AttachedFile]:
        from kitgen.campaign.any_game.documents import Documents

        return Documents(view)

    def filled_chart(self, view: CampaignView[WorldView], *, is_poster: bool) -> Document:
        from kitgen.campaign.any_game.documents import Documents

        return Documents(view).chart(is_poster=is_poster)


GAME: Game = AnyGame()
