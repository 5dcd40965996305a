"""What Left Coast's templates can ask of the rules. They get this as `game`."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.base.geometry.sizes import Size
from kitgen.games.left_coast import dice
from kitgen.games.left_coast.chart import MOST_AUTHORS, Chart, blank_chart
from kitgen.games.left_coast.chart_page import AuthorPage, author_page


@dataclass(frozen=True)
class ExampleRoll:
    """A worked example: who won, and what became of each side's dice."""

    outcome: dice.Outcome
    player: list[dice.Die]
    gm: list[dice.Die]


class Rules:
    """The rules that a template can call on, so that what is printed agrees with what is replayed."""

    def blank_chart(self) -> Chart:
        """An empty Setting Chart, for as many Authors as can play."""
        return blank_chart(MOST_AUTHORS)

    def author_page(self, size: Size) -> AuthorPage:
        """Where things go on an Author's page of this size."""
        return author_page(size)

    def odds(self, rating: int, bonus: int = 0) -> dice.Odds:
        """A player's chances in a conflict, with this rating and these bonus dice."""
        if not 0 <= int(bonus) <= 3:
            raise ValueError("odds are worked out for up to 3 bonus dice")
        return dice.odds(int(rating), int(bonus))

    def roll(self, player: Sequence[int], gm: Sequence[int]) -> ExampleRoll:
        """Work out a conflict from the dice that each side rolled."""
        player, gm = [int(value) for value in player], [int(value) for value in gm]
        outcome = dice.resolve(player, gm)
        return ExampleRoll(outcome, dice.marked(player, "player", outcome), dice.marked(gm, "gm", outcome))
