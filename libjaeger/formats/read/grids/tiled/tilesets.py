"""What a map's tiles mean. A tile with the property `open` is floor, whatever its tileset."""

import bisect
import functools
import itertools
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from libjaeger.checks import printable
from libjaeger.errors import FormatError
from libjaeger.formats.read.fields import Record, properties_of, records, text, whole
from libjaeger.formats.read.grids.tiled.documents import load_document
from libjaeger.labyrinth.walls import Masks

Gids = NDArray[np.uint32]

# The mask of a cell with no tile of floor. One that is walled on all sides has 0.
NO_TILE = 16

_ID_BITS, _FLIP_SHIFT = 2**28 - 1, 29
_SIDES = "NESW"
_EMBED = "in Tiled, press Embed Tileset under the Tilesets view"


def _flipped(sides: str, flips: int) -> int:
    """As a mask. The diagonal flip comes first, then the vertical and the horizontal."""
    for place, swapped in enumerate(("WSEN", "SENW", "NWSE")):
        if flips >> place & 1:
            sides = sides.translate(str.maketrans(_SIDES, swapped))
    return sum(1 << place for place, side in enumerate(_SIDES) if side in sides)


class Tilesets:
    def __init__(self, listed: list[Record], folder: Path | None) -> None:
        self.folder = folder
        self.load = load = functools.cache(lambda source: _external(source, folder))
        self._sets = {
            whole(each, "firstgid", 1): load(text(each, "source")) if "source" in each else each
            for each in listed
        }
        self._firsts = sorted(self._sets)
        self._tiles = {
            gid: tile
            for first, end in itertools.pairwise([*self._firsts, _ID_BITS])
            for tile in records(self._sets[first], "tiles")
            if (gid := first + whole(tile, "id")) < end  # A tileset may have grown since.
        }
        masks = {0: [NO_TILE] * 8}
        for gid, tile in sorted(self._tiles.items()):
            sides = properties_of(tile).get("open", {}).get("value")
            if isinstance(sides, str) and not sides.upper().strip(_SIDES):
                masks[gid] = [_flipped(sides.upper(), flips) for flips in range(8)]
        self._ids, self._masks = np.array(list(masks)), np.array(list(masks.values()), np.uint8)

    def masks(self, gids: Gids) -> Masks:
        index = np.searchsorted(self._ids, gids & _ID_BITS, side="right") - 1
        is_floor = self._ids[index] == gids & _ID_BITS
        return np.asarray(self._masks[np.where(is_floor, index, 0), gids >> _FLIP_SHIFT])

    def ids(self, gids: Gids) -> NDArray[np.int64]:
        """As Tiled shows them, each counted from 0 in its tileset. No tile is -1."""
        firsts = np.array([1, *self._firsts])
        own = np.searchsorted(firsts[1:], gids & _ID_BITS, side="right")
        return np.asarray((gids & _ID_BITS) - firsts[own], np.int64)

    def behind(self, gid: int) -> tuple[Record, Record]:
        """The tileset of a tile object, and the tile whose class and properties it inherits."""
        if not (index := bisect.bisect(self._firsts, gid & _ID_BITS)):
            raise FormatError(f"no tileset has the tile {gid & _ID_BITS}")
        is_floor = self.masks(np.array([gid], np.uint32))[0] != NO_TILE
        tile = {} if is_floor else self._tiles.get(gid & _ID_BITS, {})
        return self._sets[self._firsts[index - 1]], tile


def _external(source: str, folder: Path | None) -> Record:
    name = f"the tileset or template {printable(source)}"
    if folder is None:
        raise FormatError(f"{name} is a file of its own, so give the map by its name; or, {_EMBED}")
    if (document := load_document(folder / source)) is None:
        raise FormatError(f"{name} is missing, or is no file of Tiled's; put it back or, {_EMBED}")
    return document
