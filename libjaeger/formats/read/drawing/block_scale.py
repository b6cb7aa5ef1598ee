"""How thick the walls of a drawing in blocks are, and how wide and high its cells."""

from collections.abc import Iterator

import attrs
import numpy as np
from numpy.typing import NDArray

from libjaeger.labyrinth.lattice import any_within
from libjaeger.labyrinth.walls import Flags

# In a labyrinth of so few cells, labmaze's rooms can line up like wide cells by chance.
_FEW_CELLS = 12


@attrs.frozen
class Spacing:
    """Along one axis: how many characters a wall takes, and how many a cell."""

    wall: int = 1
    cell: int = 1

    def places(self, length: int) -> NDArray[np.intp]:
        """The place of each character. Walls have the even ones."""
        cells, rest = np.divmod(np.arange(length, dtype=np.intp), self.wall + self.cell)
        return np.asarray(2 * cells + (rest >= self.wall))

    def edges(self, length: int) -> NDArray[np.intp]:
        """Where each place begins, and where the last ends."""
        return np.flatnonzero(np.diff(self.places(length), prepend=-1, append=-1))

    def cells_in(self, length: int) -> int:
        """0, unless the length is a whole number of cells between two walls."""
        cells, rest = divmod(length - self.wall, self.wall + self.cell)
        return 0 if rest else cells

    def divides(self, other: "Spacing") -> bool:
        """Whether each wall and cell of the other could also be a run of these."""
        return all(size % (2 * self.wall) == self.wall for size in (other.wall, other.cell))


@attrs.frozen
class Scale:
    down: Spacing = Spacing()
    across: Spacing = Spacing()

    def solid(self, block: Flags) -> Flags:
        """Which places are all block."""
        return ~any_within(~block, self.down.edges(len(block)), self.across.edges(block.shape[1]))

    def half_drawn(self, block: Flags) -> Flags:
        """The holes in places that are partly block. A door may be narrower than its wall."""
        partly = ~self.solid(~block)
        partly[[0, -1], 1::2] = partly[1::2, [0, -1]] = False
        return partly[self.down.places(len(block))][:, self.across.places(block.shape[1])] & ~block


def choose_scale(block: Flags, *, rooms_likely: bool) -> tuple[Scale, Scale | None]:
    """The scale to read at, and another that fits as well, if there is one.

    A wide cell and a small room look alike. But rooms come with narrow corridors or with rock,
    and lack the posts that stand between cells.
    """
    plain = Scale(across=Spacing(2, 2)) if _is_doubled(block) else Scale()
    if block[::2, :: 2 * plain.across.wall].all():
        return plain, None
    measured = next((s for s in _measures(block) if s != plain and _fits(s, block)), None)
    if measured is None:
        return plain, None
    if not (plain.down.divides(measured.down) and plain.across.divides(measured.across)):
        return measured, None
    solid = measured.solid(block)
    flawless = solid[::2, ::2].all() and not measured.half_drawn(block).any()
    # Characters are taller than they are wide, so cells are seldom drawn higher than wide.
    upright = measured.down.cell > measured.across.cell
    by_chance = rooms_likely and solid[1::2, 1::2].size <= _FEW_CELLS
    return (measured, None) if flawless and not upright and not by_chance else (plain, measured)


def _fits(scale: Scale, block: Flags) -> bool:
    """But for a slip, which must not send a big drawing to another scale unnoticed."""
    cells = min(scale.down.cells_in(len(block)), scale.across.cells_in(block.shape[1]))
    if cells < 2 or scale.solid(block)[1::2, 1::2].any():
        return False
    return int(scale.half_drawn(block).sum()) <= (scale.across.cell if cells > 2 else 0)


def _is_doubled(block: Flags) -> bool:
    """Two characters to a block make it look square."""
    if block.shape[1] % 4 != 2 or not block[0, :2].all():
        return False
    return bool((block[:, ::2] == block[:, 1::2]).mean() > 0.9)


def _measures(block: Flags) -> Iterator[Scale]:
    """A cell is as big as the shortest stretch of floor or, if that is a slip, a common one."""
    top, west = _thickness(block.T), _thickness(block)
    floor = ~block[top:-top, west:-west]
    down, across = _stretches(floor.T), _stretches(floor)
    for share in (0, 0.2):
        high, wide = (max(1, int((n > share * n.max()).argmax())) for n in (down, across))
        yield Scale(Spacing(top, high), Spacing(west, wide))


def _thickness(block: Flags) -> int:
    """That of the wall with which the lines begin."""
    depths = block.argmin(axis=1)
    return int(depths[depths > 0].min(initial=block.shape[1]))


def _stretches(floor: Flags) -> NDArray[np.intp]:
    """How many stretches of floor the lines have of each length."""
    ends = np.flatnonzero(np.diff(np.pad(floor, ((0, 0), (1, 1)))))
    return np.bincount(ends[1::2] - ends[::2], minlength=1)
