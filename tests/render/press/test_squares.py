from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.base.geometry.sizes import Size
from kitgen.render.press.board_squares import grid, ring, ring_sides
from kitgen.render.press.seams import OVERLAP, seams
from kitgen.render.press.slots import Slot

areas = st.builds(lambda w, h: Slot(3, 3, Size(w, h)), st.floats(400, 700), st.floats(400, 700))


def gap(a, b):
    return max(b.x - a.right, a.x - b.right, b.y - a.bottom, a.y - b.bottom)


def covers(slots, area):
    total = sum(slot.size.width * slot.size.height for slot in slots)
    apart = all(gap(a, b) > -1e-4 for a, b in combinations(slots, 2))
    return apart and total == pytest.approx(area.size.width * area.size.height)


@given(st.integers(4, 70), areas)
def test_a_ring_of_any_length_is_an_unbroken_clockwise_track(count, area):
    track = ring(ring_sides(count, area.size, [], None, None), area, None)
    first = track.slots[0]
    assert (len(track.slots), len(track.corners)) == (count, 4)
    assert (first.right, first.bottom) == pytest.approx((area.right, area.bottom))
    assert track.slots[track.corners[1]].x == pytest.approx(area.x)
    assert covers([*track.slots, track.middle], area)
    assert all(abs(gap(a, b)) < 1e-4 for a, b in pairwise((*track.slots, first)))


@given(st.integers(1, 9), st.integers(1, 9), areas)
def test_a_snake_covers_the_board_without_a_jump(columns, rows, area):
    slots = grid(columns * rows, area, columns, None, snake=True).slots
    assert covers(slots, area)
    assert all(abs(gap(a, b)) < 1e-4 for a, b in pairwise(slots))


spans = st.lists(st.floats(0, 600).map(lambda start: (start, start + 30)), max_size=12)


@given(st.floats(50, 600), st.floats(130, 290), spans)
def test_tiles_fit_the_paper_and_one_seam_avoids_text_whenever_it_can(length, room, text):
    cuts, crossed = seams(length, room, text)
    widths = [b - a for a, b in pairwise(cuts)]
    assert (cuts[0], cuts[-1]) == (0, length)
    assert all(0 < width <= room - OVERLAP for width in widths[:-1])
    assert 0 < widths[-1] <= room + 1e-6
    if len(cuts) == 3:
        possible = [at for at in range(OVERLAP, int(room - OVERLAP) + 1) if OVERLAP <= length - at <= room]
        assert crossed == min(sum(start - 1 < at < end + 1 for start, end in text) for at in possible)
