"""Masks, and turning floor into rock."""

import os
from collections.abc import Iterable
from typing import Any

import numpy as np

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.grid import Cell
from libjaeger.labyrinth.loops import dead_ends
from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.tiles import DEAD_END_MASKS
from libjaeger.labyrinth.validation import cell_name, checked_flags, first_cell
from libjaeger.labyrinth.walls import Flags, Masks, open_floor, ways

# With fewer dead ends than this left to fill, a plain loop is quicker than numpy's rounds.
_FEW_ENDS = 50


def checked_mask(mask: Any, keep_largest: bool) -> Flags:
    """The floor that a user's mask allows: one piece, of two cells or more."""
    # An image would pass for an array, with its white paper as the floor.
    if isinstance(mask, str | bytes | os.PathLike) or hasattr(mask, "getpixel"):
        raise ArgumentError(
            f"mask must be an array, not {shown(mask)}; load_mask makes one from a picture or "
            "a drawing"
        )
    floor = checked_flags("mask", mask)
    if not floor.any():
        raise ArgumentError("the mask is empty: it must be true where there may be floor")
    kept = joined_part(open_floor(floor))
    if not kept.any():
        raise ArgumentError("the mask is too thin: no two of its cells lie side by side")
    if not keep_largest and (lost := floor & ~kept).any():
        pieces = regions(open_floor(floor))[1] - int((~floor).sum())
        raise ArgumentError(
            f"the mask is in {pieces:,} pieces: {cell_name(first_cell(lost))} is cut off from the "
            f"largest, which has {kept.sum():,} of {floor.sum():,} cells; join them, or pass "
            "keep_largest=True (--keep-largest)"
        )
    return kept


def joined_part(tiles: Masks, start: Cell | None = None) -> Flags:
    """The floor that can be reached from the start or, with none, the largest part of it."""
    region = regions(tiles)[0].reshape(tiles.shape)
    kept = np.bincount(region.ravel()).argmax() if start is None else region[start]
    part: Flags = (region == kept) & (tiles != 0)
    return part


def without_dead_ends(tiles: Masks, spared: Iterable[Cell]) -> Masks:
    """Fill each dead end with rock, and each that this makes, but for the spared cells."""
    cols, flat = tiles.shape[1], tiles.flatten()
    fillable = np.ones(tiles.size, np.bool_)
    fillable[[cell.row * cols + cell.col for cell in spared]] = False
    strides, backs = np.zeros(16, np.intp), np.zeros(16, np.uint8)
    for side, stride, back in ways(cols)[15]:
        strides[side], backs[side] = stride, back

    ends = dead_ends(flat)
    while len(ends := ends[fillable[ends]]) > _FEW_ENDS:
        beyond = ends + strides[flat[ends]]
        np.subtract.at(flat, beyond, backs[flat[ends]])
        flat[ends] = 0
        ends = np.sort(beyond[dead_ends(flat[beyond])])
        ends = ends[np.diff(ends, prepend=-1) != 0]
    masks, may_fill, through = flat.data, fillable.tobytes(), ways(cols)
    for cell in ends.tolist():
        while masks[cell] in DEAD_END_MASKS and may_fill[cell]:
            [(_, stride, back)] = through[masks[cell]]
            masks[cell] = 0
            masks[cell := cell + stride] -= back
    return flat.reshape(tiles.shape)
