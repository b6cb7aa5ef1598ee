"""Pixel art from plain shapes: each is lit from the top left, in five tones of its colour."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

Mask: TypeAlias = NDArray[np.bool_]
Field: TypeAlias = NDArray[Any]

SIDE = 64
Y, X = np.mgrid[:SIDE, :SIDE]
ALL = X >= 0
INK, CREAM, GOLD, STEEL, WOOD = "#1a1228", "#fff4d6", "#f2b632", "#a9b8d0", "#9a5f36"
RED, LEAF, STONE, BONE, FLAME = "#dc3c46", "#4e9e3e", "#9a97a8", "#e0d6b8", "#ff7a22"


def rgb(color: str) -> Field:
    return np.array(ImageColor.getrgb(color), float)


def ramp(color: str) -> Field:
    """Shadows lean to violet and lights to cream, which ties all the colours together."""
    base, dark, light = rgb(color), rgb(INK), rgb(CREAM)
    shadows = [base + (dark - base) * part for part in (0.72, 0.46, 0.22)]
    return np.array([*shadows, base, *(base + (light - base) * part for part in (0.26, 0.6))])


def oval(x: float, y: float, wide: float | Field, high: float = 0) -> Mask:
    return np.asarray(((X + 0.5 - x) / wide) ** 2 + ((Y + 0.5 - y) / (high or wide)) ** 2 <= 1)


def box(x: float, y: float, wide: float, high: float) -> Mask:
    return np.asarray((x <= X) & (x + wide > X) & (y <= Y) & (y + high > Y))


def poly(*points: float) -> Mask:
    image = Image.new("1", (SIDE, SIDE))
    ImageDraw.Draw(image).polygon(points, 1)
    return np.array(image)


def line(width: int, *points: float) -> Mask:
    image = Image.new("1", (SIDE, SIDE))
    ImageDraw.Draw(image).line(points, 1, width, "curve")
    return np.array(image)


def both(mask: Mask) -> Mask:
    """With its mirror image."""
    return mask | mask[:, ::-1]


def grown(mask: Mask) -> Mask:
    wide = np.pad(mask, 1)
    return mask | wide[2:, 1:-1] | wide[:-2, 1:-1] | wide[1:-1, 2:] | wide[1:-1, :-2]


def noise(seed: int, grain: float, shape: tuple[int, int] = (SIDE, SIDE)) -> Field:
    """It tiles, and has a mean of 0 and a deviation of 1."""
    rows, cols = np.meshgrid(*map(np.fft.fftfreq, shape), indexing="ij")
    white = np.fft.fft2(np.random.default_rng(seed).normal(size=shape))
    field = np.fft.ifft2(white * np.exp(-(rows**2 + cols**2) * (3 * grain) ** 2)).real
    return np.asarray((field - field.mean()) / field.std())


def _light_on(mask: Mask) -> Field:
    """As if the shape were blown up like a cushion."""
    depth, inner = np.zeros(mask.shape), mask
    for _ in range(14):
        depth, inner = depth + inner, ~grown(~inner)
    height = np.sqrt(depth * (2 * depth.max() - depth))
    for axis in (0, 1, 0, 1):
        height = (np.roll(height, 1, axis) + height + np.roll(height, -1, axis)) / 3
    down, right = np.gradient(height)
    return np.asarray((0.55 * right + 0.7 * down + 0.75) / np.sqrt(right**2 + down**2 + 1))


class Sheet:
    """A picture that is painted from back to front."""

    def __init__(self, shape: tuple[int, int] = (SIDE, SIDE)) -> None:
        self.pixels = np.zeros((*shape, 4), np.uint8)

    @property
    def mask(self) -> Mask:
        return np.asarray(self.pixels[..., 3] > 0)

    def flat(self, mask: Mask, color: str, tone: Field | float = 3) -> None:
        """`tone` runs from 0 to 5, and 3 is the colour itself."""
        tones = np.broadcast_to(np.clip(np.round(tone), 0, 5).astype(int), mask.shape)
        self.pixels[mask, :3], self.pixels[mask, 3] = ramp(color)[tones[mask]], 255

    def solid(self, mask: Mask, color: str, rough: float = 0, shine: float = 0) -> None:
        """Rounded, with a dark line where it hides something."""
        self.flat(grown(mask) & self.mask, color, 0)
        light = _light_on(mask)
        tone = np.digitize(light + rough * noise(1, 1) + shine, [0.05, 0.5, 0.9, 1.13]) + 1
        self.flat(mask, color, tone)

    def fire(self, x: float, y: float, wide: float, high: float, frame: int) -> None:
        """A flame with its foot at that place. It repeats after four frames."""
        up = (y - Y) / high
        sway = np.sin(up * 7 - frame * np.pi / 2) * up * wide * 0.35
        girth = wide * np.sqrt(np.clip(up * 5 + 0.3, 0, 1)) * (1 - up) + 0.01
        heat = 1 - abs(X + 0.5 - x - sway) / girth - up * 0.35
        for least, color in ((-0.25, RED), (0.08, FLAME), (0.4, "#ffd040"), (0.68, CREAM)):
            self.flat((heat > least) & (up >= 0) & (up < 1), color)

    def outlined(self, color: str = INK) -> "Sheet":
        self.flat(grown(self.mask) & ~self.mask, color)
        return self

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels)
