"""What Ghoulies do as time passes, as in `game.ticks` and `game.encounters`."""

import numpy as np

from libjaeger.batch.compiled.jit import inline, inner
from libjaeger.batch.compiled.layout import CHASE, GOOD, NOBODY, WANDER, Struct, World, stride
from libjaeger.batch.compiled.rng import any_way, below


@inline
def run_ticks(world: World, count: int) -> None:
    """T6."""
    game, setup, cells, vacant, ghoulies = world
    # Hedi stays as he is meanwhile. With a wall ahead, his own cell is looked at twice.
    here = game.place
    ahead = here + stride(game.facing, setup.width) if cells[here].tile >> game.facing & 1 else here
    for _ in range(count):
        game.tick += 1
        game.turn = (game.turn if game.turn else setup.ghoulie_ticks) - 1
        if game.tick >= game.held_until:
            game.held = 0
        id = game.turn
        while id < game.ghoulies:
            ghoulie = ghoulies[np.uint64(id)]
            if ghoulie.place and id != game.met:
                sides = _free_sides(world, ghoulie.place)
                if game.held or setup.calm != WANDER:
                    sides &= _wanted_sides(game, setup, ghoulie)
                _move(world, ghoulie, sides)
            id += setup.ghoulie_ticks
        if game.met != NOBODY and game.tick >= game.deadline:
            _steal(world, ghoulies[game.met])
        if game.met == NOBODY and not vacant[np.uint64(here)] & vacant[np.uint64(ahead)]:
            _confront(world, here)
            _confront(world, ahead)


@inner
def ghoulie_at(world: World, place: int) -> int:
    """The id of the one in a floor cell. It is seldom asked, so a search is quicker than a map."""
    game, _, _, vacant, ghoulies = world
    if not vacant[place]:
        for id in range(game.ghoulies):
            if ghoulies[id].place == place:
                return id
    return NOBODY


@inner
def _confront(world: World, place: int) -> None:
    """G4."""
    game, setup, _, _, ghoulies = world
    if game.met == NOBODY and game.held != GOOD:
        id = ghoulie_at(world, place)
        if id != NOBODY and game.tick >= ghoulies[id].sated_until:
            game.met, game.progress, game.deadline = id, 0, game.tick + setup.encounter_ticks


@inline
def _free_sides(world: World, place: int) -> int:
    """G2. An unsigned index spares numba its test for one that counts from the end."""
    _, setup, _, vacant, _ = world
    north, south = vacant[np.uint64(place - setup.width)], vacant[np.uint64(place + setup.width)]
    east, west = vacant[np.uint64(place + 1)], vacant[np.uint64(place - 1)]
    sides: int = north + 2 * east + 4 * south + 8 * west
    return sides


@inner
def _wanted_sides(game: Struct, setup: Struct, ghoulie: Struct) -> int:
    """The sides that its policy would choose from (G3, M3, M4)."""
    south = game.place // setup.width - ghoulie.place // setup.width
    east = game.place - ghoulie.place - south * setup.width
    policy = setup.calm
    if game.held == GOOD:
        policy = setup.repelled
    elif game.held and abs(south) + abs(east) <= setup.lure_range:
        policy = setup.lured
    nearer: int = (south < 0) + 2 * (east > 0) + 4 * (south > 0) + 8 * (east < 0)
    return 15 if policy == WANDER else nearer if policy == CHASE else 15 ^ nearer


@inline
def _move(world: World, ghoulie: Struct, sides: int) -> None:
    game, setup, _, vacant, _ = world
    if sides:
        origin = ghoulie.place
        ghoulie.place = place = origin + stride(any_way(game, sides), setup.width)
        vacant[np.uint64(origin)], vacant[np.uint64(place)] = True, False


@inner
def slip_away(world: World, id: int) -> None:
    """G6. NOBODY does nothing."""
    game, setup, _, _, ghoulies = world
    if id != NOBODY:
        sides = _free_sides(world, ghoulies[id].place)
        for way in range(4):
            if ghoulies[id].place + stride(way, setup.width) == game.place:
                sides &= ~(1 << way)
        _move(world, ghoulies[id], sides)


@inner
def _steal(world: World, thief: Struct) -> None:
    """G6 and G7."""
    game, setup, cells, _, _ = world
    pieces = min(1 + below(game, setup.max_theft), game.gold)
    if pieces:
        place, to_pass = 0, below(game, game.floor - 1)
        while to_pass >= 0:
            place += 1
            to_pass -= (cells[place].tile != 0) & (place != game.place)
        cells[place].gold += pieces
        game.gold -= pieces
    thief.sated_until = game.tick + setup.sated_ticks
    slip_away(world, game.met)
    game.met = NOBODY
