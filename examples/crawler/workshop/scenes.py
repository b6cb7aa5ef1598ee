"""Walls, floors, the sky and the cover."""

import numpy as np
from PIL import Image, ImageDraw

from examples.crawler.workshop.brush import (
    ALL,
    CREAM,
    FLAME,
    GOLD,
    INK,
    LEAF,
    SIDE,
    Field,
    Sheet,
    X,
    Y,
    noise,
    oval,
)


def _stones(s: Sheet, which: Field, color: str, joint: str, tone: float = 3) -> None:
    """Each patch of one number in `which` is a stone with a bevel."""

    def edge(by: int) -> Field:
        return np.asarray((which != np.roll(which, by, 0)) | (which != np.roll(which, by, 1)))

    own = np.random.default_rng(2).uniform(-0.55, 0.35, 999)[which]
    s.flat(ALL, color, 2.8 + own + 0.22 * noise(3, 1.2) + 1.0 * edge(2) - 1.0 * edge(-1))
    s.flat(edge(1), joint, tone)


def _courses(wide: int, high: int) -> Field:
    return np.asarray(Y // high * 10 + (X + Y // high % 2 * wide // 2) % SIDE // wide)


def _cobbles(seed: int, across: int) -> Field:
    grid = np.mgrid[:across, :across].reshape(2, -1)
    x, y = (grid + np.random.default_rng(seed).uniform(0.1, 0.9, grid.shape)) * SIDE / across
    far = ((X[..., None] - x + 32) % SIDE - 32) ** 2 + ((Y[..., None] - y + 32) % SIDE - 32) ** 2
    return np.asarray(far.argmin(-1))


def garden_wall(s: Sheet) -> None:
    rng = np.random.default_rng(1)
    s.flat(ALL, "#2c7040", 1)
    leaf = oval(32, 32, 3, 2.2) | oval(33, 34, 1.4)
    for tone in np.linspace(1.4, 3.7, 420):
        x, y = rng.integers(0, SIDE, 2)
        here = np.roll(leaf, (y - 32, x - 32), (0, 1)) & (abs(Y - y) < 9)
        lit = tone + 0.5 - y / 50
        s.flat(np.roll(here, 1, 0) & (Y > 0), LEAF, lit - 1.4)
        s.flat(here, LEAF, lit + (y > Y) * 0.7)


def garden_floor(s: Sheet) -> None:
    grass = "#78b848"
    s.flat(ALL, grass, 2.9 + 0.25 * noise(1, 1.5))
    tufts = noise(2, 0.1) > 1.8
    s.flat(tufts | np.roll(tufts, 1, 0), grass, 4)
    s.flat(np.roll(tufts, 2, 0), grass, 2)
    for x, y, color in ((9, 12, CREAM), (40, 7, GOLD), (52, 38, CREAM), (21, 47, "#f49ac0")):
        s.flat(oval(x + 0.5, y + 0.5, 1.2), color)
        s.flat(oval(x + 0.5, y + 0.5, 0.5), FLAME)


def crypt_wall(s: Sheet) -> None:
    _stones(s, _courses(16, 8), "#6c7ca4", "#6c7ca4", 0)
    s.flat(noise(7, 2) + Y / 14 > 4.6, "#4c8c78", 2.4 + 0.6 * noise(8, 0.6))


def crypt_floor(s: Sheet) -> None:
    _stones(s, _cobbles(4, 4), "#686884", "#686884", 0)


def crypt_ceiling(s: Sheet) -> None:
    _stones(s, _courses(32, 16), "#444c70", INK)


def forge_wall(s: Sheet) -> None:
    _stones(s, which := _cobbles(8, 4), "#5c3a50", INK)
    seams = (which != np.roll(which, 1, 0)) | (which != np.roll(which, 1, 1))
    heat = Y / 22 + 0.5 * noise(2, 5)
    s.flat(seams & (heat > 0.7), "#e04020")
    s.flat(seams & (heat > 1.5), "#ff9420", 2.4 + heat * 0.45)


def forge_floor(s: Sheet) -> None:
    _stones(s, _courses(32, 16), "#4c4458", "#4c4458", 0)


def forge_ceiling(s: Sheet) -> None:
    _stones(s, _cobbles(3, 3), "#482c40", INK)


def _heavens(shape: tuple[int, int], colors: list[str], foot: int) -> tuple[Sheet, Field, Field]:
    """Bands of colour down to the row `foot`, with dithered edges."""
    s, (y, x) = Sheet(shape), np.mgrid[: shape[0], : shape[1]]
    band = y / foot * len(colors) + ((x + y) % 2 - 0.5) * 0.22
    for index, color in enumerate(colors):
        s.flat((band >= index) | (index == 0), color)
    return s, x, y


def _ridge(seed: int, width: int, grain: float) -> Field:
    return np.asarray(noise(seed, grain, (1, width)) + 0.2 * noise(seed, grain / 5, (1, width)))


def garden_sky() -> Image.Image:
    blues = ["#3c7ce0", "#3c7ce0", "#4488e6", "#5098ec", "#62a8f0", "#7cbcf4", "#9cd0f6", "#c4e4f4"]
    s, x, y = _heavens((256, 1024), blues, 256)
    rng = np.random.default_rng(5)
    for left in range(20, 960, 72):
        foot, cloud, puffs = int(rng.integers(165, 218)), y < 0, int(rng.integers(3, 7))
        for puff in range(puffs):
            size = rng.uniform(5, 7) + rng.uniform(2, 10) * (0 < puff < puffs - 1)
            cloud |= (np.hypot(x - left - puff * 9, (y - foot + 2) * 1.2) < size) & (y < foot)
        s.flat(cloud, "#d4e4fa")
        s.flat(cloud & np.roll(cloud, (-3, -2), (0, 1)), "#ffffff")
    peaks = 226 + 8 * _ridge(3, 1024, 14)
    s.flat(y > peaks, "#8ca4d4")
    s.flat((y > peaks) & (y < 222 + 2 * _ridge(4, 1024, 2)), "#f0f4ff")
    s.flat(y > 245 + 3 * _ridge(6, 1024, 20), "#6ca088")
    return s.image()


def cover() -> Image.Image:
    dusk = ["#1c1638", "#2c1c4c", "#48245c", "#742c64", "#a83c60", "#dc5c50", "#f89050", "#ffc870"]
    s, x, y = _heavens((180, 320), dusk, 140)
    s.flat((noise(1, 0.1, x.shape) > 2.7) & (y < 55), CREAM)
    s.flat(np.hypot(x - 250, y - 72) < 44, "#ffc870")
    s.flat(np.hypot(x - 250, y - 72) < 41, "#ffe4a0")
    for left, top, long in ((196, 88, 30), (300, 80, 34), (120, 104, 40), (20, 96, 36)):
        s.flat(np.hypot((x - left) / long, (y - top) / 2.2) < 1, "#f8a070")
        s.flat(np.hypot((x - left + 6) / long, (y - top + 2) / 2.6) < 0.8, "#c04c64")
    s.flat(y > 126 + 6 * _ridge(3, 320, 9), "#7c3868")
    s.flat(y > 142 + 4 * _ridge(5, 320, 12), "#502858")
    crag = y > 98 + np.maximum(abs(x - 250) - 30, 0) * 0.9 + 2 * _ridge(7, 320, 3)
    s.flat(crag, "#3c2448", 3 - (x - 250 > (y - 98) * 0.2 + 5 * noise(4, 3, x.shape)))
    s.flat(crag & (abs(x - 250 + (y - 98) * 0.4 - 6 * np.sin(y / 6)) < (y - 88) / 22), FLAME, 3)
    for middle, half, top in ((250, 26, 82), (226, 6, 68), (274, 6, 64), (250, 9, 50)):
        off = abs(x - middle)
        s.flat((off <= half) & (y >= top) & (y < 104), "#2c1c3c")
        s.flat((off <= half + 1) & (y >= top - 3 * (off % 4 < 2)) & (y < top + 3), "#2c1c3c")
        s.flat((off < 2) & (abs(y - top - 11) < 3 - off), GOLD)
    s.flat(y > 166 + 3 * _ridge(8, 320, 5), INK)
    (flame := Sheet()).fire(32, 30, 8, 24, 1)
    image = s.image()
    image.alpha_composite(flame.image(), (218, 18))
    draw = ImageDraw.Draw(hero := Image.new("RGBA", image.size))  # The hero, who looks up at it.
    draw.polygon((20, 180, 30, 156, 62, 152, 80, 160, 96, 180), INK)
    draw.polygon((50, 128, 56, 128, 55, 146, 44, 148, 34, 143, 44, 138), "#a82840")
    draw.polygon((51, 127, 58, 127, 59, 141, 61, 154, 57, 154, 55, 144, 53, 154, 49, 154), INK)
    draw.ellipse((51, 119, 58, 126), INK)
    draw.line((58, 131, 64, 135), INK, 2)
    draw.line((64, 134, 73, 114), CREAM, 1)
    draw.line((62, 131, 67, 133), GOLD, 1)
    image.alpha_composite(hero, (112, 0))
    return image
