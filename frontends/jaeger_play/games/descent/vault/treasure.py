"""The vault's meshes: heaps of gold, the dowry chest, the candles and their chandelier."""

import math

import numpy as np

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.cat import head
from jaeger_play.render.meshes.finds import GOLD
from jaeger_play.render.meshes.parts import ball, box, candle, hoop, limb, paired, rod, vessel
from jaeger_play.render.meshes.solids import (
    BRASS,
    LYING_GRAIN,
    METAL,
    Rgb,
    faceted,
    joined,
    lathed,
    moved,
    surface,
)
from jaeger_play.render.meshes.vaults import PIER, WALL
from jaeger_play.render.textures import uniform
from libjaeger import Rng

CEILING = 2.5
SHELF_WICKS = tuple(
    (x, y + 0.05 + 0.025 * math.cos(x * 31 + y * 9), 0.045 - WALL)
    for y, count in ((0.3, 5), (0.5, 3))
    for x in np.linspace(-0.05, 0.05, count) * (count - 1)
)
_LEDGE_HEIGHTS = 1.15, 1.7
LEDGE_WICKS = tuple(
    (x, y + 0.1 + 0.03 * math.cos(x * 37 + y * 9), 0.04 - PIER)
    for y in _LEDGE_HEIGHTS
    for x in np.linspace(-0.27, 0.27, 5)
)
# Each ring of the chandelier: its radius, its height and its candles.
_RINGS = (0.75, 1.42, 22), (0.5, 1.66, 15), (0.26, 1.88, 8)
CHANDELIER_WICKS = tuple(
    (radius * math.cos(turn), y + 0.1, radius * math.sin(turn))
    for radius, y, count in _RINGS
    for turn in np.linspace(0, math.tau, count, endpoint=False)
)
_GEMS = (0.9, 0.02, 0.05), (0.03, 0.7, 0.2), (0.06, 0.2, 1.0)
_CHEST = (0.16, 0.02, 0.015)


def _gilt(shade: float = 1.0) -> Rgb:
    """It is dyed, so that it gleams only while the candles burn."""
    return -shade, -shade, -shade


def _height(out: Floats) -> Floats:
    """Of a heap of height 1, at that share of its radius."""
    return np.asarray(0.5 + 0.5 * np.cos(np.pi * np.minimum(out, 1) ** 0.85), np.float32)


def heap(radius: float, height: float, seed: int) -> Floats:
    """A mound, shingled with coins, with a gem or a goblet here and there."""
    rng, out = Rng(seed), np.linspace(1, 0, 9, dtype=np.float32)
    parts = [surface(lathed(np.stack([out * radius, _height(out) * height], -1), 16), _gilt(0.08))]
    coin = faceted(vessel([(0.03, 0), (0, 0.002)], _gilt(), METAL, sides=6))
    coin = coin[np.arange(len(coin)) % 6 < 3]  # Its other triangles have no area.
    count = round(2000 * radius * math.hypot(radius, height))
    spread, turn, lean, tip, shine = uniform(rng, 5, count)
    out, turn = np.sqrt(spread) * 1.06, turn * math.tau
    slope = (_height(out) - _height(out + 0.02)) * height / (0.02 * radius)
    # All the coins at once: each is laid on the slope, a little askew.
    up = np.stack(
        [slope * np.cos(turn) + lean - 0.5, np.ones(count), slope * np.sin(turn) + tip - 0.5], -1
    )
    up /= np.linalg.norm(up, axis=1, keepdims=True)
    across = np.cross(up, (0, 0, 1))
    across = across / np.linalg.norm(across, axis=1, keepdims=True)
    frames = np.stack([across, up, np.cross(across, up)], 1)
    at = np.stack(
        [out * radius * np.cos(turn), _height(out) * height + 0.014, out * radius * np.sin(turn)],
        -1,
    )
    coins = np.tile(coin, (count, 1, 1))
    coins[..., :3] = coin[:, :3] @ frames + at[:, None]
    coins[..., 3:6] = up[:, None]
    coins[..., 6:9] *= (0.12 + 0.7 * shine**2 + 3 * shine**14)[:, None, None]
    parts.append(coins.reshape(-1, coin.shape[1]))
    goblet = vessel(
        [(0.035, 0), (0.007, 0.015), (0.007, 0.06), (0.04, 0.09), (0.045, 0.14)],
        _gilt(1.3),
        METAL,
        sides=8,
    )
    for index, place in enumerate(at[: count // 110].tolist()):
        gem = faceted(ball((0, 0.015, 0), (0.026,) * 3, _GEMS[index % 3], 0.7, 0.25, sides=5))
        parts.append(moved(goblet if index % 4 == 3 else gem, tuple(place), index, roll=0.4))
    return joined(*parts).astype(np.float32)


def chest() -> Floats:
    """The dowry, open to the south and running over."""
    bands = [box((x, 0.11, 0), (0.014, 0.113, 0.134), _gilt(0.8), METAL) for x in (-0.19, 0, 0.19)]
    lid = joined(
        box((0, 0.13, 0), (0.21, 0.13, 0.012), _CHEST, LYING_GRAIN),
        *(box((x, 0.13, 0), (0.014, 0.133, 0.016), _gilt(0.8), METAL) for x in (-0.19, 0, 0.19)),
    )
    top = heap(0.2, 0.09, 5)
    top[:, 2] *= 0.6
    return joined(
        heap(0.42, 0.05, 6),
        box((0, 0.11, 0), (0.21, 0.11, 0.13), _CHEST, LYING_GRAIN),
        *bands,
        box((0, 0.215, 0), (0.214, 0.008, 0.134), _gilt(0.8), METAL),
        ball((0, 0.15, 0.135), (0.03, 0.035, 0.008), _gilt(1.3), METAL),
        moved(lid, (0, 0.22, -0.13), pitch=-0.95),
        moved(top, (0, 0.215, 0)),
    )


def great_cat() -> Floats:
    """Strudel in gold, seated, and about a unit tall."""
    face = moved(head(20), (0, 0.86, 0.06), math.pi, 1.75)
    face[:, 6:9], face[:, 9:] = _gilt(0.8), (METAL, 0)
    leg = [(0.1, 0.56, 0.1, 0.075), (0.085, 0.25, 0.17, 0.052), (0.085, 0.03, 0.18, 0.05)]
    half = joined(
        limb(leg, _gilt(0.8), METAL, sides=10),
        ball((0.085, 0.035, 0.21), (0.06, 0.04, 0.08), _gilt(0.8), METAL),
        ball((0.17, 0.16, 0), (0.12, 0.17, 0.19), _gilt(0.7), METAL, sides=14),
        ball((0.068, 0.885, 0.205), (0.036, 0.024, 0.02), (0.1, 0.9, 0.3), 0.7, 1.5),
    )
    body = [(0, 0), (0.22, 0.03), (0.24, 0.2), (0.19, 0.45), (0.16, 0.6), (0.11, 0.76)]
    tail = [
        (0.1, 0.05, -0.2, 0.04),
        (0.42, 0.05, 0, 0.04),
        (0.3, 0.05, 0.33, 0.04),
        (0, 0.05, 0.34, 0.02),
    ]
    collar = moved(hoop(0.128, 0.016, _GEMS[0], 0.7, 0.3), (0, 0.7, 0.01), pitch=math.pi / 2 + 0.2)
    cat = joined(
        face,
        paired(half),
        vessel(body, _gilt(0.7), METAL, sides=16),
        limb(tail, _gilt(0.8), METAL),
        collar,
    )
    # No light reaches so high, so the chandelier's is painted on, with its gleam.
    lit = np.maximum(cat[:, 3:6] @ (0, 0.55, 0.83), 0)[:, None]
    cat[:, 6:9] *= np.where(cat[:, 6:9] < 0, 0.07 + 1.1 * lit**4 + 4 * lit**30, 1)
    return cat


def shelves() -> Floats:
    """A candle for each of eight cats, over a saucer."""
    z = 0.045 - WALL
    saucer = vessel([(0.03, 0), (0.065, 0.022), (0.05, 0.015), (0, 0.012)], (0.7, 0.7, 0.75), 0.5)
    return joined(
        *(
            box((0, y - 0.028, z), (wide, 0.007, 0.04), BRASS, METAL, 0.02)
            for y, wide in ((0.3, 0.24), (0.5, 0.14))
        ),
        *(candle(wick, wick[1] - (0.48 if wick[1] > 0.45 else 0.28)) for wick in SHELF_WICKS),
        moved(saucer, (0, 0, z + 0.04)),
    )


def ledges() -> Floats:
    """More candles, high on the hall's walls."""
    return joined(
        *(box((0, y, 0.04 - PIER), (0.5, 0.012, 0.045), BRASS, METAL) for y in _LEDGE_HEIGHTS),
        *(candle(wick, 0.13) for wick in LEDGE_WICKS),
    )


def chandelier() -> Floats:
    radius, low, _ = _RINGS[0]
    chains = [
        rod(
            (radius * math.cos(turn), low, radius * math.sin(turn)),
            (0, 2.15, 0),
            0.006,
            GOLD,
            METAL,
        )
        for turn in np.linspace(0.5, 0.5 + math.tau, 6, endpoint=False)
    ]
    return joined(
        *(
            moved(hoop(wide, 0.016, _gilt(0.7), METAL, sides=28), (0, y, 0), pitch=math.pi / 2)
            for wide, y, _ in _RINGS
        ),
        *chains,
        rod((0, 2.15, 0), (0, CEILING, 0), 0.012, GOLD, METAL),
        *(candle(wick, 0.09) for wick in CHANDELIER_WICKS),
    )
