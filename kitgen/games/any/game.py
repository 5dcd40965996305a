"""The game without rules, plugged in."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from kitgen.plugins.game import Game, LivePage

if TYPE_CHECKING:
    from kitgen.games.any.view import WorldView
    from kitgen.journal.table import Table
    from kitgen.kit.kits import Kit
    from kitgen.write_ups.episodes import AttachedFile, Book, Document, Saga


class AnyGame(Game):
    """Whatever is played. It has a look of its own for each theme, and no kit."""

    live_pages = (LivePage("Table", "table.html", "live-table.html.j2", is_panel=True),)

    def new_table(self, kit: Callable[[], Kit]) -> Table:
        from kitgen.games.any.table import AnyTable

        return AnyTable()

    def documents(self, saga: Saga[WorldView]) -> Iterable[Document | Book | AttachedFile]:
        from kitgen.games.any.documents import Documents

        return Documents(saga)

    def filled_chart(self, saga: Saga[WorldView], *, is_poster: bool) -> Document:
        from kitgen.games.any.documents import Documents

        return Documents(saga).chart(is_poster=is_poster)


GAME: Game = AnyGame()
