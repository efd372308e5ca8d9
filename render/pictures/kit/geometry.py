"""Rectangles in whole pixels."""

from typing import NamedTuple

GAP = 8
MARGIN = 20
PADDING = 14


class Rect(NamedTuple):
    """A rectangle, by its upper left corner and its size. Its methods make new ones."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, x: int, y: int, width: int, height: int) -> "Rect":
        """A rectangle that is centred on the point."""
        return cls(x - width // 2, y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, x: int, y: int = 0) -> "Rect":
        """Smaller by `x` at each side and by `y` at the top and the bottom."""
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def strip(self, top: int, height: int) -> "Rect":
        """A band of the full width, `top` below the upper edge."""
        return Rect(self.x, self.y + top, self.width, height)

    def below(self, height: int, gap: int = 0) -> "Rect":
        """A band of the same width, `gap` under the lower edge."""
        return Rect(self.x, self.bottom + gap, self.width, height)

    def split(self, left: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        """A left part of the given width, and the rest."""
        rest = Rect(self.x + left + gap, self.y, self.width - left - gap, self.height)
        return self._replace(width=left), rest

    def after(self, x: int) -> "Rect":
        """The part to the right of `x`."""
        return Rect(x, self.y, self.right - x, self.height)

    def before(self, x: int) -> "Rect":
        """The part to the left of `x`."""
        return self._replace(width=x - self.x)

    def columns(self, count: int, gap: int = 0) -> list["Rect"]:
        """Parts side by side, as nearly equal in width as whole pixels allow."""
        edges = [self.x + (self.width + gap) * i // count for i in range(count + 1)]
        return [
            Rect(edges[i], self.y, edges[i + 1] - edges[i] - gap, self.height) for i in range(count)
        ]
