"""One of the bots' games, written as a log."""

from collections.abc import Sequence

from kitgen.games.creative_writer.play.pieces import Card
from kitgen.games.creative_writer.play.table import BotTable, Happening


def as_log(table: BotTable, bots: Sequence[str], title: str) -> str:
    """Write a played game in the notation of a log. `bots` are the strategies, by seat."""
    names = [f"{bot.title()} Bot {seat}" for seat, bot in enumerate(bots, 1)]
    lines = [
        "---",
        "game: creative-writer",
        "campaign: Playtest",
        f"title: {title}",
        "---",
        "",
        "Bots played this game.",
        "",
    ]
    lines += [f"/player {name}" for name in names]
    current_round = 0
    for happening in table.history:
        if happening.round != current_round:
            current_round = happening.round
            lines += ["", f"/round {current_round}"]
        lines.append(_line(happening, names[happening.seat]))
    return "\n".join([*lines, "", "/end", ""])


def _line(happening: Happening, name: str) -> str:
    book, amounts = happening.book, happening.amounts
    if book and happening.kind == "restore":
        return f"/restore {name}: {book.number}"
    if book and book.publisher:
        hostile = f" | hostile: {_cards(book.hostile)}" if book.hostile else ""
        deal = f"with: {_plain(book.publisher.name)} | royalty: {amounts[0]}"
        return f"/publish {name}: {_cards(book.cards)} | {deal}{hostile}"
    if happening.kind == "tour":
        declined = " | declined" if happening.declined else ""
        return f"/tour {name}: {'; '.join(map(str, amounts))}{declined}"
    return f"/cash {name}: {amounts[0]:+}"


def _cards(cards: Sequence[Card]) -> str:
    return "; ".join(_plain(card.name) for card in cards)


def _plain(name: str) -> str:
    """A name without the notation's own marks. Names are matched by their words, so it is still found."""
    return " ".join(name.replace("|", " ").replace(";", " ").split())
