"""Text that is drawn: a drawing if it is one, and squares only if that is asked for or safe."""

import re

import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.char_grid import ACROSS, BLOCKS, DOWN
from libjaeger.formats.read.drawing.reader import read_any_drawing
from libjaeger.formats.read.grids.grid import Grid
from libjaeger.formats.read.grids.squares import read_grid
from libjaeger.formats.read.grids.text import blank_outside, find_text_grid
from libjaeger.formats.read.letters import Letters
from libjaeger.formats.read.pasted import readings

_NO_TABS = "replace its tabs with spaces"
_SOKOBAN_ROW = re.compile(r"(?m)^[-_]*#[-_#@+$*.]*$")
_INNER_TAB = re.compile(r"[^\s>/] *\t[\t ]*\S")


def read_drawn(text: str, own: Letters, squares: bool | None) -> Draft | None:
    """None if nothing looks drawn."""
    if "$" in text:  # On the web, Sokoban levels have - or _ for a space.
        text = _SOKOBAN_ROW.sub(lambda row: re.sub("[-_]", " ", row[0]), text)
    drafts: list[Draft] = []
    refusal = None
    for reading in readings(text):
        try:
            drafts += filter(None, [_read(reading, own, squares)])
        except FormatError as error:
            refusal = refusal or error
    drafts = [draft for draft in drafts if not draft.squares] or drafts
    if any(not np.array_equal(draft.masks, drafts[0].masks) for draft in drafts):
        raise FormatError(f"this text reads in several ways; {_NO_TABS}")
    if refusal and not drafts:
        raise FormatError(f"{refusal}; {_NO_TABS}") if _INNER_TAB.search(text) else refusal
    return drafts[0] if drafts else None


def _read(text: str, own: Letters, squares: bool | None) -> Draft | None:
    refusal, asked = None, squares or own.wall
    try:
        if not own.wall and (draft := read_any_drawing(text, own, blocks=not squares)):
            return draft
    except FormatError as error:
        refusal = error
    try:
        grid = find_text_grid(text, own)
    except FormatError as error:
        raise (refusal if refusal and "##" not in text and not asked else error) from None
    if grid and not asked and grid.has(ACROSS + DOWN).sum() > grid.has(grid.letters.wall).sum():
        grid = None  # It is a drawing in lines, with a stray # or % in it.
    if refusal and grid and grid.letters.wall[0] in BLOCKS and squares is False:
        raise refusal
    if grid and (asked or _is_whole(grid, own)):
        return read_grid(grid, own, squares is not False)
    if refusal and grid and grid.letters.wall[0] in BLOCKS:
        raise FormatError(
            f"{refusal}; if each character is a square, pass squares=True (--squares)"
        )
    if refusal:
        raise refusal
    return None


def _is_whole(grid: Grid, own: Letters) -> bool:
    """Blocks need both ends or a whole border, or they may be a drawing that is cut off."""
    letters = own.over(grid.letters)
    both_ends = grid.has(letters.start).any() and grid.has(letters.goal).any()
    # A script has # and capitals too, but its lines are ragged, and mostly of other characters.
    if len(grid.codes) > 1 and grid.has(letters.wall + " .").mean() > 0.75:
        if both_ends or letters.wall[0] not in BLOCKS:
            return True
    elif both_ends and not grid.has(" ")[:, [0, -1]].any():
        return True
    return blank_outside(grid, own) is not None
