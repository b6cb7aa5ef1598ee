"""Finding the drawing in a text, among titles, captions, indentation and blank lines.

A line that is damaged must still count as drawn: passed over as a title, it would leave a smaller
labyrinth and no error.
"""

import itertools
import re
from collections import Counter

from libjaeger.formats.read.drawing.char_grid import ACROSS, BLOCKS, BOXES, DOWN, MARKS, POSTS, Text

_WORD = re.compile(r"(?!(.)\1\1)[^\W_]{3}|\d")  # SSS is a wide door.
_POSTS_LINE = re.compile(rf" *(?![{DOWN}])(?:[{POSTS}](?:-|[^{POSTS}]+[{POSTS}])|[{BOXES}])")
# Of lines, in the letters of `_kinds`: what is no row, a boxed title, and one under a rule.
_TITLES = r"[ tsbcx]++|B *[xst][xst ]*B(?=[ t]*[BDW])|B *t[ t]*(?=[BD])"


def find_drawing(text: str) -> Text | None:
    """All lines from the first to the last that look drawn, less the blank ones."""
    lines = [line.rstrip() for line in text.split("\n")]
    styles = [_style(line.lstrip()) for line in lines]
    if not (votes := Counter(filter(None, styles))):
        return None
    # Rules and banners around a small drawing must not outvote it.
    inked = Counter(it for it, line in zip(styles, lines, strict=True) if not _is_rule(line))
    style = max(votes, key=lambda style: (inked[style], votes[style]))
    drawn = [n for n, each in enumerate(styles) if each == style]
    kinds = _kinds(lines, drawn, style)
    steps = Counter(b - a for a, b in itertools.pairwise(drawn))
    gap = " " * min(
        steps, key=lambda step: (-steps[step], -step), default=1
    )  # Two, if it is spaced.
    first = drawn[0] + (skipped := _before_wall(kinds, gap, style))
    last = drawn[-1] - _before_wall(kinds[skipped:][::-1], gap, style)

    def is_open_row(n: int) -> bool:
        """Between two lines of posts, a blank line may be a row with a gap at each end."""
        around = lines[n - 1], lines[n + 1]
        inner = any(len(line.split()) > 2 for line in around)
        return all(map(_POSTS_LINE.match, around)) and (inner or n in (first + 1, last - 1))

    kept = [n for n in range(first, last + 1) if lines[n] or (style == POSTS and is_open_row(n))]
    return Text.cut_out(style, lines, kept)


def _is_rule(line: str) -> bool:
    return not line.lstrip().strip(line[-1:])


def _style(line: str) -> str:
    if not line or line[0] in DOWN:
        return line and POSTS
    block = next((end for end in (line[0], line[-1]) if end in BLOCKS), "")
    of_posts = (_POSTS_LINE.match(line) and not _is_rule(line)) or (not block and line[-1] in DOWN)
    return "" if _WORD.search(line) else POSTS if of_posts else block


def _kinds(lines: list[str], drawn: list[int], style: str) -> str:
    """A letter for each line from the first that is drawn to the last.

    As wide as the drawing: a border B, one with a door D, another wall W, a row r. Of any width: a
    border b, other clean drawing c, text that could be a row x, and a title t, or s if walled.
    """
    solid, sides = (POSTS + ACROSS + BOXES, DOWN) if style == POSTS else (style, style)
    text = re.compile(f"[^{re.escape(solid + sides + MARKS)}]")
    extents = [(len(line) - len(line.lstrip()), len(line)) for line in lines]
    clean = [n for n in drawn if not _is_rule(lines[n]) and not text.search(lines[n])]
    [(extent, _)] = Counter(extents[n] for n in clean or drawn).most_common(1)
    labelled = any(text.search(lines[n]) for n in drawn if extents[n] == extent)

    def kind(n: int) -> str:
        line, fits = lines[n].lstrip(), extents[n] == extent
        gaps = len(line) - sum(map(line.count, style + "SEG"))
        is_wall = _POSTS_LINE.match(line) if style == POSTS else len(line) > max(2, 3 * gaps)
        if is_wall and not line.strip(solid):
            return "B" if fits else "b"
        if is_wall and fits:
            return "W" if line.strip(solid + "SEG") else "D"
        if not (letters := len(text.findall(line))):
            return "r" if fits else "c"
        walls = (line[0] in sides) + (line[-1] in sides)
        overruns = letters == 1 and extents[n][1] > extent[1]
        may_be_row = overruns or (walls > 0 if labelled else walls == 2 and fits)
        return "x" if may_be_row else "s" if walls else "t"

    return "".join(kind(n) if lines[n] else " " for n in range(drawn[0], drawn[-1] + 1))


def _before_wall(kinds: str, gap: str, style: str) -> int:
    """How many lines come before the outer wall, if none of them may be part of a drawing."""
    rules = "" if style == POSTS else f"|(?:B ?)*?B{gap} *(?=[BDW])"
    if not (titles := re.match(f"(?:{_TITLES}{rules})*(?=[BDW])", kinds)):
        return 0
    is_row = re.search(f"[cx]{gap[1:]}W$", kinds[: titles.end() + 1])
    return 0 if is_row or re.search("[bc] ?c ?[bc]", titles[0]) else titles.end()
