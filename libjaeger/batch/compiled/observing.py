"""What Hedi can know (H5, M1), as a row of numbers from 0 to 1."""

from libjaeger.batch.compiled.jit import inline
from libjaeger.batch.compiled.layout import NOBODY, Array, Struct, World, color_of, stride
from libjaeger.batch.compiled.player import WAIT, legal_actions, turned
from libjaeger.batch.compiled.ticks import ghoulie_at

# Where each field begins. First comes Hedi's part of the row,
FACING, PURSE, HELD, TRIPLE, PROGRESS, TIME_LEFT, VIEW = 0, 4, 5, 7, 16, 17, 18
# and from VIEW on there is a part like this for each cell in the flashlight.
LIT, OPEN, DOOR, GOLD, BEAN, MUSHROOM, GHOULIE, SATED, SIGHT = 0, 1, 5, 9, 10, 13, 14, 15, 16


def row_length(flashlight_range: int) -> int:
    return VIEW + SIGHT * (flashlight_range + 1)


@inline
def observe(world: World, row: Array) -> None:
    game, setup, cells, vacant, ghoulies = world
    for index in range(len(row)):
        row[index] = 0
    row[FACING + game.facing] = 1
    row[PURSE] = game.gold / setup.full_purse
    if game.held:
        row[HELD + game.held - 1] = (game.held_until - game.tick) / setup.mushroom_ticks
    if game.met != NOBODY:
        for position in range(3):
            row[TRIPLE + 3 * position + color_of(ghoulies[game.met].triple, position)] = 1
        row[PROGRESS] = game.progress / 2
        row[TIME_LEFT] = (game.deadline - game.tick) / setup.encounter_ticks
    place = game.place
    for start in range(VIEW, len(row), SIGHT):
        cell, sight = cells[place], row[start:]
        sides = turned(cell.tile, game.facing)
        sight[LIT] = 1
        for side in range(4):
            sight[OPEN + side] = sides >> side & 1
        sight[DOOR + (game.door - game.facing & 3)] = place == game.entrance
        sight[GOLD] = cell.gold / (cell.gold + setup.max_pile)
        for color in range(3):
            sight[BEAN + color] = cell.bean == 1 + color
        sight[MUSHROOM] = cell.mushroom != 0
        if not vacant[place]:
            sight[GHOULIE] = 1
            sight[SATED] = game.tick < ghoulies[ghoulie_at(world, place)].sated_until
        if not sides & 1:
            break
        place += stride(game.facing, setup.width)


@inline
def mask(game: Struct, cells: Array, row: Array) -> None:
    # With the game over nothing is legal, but a learner cannot sample from an empty mask.
    legal = 1 << WAIT if game.over else legal_actions(game, cells[game.place])
    for action in range(16):
        row[action] = legal >> action & 1
