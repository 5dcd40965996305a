import math
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.campaign.maps.atlas import draw_atlas
from kitgen.campaign.maps.webs import Edge, Node, Web

WORDS = ("fog", "owes", "a", "typewriter", "WOMBAT", "since", "Tuesday", "counterrevolutionaries", "the", "rent")
LETTER, A5 = (201.9, 224), (134, 147)


def web_of(seed, people, edges, worlds=3, wordiest=3, sessions=1):
    random = Random(seed)

    def words(fewest, most):
        return " ".join(random.choices(WORDS, k=random.randint(fewest, most)))

    nodes = [
        Node(
            f"n{n}",
            words(1, 2),
            "lead" if n < worlds else "person",
            f"n{n % worlds}" if worlds else "",
            since=n * sessions // people,
        )
        for n in range(people)
    ]
    pairs = []
    for _ in range(edges if people > 1 else 0):
        first = random.randrange(people)
        near = [n for n in range(people) if n != first and (n - first) % (worlds or 4) == 0]
        second = random.choice(near) if near and random.random() < 0.75 else (first + 1) % people
        pairs.append((nodes[first], nodes[second]))
    lines = [Edge((a.key, b.key), words(0, wordiest), since=max(a.since, b.since)) for a, b in pairs]
    return Web({node.key: node for node in nodes}, lines)


def points_on(path):
    for start, end in pairwise(path):
        steps = int(math.dist(start, end) / 0.5) + 1
        yield from (
            (start[0] + (end[0] - start[0]) * n / steps, start[1] + (end[1] - start[1]) * n / steps)
            for n in range(steps + 1)
        )


def is_in(point, box, margin=0):
    return box.left - margin < point[0] < box.right + margin and box.top - margin < point[1] < box.bottom + margin


def overlap(a, b):
    return min(a.right, b.right) > max(a.left, b.left) and min(a.bottom, b.bottom) > max(a.top, b.top)


def touches(point, marker, margin):
    face = marker.face
    return is_in(point, marker.plate, margin) or (face and math.dist(point, face.centre) < face.width / 2 + margin)


def check_page(page):
    """Found by walking along each line, with none of the geometry that drew it."""
    markers = {marker.node.key: marker for marker in page.markers}
    things = [marker.boxes for marker in page.markers] + [[line.label] for line in page.lines if line.label]
    for boxes, other_boxes in combinations(things, 2):
        assert not any(overlap(box, other) for box in boxes for other in other_boxes)
    assert all(is_in(corner, page.area, 0.01) for boxes in things for box in boxes for corner in box.quad())
    assert min(marker.name.points or 7 for marker in page.markers) >= 7
    for line in page.lines:
        points = list(points_on(line.path))
        left, right = min(x for x, _ in points) - 1, max(x for x, _ in points) + 1
        labels = [other.label for other in page.lines if other is not line and other.label]
        labels = [label for label in labels if label.right > left and label.left < right]
        near = [marker for marker in page.markers if marker.bounds.right > left and marker.bounds.left < right]
        assert not any(is_in(point, label, 0.3) for label in labels for point in points)
        assert not any(touches(point, marker, 0) for marker in near for point in points if is_in(point, marker.bounds))
        assert all(is_in(point, page.area) for point in points)
        assert touches(points[0], markers[line.edge.ends[0]], 1) and touches(points[-1], markers[line.edge.ends[1]], 1)
        assert not line.edge.label or (any(is_in(point, line.label) for point in points) and line.words.points >= 7)


def check_atlas(atlas, web):
    for page in atlas.pages:
        check_page(page)
    own = [marker.node.key for page in atlas.pages for marker in page.markers if not marker.node.is_away]
    assert sorted(own) == sorted(web.nodes)
    assert sorted(id(line.edge) for page in atlas.pages for line in page.lines) == sorted(map(id, web.edges))


@settings(max_examples=25)
@given(
    st.integers(0, 10**6),
    st.integers(1, 24),
    st.integers(0, 36),
    st.integers(0, 4),
    st.sampled_from([2, 4, 14]),
    st.sampled_from([LETTER, A5]),
)
def test_nothing_crosses_a_label_or_a_face_and_nothing_is_lost(seed, people, edges, worlds, wordiest, area):
    web = web_of(seed, people, edges, min(worlds, people), wordiest)
    check_atlas(draw_atlas(web, *area, "Kalam"), web)


@pytest.mark.parametrize("seed", range(3))
def test_forty_people_fit_one_page(seed):
    web = web_of(seed, 40, 50, worlds=(4, 6, 0)[seed])
    atlas = draw_atlas(web, *LETTER, "Kalam")
    assert len(atlas.pages) == 1
    check_atlas(atlas, web)


def test_more_are_divided_where_they_are_least_connected():
    web = web_of(1, 80, 0, worlds=0)
    rings = [Edge((f"n{n}", f"n{(n + step) % 80}"), "kin") for n in range(80) for step in (4, 8) if n % 8 or step == 4]
    web = Web(web.nodes, [*rings, Edge(("n0", "n1"), "spy")])
    atlas = draw_atlas(web, *LETTER, "Kalam")
    check_atlas(atlas, web)
    assert [len({atlas.page_of[f"n{n}"] for n in range(ring, 80, 4)}) for ring in range(4)] == [1, 1, 1, 1]


def test_a_hundred_connections_between_two_people_go_on_to_more_pages():
    web = web_of(1, 2, 100, worlds=0, wordiest=6)
    check_atlas(draw_atlas(web, *A5, "Kalam"), web)


def test_people_stay_roughly_where_they_were():
    def places(web, sessions):
        nodes = {key: node for key, node in web.nodes.items() if node.since < sessions}
        [page] = draw_atlas(Web(nodes, [edge for edge in web.edges if edge.since < sessions]), *LETTER, "Kalam").pages
        return {marker.node.key: marker.anchor for marker in page.markers}

    moves = []
    for seed in range(4):
        web = web_of(seed, 24, 28, sessions=6)
        before, after = places(web, 5), places(web, 6)
        moves += [math.dist(before[key], after[key]) for key in before]
    # Two places at random on this page are about 110 mm apart.
    assert sum(moves) / len(moves) < 25 and sorted(moves)[len(moves) * 9 // 10] < 45
