import shutil
from collections import Counter

import pytest

from kitgen.base.bundled import CONTENT
from kitgen.base.plugins.registry import read_by_rules
from kitgen.base.problems import Problems
from kitgen.kit.model.finding import find_kit
from kitgen.kit.model.loading import load_kit

CARD = "- name: Trial\n  type: {}\n  own: [{}]\n"


@pytest.fixture
def house_deck(project):
    shutil.copytree(CONTENT / "creative-writer", project.folder / "trial")
    return project


def test_the_deck():
    problems = Problems()
    deck = read_by_rules(load_kit(find_kit("creative-writer"), problems), problems).deck
    names = [card.name for card in deck if card.type != "media"]
    assert list(problems) == []
    assert list(Counter(card.type for card in deck).values()) == [36, 36, 36, 18, 18, 15, 12]
    assert len({card.medium for card in deck if card.medium}) == 9
    assert len(names) == len(set(names))
    assert all(bool(card.hostile) == (card.type in ("plot", "character", "publishing")) for card in deck)


def test_rules_text_follows_the_effects(house_deck):
    effects = "{op: popularity, amount: 7}, {op: popularity_with, theme: magic, amount: -4}"
    house_deck.write("trial/cards.yaml", CARD.format("plot", effects) + "  hostile: {op: popularity, amount: -5}")
    pdf = house_deck.build("cards", only=["cards"])
    assert "+7 popularity. 4 less with a Magic Setting." in pdf.text()
    assert pdf.find("−5 popularity")[0].angle == 270
    assert "0 genre cards" in " ".join(house_deck.warnings)


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (CARD.format("plot", "{op: popularty, amount: 1}"), ':3: error: unknown op "popularty"; did you mean'),
        (CARD.format("plot", "{op: popularity}"), ':3: error: "popularity" takes amount'),
        (CARD.format("genre", "{op: reroll}"), ':3: error: the genre card "Trial" cannot have "reroll"'),
        (CARD.format("media", "{op: popularity, amount: 1}") + "  medium: GNN", ':4: error: unknown medium "GNN"'),
    ],
)
def test_content_against_the_rules_is_a_located_error(house_deck, card, message):
    house_deck.write("trial/cards.yaml", card)
    assert f"cards.yaml{message}" in "\n".join(house_deck.errors())
