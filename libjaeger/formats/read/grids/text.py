"""Grids in text with one character to a square, and Moving AI's maps."""

import itertools
import re
from collections import Counter

import attrs
import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import Grid, check_squares
from libjaeger.formats.read.letters import Letters, codes_of
from libjaeger.labyrinth.lattice import ROCK
from libjaeger.labyrinth.walls import Flags, sides_towards

_WALLS = "#%*█"
USUAL = Letters(start="SAP@", goal="EBG")
_MOVING_AI = Letters(wall="@OTW")
_HEADER = re.compile(
    r"^[ \t]*(height|width)[ \t]+(\d{1,9})\s+(?!\1)(?:height|width)[ \t]+(\d{1,9})\s+map[ \t]*$",
    re.MULTILINE | re.IGNORECASE,
)
_WORD = re.compile(r"(?!(.)\1\1)[^\W\d_][a-z]{2}|[A-Z]{4}| \d")
_COMMENT = re.compile(r"(?m)^;.*")

Line = tuple[int, str]  # With its number.


def read_moving_ai(text: str) -> Grid | None:
    if not (header := _HEADER.search(text)):
        return None
    rows, cols = map(int, header.group(3, 2) if header[1][0] in "wW" else header.group(2, 3))
    check_squares(rows, cols)
    first = text.count("\n", 0, header.end()) + 1
    after = enumerate(map(str.strip, text[header.end() :].split("\n")), first)
    lines = [(number, line) for number, line in after if line]
    while len(lines) > rows and len(lines[-1][1]) != cols:  # A caption.
        lines.pop()
    for number, line in lines:
        if len(line) != cols:
            raise FormatError(f"line {number}: the width is {cols}, but this row has {len(line)}")
    if len(lines) != rows:
        raise FormatError(f"line {first}: the height is {rows}, but {len(lines)} rows follow")
    return attrs.evolve(grid_of(lines, _MOVING_AI), floor=".GS")


def find_text_grid(text: str, own: Letters) -> Grid | None:
    """The grid among titles and captions. Short lines are filled up with floor."""
    lines = list(enumerate(_COMMENT.sub("", text).split("\n"), 1))
    drawn = "".join(line for _, line in lines if not _WORD.search(line))
    # In Sokoban a star is a crate on its goal, and there may be more of those than of walls.
    wall = "#" if "###" in drawn and re.search("[@+]", drawn) else max(_WALLS, key=drawn.count)
    shaded = "##" in drawn and ROCK[0] * 2 in drawn  # As our own blocks have their rock.
    letters = Letters(wall=own.wall or (wall + ROCK[0] if shaded else wall)).over(USUAL)
    if not any(wall in text for wall in letters.wall):
        if own.wall or drawn.count("@") < 2:
            return None
        letters = _MOVING_AI
    if not (rows := _rows(lines, letters.wall, own.over(letters))):
        return None
    grid = unspaced(grid_of(rows, letters))

    def lone(marks: str) -> str:
        return "".join(it for it in marks if it not in letters.wall and grid.has(it).sum() == 1)

    # In Sokoban + is the player on a goal. On a Pac-Man board G is a ghost, and a dot the goal.
    start = (letters.start or lone("SAP")) + lone("+")
    goal = "EB" + lone(".") if letters.wall == "%" else letters.goal or lone("EBG")
    grid = attrs.evolve(grid, letters=Letters(letters.wall, start, goal))
    return with_rock_outside(grid, own)


def with_rock_outside(grid: Grid, own: Letters) -> Grid:
    if (outside := blank_outside(grid, own)) is not None:
        grid.codes[outside] = grid.codes[grid.has(grid.letters.wall)][0]
    return grid


def blank_outside(grid: Grid, own: Letters) -> Flags | None:
    """If the border is whole, ragged or not, the blanks around it. An end may be set in it."""
    letters, inked = own.over(grid.letters), np.pad(~grid.has(" "), 1)
    outside = np.zeros_like(inked)
    for turns in range(4):
        view = np.rot90(outside, turns)
        view |= ~np.logical_or.accumulate(np.rot90(inked, turns), axis=1)
    wall = grid.has(letters.wall)
    exposed = sides_towards(outside)[1:-1, 1:-1] != 0
    floor = ~wall & ~outside[1:-1, 1:-1]
    leaks = floor & exposed & ~grid.has((letters.start + letters.goal).replace(".", ""))
    whole = wall.any() and (floor & ~exposed).any() and not leaks.any()
    return outside[1:-1, 1:-1] if whole else None


def _rows(lines: list[Line], walls: str, letters: Letters) -> list[Line]:
    known = set(" ." + walls + letters.start + letters.goal)
    walled = [line for _, line in lines if any(wall in line for wall in walls)]
    widths = {*map(len, walled)}
    # The letter for floor may be an unusual one: the commonest in what could be rows.
    unbroken = "".join(line for _, line in lines if len(line) in widths and " " not in line.strip())
    floor = {*[it for it, _ in Counter(unbroken).most_common() if it not in known - {"."}][:1]}
    drawn = [line for line in walled if set(line) <= known | floor or not _WORD.search(line)]
    if not (plain := [line for line in drawn if len(set(line.strip())) > 1] or drawn):
        return []
    [(width, _)] = Counter(len(line.rstrip()) for line in plain).most_common(1)

    def kind(line: str) -> str:
        """A row is r, and what could be one between others is ?."""
        has_wall, fits = any(wall in line for wall in walls), len(line.rstrip()) == width
        if set(line) <= (known | floor if fits or has_wall else known):
            return "r" if line.strip() or len(line) >= width else " "
        if _WORD.search(line):
            return " r"[fits and " " not in line.strip() and (has_wall or "." in line[:-1])]
        return "r" if has_wall or (fits and "." in line) else "?"

    # A row of nothing but floor may be all spaces.
    filled = [bool(line.strip()) or len(line) >= width for _, line in lines]
    if not any(map(all, itertools.pairwise(filled))):  # It is double-spaced.
        lines = list(itertools.compress(lines, filled))
    kinds = "".join(kind(line) for _, line in lines)
    blocks = [lines[slice(*run.span())] for run in re.finditer("r([r?]*r)?", kinds)]
    blocks = [block for block in blocks if len({*"".join(line.strip() for _, line in block)}) > 1]
    blocks = [block for block in blocks if len(block) > 1] or blocks
    if len(blocks) > 1:
        raise FormatError(f"line {blocks[1][0][0]}: a second grid; give each a file of its own")
    return blocks[0] if blocks else []


def grid_of(lines: list[Line], letters: Letters) -> Grid:
    indent = min(len(line) - len(line.lstrip()) for _, line in lines if line.strip())
    numbers, rows = [number for number, _ in lines], [line[indent:].rstrip() for _, line in lines]
    check_squares(len(rows), width := max(map(len, rows)))
    codes = codes_of(rows, width)
    return Grid(codes, letters, lambda y, x: f"line {numbers[y]}, column {indent + x + 1}")


def unspaced(grid: Grid) -> Grid:
    """Without the spaces or other marks that may stand between each two squares."""
    used = np.flatnonzero(~grid.has(" |,;").all(axis=0))
    if min(len(used), len(grid.codes)) < 3 or (step := int(np.gcd.reduce(used - used[0]))) == 1:
        return grid
    first, codes = int(used[0]), grid.codes[:, used[0] : used[-1] + 1 : step]
    return attrs.evolve(grid, codes=codes, where=lambda y, x: grid.where(y, first + step * x))
