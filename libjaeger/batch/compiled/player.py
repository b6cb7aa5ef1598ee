"""Hedi's actions, as in `game.player`."""

from libjaeger.batch.compiled.jit import inline, inner
from libjaeger.batch.compiled.layout import GONE, GOOD, NOBODY, Struct, World, stride
from libjaeger.batch.compiled.ticks import ghoulie_at, run_ticks, slip_away
from libjaeger.game.actions import Action

WAIT, FORWARD, BACKWARD, STRAFE_LEFT, STRAFE_RIGHT, TURN_LEFT, TURN_RIGHT = range(7)
THROW_RED, DROP_RED = int(Action.THROW_RED), int(Action.DROP_RED)
EAT, PICK_UP, LEAVE = int(Action.EAT), int(Action.PICK_UP), int(Action.LEAVE)
# Quarter turns clockwise from his facing, two bits for each action up to TURN_RIGHT.
_QUARTERS = sum(turns << 2 * action for action, turns in enumerate((0, 0, 2, 3, 1, 3, 1)))


@inline
def turned(tile: int, facing: int) -> int:
    """A tile's bits as ahead, right, behind and left."""
    return tile * 17 >> facing & 15


@inline
def legal_actions(game: Struct, here: Struct) -> int:
    """A bit for each action that would not be refused (T4)."""
    sides = turned(here.tile, game.facing)
    on_foot = (
        (sides & 1) << FORWARD
        | (sides >> 1 & 1) << STRAFE_RIGHT
        | (sides >> 2 & 1) << BACKWARD
        | (sides >> 3) << STRAFE_LEFT
        | 3 << TURN_LEFT
        | (game.place == game.entrance) << LEAVE
    )
    legal: int = (
        1 << WAIT
        | 7 << THROW_RED
        | (1 << EAT if here.bean else 7 << DROP_RED)
        | (here.mushroom != 0) << PICK_UP
        | (on_foot if game.met == NOBODY else 0)
    )
    return legal


@inline
def step(world: World, action: int) -> None:
    """T3."""
    game, setup, cells, _, _ = world
    here, ticks = cells[game.place], 1
    if action != WAIT and legal_actions(game, here) >> action & 1:
        way = game.facing + (_QUARTERS >> 2 * action) & 3
        if action < TURN_LEFT:
            game.place += stride(way, setup.width)
            here, ticks = cells[game.place], setup.walk_ticks
            game.gold, here.gold = game.gold + here.gold, 0
            if game.held == GOOD:
                slip_away(world, ghoulie_at(world, game.place))
        elif action < THROW_RED:
            game.facing, ticks = way, setup.turn_ticks
        elif action < DROP_RED:
            ticks = setup.throw_ticks
            if game.met != NOBODY:
                _feed(world, action - THROW_RED)
        elif action <= EAT:
            here.bean = 1 + action - DROP_RED & 3  # EAT comes round to none.
        elif action == PICK_UP:
            _pick_up(world)
        else:
            game.over, ticks = True, 0
    game.steps += 1
    if action == WAIT or not setup.realtime:
        run_ticks(world, ticks)


@inner
def _feed(world: World, color: int) -> None:
    """G5."""
    game, _, _, vacant, ghoulies = world
    ghoulie, length = ghoulies[game.met], game.progress + 1
    run = ghoulie.triple & (1 << 2 * game.progress) - 1 | color << 2 * game.progress
    while run != ghoulie.triple & (1 << 2 * length) - 1:
        run, length = run >> 2, length - 1
    game.progress = length
    if length == 3:
        vacant[ghoulie.place] = True
        ghoulie.place, game.met = GONE, NOBODY


@inner
def _pick_up(world: World) -> None:
    """M2 and M3."""
    game, setup, cells, _, _ = world
    here = cells[game.place]
    game.held, here.mushroom = here.mushroom, 0
    game.held_until = game.tick + setup.mushroom_ticks
    if game.held == GOOD:
        underfoot = ghoulie_at(world, game.place)
        slip_away(world, underfoot)
        if game.met != underfoot:
            slip_away(world, game.met)
        game.met = NOBODY
