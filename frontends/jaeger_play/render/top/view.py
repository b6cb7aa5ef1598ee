"""`TopView`: puts each frame's collage together, and keeps what need not be worked out again."""

import itertools
from collections import defaultdict

from numpy.lib.stride_tricks import sliding_window_view

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.floor_plan import floor_plan
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.model import model
from jaeger_play.render.top.board import Board
from jaeger_play.render.top.cast import add_hero, add_things
from jaeger_play.render.top.collage import Collage, Cutout
from jaeger_play.render.top.fixtures import add_air, add_finds, add_way_out
from jaeger_play.render.top.ground import VOID, Octets, tile
from jaeger_play.render.top.light import SAMPLES, gloom
from jaeger_play.skin.picture import Picture
from jaeger_play.skin.skin import Scenery
from libjaeger import Cell, Game, Mod

_MOST_LAMPS = 32


class TopView:
    def __init__(self, live: LiveGame, size: tuple[int, int]) -> None:
        self._level, self._skin = live.game.labyrinth, live.skin
        self.board = Board(live, size)
        self._mirrored = False
        self._looked_at: object = None

    def suits(self, live: LiveGame, size: tuple[int, int]) -> bool:
        """An undo or a restart makes another game, in which the board should lie as it did."""
        return (live.game.labyrinth, live.skin, size) == (self._level, self._skin, self.board.size)

    def compose(self, effects: Effects, scenery: Scenery) -> Collage:
        board, game, pose, way = self.board, effects.game, effects.pose, effects.live.heading
        collage = Collage(board, (pose.x, pose.z), effects.now)
        cols, rows = (board.in_view(axis, collage.origin[axis]) for axis in (0, 1))
        moment = effects.live.key, game.steps, rows, cols
        if self._looked_at != moment:
            down = range(self._level.rows)[max(0, rows.start) : rows.stop]
            across = range(self._level.cols)[max(0, cols.start) : cols.stop]
            self._cells = list(map(Cell._make, itertools.product(down, across)))
            self._looked_at, self._shut = moment, _shut_steps(game, self._cells)
        self._mirrored = way.dcol < 0 if way.dcol else self._mirrored
        add_way_out(collage, game, board.ground.thin)
        add_finds(collage, game, self._cells)
        add_things(collage, effects, self._cells, self._shut)
        add_hero(collage, effects, self._mirrored)
        add_air(collage, effects)
        grid, first = board.ground.part(rows, cols, collage.false_walls), Cell(rows[0], cols[0])
        _add_tiles(collage, scenery, grid, first, board.ground.thin)
        if scenery.light < 1:
            collage.lamps.sort(key=lambda lamp: pose.distance(lamp.x, lamp.z))
            _add_gloom(collage, scenery, grid, first)
        return collage


def _shut_steps(game: Game, cells: list[Cell]) -> list[tuple[Cell, Cell]]:
    if all(type(mod).shuts is Mod.shuts for mod in game.mods):
        return []
    plan = floor_plan(game.labyrinth)
    sides = ((cell, side) for cell in cells for side in plan.shape(cell).open_sides)
    return [(cell, cell.neighbor(side)) for cell, side in sides if not game.is_open(cell, side)]


def _add_tiles(collage: Collage, scenery: Scenery, grid: Octets, first: Cell, thin: bool) -> None:
    cell, plain = collage.cell, not isinstance(scenery.floor, Picture)
    left, top = (at - cell + cell // 2 for at in collage.origin)
    kinds = defaultdict[tuple[bytes, bool], list[tuple[int, int]]](list)
    for row, blocks in enumerate(sliding_window_view(grid, (3, 3))[1::2, 1::2], first.row + 1):
        for col, block in enumerate(map(bytes, blocks.reshape(-1, 9).tolist()), first.col + 1):
            odd = plain and (row + col) % 2 == 1
            kinds[block, odd].append((left + col * cell, top + row * cell))
    for (block, odd), places in kinds.items():
        if block.count(VOID) < 4:
            picture = model(tile, scenery, cell, thin, block, odd)
            collage.tiles += [Cutout(picture, x, y, cell, cell) for x, y in places]


def _add_gloom(collage: Collage, scenery: Scenery, grid: Octets, first: Cell) -> None:
    nearest = collage.lamps[:_MOST_LAMPS]
    lamps = [it._replace(x=it.x - first.col, z=it.z - first.row) for it in nearest]
    (left, top), cell = collage.origin, collage.cell
    width, height = (round((side // 2 + 1 / SAMPLES) * cell) for side in grid.shape[::-1])
    half = cell // SAMPLES // 2
    box = left + first.col * cell - half, top + first.row * cell - half, width, height
    collage.gloom = gloom(grid, scenery.light, lamps), box
