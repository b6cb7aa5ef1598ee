"""Minimum spanning trees, which is what Kruskal's algorithm makes of weighted walls.

Kruskal takes links from the lightest up, one at a time, which numpy cannot do. Borůvka finds the
same tree in rounds: every group takes the lightest link that leaves it, all at once, and the groups
so joined merge. Each round at least halves the groups.
"""

import numpy as np
from numpy.typing import NDArray

from libjaeger.labyrinth.regions import merge
from libjaeger.labyrinth.walls import Flags, Indices, cells_beside, inner_walls, seams
from libjaeger.rng import Rng

Weights = NDArray[np.int64]

# A weight's low 23 bits are zero, which leaves room for the number of any of 8 million links. So
# one minimum finds the lightest link and says which it is, and a tie goes to the earlier link.
_NUMBER = np.int64(2**23 - 1)
_HEAVIEST = np.int64(2**63 - 1)
# Up to these sizes, a plain loop is quicker than numpy's rounds. The tree is the same.
_FEW_LINKS = 600
_FEW_CELLS = 400


def random_weights(count: int, rng: Rng) -> Weights:
    weights = rng.words(count).view(np.int64)
    weights &= ~_NUMBER
    return weights


def lightest_tree(count: int, one: Indices, other: Indices, weights: Weights) -> Flags:
    """Whether each link, from `one[i]` to `other[i]`, is in the minimum spanning tree.

    The links must join all `count` items, and none to itself. Weights are like `random_weights`'.
    """
    kept = np.zeros(len(one), np.bool_)
    links = np.arange(len(one), dtype=np.intp)
    while len(links) > _FEW_LINKS and count > 1:
        numbered = weights | np.arange(len(links), dtype=np.int64)
        lightest = np.full(count, _HEAVIEST)
        np.minimum.at(lightest, one, numbered)
        np.minimum.at(lightest, other, numbered)
        del numbered
        lightest &= _NUMBER
        kept[links[lightest]] = True
        group, count = _groups(one[lightest] + other[lightest])
        one, other = group[one], group[other]
        apart = np.flatnonzero(one != other)
        one, other = one[apart], other[apart]
        weights, links = weights[apart], links[apart]
    if count > 1:
        order = np.sort(weights | np.arange(len(links), dtype=np.int64)) & _NUMBER
        kept[links[order]] = _one_by_one(count, one[order], other[order])
    return kept


def lightest_maze(rows: int, cols: int, weights: Weights) -> Flags:
    """Whether each wall is open in the grid's minimum spanning tree, given each wall's weight.

    The first steps are the dearest, but on a grid they take only shifted slices.
    """
    cells = rows * cols
    numbered = np.arange(2 * cells, dtype=np.int64)
    numbered |= weights
    east, south = numbered.reshape(2, rows, cols)
    opened, undecided = np.zeros(2 * cells, np.bool_), inner_walls(rows, cols)
    undecided[_heaviest_at_posts(east, south)] = False
    if cells > _FEW_CELLS:
        lightest = _lightest_of_cells(east, south)
        del numbered, east, south
        opened[lightest] = True
        group, count = _groups(np.add(*cells_beside(lightest, rows, cols)))
        walls = np.flatnonzero(undecided & seams(group, rows, cols))
        one, other = (group[beside] for beside in cells_beside(walls, rows, cols))
        opened[walls] = lightest_tree(count, one, other, weights[walls])
    else:
        walls = np.sort(numbered[undecided]) & _NUMBER
        opened[walls] = _one_by_one(cells, *cells_beside(walls, rows, cols))
    return opened


def _heaviest_at_posts(east: Weights, south: Weights) -> Indices:
    """The heaviest of each four walls that meet. It stays shut: the other three lead round it."""
    heaviest: Indices = np.maximum(east[:-1, :-1], east[1:, :-1])
    np.maximum(heaviest, south[:-1, :-1], out=heaviest)
    np.maximum(heaviest, south[:-1, 1:], out=heaviest)
    heaviest &= _NUMBER
    return heaviest


def _lightest_of_cells(east: Weights, south: Weights) -> Indices:
    """The lightest inner wall of each cell: the first round."""
    east[:, -1] = south[-1] = _HEAVIEST
    lightest: Indices = np.minimum(east, south)
    np.minimum(lightest[:, 1:], east[:, :-1], out=lightest[:, 1:])
    np.minimum(lightest[1:], south[:-1], out=lightest[1:])
    lightest &= _NUMBER
    return lightest.ravel()


def _groups(end_sums: Indices) -> tuple[Indices, int]:
    """Merge along the link that each item took, given as the sum of that link's two ends."""
    items = np.arange(len(end_sums), dtype=np.intp)
    leader = end_sums - items
    # In each group just one link was taken from both ends. Its lower end leads.
    heads = np.flatnonzero((leader[leader] == items) & (items < leader))
    leader[heads] = heads
    return merge(leader)


def _one_by_one(count: int, ones: Indices, others: Indices) -> Flags:
    """Kruskal's own way: whether each link joins two groups when its turn comes."""
    leader = list(range(count))
    kept = bytearray()
    for one, other in zip(ones.tolist(), others.tolist(), strict=True):
        # Climb to each group's head, halving the way for the next climber.
        while leader[one] != one:
            leader[one] = one = leader[leader[one]]
        while leader[other] != other:
            leader[other] = other = leader[leader[other]]
        leader[other] = one
        kept.append(one != other)
    return np.frombuffer(kept, np.bool_)
