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
# With no more links than this, a plain loop is quicker than numpy's rounds. The tree is the same.
_FEW_LINKS = 600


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
        one, other, weights, links = one[apart], other[apart], weights[apart], links[apart]
    if count > 1:
        order = np.sort(weights | np.arange(len(links), dtype=np.int64)) & _NUMBER
        kept[links[order[_one_by_one(count, one[order].tolist(), other[order].tolist())]]] = True
    return kept


def lightest_maze(rows: int, cols: int, weights: Weights) -> Flags:
    """Whether each wall is open in the grid's minimum spanning tree, given each wall's weight."""
    cells = rows * cols
    opened = np.zeros(2 * cells, np.bool_)
    if 2 * cells > _FEW_LINKS:
        # The first round is the dearest, but on a grid it takes only shifted slices.
        lightest = _lightest_walls(rows, cols, weights)
        opened[lightest] = True
        group, count = _groups(np.add(*cells_beside(lightest, rows, cols)))
        walls = seams(group, rows, cols)
        one, other = (group[beside] for beside in cells_beside(walls, rows, cols))
    else:
        count, walls = cells, np.flatnonzero(inner_walls(rows, cols))
        one, other = cells_beside(walls, rows, cols)
    opened[walls] = lightest_tree(count, one, other, weights[walls])
    return opened


def _lightest_walls(rows: int, cols: int, weights: Weights) -> Indices:
    """Each cell's lightest inner wall."""
    numbered = np.arange(len(weights), dtype=np.int64)
    numbered |= weights
    numbered[~inner_walls(rows, cols)] = _HEAVIEST
    east, south = numbered.reshape(2, -1)
    lightest: Indices = np.minimum(east, south)
    np.minimum(lightest[1:], east[:-1], out=lightest[1:])
    np.minimum(lightest[cols:], south[:-cols], out=lightest[cols:])
    lightest &= _NUMBER
    return lightest


def _groups(end_sums: Indices) -> tuple[Indices, int]:
    """Merge along the link that each item took, given as the sum of that link's two ends."""
    items = np.arange(len(end_sums), dtype=np.intp)
    leader = end_sums - items
    # In each group just one link was taken from both ends. Its lower end leads.
    heads = np.flatnonzero((leader[leader] == items) & (items < leader))
    leader[heads] = heads
    return merge(leader)


def _one_by_one(count: int, ones: list[int], others: list[int]) -> list[int]:
    """Kruskal's own way: the places of the links that join two groups when their turn comes."""
    leader = list(range(count))
    kept = []
    for place, (one, other) in enumerate(zip(ones, others, strict=True)):
        while (above := leader[one]) != one:
            leader[one] = one = leader[above]
        while (above := leader[other]) != other:
            leader[other] = other = leader[above]
        if one != other:
            leader[other] = one
            kept.append(place)
    return kept
