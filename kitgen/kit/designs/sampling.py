"""Pick the few cards of a large type that decide its frame, so that the rest need not be measured."""

from collections.abc import Callable, Hashable, Sequence

from kitgen.kit.model.lists.rows import Row

# A type with no more cards than this is measured whole.
FEW = 40
# How many to take: spread from the shortest to the wordiest, the very wordiest, and those with different blank cells.
SPREAD, WORDIEST, SHAPES = 8, 4, 16


def telling_rows(rows: Sequence[Row], picture_of: Callable[[Row], Hashable]) -> list[Row]:
    """The rows that stand for all: some of every length and shape, and the one with the longest cell in each column."""
    if len(rows) <= FEW:
        return list(rows)
    lengths = [row.cell_lengths for row in rows]
    by_length = sorted(range(len(rows)), key=lambda index: sum(lengths[index].values()))
    chosen = {*by_length[:: len(rows) // SPREAD], *by_length[-WORDIEST:]}
    for key in {key for row in lengths for key in row}:
        cells = [row.get(key, 0) for row in lengths]
        chosen.add(cells.index(max(cells)))
    wordiest_of_shape = {(frozenset(lengths[index]), picture_of(rows[index])): index for index in by_length}
    chosen.update(list(wordiest_of_shape.values())[-SHAPES:])
    return [rows[index] for index in sorted(chosen)]
