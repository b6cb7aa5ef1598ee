"""The stages that take a sketch to a labyrinth. Each makes passes over the flaws that are left."""

from collections.abc import Iterator

import numpy as np

from libjaeger.labyrinth.loops import dead_ends, share, shuffled
from libjaeger.labyrinth.spanning import lightest_maze, random_weights
from libjaeger.labyrinth.tiles import DEAD_END_MASKS, EAST, SOUTH
from libjaeger.labyrinth.tilesets.sketch import Sketch, Wall
from libjaeger.labyrinth.tilesets.survey import Survey
from libjaeger.labyrinth.walls import Indices, open_walls, seams

# Once the shortest chains have done what they can, longer ones get this percent of the chances.
_DARING = 60
_SIGN = np.int64(-(2**63))


class Passes:
    """Decides whether a stage makes another pass, and how hard that pass tries."""

    def __init__(self, sketch: Sketch, patience: int, reserve: int = 0) -> None:
        self._sketch, self._patience, self._reserve = sketch, patience, reserve
        self._fewest: int | None = None
        self.stalls = 0  # Passes since the flaws were fewer than ever before.
        self.reach = 16  # It grows, so that cheap rewrites are all made before any dear one.

    def another(self, flaws: int) -> bool:
        if self._fewest is None or flaws < self._fewest:
            self._fewest, self.stalls = flaws, 0
        else:
            self.stalls += 1
        self.reach = min(4 * self.reach, 2 * len(self._sketch.masks))
        return flaws > 0 and self.stalls < self._patience and self._may_work()

    def cells(self, cells: Indices) -> Iterator[int]:
        """In random order, for as long as the allowance lasts."""
        for cell in shuffled(cells, self._sketch.rng):
            if not self._may_work():
                return
            self._sketch.allowance -= 1
            yield cell

    def walls(self, walls: Indices) -> Iterator[Wall]:
        """Likewise."""
        cells, through = len(self._sketch.masks), self._sketch.through
        for wall in self.cells(walls):
            yield (wall, through[EAST][0]) if wall < cells else (wall - cells, through[SOUTH][0])

    def _may_work(self) -> bool:
        return self._sketch.allowance > self._reserve


def mend_misfits(sketch: Sketch, spared: int = 0) -> bool:
    """Make every tile an allowed one, but for so many flips, whatever that does to the routes."""
    passes = Passes(sketch, patience=20)
    while True:
        misfits = sketch.misfits()
        sketch.allowance -= 10 + len(misfits) // 100
        left = int(misfits.sum())
        if not passes.another(left - spared):
            return left <= spared
        # The fewer they are, the farther apart; and some can be mended only in pairs.
        reach = 50 + 8 * len(misfits) * (1 + passes.stalls) // left
        for cell in passes.cells(np.flatnonzero(misfits)):
            if sketch.misfit(cell) and not sketch.mend(cell, reach) and passes.stalls:
                sketch.flip([(cell, sketch.rng.choice(sketch.through[sketch.inner[cell]]))])


def join_regions(sketch: Sketch, patience: int, daring: int = 0) -> bool:
    """Open walls between regions until there is one (L4), or so many passes have stalled."""
    passes = Passes(sketch, patience)
    while passes.another((survey := Survey(sketch)).count - 1):
        # When no rewrite joins anything, one that moves a seam may make room for one that does.
        # Now and then it takes one that breaks a piece off.
        most_added = -1 if not passes.stalls else 0 if passes.stalls % 8 else 1
        dare = daring or (_DARING if passes.stalls else 0)
        labels, sizes = survey.labels.copy().data, np.bincount(survey.labels).tolist()
        joined = set()
        for wall in passes.walls(np.flatnonzero(seams(survey.labels, sketch.rows, sketch.cols))):
            cell, (_, stride, _) = wall
            # Each region joins one bigger than itself, and the search is in step with its size.
            size, label = min((sizes[labels[at]], labels[at]) for at in (cell, cell + stride))
            if label not in joined and survey.region(cell) != survey.region(cell + stride):
                count, reach = survey.count, (64 + 4 * size) * (1 + passes.stalls) ** 2
                survey.settle(*sketch.rewrite(wall, dare), most_added, reach)
                if survey.count < count:
                    joined.add(label)
    return survey.count == 1


def cut_loops(sketch: Sketch) -> None:
    """Come as near to a perfect maze as half the allowance permits. Some regions may stay apart."""
    survey = Survey(sketch)
    passes = Passes(sketch, patience=60, reserve=sketch.allowance // 2)
    while passes.another(len(flaws := _flaws(sketch))):
        for wall in passes.walls(flaws):
            opened, shut = sketch.rewrite(wall, _DARING if passes.stalls else 0)
            # Loops are open walls less cells plus regions. So loops and regions together do not
            # grow as long as two more walls are shut than opened for each region added.
            survey.settle(opened, shut, (len(shut) - len(opened)) // 2, passes.reach)


def _flaws(sketch: Sketch) -> Indices:
    """Where the sketch differs from a random one of the perfect mazes most like it.

    That is one open wall for each loop, and one shut wall for each region but the first.
    """
    opened = open_walls(sketch.tiles)
    sketch.allowance -= 100 + len(opened) // 16
    weights = random_weights(len(opened), sketch.rng)
    weights = np.where(opened, weights | _SIGN, weights & ~_SIGN)
    return np.flatnonzero(opened != lightest_maze(sketch.rows, sketch.cols, weights))


def open_up(sketch: Sketch, percent: int) -> None:
    """Open that share of the dead ends, or as many as the shapes allow, keeping all joined."""
    survey = Survey(sketch)
    passes = Passes(sketch, patience=3)
    due = share(len(dead_ends(sketch.tiles)), percent, sketch.rng)
    while passes.another(due):
        for cell in passes.cells(dead_ends(sketch.tiles)):
            mask = sketch.masks[cell]
            if due > 0 and mask in DEAD_END_MASKS:
                wall = cell, sketch.rng.choice(sketch.through[sketch.inner[cell] ^ mask])
                opened, shut = sketch.rewrite(wall, _DARING if passes.stalls else 0)
                gone = _dead_ends_gone(sketch, opened + shut)
                if gone <= 0 or len(opened) <= len(shut):
                    sketch.flip(opened + shut)
                elif survey.settle(opened, shut, 0, passes.reach):
                    due -= gone


def _dead_ends_gone(sketch: Sketch, flipped: list[Wall]) -> int:
    cells = {beside for cell, (_, stride, _) in flipped for beside in (cell, cell + stride)}
    after = sum(sketch.masks[cell] in DEAD_END_MASKS for cell in cells)
    sketch.flip(flipped)
    before = sum(sketch.masks[cell] in DEAD_END_MASKS for cell in cells)
    sketch.flip(flipped)
    return before - after
