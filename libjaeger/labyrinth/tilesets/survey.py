"""A sketch's regions, kept up to date as it is rewritten."""

from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.tilesets.sketch import Sketch, Wall


class Survey:
    """Knows which cells are joined, and judges each rewrite by what it joins and parts."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.labels, self.count = regions(sketch.tiles)
        self._label = self.labels.data
        self._taken_into: dict[int, int] = {}  # From the label of a region that has merged.
        self._next_label = self.count
        sketch.allowance -= 50 + len(sketch.masks) // 20

    def region(self, cell: int) -> int:
        """A number that this cell shares with just those that it can reach."""
        label = self._label[cell]
        while (above := self._taken_into.get(label)) is not None:
            # Skip a label on the way, so that the next search is shorter.
            self._taken_into[label] = label = self._taken_into.get(above, above)
        return label

    def settle(self, opened: list[Wall], shut: list[Wall], most_added: int, reach: int) -> bool:
        """Keep the rewrite just made if it adds at most so many regions; otherwise undo it.

        It is undone too if searches of `reach` cells cannot tell.
        """
        merges = self._merges(opened)
        pieces = self._pieces(shut, most_added + len(merges), reach)
        if pieces is None:
            self.sketch.flip(opened + shut)
            return False
        self._taken_into |= merges
        for piece in pieces:
            for cell in piece:
                self._label[cell] = self._next_label
            self._next_label += 1
        self.count += len(pieces) - len(merges)
        return True

    def _merges(self, opened: list[Wall]) -> dict[int, int]:
        merges: dict[int, int] = {}
        for cell, (_, stride, _) in opened:
            one, other = self.region(cell), self.region(cell + stride)
            while one in merges:
                one = merges[one]
            while other in merges:
                other = merges[other]
            if one != other:
                merges[max(one, other)] = min(one, other)
        return merges

    def _pieces(self, shut: list[Wall], most: int, reach: int) -> list[list[int]] | None:
        """The pieces that these walls cut off, unless there are too many or it is out of reach."""
        if most < 0:
            return None
        pieces = []
        self.sketch.flip(shut)  # To shut them again one by one: each cuts off one piece or none.
        for done, wall in enumerate(shut, 1):
            self.sketch.flip([wall])
            if piece := self._cut_off(wall, reach):
                pieces.append(piece)
            if piece is None or len(pieces) > most:
                self.sketch.flip(shut[done:])
                return None
        return pieces

    def _cut_off(self, wall: Wall, reach: int) -> list[int] | None:
        """The smaller of the regions beside a wall; no cells if they are one; None if out of reach.

        Searching from both sides in turn costs only as much as that region, or the nearest loop.
        """
        masks, through = self.sketch.masks, self.sketch.through
        cell, (_, stride, _) = wall
        near, far = [cell], [cell + stride]
        found_by = {cell: near, cell + stride: far}
        try:
            for turn in range(reach):
                if turn // 2 == len(near):
                    return near
                cell = near[turn // 2]
                for _, stride, _ in through[masks[cell]]:
                    finder = found_by.get(beyond := cell + stride)
                    if finder is None:
                        found_by[beyond] = near
                        near.append(beyond)
                    elif finder is far:
                        return []
                near, far = far, near
            return None
        finally:
            self.sketch.allowance -= len(found_by) // 3
