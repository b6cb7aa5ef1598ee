"""Finding the drawing in a text, among titles, captions, indentation and blank lines."""

import collections
import re

from libjaeger.formats.read.drawing.char_grid import BLOCKS, DOWN, POSTS, Page
from libjaeger.formats.read.drawing.titles import (
    POSTS_LINE,
    is_line_of_posts,
    is_rule,
    without_titles,
)

_WORD = re.compile(r"(?!(.)\1\1)[^\W_]{3}|\d")  # SSS is a wide door.


def find_drawing(text: str) -> Page | None:
    """All lines from the first to the last that look drawn, less the blank ones.

    A line that is damaged must still look drawn: passed over as a title, it would leave a
    smaller labyrinth and no error.
    """
    lines = [line.expandtabs().rstrip() for line in text.split("\n")]
    styles = [_style(line.lstrip()) for line in lines]
    votes = collections.Counter(style for style in styles if style)
    if not votes:
        return None
    # Rules and banners around a small drawing must not outvote it.
    inked = collections.Counter(
        style
        for style, line in zip(styles, lines, strict=True)
        if style and not is_rule(line) and not _WORD.search(line)
    )
    style = max(votes, key=lambda style: (inked[style], votes[style]))
    drawn = [index for index, each in enumerate(styles) if each == style]
    first, last = without_titles(lines, drawn, style)
    kept = [
        index
        for index in range(first, last + 1)
        if lines[index] or (style == POSTS and _is_open_row(lines, index, first, last))
    ]
    return Page.cut_out(style, [lines[index] for index in kept], [index + 1 for index in kept])


def _style(line: str) -> str | None:
    if not line:
        return None
    if line[0] in DOWN:
        return POSTS
    if POSTS_LINE.match(line) and not is_rule(line):
        style = POSTS
    elif line[0] in BLOCKS or line[-1] in BLOCKS:
        style = line[0] if line[0] in BLOCKS else line[-1]
    elif line[-1] in DOWN:  # A row with a door in its west wall.
        style = POSTS
    else:
        return None
    return None if _WORD.search(line) else style


def _is_open_row(lines: list[str], index: int, first: int, last: int) -> bool:
    """Whether a blank line is a row with a gap at each end, not a space between two drawings."""
    around = lines[index - 1], lines[index + 1]
    if not all(map(is_line_of_posts, around)):
        return False
    return index - 1 == first or index + 1 == last or any(len(line.split()) > 2 for line in around)
