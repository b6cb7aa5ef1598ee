"""What a map's tiles mean. A tile with the property `open` is floor, whatever its tileset."""

import bisect
import functools
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import printable
from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.tiled.documents import load_document
from libjaeger.formats.read.grids.tiled.fields import Record, properties_of, records, text, whole
from libjaeger.labyrinth.walls import Masks

# The mask of a cell with no tile of floor. One that is walled on all sides has 0.
NO_TILE = 16

_ID_BITS, _FLIP_SHIFT = 2**28 - 1, 29
_SIDES = "NESW"
_EMBED = "in Tiled, press Embed Tileset under the Tilesets view"


def _mask(sides: str) -> int:
    return sum(1 << place for place, side in enumerate(_SIDES) if side in sides)


def _flipped(mask: int, flips: int) -> int:
    """The diagonal flip comes first, then the vertical and the horizontal."""
    sides = "".join(side for place, side in enumerate(_SIDES) if mask >> place & 1)
    for place, swapped in enumerate(("WSEN", "SENW", "NWSE")):
        if flips >> place & 1:
            sides = sides.translate(str.maketrans(_SIDES, swapped))
    return _mask(sides)


@functools.cache
def _flip_table() -> Masks:
    masks = [[*(_flipped(mask, flips) for mask in range(16)), NO_TILE] for flips in range(8)]
    return np.array(masks, np.uint8)


class Tilesets:
    def __init__(self, map_: Record, folder: Path | None) -> None:
        load = functools.cache(lambda source: _external(source, folder))
        self._sets = {
            whole(each, "firstgid", 1): load(text(each, "source")) if "source" in each else each
            for each in records(map_, "tilesets")
        }
        self._firsts = sorted(self._sets)
        self._tiles = {
            first + whole(tile, "id"): tile
            for first in self._firsts
            for tile in records(self._sets[first], "tiles")
        }
        masks = {0: NO_TILE}
        for id, tile in self._tiles.items():
            sides = properties_of(tile).get("open", {}).get("value")
            if isinstance(sides, str) and not sides.upper().strip(_SIDES):
                masks[id] = _mask(sides.upper())
        self._ids = np.array(sorted(masks), np.int64)
        self._masks = np.array([masks[id] for id in sorted(masks)], np.uint8)

    def masks(self, gids: NDArray[np.uint32]) -> Masks:
        ids = gids & _ID_BITS
        index = np.searchsorted(self._ids, ids, side="right") - 1
        plain = np.where(self._ids[index] == ids, self._masks[index], NO_TILE)
        return np.asarray(_flip_table()[gids >> _FLIP_SHIFT, plain])

    def behind(self, gid: int) -> tuple[Record, Record]:
        """The tileset of a tile object, and the tile whose class and properties it inherits."""
        if not (index := bisect.bisect(self._firsts, gid & _ID_BITS)):
            raise FormatError(f"no tileset has the tile {gid & _ID_BITS}")
        is_floor = self.masks(np.array([gid], np.uint32))[0] != NO_TILE
        tile = {} if is_floor else self._tiles.get(gid & _ID_BITS, {})
        return self._sets[self._firsts[index - 1]], tile


def _external(source: str, folder: Path | None) -> Record:
    name = f"the tileset {printable(source)}"
    if folder is None:
        raise FormatError(f"{name} is a file of its own, so give the map by its name; or, {_EMBED}")
    if (document := load_document(folder / source)) is None:
        raise FormatError(
            f"{name} is missing, or is no .tsj or .tsx file; put it back or, {_EMBED}"
        )
    return document
