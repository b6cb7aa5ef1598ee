"""A map's layers, out of their groups, and the one grid of masks that its tile layers make."""

import base64
import importlib
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from libjaeger.checks import listed, shown
from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import check_size
from libjaeger.formats.read.fields import Record, number, records, text, whole
from libjaeger.formats.read.grids.tiled.tilesets import NO_TILE, Gids, Tilesets
from libjaeger.grid import Cell
from libjaeger.labyrinth import MAX_CELLS
from libjaeger.labyrinth.walls import Masks, bounds, open_floor

_ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_TILES = "tilelayer"
_MOST_TILES = 8 * MAX_CELLS
_USE_CSV = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV"


class MapLayer(NamedTuple):
    """With the offset, in pixels, and the visibility that its groups add up to."""

    record: Record
    x: float
    y: float
    visible: bool


class _Piece(NamedTuple):
    top: int
    left: int
    masks: Masks
    visible: bool


def layers_of(map_: Record) -> Iterator[MapLayer]:
    """From the bottom up."""
    waiting = [MapLayer(map_, 0, 0, True)]
    while waiting:
        yield (group := waiting.pop())
        for each in reversed(records(group.record, "layers")):
            x, y = group.x + number(each, "offsetx"), group.y + number(each, "offsety")
            waiting.append(MapLayer(each, x, y, group.visible and bool(each.get("visible", True))))


def painted(map_: Record, tilesets: Tilesets, layer: str | None, ids: str) -> tuple[Masks, Cell]:
    """The topmost tile of floor in each cell, and the map's row and column of the first cell.

    Given a layer's name or some tiles' ids, those tiles are rock, and all else is open floor.
    """
    names = [text(it.record, "name") for it in layers_of(map_) if it.record.get("type") == _TILES]
    if layer is not None and layer not in names:
        raise FormatError(f"no layer of tiles is called {shown(layer)}; there are {listed(names)}")
    walls = [int(id) if id.isdecimal() and len(id) < 10 else -1 for id in re.findall("[^, ]+", ids)]
    if -1 in walls:
        raise FormatError(f"a map's wall_letters are ids of tiles, such as 3,12, not {shown(ids)}")

    def masks_of(name: str, gids: Gids) -> Masks:
        if layer is None and not ids:
            return tilesets.masks(gids)
        rock = np.isin(tilesets.ids(gids), walls) if ids else gids > 0
        return np.where(rock & (layer in (None, name)), np.uint8(0), np.uint8(NO_TILE))

    pieces = list(_pieces(map_, masks_of))
    pieces = [piece for piece in pieces if piece.visible] or pieces
    if not pieces:
        raise FormatError(
            'no tile of this map is wall, or has the property "open" as ours do; name the layer of '
            f"walls with wall_layer (--wall-layer): {', '.join(map(shown, names[:20]))}; or, if a "
            "layer holds floor too, the ids of the walls' tiles with wall_letters (--wall-letters)"
        )
    top, left = min(piece.top for piece in pieces), min(piece.left for piece in pieces)
    bottom = max(piece.top + piece.masks.shape[0] for piece in pieces)
    right = max(piece.left + piece.masks.shape[1] for piece in pieces)
    rows, cols = whole(map_, "height"), whole(map_, "width")
    if min(top, left) >= 0 and bottom <= rows and right <= cols:
        top, left, bottom, right = 0, 0, rows, cols
    check_size(bottom - top, right - left, "the map")
    grid = np.full((bottom - top, right - left), NO_TILE, np.uint8)
    for piece in pieces:
        high, wide = piece.masks.shape
        part = grid[piece.top - top :, piece.left - left :][:high, :wide]
        np.copyto(part, piece.masks, where=piece.masks != NO_TILE)
    if layer is not None or ids:
        grid = np.where(grid == NO_TILE, open_floor(grid == NO_TILE), np.uint8(NO_TILE))
    return grid, Cell(top, left)


def _pieces(map_: Record, masks_of: Callable[[str, Gids], Masks]) -> Iterator[_Piece]:
    """Each tile layer or, in an infinite map, each chunk, trimmed to its tiles of floor."""
    total = 0
    for layer, x, y, visible in layers_of(map_):
        if layer.get("type") != _TILES:
            continue
        for chunk in records(layer, "chunks") if "chunks" in layer else [layer]:
            rows, cols = whole(chunk, "height"), whole(chunk, "width")
            if rows * cols > MAX_CELLS or (total := total + rows * cols) > _MOST_TILES:
                raise FormatError(f"a layer may have {MAX_CELLS:,} tiles, a map {_MOST_TILES:,}")
            masks = masks_of(text(layer, "name"), _gids(layer, chunk.get("data"), rows * cols))
            if (masks != NO_TILE).any():
                masks = masks.reshape(rows, cols)
                ys, xs = bounds(masks != NO_TILE)
                top = round(number(chunk, "y") + y / whole(map_, "tileheight", 1)) + ys.start
                left = round(number(chunk, "x") + x / whole(map_, "tilewidth", 1)) + xs.start
                yield _Piece(top, left, masks[ys, xs], visible)


def _gids(layer: Record, data: object, count: int) -> Gids:
    name = f"the layer {shown(text(layer, 'name'))}"
    if isinstance(data, str):
        raw = _unpacked(data, text(layer, "compression"), 4 * count, name)
        if len(raw) == 4 * count:
            return np.frombuffer(raw, "<u4")
    gids = data if isinstance(data, list) else []
    if len(gids) == count and all(type(gid) is int and 0 <= gid < 2**32 for gid in gids):
        return np.array(gids, np.uint32)
    raise FormatError(f"{name} is damaged: its data must be {count:,} tiles")


def _unpacked(data: str, compression: str, size: int, name: str) -> bytes:
    """Never more than a byte beyond `size`. What is damaged comes out empty."""
    errors: tuple[type[Exception], ...] = ValueError, zlib.error
    if compression == "zstd":
        zstd = importlib.import_module(_ZSTD)
        unpacker, errors = zstd.ZstdDecompressor(), (*errors, zstd.ZstdError)
    elif compression in ("zlib", "gzip"):
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)  # It tells the two by their headers.
    elif compression:
        raise FormatError(f"{name} has the unknown compression {shown(compression)}; {_USE_CSV}")
    try:
        raw = base64.b64decode(data)
        if not compression:
            return raw
        raw = unpacker.decompress(raw, size + 1)
    except errors:
        return b""
    return raw if unpacker.eof else b""
