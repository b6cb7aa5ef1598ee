"""The loops over games. Each does the part of them from `first` up to `stop`."""

from libjaeger.batch.compiled.carving import carve
from libjaeger.batch.compiled.jit import inner, kernel
from libjaeger.batch.compiled.layout import Array, Struct
from libjaeger.batch.compiled.observing import mask, observe
from libjaeger.batch.compiled.player import step
from libjaeger.batch.compiled.prefetching import prefetch
from libjaeger.batch.compiled.scattering import scatter

# What a game may be ordered to do, besides an action.
OBSERVE, RESET, SKIP = -1, -2, -3
# What is read after every step is copied out, to a row each. Were the caller to read it from a
# thread's games, all of those would pass from one core's cache to the other's, and back.
TALLIES = TICK, STEPS, GOLD, OVER = range(4)
_AHEAD = 4


@kernel
def run_games(
    edition: Array,
    part: int,
    first: int,
    stop: int,
    all_scratch: Array,
    orders: Array,
    setups: Array,
    games: Array,
    all_cells: Array,
    all_vacant: Array,
    all_ghoulies: Array,
    tallies: Array,
    history: Array,
    observations: Array,
    masks: Array,
) -> None:
    """Of the last three arrays, those that are empty are not wanted."""
    setup, scratch = setups[0], all_scratch[part]
    for index in range(first, stop):
        order = orders[index]
        if order == SKIP:
            continue
        if index + _AHEAD < len(games):  # A large batch does not fit in the processor's cache.
            prefetch(all_cells[index + _AHEAD], games[index + _AHEAD].place)
            for place in range(0, 256, 64):
                prefetch(all_vacant[index + _AHEAD], place)
        game, cells = games[index], all_cells[index]
        world = game, setup, cells, all_vacant[index], all_ghoulies[index]
        if order == RESET:
            if not game.given:
                _lay_tiles(game, setup, cells, scratch)
            scatter(world, scratch)
        elif order != OBSERVE and not game.over:
            if game.steps < history.shape[1]:
                history[index, game.steps] = order
            step(world, order)
        tallies[TICK, index], tallies[STEPS, index] = game.tick, game.steps
        tallies[GOLD, index], tallies[OVER, index] = game.gold, game.over
        if len(observations):
            observe(world, observations[index])
        if len(masks):
            mask(game, cells, masks[index])


@inner
def _lay_tiles(game: Struct, setup: Struct, cells: Array, scratch: Array) -> None:
    tiles = scratch[5]
    entrance = carve(game, setup, tiles, scratch)
    game.entrance = setup.width + entrance + entrance // setup.cols
    for row in range(setup.rows):
        for col in range(setup.cols):
            cells[(row + 1) * setup.width + col].tile = tiles[row * setup.cols + col]


@kernel
def carve_many(
    edition: Array,
    part: int,
    first: int,
    stop: int,
    all_scratch: Array,
    setups: Array,
    games: Array,
    all_tiles: Array,
) -> None:
    scratch, tiles = all_scratch[part], all_scratch[part, 5]
    for index in range(first, stop):
        carve(games[index], setups[0], tiles, scratch)
        for cell in range(all_tiles.shape[1]):
            all_tiles[index, cell] = tiles[cell]
