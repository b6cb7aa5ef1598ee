"""Which cells can reach which (L4), found with whole-array steps."""

import numpy as np

from libjaeger.labyrinth.tiles import SOUTH, WEST
from libjaeger.labyrinth.walls import Indices, Masks


def regions(tiles: Masks) -> tuple[Indices, int]:
    """Each cell's region, row by row, and how many there are. The tiles must fit (L3).

    Regions are numbered from 0 in the order of their first cells.
    """
    # Each east-west corridor is one region to begin with; the ways south then merge them.
    region = np.cumsum(tiles.ravel() & WEST == 0, dtype=np.intp) - 1
    count = int(region[-1]) + 1
    ways = np.flatnonzero(tiles & SOUTH != 0)
    one, other = region[ways], region[ways + tiles.shape[1]]
    while len(one):
        leader = np.arange(count, dtype=np.intp)
        np.minimum.at(leader, np.maximum(one, other), np.minimum(one, other))
        merged, count = merge(leader)
        region, one, other = merged[region], merged[one], merged[other]
        apart = np.flatnonzero(one != other)
        one, other = one[apart], other[apart]
    return region, count


def merge(leader: Indices) -> tuple[Indices, int]:
    """Each item's group, and how many there are, given for each item one that it joins.

    Following leaders must always end at an item that leads itself.
    """
    heads = np.flatnonzero(leader == np.arange(len(leader)))
    while ((further := leader[leader]) != leader).any():
        leader = further
    group = np.empty(len(leader), np.intp)
    group[heads] = np.arange(len(heads))
    return group[leader], len(heads)
