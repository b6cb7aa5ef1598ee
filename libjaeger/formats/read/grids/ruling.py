"""Finding the grid in a picture's wall: where its main body is, and the pitch along each axis."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from libjaeger.labyrinth.regions import regions
from libjaeger.labyrinth.walls import Flags, Indices, bounds, open_floor, rim, sides_towards

Box = tuple[slice, slice]

_WHOLE = np.s_[0:, 0:]
_ON_GRID = 0.85  # Of the edges. The rest may be round ends of walls, or an arrow that touches one.
_NARROW = 0.15  # Of the stretches of floor, one square long. With fewer, the grid may be too fine.
_MOST_GAPS = 4  # With more open squares in it, it is not the outer wall that was found.
_SURE_SIDE = 8  # Edges do not line up by chance on squares of so many pixels.


class Ruling(NamedTuple):
    """Along one axis: where each square begins, and where the last ends, in pixels."""

    edges: NDArray[np.float64]
    pitch: float
    wall: float  # The share of the pitch that is wall, or 1 if all squares are alike.

    def means(self, flags: NDArray[Any]) -> NDArray[np.float32]:
        """Over the middle half of each square, and turned, so that the other axis can be next."""
        quarter = np.diff(self.edges) / 4
        first = np.clip(self.edges[:-1] + quarter, 0, len(flags) - 1).astype(np.intp)
        end = np.clip(np.ceil(self.edges[1:] - quarter), first + 1, len(flags)).astype(np.intp)
        if (end - first == 1).all():
            return np.asarray(flags[first].T)
        parts = (flags[a:b] for a, b in zip(first, end, strict=True))
        return np.array([np.mean(part, 0, np.float32) for part in parts]).T


Fit = tuple[Flags, Ruling, Ruling]  # Which squares are wall; down, and across.


def exact_fit(ink: Flags, least_side: float = np.inf) -> Fit | None:
    """The largest squares that leave no pixel out. A margin round an outer wall is dropped.

    Passages must be one square wide, unless the squares have at least so many pixels a side.
    """
    box = bounds(ink) if _is_walled(ink[bounds(ink)]) else _WHOLE
    changes = [np.flatnonzero(np.r_[_changes(it), True]) for it in (ink[box], ink[box].T)]
    side = int(np.gcd.reduce(np.concatenate(changes)))
    solid = ink[box][::side, ::side]
    if not (_has_narrow_ways(solid) or side >= least_side):
        return None
    down, across = (
        Ruling(span.start + side * np.arange(count + 1.0), side, 1)
        for span, count in zip(box, solid.shape, strict=True)
    )
    return solid, down, across


def loose_fit(ink: Flags) -> Fit | None:
    """With tolerance, and without titles, arrows and frames."""
    for body, box in _bodies(ink):
        spectra = _Edges(body[box], box[0].start), _Edges(body[box].T, box[1].start)
        peaks = [edges.pitches() for edges in spectra]
        coarsest = [(peaks[0][0], peaks[1][0])] if all(peaks) else []
        alike = [
            tuple(next((it for it in own if abs(it / pitch - 1) < 0.1), pitch) for own in peaks)
            for pitch in sorted(peaks[0] + peaks[1], reverse=True)[:8]
        ]
        # A few walls may be evenly spaced by chance, so then cells are taken to be square.
        many = all(own and 3 * own[0] < it.length for own, it in zip(peaks, spectra, strict=True))
        for pitches in dict.fromkeys(coarsest + alike if many else alike + coarsest):
            down, across = (it.ruling(pitch) for it, pitch in zip(spectra, pitches, strict=True))
            if not down or not across or (solid := _sampled(ink, body, down, across)) is None:
                continue
            if _goes_on(body, down) or _goes_on(body.T, across):
                return None
            even = min(down.wall, across.wall) == 1
            sure = even and pitches == alike[0] and min(pitches) >= _SURE_SIDE
            walled = (~rim(solid)).sum() <= _MOST_GAPS
            if (sure or _has_narrow_ways(solid)) and (walled or (even and box == _WHOLE)):
                return solid, down, across
    return None


def _goes_on(body: Flags, ruling: Ruling) -> bool:
    """Whether a wall stands a cell beyond what seemed the outer one, as in a shaped maze."""
    beyond = ruling.edges[:2].mean() - ruling.pitch, ruling.edges[-2:].mean() + ruling.pitch
    lines = (body[int(at)] for at in beyond if 0 <= at < len(body))
    return ruling.wall < 0.4 and any(line.sum() >= ruling.pitch for line in lines)


def _changes(ink: Flags) -> Flags:
    """The lines that differ from the one before."""
    return np.asarray(np.r_[True, (ink[1:] != ink[:-1]).any(axis=1)])


def _wider(ink: Flags) -> Flags:
    return np.asarray(ink | (sides_towards(ink) != 0))


def _is_walled(ink: Flags) -> bool:
    return not ink.all() and min(ink.shape) > 2 and bool(rim(ink).mean() > 0.7)


def _has_narrow_ways(solid: Flags) -> bool:
    padded = np.pad(solid, 1, constant_values=True)
    single = stretches = 0
    for lines in padded, padded.T:
        begins = lines[:-2] & ~lines[1:-1]
        single, stretches = single + int((begins & lines[2:]).sum()), stretches + int(begins.sum())
    return single > _NARROW * stretches


def _bodies(ink: Flags) -> Iterator[tuple[Flags, Box]]:
    """What may be the walls, and the box of their outer wall. The likeliest come first."""
    kept = _changes(ink), _changes(ink.T)  # Equal lines count once, which saves much time.
    small = ink[kept[0]][:, kept[1]]
    piece = regions(open_floor(small))[0].reshape(small.shape)
    cells, (pieces, piece_of) = np.nonzero(small), np.unique(piece[small], return_inverse=True)
    low, high = np.full((2, len(pieces)), max(ink.shape)), np.zeros((2, len(pieces)), np.intp)
    for axis in 0, 1:
        starts = np.flatnonzero(np.r_[kept[axis], True])
        np.minimum.at(low[axis], piece_of, starts[cells[axis]])
        np.maximum.at(high[axis], piece_of, starts[cells[axis] + 1])
    size = (high - low).sum(axis=0)

    def body_of(chosen: Indices) -> Flags:
        body = np.isin(piece, pieces[chosen])
        return np.asarray(body[kept[0].cumsum() - 1][:, kept[1].cumsum() - 1])

    # The outline of a frame or a bar is at most twice that of its box, and a maze's is far longer.
    outlines = {}
    for number in np.argsort(-size)[:8]:
        own = body_of(number)[tuple(map(slice, low[:, number], high[:, number]))]
        outline = sum(int(np.diff(np.pad(own, 1), axis=axis).sum()) for axis in (0, 1))
        closed = min(own.shape) > size[number] / 8 and rim(_wider(own)).mean() > 0.9
        if not closed or outline > 4.5 * size[number]:
            outlines[number] = outline - 2 * size[number]
    choices = []
    if outlines:
        main = max(outlines, key=outlines.__getitem__)
        large = [it for it in outlines if size[it] > size[main] / 4]
        overlaps = (low <= high[:, [main]]) & (high >= low[:, [main]])
        choices = [large, [it for it in large if overlaps[:, it].all()]]
    for body in itertools.chain((body_of(np.array(it)) for it in choices), [ink]):
        # What sticks out of the outer wall is thinner than half of its length.
        ys, xs = bounds(body)
        lines, columns = body[:, xs].mean(axis=1) > 0.45, body[ys].mean(axis=0) > 0.45
        if lines.any() and columns.any():
            box = bounds(np.outer(lines, columns))
            if _is_walled(body[box]) and 2 * body[box].sum() > body.sum():
                yield body, box
    yield ink, _WHOLE


class _Edges:
    """Along one axis: how much wall begins at each pixel, and how much ends."""

    def __init__(self, ink: Flags, origin: int) -> None:
        self.origin, self.length = origin, len(ink)
        self.counts = np.zeros((2, len(ink)))
        self.counts[:, 1:] = (ink[1:] > ink[:-1]).sum(axis=1), (ink[1:] < ink[:-1]).sum(axis=1)
        line, place = np.nonzero(np.diff(ink.T[:: ink.shape[1] // 200 + 1]))
        self.stretches = np.diff(place)[np.diff(line) == 0]

    def pitches(self) -> list[float]:
        """Those at which the edges repeat, the largest first."""
        padded = 32 * self.length
        power = abs(np.fft.rfft(self.counts, padded)).sum(axis=0)
        strong = power[1:-1] > np.maximum(power[:-2], power[2:]).clip(0.6 * power[0]) + 1e-6
        found = (padded / (peak + 1) for peak in np.flatnonzero(strong))
        return list(itertools.islice(filter(self.ruling, found), 8))

    def ruling(self, pitch: float) -> Ruling | None:
        turns = np.exp(2j * np.pi * np.arange(self.length) / pitch)
        phases = self.counts @ turns
        astray = abs(np.angle(turns * phases.conj()[:, None])) * pitch / (2 * np.pi)
        tolerance = min(max(1.1, pitch / 8), pitch / 4)
        if self.counts[astray <= tolerance].sum() <= _ON_GRID * self.counts.sum():
            return None
        if (self.stretches < 0.75 * pitch).sum() <= len(self.stretches) / 10:
            first = (np.angle(phases.sum()) / (2 * np.pi) + 0.5) % 1 - 0.5
            count = round(self.length / pitch - first)
            if max(abs(first), abs(first + count - self.length / pitch)) > 0.3:
                return None
            return Ruling(self.origin + (first + np.arange(count + 1)) * pitch, pitch, 1)
        # Walls and cells in turn. The outer wall may be cropped, or thicker than the others.
        begin, end = np.angle(phases) * pitch / (2 * np.pi)
        wall = (end - begin) % pitch
        even = self.ruling(pitch / 2) if abs(wall / pitch - 0.5) < 0.1 and pitch > 4 else None
        if even and even.wall == 1:
            return even
        begins, ends = (np.flatnonzero(it > it.max() / 4) for it in self.counts)
        if not (len(begins) and len(ends)):
            return None
        first = round((min(ends[0], begins[0] + wall - pitch) - wall - begin) / pitch)
        last = round((max(begins[-1], ends[-1] - wall + pitch) - begin) / pitch)
        posts = self.origin + begin + np.arange(first, last + 1) * pitch
        return Ruling(np.add.outer(posts, (0, wall)).ravel(), pitch, wall / pitch)


def _sampled(ink: Flags, body: Flags, down: Ruling, across: Ruling) -> Flags | None:
    """Which squares are wall, if each is plainly one or the other."""
    thin = max(down.wall, across.wall) < 0.4
    if thin and min(down.pitch, across.pitch) > 6:  # A thin line may lie a pixel off its place.
        ink = _wider(ink)
    cover = across.means(down.means(ink)).astype(np.float32)
    if min(cover.shape) < 5:
        return None
    if thin:  # A letter or a mark in a cell is no wall, and a post goes with the walls round it.
        of_body = across.means(down.means(body))[1::2, 1::2]
        cover[1::2, 1::2] = np.where(cover[1::2, 1::2] == 1, 1, of_body**2)
        cover[::2, ::2] = _wider(cover > 0.5)[::2, ::2]
    return None if (abs(cover - 0.6) < 0.15).any() else cover > 0.6


def misses_a_wall(fit: Fit, drawn: Flags) -> bool:
    """Whether a line in some other colour than the walls' fills an opening between bare cells."""
    solid, down, across = fit
    if max(down.wall, across.wall) >= 0.4:
        return False
    cover = np.where(solid, 0, across.means(down.means(_wider(drawn))))
    cells = np.zeros_like(solid)
    cells[1::2, 1::2] = cover[1::2, 1::2] > 0.3
    cover[::2, ::2] = 0
    return bool(((cover > 0.9) & ~_wider(cells)).any())
