"""Telling a drawing's own lines from titles and captions that are made of the same characters.

A line is dropped only if an outer wall comes next and the line cannot be what is left of a row.
Otherwise a damaged drawing would read as a smaller labyrinth, with no error.
"""

import collections
import itertools
import re

import attrs

from libjaeger.formats.read.drawing.char_grid import (
    ACROSS,
    BOX_DRAWING,
    DOWN,
    EXITS,
    MARKS,
    POSTS,
    START,
)

POSTS_LINE = re.compile(rf"[{POSTS}](?:-|[^{POSTS}]+[{POSTS}])|[{BOX_DRAWING}]")


def is_rule(line: str) -> bool:
    return not line.lstrip().strip(line[-1])


def is_line_of_posts(line: str) -> bool:
    drawn = line.lstrip()
    return bool(POSTS_LINE.match(drawn)) and drawn[0] not in DOWN


def without_titles(lines: list[str], drawn: list[int], style: str) -> tuple[int, int]:
    """The drawing's first and last line, given those that look drawn in this style."""
    outline = _Outline.around(lines, drawn, style)
    first = outline.outer_wall(range(drawn[0], drawn[-1] + 1))
    return first, outline.outer_wall(range(drawn[-1], first - 1, -1))


def _extent(line: str) -> tuple[int, int]:
    return len(line) - len(line.lstrip()), len(line)


@attrs.frozen(kw_only=True)
class _Outline:
    """What most lines of the drawing have in common."""

    lines: list[str]
    style: str
    text: re.Pattern[str]  # Finds what is neither a wall nor a mark.
    extent: tuple[int, int]
    step: int  # 2 if it is double-spaced.
    labelled: bool  # Whether its cells hold text.

    @classmethod
    def around(cls, lines: list[str], drawn: list[int], style: str) -> "_Outline":
        walls = ACROSS + DOWN + BOX_DRAWING if style == POSTS else style
        text = re.compile(f"[^{re.escape(walls + MARKS)}]")
        voters = [i for i in drawn if not is_rule(lines[i]) and not text.search(lines[i])]
        extents = collections.Counter(_extent(lines[i]) for i in voters or drawn)
        [(extent, _)] = extents.most_common(1)
        steps = collections.Counter(b - a for a, b in itertools.pairwise(drawn))
        step = min(steps, key=lambda step: (-steps[step], -step), default=1)
        labelled = any(text.search(lines[i]) for i in drawn if _extent(lines[i]) == extent)
        return cls(lines=lines, style=style, text=text, extent=extent, step=step, labelled=labelled)

    def outer_wall(self, inward: range) -> int:
        """Going in from one end, the line with which the drawing begins."""
        found = None
        passed: list[int] = []
        for index in inward:
            if not (line := self.lines[index]):
                continue
            fits = _extent(line) == self.extent
            if fits and self._is_wall(line):
                if found is not None:
                    found = index if self._ends_banner(passed, index) else found
                elif passed and self._follows_row(passed[-1], index):
                    break
                else:
                    found = index
            if fits and not self.text.search(line) and not self._is_border(line):
                break
            passed.append(index)
            if self._is_drawing([self.lines[i] for i in passed[-3:]]):
                break
        return inward[0] if found is None else found

    def _is_wall(self, line: str) -> bool:
        if self.style == POSTS:
            return is_line_of_posts(line)
        drawn = line.lstrip()
        gaps = len(drawn) - sum(map(drawn.count, self.style + START + EXITS))
        return len(drawn) > max(2, 3 * gaps)

    def _is_border(self, line: str) -> bool:
        """A wall with neither a gap nor a door."""
        if self.style == POSTS:
            return is_line_of_posts(line) and not line.lstrip().strip(POSTS + ACROSS + BOX_DRAWING)
        return is_rule(line) and line.endswith(3 * self.style)

    def _is_shut(self, wall: str) -> bool:
        """An inner wall is not, for a way leads through it."""
        return self._is_border(re.sub(f"[{START}{EXITS}]", wall[-1], wall))

    def _is_parted(self, one: int, other: int) -> bool:
        return abs(one - other) > self.step

    def _side_walls(self, line: str) -> int:
        walls = DOWN if self.style == POSTS else self.style
        return (line.lstrip()[0] in walls) + (line[-1] in walls)

    def _may_be_row(self, line: str) -> bool:
        if self._is_border(line):
            return False
        letters = len(self.text.findall(line))
        if letters <= 1 and len(line) > self.extent[1]:  # It may have run into the next line.
            return True
        if letters and not self.labelled:
            return self._side_walls(line) == 2 and _extent(line) == self.extent
        return self._side_walls(line) > 0

    def _follows_row(self, before: int, wall: int) -> bool:
        if self._is_shut(self.lines[wall]) or self._is_parted(before, wall):
            return False
        return self._may_be_row(self.lines[before])

    def _ends_banner(self, passed: list[int], wall: int) -> bool:
        """Whether the walls before this one, though as wide, belong to a title."""
        last = self.lines[passed[-1]]
        parted = self._is_parted(passed[-1], wall)
        if not self._is_border(last):
            apart = parted or _extent(last) != self.extent
            worded = bool(self.text.search(last)) and not self._side_walls(last)
            return apart and worded and self._is_shut(self.lines[wall])
        boxed = len(passed) > 1 and bool(self.text.search(self.lines[passed[-2]]))
        # Between two lines of posts, a blank line may be a row.
        return boxed or (parted and self.style != POSTS)

    def _is_drawing(self, three: list[str]) -> bool:
        """Whether these are a wall, a row and a wall, perhaps of a second labyrinth."""
        if len(three) < 3:
            return False
        above, row, below = three
        if _extent(above) != _extent(below) or self.text.search(above + below):
            return False
        if self._is_border(above) and self._is_border(below):
            return not self.text.search(row) and not self._is_border(row)
        return self._is_wall(above) or self._is_wall(below)
