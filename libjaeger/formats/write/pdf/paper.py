"""Sheets of paper, and boxes on them. Places are in millimetres from the top left corner."""

import math
import re
from typing import NamedTuple, Self

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError

_UNITS = {"mm": 1, "cm": 10, "in": 25.4}
_NAMED = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
}
_SIZE = re.compile(r"(\d{1,6}(?:\.\d{1,6})?)[x×](\d{1,6}(?:\.\d{1,6})?)(mm|cm|in)")
_SHORTEST, _LONGEST = 75, 1200
_WIDEST_MARGIN, _LEAST_MARGIN = 15, 7
# A thick book's pages curve into its spine: so much more inner margin for each 150 pages.
_GUTTER_STEP, _PAGES_TO_A_STEP, _MOST_STEPS = 3.2, 150, 6


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def trimmed(self, top: float, bottom: float = 0) -> Self:
        return self._replace(top=self.top + top, height=self.height - top - bottom)


class Paper(NamedTuple):
    width: float
    height: float

    @classmethod
    def named(cls, name: str) -> Self:
        text = "".join(name.lower().split()).replace(",", ".") if isinstance(name, str) else ""
        if not (match := _SIZE.fullmatch(_NAMED.get(text, text))):
            raise ArgumentError(
                f"paper must be one of {', '.join(_NAMED)}, or a width and a height in mm, cm or "
                f"in, such as 6x9in or 148x210mm, not {shown(name)}"
            )
        paper = cls(*(float(side) * _UNITS[match[3]] for side in match.group(1, 2)))
        if not all(_SHORTEST <= side <= _LONGEST for side in paper):
            raise ArgumentError(
                f"a side of the paper is from {_SHORTEST} to {_LONGEST:,} mm, so not {shown(name)}"
            )
        return paper

    @property
    def scale(self) -> float:
        """What headings and the room for them are multiplied by. It is 1 on A4."""
        return min(self.width / 210, self.height / 297)

    def inside(self, page: int = 1, pages: int = 0) -> Box:
        """What the margins leave. In a book of some `pages`, an odd one is bound on its left."""
        margin = min(max(0.08 * min(self), _LEAST_MARGIN), _WIDEST_MARGIN)
        gutter = _GUTTER_STEP * min(math.ceil(pages / _PAGES_TO_A_STEP), _MOST_STEPS)
        left = margin + gutter if page % 2 else margin
        return Box(left, margin, self.width - 2 * margin - gutter, self.height - 2 * margin)
