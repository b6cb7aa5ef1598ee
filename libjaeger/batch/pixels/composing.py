"""Piecing frames together. An observation may hold any numbers, so none is used as an index."""

import numpy as np

from libjaeger.batch.compiled import observing as seen
from libjaeger.batch.compiled.jit import inline, inner, kernel
from libjaeger.batch.compiled.layout import Array
from libjaeger.batch.pixels import sprites
from libjaeger.batch.pixels.rays import DOOR, LEFT, OPENING, RIGHT, WALL

_AHEAD, _RIGHT, _LEFT = 0, 1, 3
_IN_A_CELL, _IN_A_TRIPLE = len(sprites.IN_A_CELL), len(sprites.IN_A_TRIPLE)
# Each bar's field, its line (negative from the foot of the frame), and its colour.
_BARS = np.array(
    [
        (seen.PURSE, 0, *sprites.GOLD_COLOR),
        (seen.HELD, 1, 120, 255, 190),
        (seen.HELD + 1, 1, 200, 70, 255),
        (seen.TIME_LEFT, -1, 160, 200, 255),
    ]
)


@kernel
def compose(
    edition: Array,
    part: int,
    first: int,
    stop: int,
    scratch: Array,
    most_cells: int,
    observations: Array,
    frames: Array,
    height: int,
    plates: Array,
    runs: Array,
    dots: Array,
    first_dots: Array,
) -> None:
    """`frames` are flat. `sources` is room for a plate's number for each piece of the corridor."""
    sources = scratch[part, : 3 * most_cells + 3]
    for index in range(first, stop):
        row, frame = observations[index], frames[index]
        cells = _choose_plates(row, sources)
        start, source = 0, sources[runs[0, 2]]
        for run in range(len(runs)):
            if sources[runs[run, 2]] != source:
                _copy(plates[source], frame, start, runs[run, 0])
                start, source = runs[run, 0], sources[runs[run, 2]]
        _copy(plates[source], frame, start, len(frame))
        for cell in range(cells - 1, -1, -1):
            showing = _sprites_in(row[seen.VIEW + cell * seen.SIGHT :])
            _paint(frame, dots, first_dots[_IN_A_TRIPLE + cell * _IN_A_CELL :], showing)
        _paint(frame, dots, first_dots, _sprites_in_triple(row))
        _paint_bars(row, frame, height)


@inner
def _choose_plates(row: Array, sources: Array) -> int:
    """Returns how many cells are lit."""
    cells, most = 1, len(sources) // 3 - 1
    while cells < most and row[seen.VIEW + cells * seen.SIGHT + seen.LIT] > 0:
        cells += 1
    end = 3 * cells + _kind(row[seen.VIEW + (cells - 1) * seen.SIGHT :], np.int64(_AHEAD))
    for index in range(len(sources)):
        sources[index] = end
    for cell in range(cells):
        for side in range(_RIGHT, _LEFT + 1, 2):
            kind = _kind(row[seen.VIEW + cell * seen.SIGHT :], side)
            if kind != WALL:  # Plain walls are on the end's plate too, which makes longer runs.
                sources[3 * cell + (LEFT if side == _LEFT else RIGHT)] = kind
    return cells


@inner
def _kind(sight: Array, side: int | np.int64) -> int:
    # A hatch can be on an open side, where the way on matters more.
    return OPENING if sight[seen.OPEN + side] > 0 else DOOR if sight[seen.DOOR + side] > 0 else WALL


@inline
def _copy(plate: Array, frame: Array, start: int, stop: int) -> None:
    for byte in range(np.uint64(start), np.uint64(stop)):  # Unsigned, or it would go bytewise.
        frame[byte] = plate[byte]


@inner
def _sprites_in(sight: Array) -> int:
    """A bit for each."""
    showing, gold = 0, sight[seen.GOLD]
    for side in range(4):
        showing |= (sight[seen.DOOR + side] > 0) << sprites.DAYLIGHT
    showing |= (gold > 0) << sprites.PILE + (gold > 0.25) + (gold > 0.42)
    for color in range(3):
        showing |= (sight[seen.BEAN + color] > 0) << sprites.BEAN + color
    showing |= (sight[seen.MUSHROOM] > 0) << sprites.MUSHROOM
    showing |= (sight[seen.GHOULIE] > 0) << sprites.GHOULIE + (sight[seen.SATED] > 0)
    return int(showing)


@inner
def _sprites_in_triple(row: Array) -> int:
    showing = 0
    for place in range(3):
        for color in range(3):
            showing |= (row[seen.TRIPLE + 3 * place + color] > 0) << 4 * place + color
        showing |= (2 * row[seen.PROGRESS] > place) << 4 * place + 3
    return showing


@inner
def _paint(frame: Array, dots: Array, first_dots: Array, showing: int) -> None:
    sprite = 0
    while showing >> sprite:
        if showing >> sprite & 1:
            for dot in dots[first_dots[sprite] : first_dots[sprite + 1]]:
                for channel in range(3):
                    byte = np.uint64(3 * dot[0] + channel)
                    frame[byte] = dot[1 + channel] + (frame[byte] * dot[4] >> 8)
        sprite += 1


@inner
def _paint_bars(row: Array, frame: Array, height: int) -> None:
    width, thickness = len(frame) // (3 * height), max(height // 32, 1)
    for bar in _BARS:
        if not row[bar[0]] > 0:
            continue
        length = min(row[bar[0]], 1.0) * width
        top = bar[1] * thickness + (height if bar[1] < 0 else 0)
        for line in range(top, min(top + thickness, height)):
            for col in range(min(int(length) + 1, width)):
                cover = min(length - col, 1.0)  # The last pixel's shade tells small changes.
                for channel in range(3):
                    byte = 3 * (line * width + col) + channel
                    frame[byte] = frame[byte] * (1 - cover) + bar[2 + channel] * cover
