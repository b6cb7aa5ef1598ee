"""`turn.path`, against a plain search over the sides that `is_open` allows."""

import itertools

import pytest

from libjaeger import Cell, Direction, Game, ModError, generate
from tests.game.mods.samples import doing, mod


def best_way(game, start, end):
    """Ways are grown clockwise from north, so the first to arrive is the one that is promised."""
    ways, seen = [[start]], {start}
    for way in ways:
        for side in Direction:
            if game.is_open(way[-1], side) and (cell := way[-1].neighbor(side)) not in seen:
                seen.add(cell)
                ways.append([*way, cell])
    return next((way for way in ways if way[-1] == end), None)


@pytest.mark.parametrize("seed", [0, 2])
def test_it_is_the_first_shortest_way_round_shut_sides(seed):
    def shuts(turn, cell, side):
        return (cell.row + 2 * cell.col + side.value + seed) % 4 == 0  # Most are one-way.

    maze, found = generate(rows=4, cols=4, seed=seed, loop_percent=100), {}
    cells = [Cell(row, col) for row in range(4) for col in range(4)]
    pairs = list(itertools.product(cells, cells))
    seeker = doing(lambda turn: found.update({pair: turn.path(*pair) for pair in pairs}))
    game = Game(maze, seed=1, mods=[seeker, mod("gates", shuts=shuts)])
    game.step("go")
    assert found == {pair: best_way(game, *pair) for pair in pairs}
    assert None in found.values()
    assert any(way and way != maze.path(*pair) for pair, way in found.items())


def test_a_cell_off_the_floor_and_a_call_from_shuts_are_named():
    with pytest.raises(ModError, match=r"in act: .*off the grid"):
        Game.new(seed=1, mods=[doing(lambda turn: turn.path((0, 0), (99, 0)))]).step("go")
    game = Game.new(seed=1, mods=[mod(shuts=lambda turn, cell, side: turn.path(cell, cell))])
    with pytest.raises(ModError, match="would ask shuts again"):
        game.observe()
