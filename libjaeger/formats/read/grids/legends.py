"""A level that is drawn in text, with a legend of its Things."""

import re
import textwrap
from collections.abc import Mapping

import attrs

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.grids.squares import read_grid
from libjaeger.formats.read.grids.text import USUAL, grid_of, with_rock_outside
from libjaeger.formats.read.letters import Letters
from libjaeger.game.entities import Thing
from libjaeger.grid import Cell

_TITLE = re.compile(r"\s*(;|'?\d+'?\s*$|\W*[^\W\d_][a-z]{2})")


def read_with_legend(text: str, legend: Mapping[str, str | tuple[str, ...]], own: Letters) -> Draft:
    kinds = _checked(legend, own)
    usual = "#", USUAL.start, USUAL.goal
    letters = own.over(Letters(*("".join(it for it in each if it not in kinds) for each in usual)))
    known = {*" .", *kinds, *letters.wall, *letters.start, *letters.goal}
    lines = list(enumerate(text.expandtabs().split("\n"), 1))
    drawn = [n for n, it in lines if it.strip() and (known >= {*it} or not _TITLE.match(it))]
    if not drawn:
        raise FormatError("there is no level here")
    lines = lines[drawn[0] - 1 : drawn[-1]]
    rows = textwrap.dedent("\n".join(line for _, line in lines)).split("\n")
    grid = grid_of(lines, letters)
    things, starts = [], 0
    for y, row in enumerate(rows):
        if not lines[y][1]:
            raise FormatError(f"line {lines[y][0]}: a blank line parts the level; give one only")
        for x, letter in enumerate(row):
            if letter not in known:
                raise FormatError(f"{grid.where(y, x)}: {shown(letter)} is not in the legend")
            if letter in letters.start and (starts := starts + 1) > 1:
                raise FormatError(f"{grid.where(y, x)}: {shown(letter)} is a second start")
            things += [(grid.where(y, x), Thing(Cell(y, x), it)) for it in kinds.get(letter, ())]
    draft = read_grid(with_rock_outside(grid, own), own, squares=True)
    return attrs.evolve(draft, entities=things)


def _checked(legend: object, own: Letters) -> dict[str, tuple[str, ...]]:
    if not isinstance(legend, Mapping):
        raise ArgumentError(f'legend must be a dict such as {{"$": "crate"}}, not {shown(legend)}')
    kinds = {}
    for letter, named in legend.items():
        if not isinstance(letter, str) or len(letter) != 1 or letter in own.wall:
            raise ArgumentError(f"a legend's key is one character, and no wall: {shown(letter)}")
        listing = named if isinstance(named, tuple | list) else [named]
        kinds[letter] = tuple(Thing(Cell(0, 0), kind).kind for kind in listing)
    return kinds
