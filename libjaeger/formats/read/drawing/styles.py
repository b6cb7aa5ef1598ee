"""Trying each style of drawing on each way in which the text may have been meant."""

import contextlib

import attrs
import numpy as np

from libjaeger.errors import FormatError
from libjaeger.formats.read.draft import Draft
from libjaeger.formats.read.drawing.char_grid import BLOCKS
from libjaeger.formats.read.drawing.locate import find_drawing
from libjaeger.formats.read.drawing.reader import read_drawing, read_lattice
from libjaeger.formats.read.drawing.shaded import read_shaded
from libjaeger.formats.read.drawing.underscores import find_underscores
from libjaeger.formats.read.letters import Letters
from libjaeger.formats.read.pasted import NO_TABS, Pasted


def read_any_drawing(pasted: Pasted, own: Letters, *, blocks: bool) -> Draft | None:
    """None if nothing looks drawn. Without `blocks`, those are left to be read as squares."""
    refusal, attempts = None, list(pasted.attempts())
    # Shading is so strict that a reading which passes for it outranks those that undo less.
    undone = [n for n, readings in enumerate(attempts) if n and readings != [pasted.text]]
    first = max((n for n in undone if _is_shaded(attempts[n][0])), default=0)
    for readings in attempts[first:]:
        drafts: list[Draft] = []
        for reading in readings:
            try:
                drafts += filter(None, [_read(reading, own, blocks)])
            except FormatError as error:
                refusal = error if refusal is None or pasted.is_quoted else refusal
        if any(not np.array_equal(draft.masks, drafts[0].masks) for draft in drafts):
            raise FormatError(f"this drawing reads in several ways; {NO_TABS}")
        if drafts:
            return drafts[0]
    if refusal:
        raise FormatError(f"{refusal}; {NO_TABS}") if pasted.has_inner_tabs else refusal
    return None


def _is_shaded(text: str) -> bool:
    with contextlib.suppress(FormatError):
        return read_shaded(text) is not None
    return False


def _read(text: str, own: Letters, blocks: bool) -> Draft | None:
    if lattice := read_shaded(text):
        wanted = blocks or lattice.page.style not in BLOCKS
        return attrs.evolve(read_lattice(lattice, own), keeps_rock=True) if wanted else None
    refusal = None
    try:
        if (page := find_drawing(text)) and (blocks or page.style not in BLOCKS):
            return read_drawing(page, own)
    except FormatError as error:
        refusal = error
    if page := find_underscores(text):
        return attrs.evolve(read_drawing(page, own), keeps_rock=True)
    if refusal:
        raise refusal
    return None
