"""Creative Writer's `Game`. Each method has its own imports, so that a replay does not load the layout engine."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from kitgen.base.plugins.game import Game, Playtest
from kitgen.base.problems import Problems
from kitgen.base.results import Result

if TYPE_CHECKING:
    from kitgen.campaign.publish.documents import Document
    from kitgen.campaign.replay.table import Table
    from kitgen.campaign.summarise.views import CampaignView
    from kitgen.games.creative_writer.log.view import GameView
    from kitgen.kit.model.kits import Kit


class CreativeWriter(Game):
    """A board game whose logs name the kit's own cards, and which bots can play."""

    own_verbs = ("round", "publish", "tour", "restore", "cash")

    def new_table(self, kit: Callable[[], Kit]) -> Table:
        from kitgen.games.creative_writer.log.catalogue import Catalogue
        from kitgen.games.creative_writer.log.table import CreativeWriterTable

        return CreativeWriterTable(Catalogue(kit()))

    def documents(self, view: CampaignView[GameView]) -> Iterable[Document]:
        from kitgen.games.creative_writer.write_ups import documents

        return documents(view)

    def read_kit(self, kit: Kit, problems: Problems) -> object:
        from kitgen.games.creative_writer import content

        return content.read(kit, problems)

    def playtest(self, wanted: Playtest, kit: Kit, problems: Problems) -> Result:
        from kitgen.games.creative_writer.playtest.running import run_playtest

        return run_playtest(wanted, kit, problems)


GAME: Game = CreativeWriter()
