"""Tiles that fit each other (L3), being rewritten until they are all of the allowed shapes.

The one operation is to flip a wall, open or shut. That keeps L3, but changes two tiles. To mend a
misfit, flip one of its walls; if that spoils the neighbour, flip another wall of the neighbour; and
so on. This chain can end at any tile that is no worse for its one flip.
"""

from itertools import permutations

import numpy as np

from libjaeger.labyrinth.tiles import Shape, Tile
from libjaeger.labyrinth.walls import Masks, Way, inner_sides, ways
from libjaeger.rng import Rng

# A wall, as a cell beside it and the way through it.
Wall = tuple[int, Way]

# A wall's two tiles are mended within so many steps of search, or not at all.
_NEARBY = 60


class Sketch:
    """Masks that can be rewritten, and the steps of work that may still be spent on them."""

    def __init__(self, tiles: Masks, rng: Rng, allowance: int) -> None:
        self.rows, self.cols = tiles.shape
        self.masks = bytearray(tiles.tobytes())
        self.tiles = np.frombuffer(self.masks, np.uint8).reshape(tiles.shape)  # A live view.
        self.inner = inner_sides(self.rows, self.cols).tobytes()
        self.through = ways(self.cols)
        self.rng = rng
        self.allowance = allowance - 200 - tiles.size
        self._orders = [list(permutations(each)) for each in self.through]
        self._misfit = [bytes(16)] * 16  # By a cell's inner sides, then by its mask.

    def aim_for(self, shapes: frozenset[Shape]) -> None:
        """Set the allowed shapes. Every place in the grid must have room for one of them."""
        allowed = [tile.value for tile in Tile if tile.shape in shapes]
        for inner in set(self.inner):
            suited = [mask for mask in allowed if not mask & ~inner]
            self._misfit[inner] = bytes(
                min((mask ^ goal).bit_count() for goal in suited) for mask in range(16)
            )

    def misfit(self, cell: int) -> int:
        """The fewest flips that would make the cell's tile an allowed one."""
        return self._misfit[self.inner[cell]][self.masks[cell]]

    def misfits(self) -> Masks:
        """The same for every cell."""
        table = np.frombuffer(b"".join(self._misfit), np.uint8).reshape(16, 16)
        return table[np.frombuffer(self.inner, np.uint8), self.tiles.ravel()]

    def flip(self, walls: list[Wall]) -> None:
        """Open those that are shut and shut those that are open. Doing it again undoes it."""
        for cell, (side, stride, back) in walls:
            self.masks[cell] ^= side
            self.masks[cell + stride] ^= back

    def rewrite(self, wall: Wall, daring: int) -> tuple[list[Wall], list[Wall]]:
        """Flip a wall and mend its two tiles; return the walls now opened, and those now shut.

        If they cannot be mended, nothing is changed.
        """
        self.allowance -= 3
        flipped = [wall]
        self.flip(flipped)
        cell, (_, stride, _) = wall
        for spoilt in (cell, cell + stride):
            if self.misfit(spoilt):
                if not (chain := self.mend(spoilt, _NEARBY, daring, wall)):
                    self.flip(flipped)
                    return [], []
                flipped += chain

        changed: dict[Wall, bool] = {}
        for cell, (side, stride, back) in flipped:
            wall = min((cell, (side, stride, back)), (cell + stride, (back, -stride, side)))
            if changed.pop(wall, None) is None:  # A second flip cancels the first.
                changed[wall] = bool(self.masks[cell] & side)
        opened = [wall for wall, is_open in changed.items() if is_open]
        return opened, [wall for wall, is_open in changed.items() if not is_open]

    def mend(self, start: int, reach: int, daring: int = 0, keep: Wall | None = None) -> list[Wall]:
        """Flip a chain that lessens this misfit and worsens no tile, and return it, or nothing.

        The search is breadth first, for at most `reach` steps, and leaves the wall to `keep` alone.
        `daring` is the percent chance of going on past an end that mends no second misfit: the
        shortest chain is not always the useful one.
        """
        masks, inner, misfit, rng = self.masks, self.inner, self._misfit, self.rng
        # A link of a chain is a cell and the side it was entered by, as cell * 16 + side.
        link_before = {start * 16: 0}
        if keep:
            cell, (side, stride, back) = keep
            link_before[cell * 16 + side] = link_before[(cell + stride) * 16 + back] = 0
        links = [start * 16]
        for _, link in zip(range(reach), links, strict=False):
            self.allowance -= 1
            cell, entry = divmod(link, 16)
            here, mask = misfit[inner[cell]], masks[cell]
            tolerated = here[mask] if entry else here[mask] - 1
            for side, stride, back in rng.choice(self._orders[inner[cell] ^ entry]):
                beyond = cell + stride
                onward = beyond * 16 + back
                if here[mask ^ entry ^ side] > tolerated or onward in link_before:
                    continue
                link_before[onward] = link
                links.append(onward)
                there = misfit[inner[beyond]]
                harm = there[masks[beyond] ^ back] - there[masks[beyond]]
                if harm < 0 or (harm == 0 and rng.below(100) >= daring):
                    chain = self._chain(onward, link_before)
                    if self._flip_if_better(start, chain):
                        return chain
        return []

    def _chain(self, link: int, link_before: dict[int, int]) -> list[Wall]:
        chain = []
        while entry := link % 16:
            chain.append((link // 16, self.through[entry][0]))
            link = link_before[link]
        return chain

    def _flip_if_better(self, start: int, chain: list[Wall]) -> bool:
        """A chain that crosses itself may not do what its links promised one by one, so try it."""
        self.allowance -= len(chain)
        tolerated = {cell: self.misfit(cell) for cell, _ in chain}
        tolerated[start] = self.misfit(start) - 1
        self.flip(chain)
        if all(self.misfit(cell) <= most for cell, most in tolerated.items()):
            return True
        self.flip(chain)
        return False
