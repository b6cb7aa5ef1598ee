"""Which landmark each junction has: a piece and a colour, dealt so that no pair soon recurs."""

import functools

import numpy as np

from jaeger_play.render.meshes import hanging_landmarks as hanging
from jaeger_play.render.meshes import standing_landmarks, wall_landmarks
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.model import model
from jaeger_play.render.style import Fixture
from libjaeger import Cell, Labyrinth, Rng, Stream

_SCONCES = model(standing_landmarks.sconces)
_PIECES = (
    *(
        Fixture((model(maker), _SCONCES), (0, 0.5, -0.16), flames=standing_landmarks.WICKS)
        for maker in (
            standing_landmarks.cat_statue,
            standing_landmarks.armour,
            standing_landmarks.clock,
            wall_landmarks.banner,
            wall_landmarks.fish,
            standing_landmarks.organ,
            standing_landmarks.anchor,
            wall_landmarks.shield,
        )
    ),
    Fixture((model(wall_landmarks.rose_window),), (0, 0.5, -0.2)),
)
# For a crossroads, which has no wall.
_HANGING = (
    Fixture((model(hanging.chandelier),), (0, 0.56, 0), flames=hanging.WICKS, hangs=True),
    *(
        Fixture((model(maker),), (0, 0.5, 0), hangs=True)
        for maker in (hanging.birdcage, hanging.moon, hanging.star_lamp)
    ),
)
# Five has no factor in common with the count of either kind, so every pair comes up in turn.
_HUES = (
    (0.85, 0.07, 0.05),
    (0.9, 0.55, 0.08),
    (0.1, 0.26, 0.95),
    (0.55, 0.12, 0.85),
    (0.62, 0.66, 0.7),
)


class Landmarks:
    def __init__(self, labyrinth: Labyrinth, seed: int) -> None:
        ways = sum(labyrinth.tiles >> bit & 1 for bit in range(4))
        free = ~labyrinth.to_walls()[::2, ::2]
        junctions = (ways >= 3) & ~(free[:-1, :-1] | free[:-1, 1:] | free[1:, :-1] | free[1:, 1:])
        # Of two junctions that open onto each other, one is enough.
        marked = junctions.copy()
        marked[1:] &= ~(junctions[:-1] & (labyrinth.tiles[1:] & 1 > 0))
        marked[:, 1:] &= ~(junctions[:, :-1] & (labyrinth.tiles[:, 1:] & 8 > 0))
        self._numbers = np.zeros(marked.shape, np.uint8)  # From 1, in each of the two series.
        start = Rng.for_stream(seed ^ labyrinth.rows, Stream.COSMETICS).below(180)
        for series in marked & (ways == 3), marked & (ways == 4):
            self._numbers[series] = (start + np.arange(series.sum())) % 180 + 1

    def at(self, cell: Cell, crossroads: bool) -> tuple[Fixture, Rgb] | None:
        number, pieces = int(self._numbers[cell]), _HANGING if crossroads else _PIECES
        return (pieces[number % len(pieces)], _HUES[number % len(_HUES)]) if number else None


landmarks = functools.lru_cache(maxsize=2)(Landmarks)
