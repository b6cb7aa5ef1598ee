"""Text that is drawn: a drawing if it is one, and squares only if that is asked for or safe."""

import re

import numpy as np

from libjaeger.checks import shown
from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.char_grid import ACROSS, BLOCKS, DOWN
from libjaeger.formats.read.drawing.reader import read_any_drawing
from libjaeger.formats.read.grids.grid import Grid, check_count
from libjaeger.formats.read.grids.squares import read_grid
from libjaeger.formats.read.grids.text import blank_outside, find_text_grid
from libjaeger.formats.read.letters import Letters
from libjaeger.formats.read.pasted import readings
from libjaeger.labyrinth import MAX_CELLS

_NO_TABS = "replace its tabs with spaces"
_SOKOBAN_ROW = re.compile(r"(?m)^[-_]*#[-_#@+$*.]*$")
_TOP_WALL = re.compile(r"[-_─━═░]|([#*█:])\1\1")
_INNER_TAB = re.compile(r"[^\s>/] *\t[\t ]*\S")


def read_drawn(text: str, own: Letters, squares: bool | None, most: int) -> Draft:
    own.over(Letters())  # It refuses a letter with two meanings.
    is_walled = _TOP_WALL.search(text, 0, 100_000) and not (squares or own.wall)
    check_count(len(text) - sum(map(text.count, " \t\n")), 4 * MAX_CELLS if is_walled else most)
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
    if drafts:
        return drafts[0]
    if refusal:
        raise FormatError(f"{refusal}; {_NO_TABS}") if _INNER_TAB.search(text) else refusal
    rows = text[:100_000].strip().splitlines()
    is_grid = len(rows) > 2 and len(rows[-2]) == len(rows[-3]) and len({*rows[-2], *rows[-3]}) < 9
    advice = "; if each character is one square, name the walls with wall_letters (--wall-letters)"
    found = f"{shown(rows[0])}{advice * is_grid}" if rows else "an empty text"
    raise FormatError(f"expected a drawing, a grid, a table or JSON, found {found}")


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
    in_blocks = refusal and grid and grid.letters.wall[0] in BLOCKS
    if grid and (asked or (_is_whole(grid, own) and not (in_blocks and squares is False))):
        return read_grid(grid, own, squares is not False)
    if refusal:
        advice = "; if each character is a square, pass squares=True (--squares)"
        raise FormatError(f"{refusal}{advice}") if in_blocks and squares is None else refusal
    return None


def _is_whole(grid: Grid, own: Letters) -> bool:
    """Blocks need both ends or a whole border, or they may be a drawing that is cut off."""
    letters = own.over(grid.letters)
    both_ends = grid.has(letters.start).any() and grid.has(letters.goal).any()
    # A script has # and capitals too, but its lines are ragged, and mostly of other characters.
    is_plain = len(grid.codes) > 1 and grid.has(letters.wall + " .").mean() > 0.75
    if both_ends and (is_plain or not grid.has(" ")[:, [0, -1]].any()):
        return True
    return bool(is_plain and letters.wall[0] not in BLOCKS) or blank_outside(grid, own) is not None
