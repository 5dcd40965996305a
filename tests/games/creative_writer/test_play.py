from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.base.problems import Problems
from kitgen.games.creative_writer import content
from kitgen.games.creative_writer.effects import Op
from kitgen.games.creative_writer.play import turns
from kitgen.games.creative_writer.play.pieces import VARIANTS, Manuscript, unpack
from kitgen.games.creative_writer.play.sensible import Sensible
from kitgen.games.creative_writer.play.strategies import STRATEGIES
from kitgen.games.creative_writer.play.table import BotTable, IllegalMove
from kitgen.kit.model.finding import find_kit
from kitgen.kit.model.loading import load_kit

KIT = load_kit(find_kit("creative-writer"), Problems())
BOX = unpack(content.read(KIT, Problems()))
CARDS = {card.name: card for card in BOX.deck}
SQUARES = {square.name: index for index, square in enumerate(BOX.board)}
EXAMPLES = KIT.data["rules"]["examples"]
line_ups = st.lists(st.sampled_from(list(STRATEGIES)), min_size=2, max_size=6)


def publisher(name):
    return BOX.board[SQUARES[name]].publisher


@cache
def having(op):
    return next(card for card in BOX.deck if card.op == op)


def manuscript(names, hostile=(), **more):
    cards = [CARDS[name] for name in names]
    required = {card.type: card for card in cards if card.is_required}
    extras = [card for card in cards if not card.is_required]
    return Manuscript(required, extras, [CARDS[name] for name in hostile], **more)


def a_book(**more):
    return manuscript(EXAMPLES["publishing"]["draft"], **more)


def table_with(*dice, variants=()):
    table = BotTable(replace(BOX, variants=frozenset(variants)), 2, Random(1))
    table.die = iter(map(int, dice)).__next__
    for player in table.players:
        player.hand = []
    return table, *table.players


def scripted(**choices):
    """A player who passes, except as told. A list is used up one choice at a time."""
    bot = Sensible(Random(1))
    for name in ("corner", "borrow", "scrap", "restore", "event", "attack", "offer", "pitch", "respond", "reroll"):
        script = iter(choices.get(name, ()))
        setattr(bot, name, lambda *_, script=script, **__: next(script, None))
    bot.builds, bot.discards = (lambda *_, key=key: choices.get(key, ()) for key in ("builds", "discards"))
    return bot


def all_cards(table):
    held = [card for player in table.players for card in player.hand + player.events]
    works = [work for player in table.players for work in player.drafts + player.books]
    placed = [card for work in works for card in work.cards + work.hostile + work.events]
    return Counter([*table.deck, *table.discards, *held, *placed, *filter(None, [table.lasting])])


@settings(max_examples=60)
@given(line_ups, st.integers(), st.sets(st.sampled_from(VARIANTS)))
def test_no_card_is_made_or_lost_money_is_never_negative_and_every_move_is_legal(bots, seed, variants):
    table = BotTable(replace(BOX, variants=frozenset(variants)), len(bots), Random(seed))

    def check():
        assert all_cards(table) == Counter(BOX.deck)
        assert all(
            player.cash >= 0 and len(player.drafts) <= 3 and len(player.books) <= player.career <= 5
            for player in table.players
        )

    turns.play(table, [STRATEGIES[bot](Random(seed)) for bot in bots], check)
    check()
    assert [player.career for player in table.players].count(5) == (table.bestseller is not None)


@settings(max_examples=15)
@given(line_ups, st.integers())
def test_a_seed_repeats_its_game(bots, seed):
    def played():
        table = BotTable(BOX, len(bots), Random(seed))
        turns.play(table, [STRATEGIES[bot](Random(seed)) for bot in bots])
        return [
            (happening.kind, happening.round, happening.seat, happening.amounts) for happening in table.history
        ], table.discards

    assert played() == played()


def test_the_rulebooks_turn():
    example, result = EXAMPLES["turn"], EXAMPLES["turn"]["result"]
    table, me, rival = table_with(example["die"])
    me.drafts, rival.drafts = [manuscript(example["draft"])], [manuscript(["Novel"])]
    me.hand = [CARDS[name] for name in (*example["builds"], example["attack"], *example["discards"])]
    *builds, weapon, dud = me.hand
    before = rival.drafts[0].popularity
    bot = scripted(builds=[(card, me.drafts[0]) for card in builds], attack=[(weapon, rival.drafts[0])], discards=[dud])
    turns.take_turn(table, me, [bot, scripted()])
    found = BOX.board[me.square].name, len(me.hand), me.drafts[0].popularity, rival.drafts[0].popularity - before
    assert [str(value) for value in found] == [result[key] for key in ("square", "drawn", "popularity", "harm")]


@pytest.mark.parametrize("short_by", [0, 1])
def test_the_rulebooks_deal_which_only_just_succeeds(short_by):
    example, result = EXAMPLES["publishing"], EXAMPLES["publishing"]["result"]
    table, me, rival = table_with(int(example["die"]) - short_by, example["royalty_die"])
    draft = manuscript(example["draft"], example["hostile"])
    me.drafts = [draft]
    me.hand = [CARDS[name] for name in example["plays"]]
    rival.hand = [CARDS[name] for name in example["responses"]]
    bots = [scripted(pitch=list(me.hand)), scripted(respond=list(rival.hand))]
    turns.attempt(table, me, bots, publisher(example["publisher"]), draft, None)
    assert (draft.popularity, publisher(example["publisher"]).score) == (int(result["popularity"]), int(result["roll"]))
    assert (me.career, me.cash) == ((0, 5) if short_by else (1, 5 + int(result["royalty"])))
    assert (me.hand, rival.hand, len(table.discards)) == ([], [], 2)


def test_the_rulebooks_tour():
    example = EXAMPLES["tour"]
    table, me, _ = table_with(*(book["die"] for book in example["books"]), example["decline_die"])
    me.cash, table.lasting = int(example["cash"]), CARDS[example["lasting"]]
    books = [
        manuscript(
            written["cards"],
            written["hostile"],
            publisher=publisher(written["publisher"]),
            is_remaindered=written["remaindered"] == "yes",
        )
        for written in example["books"]
    ]
    me.books = list(books)
    table.tour(me)
    for book, earned, written in zip(books, table.history[0].amounts, example["books"], strict=True):
        found = (
            book.popularity,
            table.base(book.publisher, book.family),
            earned,
            "Remaindered" if book in me.books else "Out of Print",
        )
        assert [str(value) for value in found] == list(written["result"].values())
    assert me.cash == int(example["result"]["cash"])


def test_every_effect_in_the_vocabulary_is_on_a_card():
    assert {effect.op for card in content.read(KIT, Problems()).deck for effect in card.own} == set(Op.__args__)


def test_events():
    table, me, _ = table_with(*[5] * 9)
    heron = publisher("Heron & Hush")
    book, draft = a_book(publisher=heron, is_remaindered=True), a_book()
    me.books, me.drafts, me.square = [book], [draft], 0

    def play(op, closed=None, **choices):
        me.hand, me.square = [having(op)], 0
        turns.take_turn(table, me, [scripted(event=[(having(op), closed)], **choices)])

    play("money")
    play("restore", restore=[book])
    play("scrap", scrap=[(draft, draft.required["genre"], False)])
    assert (me.cash, book.is_remaindered, draft.is_complete) == (8, False, False)
    play("draw")
    assert len(me.hand) == 2
    play("market")
    assert table.base(heron, "paper") == 4
    assert table.base(heron, "games") == 2
    assert table.base(publisher("Self Publishing"), "paper") == -2
    play("close", heron)
    assert (table.base(heron, "paper"), table.accepts(heron, a_book()), table.royalty(me, book)) == (2, False, 0)
    assert having("market") in table.discards


def test_an_event_stays_with_its_player_or_manuscript_and_leaves_with_the_manuscript():
    table, me, _ = table_with(5, 1, 1)
    book, draft = a_book(publisher=publisher("Heron & Hush"), is_remaindered=True), manuscript(["Novel", "Mild Peril"])
    money, restore, scrap = me.hand = [having(op) for op in ("money", "restore", "scrap")]
    me.books, me.drafts = [book], [draft]
    events = [(card, None) for card in me.hand]
    turns.take_turn(table, me, [scripted(event=events, restore=[book], scrap=[(draft, CARDS["Novel"], False)])])
    assert (me.events, book.events, draft.events, table.discards) == ([money], [restore], [scrap], [CARDS["Novel"]])
    book.is_remaindered = True
    table.tour(me)
    table.scrap(me, draft, CARDS["Mild Peril"], is_hostile=False)
    assert [card for card in table.discards if card.type == "event"] == [restore, scrap]


def test_an_event_played_before_the_move_counts_on_that_turns_tour():
    table, me, _ = table_with(1, 6)
    book = a_book(publisher=publisher("Heron & Hush"))
    me.books, me.hand = [book], [having("market")]
    turns.take_turn(table, me, [STRATEGIES["tourer"](Random(1))])
    assert table.history[0].amounts == (book.popularity + book.publisher.base + having("market").amount + 1,)


def test_a_similar_medium_and_a_reroll():
    table, me, _ = table_with(1, 6, 1)
    draft, wizard = a_book(), publisher("Wizard’s Hat Ltd")
    me.drafts, me.hand = [draft], [having("similar_media"), having("reroll")]
    assert not table.accepts(wizard, draft)
    turns.attempt(table, me, [scripted(reroll=[having("reroll")]), scripted()], wizard, draft, having("similar_media"))
    assert (me.books, me.hand) == ([draft], [])


def test_the_end_and_ties():
    table, me, rival = table_with(1)
    me.career, me.drafts, rival.career = 4, [a_book()], 4
    table.publish(me, me.drafts[0], publisher("Self Publishing"))
    rival.cash = me.cash + 20
    assert (table.bestseller, table.winners()) == (me, [me])
    rival.cash += 1
    assert table.winners() == [rival]


def test_the_variants():
    monolith, full = publisher("Monolith Global"), manuscript(["A Retired Assassin"] * 3, ["A Retired Assassin"] * 2)
    for variants, expected in (((), False), (VARIANTS, True)):
        table, *_ = table_with(6, variants=variants)
        assert table.succeeds(monolith, -3) is expected
        assert table.can_add(full, CARDS["A Retired Assassin"]) is table.can_attack(full) is not expected
        assert turns.play(table, [scripted(corner=["home"] * 150) for _ in "ab"]) is expected
        assert table.round == (40 if expected else 150)


ILLEGAL = {
    "a card not in hand": lambda table, me, rival: table.build(me, CARDS["Movie"], None),
    "a second medium": lambda table, me, rival: table.build(me, CARDS["Novel"], me.drafts[0]),
    "a rival's draft": lambda table, me, rival: table.build(me, CARDS["A Retired Assassin"], rival.drafts[0]),
    "a fourth draft": lambda table, me, rival: table.build(me, CARDS["Novel"], None),
    "a published target": lambda table, me, rival: table.attack(me, CARDS["A Retired Assassin"], rival.books[0]),
    "a medium as a weapon": lambda table, me, rival: table.attack(me, CARDS["Novel"], rival.drafts[0]),
    "an Event from the Library": lambda table, me, rival: table.fetch(me, having("money")),
    "closing Self Publishing": lambda table, me, rival: table.make_lasting(
        having("close"), publisher("Self Publishing")
    ),
    "the wrong publisher": lambda table, me, rival: turns.attempt(
        table, me, [], publisher("Monolith Global"), me.drafts[0], None
    ),
    "building at a publisher's": lambda table, me, rival: (
        setattr(me, "square", SQUARES["Pulp & Sons"]) or table.build(me, CARDS["A Retired Assassin"], me.drafts[0])
    ),
}


@pytest.mark.parametrize("move", ILLEGAL)
def test_an_illegal_move_is_refused(move):
    table, me, rival = table_with(1)
    me.hand, table.discards = [CARDS["Novel"], CARDS["A Retired Assassin"]], [having("money")]
    me.drafts = [a_book() for _ in range(1 if move == "a card not in hand" else 3)]
    rival.drafts, rival.books = [a_book()], [a_book()]
    with pytest.raises(IllegalMove):
        ILLEGAL[move](table, me, rival)
