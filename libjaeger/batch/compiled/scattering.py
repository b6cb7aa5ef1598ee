"""Tick 0, as `game.setup` lays it out (T1, T2)."""

import numpy as np

from libjaeger.batch.compiled.jit import inner
from libjaeger.batch.compiled.layout import NOBODY, Array, Struct, World
from libjaeger.batch.compiled.rng import PLAY, SCATTERING, below, open_stream, word

_SIGN = -(2**63)  # Flipping this bit makes signed numbers sort as the unsigned ones do.


@inner
def scatter(world: World, scratch: Array) -> None:
    """Begin a game anew, given its seed, tiles, entrance and door."""
    game, setup, cells, vacant, ghoulies = world
    entrance, width, room = game.entrance, setup.width, scratch[0]
    count = 0
    for place in range(len(cells)):
        cell = cells[place]
        cell.gold = cell.bean = cell.mushroom = 0
        vacant[place] = cell.tile != 0
        room[np.uint64(count)] = place
        count += (cell.tile != 0) & (place != entrance)
    game.floor = count + 1
    game.tick = game.steps = game.turn = game.gold = game.total_gold = game.held = 0
    game.over, game.met, game.place = False, NOBODY, entrance
    game.facing = game.door ^ 2
    while not cells[entrance].tile >> game.facing & 1:
        game.facing = game.facing + 1 & 3

    open_stream(game, SCATTERING)
    drawn = scratch[1]
    for index in range(_draw(game, setup.gold_percent, count, scratch)):
        pieces = 1 + below(game, setup.max_pile)
        cells[drawn[index]].gold = pieces
        game.total_gold += pieces
    for index in range(_draw(game, setup.mushroom_percent, count, scratch)):
        cells[drawn[index]].mushroom = 1 + below(game, np.int64(2))
    kept = 0
    for index in range(count):
        place = room[kept] = room[index]
        apart = abs(place - entrance)
        kept += (apart != 1) & (apart != width)
    game.ghoulies = _draw(game, setup.ghoulie_percent, kept, scratch)
    for id in range(game.ghoulies):
        ghoulie, triple = ghoulies[id], below(game, np.int64(27))
        ghoulie.place, ghoulie.sated_until = drawn[id], 0
        ghoulie.triple = triple // 9 | triple // 3 % 3 << 2 | triple % 3 << 4
        vacant[ghoulie.place] = False
    open_stream(game, PLAY)


@inner
def _draw(game: Struct, percent: int, count: int, scratch: Array) -> int:
    """Give a lot to each of the places in scratch[0], and list the winners in scratch[1].

    Lots are spread evenly, so their top bits all but sort them, and insertion does the rest.
    """
    room, drawn, lots, ranked, starts = scratch[0], scratch[1], scratch[2], scratch[3], scratch[4]
    wanted: int = min((game.floor * percent + 99) // 100, count)
    for bucket in range(count + 1):
        starts[bucket] = 0
    for index in range(count):
        lots[index] = lot = np.int64(word(game)) ^ _SIGN
        starts[_bucket(lot, count) + 1] += 1
    buckets = 0  # Only so many hold a winner.
    while starts[buckets] < wanted:
        starts[buckets + 1] += starts[buckets]
        buckets += 1
    placed = 0
    for index in range(count):
        lots[placed], scratch[5, placed] = lots[index], room[index]
        placed += _bucket(lots[index], count) < buckets
    for index in range(placed):
        bucket = _bucket(lots[index], count)
        ranked[starts[bucket]], drawn[starts[bucket]] = lots[index], scratch[5, index]
        starts[bucket] += 1
    for index in range(1, placed):
        lot, place, slot = ranked[index], drawn[index], index
        while slot and ranked[slot - 1] > lot:
            ranked[slot], drawn[slot] = ranked[slot - 1], drawn[slot - 1]
            slot -= 1
        ranked[slot], drawn[slot] = lot, place
    return wanted


@inner
def _bucket(lot: np.int64, count: int) -> int:
    return int(((lot >> 32) + 2**31) * count >> 32)
