from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kitgen.kit.sizes import CARD_SIZES, PAPERS, Size
from kitgen.press.slots import MARGIN, behind, grid

pieces = st.builds(Size, st.floats(25, 200), st.floats(25, 200))
papers = st.sampled_from(list(PAPERS.values()))
bleeds = st.sampled_from([0, 1, 3.175])


@pytest.mark.parametrize(
    ("paper", "bleed", "count", "landscape"),
    [("a4", 0, 9, False), ("letter", 0, 9, False), ("a4", 3.175, 8, True), ("letter", 3.175, 6, True)],
)
def test_poker_cards_on_a_sheet(paper, bleed, count, landscape):
    layout = grid(CARD_SIZES["poker"], PAPERS[paper], bleed)
    assert (len(layout.slots), layout.page.is_landscape) == (count, landscape)


@given(papers, st.integers(1, 7), st.integers(1, 7))
def test_no_column_is_lost_to_rounding(paper, columns, rows):
    piece = Size((paper.width - 2 * MARGIN) / columns, (paper.height - 2 * MARGIN) / rows)
    assert len(grid(piece, paper).slots) == columns * rows


@given(pieces, papers, bleeds)
def test_slots_keep_to_the_margins_and_clear_of_each_other(piece, paper, bleed):
    layout = grid(piece, paper, bleed)
    assume(layout)
    for slot in layout.slots:
        spaces = slot.x, slot.y, layout.page.width - slot.right, layout.page.height - slot.bottom
        assert min(spaces) >= MARGIN + bleed - 1e-3
    for a, b in combinations(layout.slots, 2):
        assert max(b.x - a.right, a.x - b.right, b.y - a.bottom, a.y - b.bottom) >= 2 * bleed - 1e-6


@given(pieces, papers, bleeds, st.sampled_from(["long", "short"]))
def test_a_back_lands_behind_its_front_with_the_same_edge_on_top(piece, paper, bleed, flip):
    layout = grid(piece, paper, bleed)
    assume(layout)
    page = layout.page
    hinge = max(page.width, page.height) if flip == "long" else min(page.width, page.height)

    def through_the_paper(x, y):
        return (page.width - x, y) if hinge == page.height else (x, page.height - y)

    for front in layout.slots:
        back = behind(front, page, flip)
        top_left_of_back = {0: (back.x, back.y), 180: (back.right, back.bottom)}[back.turn]
        assert through_the_paper(*top_left_of_back) == pytest.approx((front.right, front.y))
