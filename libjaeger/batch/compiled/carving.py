"""`generate` with the default carver: Kruskal's maze, its door, and its loops."""

import numpy as np

from libjaeger.batch.compiled.jit import inline, inner
from libjaeger.batch.compiled.layout import Array, Struct, stride
from libjaeger.batch.compiled.rng import CARVING, GAMMA, any_way, below, mix, open_stream

_NUMBER = 2**23 - 1  # The low bits of a weight hold a link's number, as in `spanning`.
_HEAVIEST = 2**63 - 1
_HALF, _LOW = np.uint64(32), np.uint64(2**32 - 1)


def new_scratch(threads: int, rows: int, cols: int) -> Array:
    """Room for each thread to carve and scatter in."""
    return np.empty((threads, 6, 2 * rows * cols), np.int64)


@inner
def carve(game: Struct, setup: Struct, tiles: Array, scratch: Array) -> int:
    """Fill flat tiles from the game's seed and set its door. Returns the entrance's number."""
    open_stream(game, CARVING)
    _span(game, setup.rows, setup.cols, tiles, scratch)
    entrance = _draw_door(game, setup.rows, setup.cols)
    if setup.loop_percent:
        _open_dead_ends(game, setup, tiles, scratch[0])
    return entrance


@inner
def _span(game: Struct, rows: int, cols: int, tiles: Array, scratch: Array) -> None:
    """Borůvka's rounds find Kruskal's tree with no sorting, and with hardly a branch to guess."""
    weights, ends, opened = scratch[0], scratch[1], scratch[2]
    lightest, leader, label = scratch[3], scratch[4], scratch[5]
    cells, state = rows * cols, game.rng
    for wall in range(2 * cells):
        weights[wall] = np.int64(mix(state + np.uint64(wall + 1) * GAMMA)) & ~_NUMBER | wall
        opened[wall] = 0
    game.rng += np.uint64(2 * cells) * GAMMA
    links = 0
    for row in range(rows):
        for cell in range(row * cols, (row + 1) * cols - 1):
            weights[links], ends[links] = weights[cell], cell << 32 | cell + 1
            links += 1
    for cell in range(cells - cols):
        weights[links], ends[links] = weights[cells + cell], cell << 32 | cell + cols
        links += 1

    groups = cells
    while groups > 1:
        for group in range(groups):
            lightest[group] = _HEAVIEST
        for link in range(links):
            one, other = np.uint64(ends[link]) >> _HALF, np.uint64(ends[link]) & _LOW
            numbered = weights[link] & ~_NUMBER | link
            lightest[one] = min(lightest[one], numbered)
            lightest[other] = min(lightest[other], numbered)
        for group in range(groups):
            link = lightest[group] & _NUMBER
            opened[weights[link] & _NUMBER] = 1
            leader[group] = (ends[link] >> 32) + (ends[link] & 0xFFFFFFFF) - group
        groups = _merge(leader, label, groups)
        kept = 0
        for link in range(links):
            one, other = np.uint64(ends[link]) >> _HALF, np.uint64(ends[link]) & _LOW
            first, second = leader[one], leader[other]
            weights[np.uint64(kept)], ends[np.uint64(kept)] = weights[link], first << 32 | second
            kept += first != second
        links = kept

    for cell in range(cells):
        tiles[cell] = 2 * opened[cell] + 4 * opened[np.uint64(cells + cell)]
    for cell in range(cells - 1):
        tiles[np.uint64(cell + 1)] += 8 * opened[cell]
    for cell in range(cells - cols):
        tiles[np.uint64(cell + cols)] += opened[np.uint64(cells + cell)]


@inline
def _merge(leader: Array, label: Array, count: int) -> int:
    """Turn the group that each group chose into the number of the merged group; count those."""
    merged = 0
    for group in range(count):
        chosen = leader[group]
        # Just one link in each merged group was taken from both ends. Its lower end leads.
        leads = (leader[np.uint64(chosen)] == group) & (group < chosen)
        leader[group] = group if leads else chosen
        label[group] = merged
        merged += leads
    moved = 1
    while moved:
        moved = 0
        for group in range(count):
            above = leader[np.uint64(leader[np.uint64(leader[group])])]
            moved |= above ^ leader[np.uint64(above)]
            leader[group] = above
    for group in range(count):
        leader[group] = label[np.uint64(leader[group])]
    return merged


@inner
def _draw_door(game: Struct, rows: int, cols: int) -> int:
    if rows <= 2 or cols <= 2:
        drawn: int = below(game, rows * cols)
        row, col = drawn // cols, drawn % cols
    else:
        drawn = below(game, 2 * cols + 2 * (rows - 2))
        if drawn < 2 * cols:
            row, col = drawn % 2 * (rows - 1), drawn // 2
        else:
            row, col = 1 + drawn // 2 - cols, drawn % 2 * (cols - 1)
    game.door = any_way(game, _outer_sides(row, col, rows, cols))
    return row * cols + col


@inline
def _outer_sides(row: int, col: int, rows: int, cols: int) -> int:
    return (row == 0) + 2 * (col == cols - 1) + 4 * (row == rows - 1) + 8 * (col == 0)


@inner
def _open_dead_ends(game: Struct, setup: Struct, tiles: Array, ends: Array) -> None:
    rows, cols, left = setup.rows, setup.cols, 0
    for cell in range(rows * cols):
        ends[left] = cell
        left += tiles[cell] & tiles[cell] - 1 == 0
    due = (left * setup.loop_percent + below(game, 100)) // 100
    while left and due > 0:
        drawn = below(game, left)
        left -= 1
        cell, ends[drawn] = ends[drawn], ends[left]
        mask = tiles[cell]
        shut = 15 ^ _outer_sides(cell // cols, cell % cols, rows, cols) ^ mask
        if shut and mask & mask - 1 == 0:
            way = any_way(game, shut)
            beyond = cell + stride(way, cols)
            due -= 1 + (tiles[beyond] & tiles[beyond] - 1 == 0)
            tiles[cell] |= 1 << way
            tiles[beyond] |= 1 << (way ^ 2)
