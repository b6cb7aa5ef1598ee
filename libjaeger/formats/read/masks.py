"""Reading the shape that `generate` is to carve in."""

from typing import BinaryIO

import numpy as np

from libjaeger.checks import instance_of, whole_number
from libjaeger.errors import ArgumentError, FormatError
from libjaeger.formats.files import FilePath, read_file
from libjaeger.formats.read.decoding import as_text
from libjaeger.formats.read.grids.grid import MAX_SQUARES, Grid, check_count
from libjaeger.formats.read.grids.npy import NPY, npy_values
from libjaeger.formats.read.grids.pictures import is_picture, open_picture
from libjaeger.formats.read.grids.tables import read_lists, read_table, table_mark
from libjaeger.formats.read.grids.text import grid_of, unspaced
from libjaeger.formats.read.letters import Letters
from libjaeger.labyrinth import MAX_CELLS
from libjaeger.labyrinth.validation import size_fault
from libjaeger.labyrinth.walls import Flags, bounds, rim

_SMALL_PICTURE = 64  # Up to so many pixels a side, it is drawn with a pixel to a cell.
_USUAL_SIDE = 40
_NOISE, _COLORED = 8, 60  # Differences in a colour, out of 255.
_BACKGROUND = " .·0"


def load_mask(
    path: FilePath | BinaryIO,
    *,
    rows: int | None = None,
    cols: int | None = None,
    invert: bool = False,
) -> Flags:
    """A `mask` for `generate`, from a picture, a text drawing, a table of 0 and 1 or a .npy file.

    The shape is what is opaque, dark or coloured, what is not a space or a dot, or what is not 0
    or empty; `invert` takes the rest. Given `rows` or `cols`, it is scaled to fit and keeps its
    proportions. With neither, a picture of over 64 pixels a side becomes 40 cells long.
    """
    instance_of("invert", invert, bool)
    rows = None if rows is None else whole_number("rows", rows, 1, MAX_CELLS)
    cols = None if cols is None else whole_number("cols", cols, 1, MAX_CELLS)
    content, name = read_file(path)
    picture = is_picture(content)
    try:
        shape = (_in_picture(content) if picture else _in_grid(content)) ^ invert
        if not shape.any():
            raise FormatError("there is no shape here; it is all background")
        if not (shape := _fitted(shape, rows, cols, picture)).any():
            raise FormatError("its lines are too thin to hold a cell; a mask is a filled shape")
    except FormatError as error:
        raise FormatError(f"{name}: {error}") from None
    return shape


def _fitted(shape: Flags, rows: int | None, cols: int | None, picture: bool) -> Flags:
    """A cell is floor if the shape covers half of it. Room to spare is shared by both sides."""
    too_fine = picture and max(shape.shape) > _SMALL_PICTURE and not (rows or cols)
    if rows in (None, len(shape)) and cols in (None, shape.shape[1]) and not too_fine:
        return shape
    from PIL import Image

    shape = shape[bounds(shape)]
    scales = [want / has for want, has in zip((rows, cols), shape.shape, strict=True) if want]
    scale = min(scales, default=_USUAL_SIDE / max(shape.shape))
    high, wide = (max(1, round(scale * side)) for side in shape.shape)
    rows, cols = rows or high, cols or wide
    if fault := size_fault(rows, cols):
        raise ArgumentError(fault)
    covered = Image.fromarray(shape * np.uint8(255)).resize((wide, high), Image.Resampling.BOX)
    mask = np.zeros((rows, cols), np.bool_)
    mask[(rows - high) // 2 :, (cols - wide) // 2 :][:high, :wide] = np.asarray(covered) >= 128
    return mask


def _in_picture(content: bytes) -> Flags:
    planes = open_picture(content)
    colors, opaque = planes[:3], planes[3] >= 128
    if opaque.mean() < 0.95:  # Less than that is rounded corners or a slip, not a cut-out.
        return np.asarray(opaque)
    # By the weakest colour, a yellow star is as dark as a black one.
    light = np.maximum(colors.min(axis=0), ~planes[3])
    middle = (int(light.min()) + int(light.max())) / 2
    if np.ptp(light) > _NOISE and np.ptp([it[light > middle].mean() for it in colors]) < _COLORED:
        return np.asarray(light < middle)
    # With no white or grey for paper, the shape is what differs from the edge.
    apart = np.max([abs(it - np.median(rim(it)).astype(np.int16)) for it in colors], axis=0)
    return np.asarray(apart > apart.max() / 2 if apart.max() > _NOISE else light < 128)


def _in_grid(content: bytes) -> Flags:
    if content.startswith(NPY):
        return np.asarray(npy_values(content) != 0)
    text = as_text(content)
    found = read_lists(text, MAX_CELLS)
    if not found and (mark := table_mark(text, MAX_CELLS)) is not None:
        found = read_table(text, mark)
    if isinstance(found, Grid):
        return ~found.has(found.names.get("-1", _BACKGROUND + "-"))  # In Tiled, 0 is a tile.
    check_count(len(text), MAX_SQUARES)
    check_count(text.count("\n"), MAX_CELLS // 2)
    lines = [line.expandtabs() for line in (found or text).split("\n")]
    if not (filled := [n for n, line in enumerate(lines) if line.strip()]):
        return np.zeros((1, 1), np.bool_)
    grid = unspaced(grid_of(list(enumerate(lines[filled[0] : filled[-1] + 1])), Letters()))
    drawn = ~grid.has(_BACKGROUND)
    return drawn if drawn.any() else ~grid.has(" ")  # It may be drawn in dots.
