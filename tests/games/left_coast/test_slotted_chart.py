"""The `filled` that a campaign's own chart template is given."""

from itertools import combinations
from random import Random

import pytest

from kitgen.base.geometry.sizes import parse_paper
from kitgen.base.problems import Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, draft_log
from kitgen.games.left_coast.chart_page import RATINGS, author_page
from kitgen.games.left_coast.slotted_chart import fill
from kitgen.games.left_coast.slotted_routes import overlap, stretches

AUTHORS = ("Ann", "Bob", "Cyd", "Dee", "Eve", "Fay")
WORDS = ("fog", "owes", "a", "typewriter", "WOMBAT", "since", "Tuesday", "counterrevolutionaries", "the", "rent")


def write_campaign(project, seed, authors, fewest):
    """Two sessions, with up to 15 entries a quadrant. Each entry's first word is its own."""
    random, entries, worlds = Random(seed), [], {name: [name] for name in AUTHORS[:authors]}

    def words(most):
        return " ".join(random.choices(WORDS, k=random.randint(1, most)))

    for name, world in worlds.items():
        for rating in RATINGS:
            for _ in range(random.randint(fewest, 15)):
                world.append(key := f"E{len(entries):03}x")
                npc = f"/npc {key} {words(2)} | author: {name} | quadrant: {rating}"
                entries.append(npc if random.random() < 0.2 else f"/fact {name} {rating}: {key} {words(10)}")
    random.shuffle(entries)
    links = []
    for world in worlds.values():
        for _ in range(12):
            ends = random.sample([*world, *random.choice(list(worlds.values()))[:9]], 2)
            links += [f"/link {ends[0]} -> {ends[1]}: L{len(links):02}x {words(2)}"] * (ends[0] != ends[1])
    setup = [f"/author {name} | player: P{name} | gm: P{AUTHORS[(n + 1) % authors]}" for n, name in enumerate(worlds)]
    project.write("trial/session-01.md", "\n".join(setup + entries[::2]))
    project.write("trial/session-02.md", "\n".join(entries[1::2] + links))
    return len(entries), len(links)


def charts(paper):
    sessions = draft_log("trial", Request(Edition()), Problems(), parse_paper("a4")).view.sessions
    return [fill(session.state, "Trial", parse_paper(paper).size, is_first=not session.before) for session in sessions]


def places(chart):
    return {box.entry.key: (leaf.panel.name, leaf.number, box.slot) for leaf in chart.leaves for box in leaf.boxes}


def is_inside(inner, outer):
    return outer.x <= inner.x and inner.right <= outer.right and outer.y <= inner.y and inner.bottom <= outer.bottom


@pytest.mark.parametrize("seed", range(12))
def test_nothing_collides_or_moves_in_a_random_campaign(project, seed):
    paper = ("a4", "letter", "a3", "a5")[seed % 4]
    entries, links = write_campaign(project, seed, seed % 6 + 1, fewest=1)
    first, second = charts(paper)
    page = author_page(parse_paper(paper).size)
    rooms = {each.rating: each.room for each in page.quadrants}
    assert len(places(second)) == entries
    assert places(first).items() <= places(second).items()
    assert len(second.numbered) + sum(len(leaf.lines) for leaf in second.leaves) == links
    for leaf in second.leaves:
        assert all(is_inside(box.slot, rooms[box.entry.quadrant]) for box in leaf.boxes)
        assert all(box.is_new == (box.entry.key not in places(first)) for box in leaf.boxes)
        solid = [page.author, *(each.label for each in page.quadrants), *(box.slot for box in leaf.boxes)]
        assert not any(overlap(*pair) for pair in combinations(solid + [line.route.label for line in leaf.lines], 2))
        for line in leaf.lines:
            clear = [each.grown(-1) for each in solid] + [each.route.label for each in leaf.lines if each is not line]
            assert not any(overlap(part, each) for part in stretches(line.route.points) for each in clear)
