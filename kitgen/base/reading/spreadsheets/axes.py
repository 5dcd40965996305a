"""The sizes of a sheet's rows or columns, to find the cell that a picture lies over."""

from dataclasses import dataclass, field

# No picture reaches across more rows or columns than this.
FARTHEST = 200_000


@dataclass
class Axis:
    """The rows or the columns of a sheet, counted from 1. `sizes` has those that are not the `usual`, in points."""

    usual: float
    sizes: dict[int, float] = field(default_factory=dict)

    def length(self, first: int, stop: int) -> float:
        """The distance from the start of row or column `first` to the start of `stop`."""
        return sum(self.sizes.get(index, self.usual) for index in range(first, min(stop, first + FARTHEST)))

    def index_at(self, first: int, distance: float) -> int:
        """The row or column that lies this far from the start of `first`."""
        for index in range(first, first + FARTHEST):
            distance -= self.sizes.get(index, self.usual)
            if distance < 0:
                return index
        return first

    def row_under(self, first: int, top: float, bottom: float) -> int:
        """The row under a picture's middle. A picture far taller than the row that it starts in belongs to that row."""
        highest = self.index_at(first, top)
        height = self.sizes.get(highest, self.usual)
        if bottom - top > 1.5 * height and top - self.length(first, highest) < height / 2:
            return highest
        return self.index_at(first, (top + bottom) / 2)
