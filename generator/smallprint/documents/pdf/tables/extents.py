"""How far something reaches across a page."""


class Extent:
    """The base of phrases, lines, paragraphs, columns and regions."""

    __slots__ = ()
    left: float
    right: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def distance(self, other: "Extent") -> float:
        """The gap between them, which is negative if they overlap."""
        return max(other.left - self.right, self.left - other.right)

    def overlaps(self, other: "Extent") -> bool:
        """Whether one would cover part of the other, if they stood at the same height."""
        return self.left < other.right and other.left < self.right
