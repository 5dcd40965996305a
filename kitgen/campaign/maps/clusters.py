"""A web that is too large for a page, divided where it is least connected."""

import heapq
import math
from collections import Counter
from collections.abc import Sequence

from kitgen.campaign.maps.pages import Part
from kitgen.campaign.maps.webs import Node, Web

# The share of a page that is kept for visitors, once there is more than one page.
FOR_VISITORS = 0.25


def parts_of(web: Web, most: int) -> list[Part]:
    """The whole web, if it has no more than `most` people. An edge between two parts goes with its less busy end."""
    nodes = list(web.nodes.values())
    if sum(node.role != "note" for node in nodes) <= most:
        return [Part(sorted(nodes, key=lambda node: node.world), web.edges)]
    most = max(2, int(most * (1 - FOR_VISITORS)))
    groups: list[list[Node]] = []
    for world in dict.fromkeys(node.world for node in nodes):
        own = [node for node in nodes if node.world == world]
        even = math.ceil(len(own) / math.ceil(len(own) / most))
        pieces = _packed(_clusters(own, web, most if not world else even), most if not world else even + 2)
        # A whole world may share a page with another.
        groups = _packed([*groups, *pieces], most) if len(pieces) == 1 else [*groups, *pieces]
    degrees = Counter(key for edge in web.edges for key in edge.ends)
    keepers = {edge: min(edge.ends, key=degrees.__getitem__) for edge in web.edges}
    keys = [{node.key for node in group} for group in groups]
    return [
        Part(group, [edge for edge, keeper in keepers.items() if keeper in own])
        for group, own in zip(groups, keys, strict=True)
    ]


def _clusters(nodes: Sequence[Node], web: Web, most: int) -> list[list[Node]]:
    """Join, again and again, the two clusters that have the most edges between them for their sizes."""
    numbers = {node.key: number for number, node in enumerate(nodes)}
    clusters = {number: [node] for number, node in enumerate(nodes)}
    shared: dict[int, Counter[int]] = {number: Counter() for number in clusters}
    for edge in web.edges:
        if numbers.keys() >= set(edge.ends):
            first, second = (numbers[key] for key in edge.ends)
            shared[first][second] += 1
            shared[second][first] += 1
    # To begin with, a pair also counts the neighbours that it has in common.
    pairs = ((first, second, count) for first in shared for second, count in shared[first].items())
    waiting = sorted(
        (-float(count + len(shared[first].keys() & shared[second].keys())), first, second)
        for first, second, count in pairs
    )
    while waiting:
        _, first, second = heapq.heappop(waiting)
        if first in clusters and second in clusters and len(clusters[first]) + len(clusters[second]) <= most:
            joined = len(shared)
            clusters[joined] = clusters.pop(first) + clusters.pop(second)
            shared[joined] = shared[first] + shared[second]
            for other, count in shared[joined].items():
                if other in clusters:
                    shared[other][joined] = count
                    heapq.heappush(waiting, (-count / (len(clusters[joined]) * len(clusters[other])), other, joined))
    return sorted(clusters.values(), key=lambda cluster: (all(node.role != "lead" for node in cluster), -len(cluster)))


def _packed(clusters: Sequence[list[Node]], most: int) -> list[list[Node]]:
    """Each cluster joins the first group that has room for it."""
    groups: list[list[Node]] = []
    for cluster in clusters:
        if group := next((group for group in groups if len(group) + len(cluster) <= most), None):
            group += cluster
        else:
            groups.append(list(cluster))
    return groups
