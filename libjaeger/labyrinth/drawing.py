"""The walls of a labyrinth in characters: what `str` shows, and what the writers of text mark."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from libjaeger.labyrinth.arrays import Wall, walls_of
from libjaeger.labyrinth.lattice import PITCH, ROCK, around_cells
from libjaeger.labyrinth.walls import Flags, Masks

Codes: TypeAlias = NDArray[np.uint16]

# A post, by the mask of the walls that meet at it.
_JUNCTIONS = "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
_NO_CORNER = [_JUNCTIONS.index(post) for post in "·│─"]


def walls_and_rock(tiles: Masks, gaps: list[Wall], has_rooms: bool) -> tuple[Flags, Flags]:
    """The places of walls and posts, and those of rock: its cells, and what touches no floor."""
    solid, floor = walls_of(tiles, gaps), tiles != 0
    if floor.all() and not (has_rooms and _shows_spacing(walls_of(tiles, []))):
        solid[::2, ::2] = True
    near = np.zeros_like(solid)
    for places in around_cells(near):
        places |= floor
    return solid & near, ~near


def posts_and_walls(solid: Flags, rock: Flags, *, boxed: bool) -> Codes:
    """In `+---+`, or in box drawing."""
    posts = np.array(list(map(ord, _JUNCTIONS if boxed else "+" * 16)), np.uint16)
    across, down, shade = map(ord, "─│" + ROCK[1] if boxed else "-|" + ROCK[0])
    places = np.full(solid.shape, ord(" "), np.uint16)
    places[::2, ::2] = np.where(solid[::2, ::2], posts[_junctions(solid)], ord(" "))
    places[1::2, ::2][solid[1::2, ::2]] = down
    places[::2, 1::2][solid[::2, 1::2]] = across
    places[rock] = shade
    return np.repeat(places, [1, PITCH - 1] * (solid.shape[1] // 2) + [1], axis=1)


def as_lines(page: Codes) -> str:
    ended = np.pad(page, ((0, 0), (0, 1)), constant_values=ord("\n"))
    lines = str(ended.astype("<u2", copy=False).data, "utf-16-le")
    if (page[:, -1] != ord(" ")).all():
        return lines
    # A gap in the east wall leaves spaces at the end of its line.
    return "\n".join(line.rstrip(" ") for line in lines.split("\n"))


def _shows_spacing(solid: Flags) -> bool:
    """Whether the corners tell a cell's size. If not, a room with no posts looks like one cell."""
    corners = ~np.isin(_junctions(solid), _NO_CORNER)
    return all(np.gcd.reduce(numbers) == 1 for numbers in corners.nonzero())


def _junctions(solid: Flags) -> NDArray[np.uint8]:
    """For each post, the mask of the walls that meet at it."""
    padded = np.pad(solid, 1).view(np.uint8)
    north, south = padded[:-2:2, 1::2], padded[2::2, 1::2]
    west, east = padded[1::2, :-2:2], padded[1::2, 2::2]
    return np.asarray(north | east << 1 | south << 2 | west << 3, np.uint8)
