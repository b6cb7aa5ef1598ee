"""A Ghoulie's body, facing north with its head at the origin, and the faces that it pulls."""

import functools

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from jaeger_play.animation.ghosts import Face
from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.solids import ellipsoid, joined, moved, surface, tube

_WHITE = (1.0, 1.0, 1.0)
_FACE_PIXELS = 256
_INK = (8, 16, 40, 255)
_WHISKER = (225, 240, 255, 255)
WHISKERS = len(Face)  # Their layer, after the faces.
_PINK = (255, 150, 185, 255)


def head(sides: int) -> Floats:
    skull = ellipsoid((0, 0, 0), (0.105, 0.086, 0.085), sides)
    skull[..., 0] *= 1 + 0.13 * np.exp(-(((skull[..., 1] + 0.03) / 0.03) ** 2))  # Cheeks.
    ear = tube([(0, 0, 0, 0.05), (0, 0.045, 0, 0.034), (0, 0.105, 0, 0.002)], sides // 2 + 2, 1)
    ear[..., 2] *= 0.45
    ears = [moved(surface(ear, _WHITE), (0.05 * s, 0.04, -0.012), roll=-0.33 * s) for s in (-1, 1)]
    return joined(surface(skull, _WHITE), *ears)


def ghost_cat(fine: bool = True) -> Floats:
    """Paws up, a tail that curls, and a wisp where its hind legs were.

    Gloss here says how freely a vertex ripples, and glow how solid it is.
    """
    body = tube(
        [
            (0, -0.03, 0.02, 0.04),
            (0, -0.11, 0.025, 0.085),
            (0, -0.2, 0.04, 0.1),
            (-0.01, -0.28, 0.07, 0.06),
            (-0.06, -0.34, 0.12, 0.025),
            (-0.14, -0.33, 0.17, 0.002),
        ],
        14 if fine else 7,
        2 if fine else 0,
    )
    tail = tube(
        [
            (0.03, -0.24, 0.08, 0.02),
            (0.15, -0.25, 0.1, 0.02),
            (0.2, -0.14, 0.1, 0.021),
            (0.15, -0.05, 0.1, 0.022),
            (0.19, 0.03, 0.1, 0.022),
            (0.225, 0.025, 0.1, 0.018),
            (0.232, 0.02, 0.1, 0.0),
        ],
        8 if fine else 4,
        2 if fine else 0,
    )
    parts = [head(24 if fine else 8), surface(body, _WHITE), surface(tail, _WHITE)]
    for s in (-1, 1) if fine else ():
        leg = [
            (0.06 * s, -0.12, 0, 0.026),
            (0.06 * s, -0.14, -0.07, 0.022),
            (0.05 * s, -0.12, -0.11, 0.021),
        ]
        paw = ellipsoid((0.049 * s, -0.132, -0.118), (0.026, 0.03, 0.023))
        parts += [surface(tube(leg), _WHITE), surface(paw, _WHITE)]
    cat = joined(*parts)
    x, y = cat[:, 0], cat[:, 1]
    on_tail = (x > 0.1) & (cat[:, 2] > 0.06)
    cat[:, 9] = np.where(on_tail, (y + 0.3) * 3, np.clip((-y - 0.14) * 5, 0, 1))
    cat[:, 10] = np.clip((y + 0.38) * 5, 0.1, 1)
    return cat


@functools.cache
def faces() -> NDArray[np.uint8]:
    """One picture for each Face. It is thrown on the head from the front, 0.3 units each way."""
    return np.stack([np.asarray(picture) for picture in (*map(_painted, Face), _whiskers())])


class _Brush:
    """Draws in hundredths of a unit from the head's centre, on both sides of the face at once."""

    def __init__(self, fringe: tuple[int, ...] = _INK) -> None:
        self.image = Image.new("RGBA", (_FACE_PIXELS * 3,) * 2, (*fringe[:3], 0))
        self._draw, self._scale = ImageDraw.Draw(self.image), self.image.width / 30

    def picture(self) -> Image.Image:
        # Band by band, so that clear texels keep their colour and edges do not darken in mipmaps.
        return Image.merge("RGBA", [band.reduce(3) for band in self.image.split()])

    def _mirrored(self, points: list[tuple[float, float]]) -> list[list[tuple[float, float]]]:
        scale = self._scale
        return [[((15 + x * s) * scale, (15 + y) * scale) for x, y in points] for s in (-1, 1)]

    def fill(self, points: list[tuple[float, float]], color: tuple[int, ...]) -> None:
        for side in self._mirrored(points):
            self._draw.polygon(side, color)

    def line(self, points: list[tuple[float, float]], width: float = 0.4) -> None:
        for side in self._mirrored(points):
            self._draw.line(side, _INK, round(width * self._scale), joint="curve")


def _oval(
    x: float, y: float, wide: float, tall: float, start: float = 0, end: float = 1, slant: float = 0
) -> list[tuple[float, float]]:
    angles = np.linspace(start, end, 32) * 2 * np.pi
    return [(x + wide * np.cos(a), y + tall * np.sin(a) + slant * np.cos(a)) for a in angles]


def _painted(face: Face) -> Image.Image:
    brush = _Brush()
    brush.fill([(4.6, 7.6), (8.0, 12.4), (8.9, 6.0)], (190, 130, 210, 150))
    for x, length in ((0, 4.6), (1.7, 5.4)):  # Tabby stripes.
        brush.fill([(x - 0.55, 8), (x + 0.55, 8), (x * 0.8, length)], (*_INK[:3], 120))
    for x in (4.1, 5.7):  # Toes.
        brush.line([(x, -13.3), (x, -14.8)], 0.28)
    _paint_eyes(brush, face)
    _paint_mouth(brush, face)
    brush.fill([(0, -1.5), (1.05, -1.5), (0.9, -2.0), (0, -2.8)], _PINK)
    return brush.picture()


def _paint_eyes(brush: _Brush, face: Face) -> None:
    if face is Face.PLEASED:
        brush.line(_oval(4.4, 0.2, 2.1, 1.7, 0.03, 0.47), 0.65)
        brush.fill(_oval(6.9, -2.2, 1.5, 0.9), (*_PINK[:3], 170))
        return
    if face is Face.SATED:
        brush.line(_oval(4.4, 1.4, 2.2, 1.2, 0.52, 0.98), 0.65)
        return
    tall, slant, pupil = {
        Face.WATCHFUL: (1.9, 0.55, 0.45),
        Face.HUNGRY: (2.35, 0.4, 0.95),
        Face.HISSING: (1.15, 1.1, 0.28),
    }[face]
    iris = (255, 95, 60, 255) if face is Face.HISSING else (225, 255, 95, 255)
    brush.fill(_oval(4.4, 1.2, 2.85, tall + 0.35, slant=slant), _INK)
    brush.fill(_oval(4.4, 1.2, 2.45, tall, slant=slant), iris)
    brush.fill(_oval(4.3, 1.2, pupil, tall * 0.92), _INK)
    brush.fill(_oval(3.7, 1.2 + tall * 0.35, 0.42, 0.42), (255, 255, 255, 255))


def _paint_mouth(brush: _Brush, face: Face) -> None:
    gape = {Face.HUNGRY: 1.5, Face.HISSING: 2.7}.get(face)
    if gape:
        brush.fill(_oval(0, -4.2, 0.9 + gape * 0.7, gape * 1.2, 0.45, 1.05), _INK)
        brush.fill(_oval(0, -4.3 - gape * 0.75, 1.0, 0.55), _PINK)
        brush.fill([(0.9, -4.0), (1.9, -3.8), (1.35, -4.3 - gape * 0.55)], (255, 255, 255, 255))
    if face is Face.SATED:  # A coin between its teeth.
        brush.fill(_oval(0, -5.2, 1.95, 1.95), _INK)
        brush.fill(_oval(0, -5.2, 1.6, 1.6), (255, 215, 60, 255))
    brush.line([(0, -2.6), *_oval(1.3, -3.1, 1.3, 0.95, 0.5, 0.96)])


def whisker_card() -> Floats:
    """Whiskers are painted on a card, since as meshes they would be thinner than a pixel."""
    card = [[(x, y, -0.083) for x in (0.21, -0.21)] for y in (-0.09, 0.03)]
    return surface(card, (0, 0, 0), 0, 1)


def _whiskers() -> Image.Image:
    """At half the scale of a face."""
    brush = _Brush(_WHISKER)
    for rise in (-1, 0, 1):
        reach = np.linspace(0, 1, 12)
        x, y = 2.3 + 7 * reach, -1.6 + rise * (0.3 + 1.5 * reach) + 1.6 * reach * (1 - reach)
        half = 0.13 * (1.05 - reach)
        brush.fill(
            [*zip(x, y + half, strict=True), *zip(x[::-1], (y - half)[::-1], strict=True)], _WHISKER
        )
    return brush.picture()
