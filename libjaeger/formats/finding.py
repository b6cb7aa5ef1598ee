"""Finding the drawing in a text, among titles, captions, indentation and blank lines."""

import collections
import re

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.files import MAX_FILE_BYTES
from libjaeger.formats.page import BLOCKS, BOX_DRAWING, DOWN, POSTS, Page
from libjaeger.labyrinth import MAX_CELLS

_MAX_LINES = 4 * MAX_CELLS + 1000  # The tallest labyrinth, double-spaced, and a title.
_WORD = re.compile(r"[^\W_]{3}|\d")
_POSTS_LINE = re.compile(rf"[{POSTS}](?:-|[^{POSTS}]+[{POSTS}])|[{BOX_DRAWING}]")


def find_drawing(text: str) -> Page | None:
    """All lines from the first to the last that look drawn, less the blank ones.

    A line that is damaged must still look drawn: passed over as a title, it would leave a
    smaller labyrinth and no error.
    """
    if text.count("\n") > _MAX_LINES:
        raise FormatError(f"more lines than a labyrinth at the limit of {MAX_CELLS:,} cells has")
    lines = [line.expandtabs().rstrip() for line in text.replace("\xa0", " ").split("\n")]
    styles = [_style(line.lstrip()) for line in lines]
    votes = collections.Counter(style for style in styles if style)
    if not votes:
        return None
    # Rules and banners around a small drawing must not outvote it.
    inked = collections.Counter(
        style for style, line in zip(styles, lines, strict=True) if style and not _is_rule(line)
    )
    style = max(votes, key=lambda style: (inked[style], votes[style]))
    drawn = [index for index, each in enumerate(styles) if each == style]
    if style in BLOCKS:
        drawn = _without_banners(drawn, lines, style)
    else:
        drawn = _without_boxed_title(drawn, lines)
    first, last = drawn[0], drawn[-1]
    kept = [
        index
        for index in range(first, last + 1)
        if lines[index] or (style == POSTS and _is_open_row(lines, index, first, last))
    ]
    return _cut_out(style, [lines[index] for index in kept], [index + 1 for index in kept])


def _style(line: str) -> str | None:
    if not line:
        return None
    if line[0] in DOWN:
        return POSTS
    if _POSTS_LINE.match(line) and not _is_rule(line):
        style = POSTS
    elif line[0] in BLOCKS or line[-1] in BLOCKS:
        style = line[0] if line[0] in BLOCKS else line[-1]
    else:
        return None
    return None if _WORD.search(line) else style


def _is_rule(line: str) -> bool:
    return not line.lstrip().strip(line[-1])


def _is_line_of_posts(line: str) -> bool:
    drawn = line.lstrip()
    return bool(_POSTS_LINE.match(drawn)) and drawn[0] not in DOWN


def _without_boxed_title(drawn: list[int], lines: list[str]) -> list[int]:
    if len(drawn) < 6:
        return drawn
    _, title, bottom, top = drawn[:4]
    parted = _is_line_of_posts(lines[bottom]) and _is_line_of_posts(lines[top])
    boxed = _WORD.search(lines[title]) and not any(lines[bottom + 1 : top])
    return drawn[3:] if parted and boxed and len(lines[bottom].split()) == 1 else drawn


def _is_open_row(lines: list[str], index: int, first: int, last: int) -> bool:
    """Whether a blank line is a row with a gap at each end, not a space between two drawings."""
    around = lines[index - 1], lines[index + 1]
    if not all(map(_is_line_of_posts, around)):
        return False
    return index - 1 == first or index + 1 == last or any(len(line.split()) > 2 for line in around)


def _without_banners(drawn: list[int], lines: list[str], block: str) -> list[int]:
    """A heading or a rule of `#` or `*`, of another width, is not the outer wall."""
    inner = [index for index in drawn if not _is_rule(lines[index])]
    [(width, _)] = collections.Counter(len(lines[i]) for i in inner or drawn).most_common(1)
    fitting = [index for index in drawn if len(lines[index]) == width]
    first, last = fitting[0], fitting[-1]
    # Unless what fits begins and ends with a wall, the odd lines are the drawing's, but damaged.
    if not _is_outer_wall(lines[first], block):
        first = drawn[0]
    if not _is_outer_wall(lines[last], block) or last + 1 in drawn:
        last = drawn[-1]
    return [first, last]


def _is_outer_wall(line: str, block: str) -> bool:
    length = len(line.lstrip())
    return length >= 3 and length - line.count(block) <= min(4, length // 3)


def _cut_out(style: str, lines: list[str], numbers: list[int]) -> Page:
    indent = len(lines[0]) - len(lines[0].lstrip())
    width = max(map(len, lines)) - indent
    if width * len(lines) > MAX_FILE_BYTES:
        raise FormatError(
            f"line {numbers[0]}: the drawing is over the limit of {MAX_FILE_BYTES:,} characters"
        )
    for line, number in zip(lines, numbers, strict=True):
        if stray := line[:indent].lstrip():
            raise FormatError(
                f"line {number}, column {len(line[:indent]) - len(stray) + 1}: {stray[0]!r} is "
                f"outside the west wall, which line {numbers[0]} puts in column {indent + 1}"
            )
    codes = np.empty((len(lines), width), np.uint16)
    batch = 2**20 // width + 1
    for first in range(0, len(lines), batch):
        padded = "".join(line[indent:].ljust(width) for line in lines[first : first + batch])
        wide = np.frombuffer(padded.encode("utf-32-le", "replace"), "<u4")
        codes[first : first + batch] = np.minimum(wide, 0xFFFD).reshape(-1, width)
    return Page(style, codes, numbers, indent)
