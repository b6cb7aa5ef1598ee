"""The key, the levers and a small picture for each charm."""

import math
from functools import partial

from PIL import Image

from jaeger_play.ui.hud.icons import Icon, arc, shaded
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.style import GOLDEN, NIGHT, PARCHMENT, SLATE, Box, Ink
from libjaeger.descent import Charm

_BRASS, _DULL, _RED = GOLDEN, (176, 124, 44), (206, 78, 70)


def key(ink: Ink, pixels: int) -> Image.Image:
    icon = Icon()
    icon.line(arc(25, 50, 16, 0, 360), 9, ink)
    for stroke in [(42, 50), (92, 50)], [(88, 50), (88, 68)], [(73, 50), (73, 64)]:
        icon.line(stroke, 9, ink)
    return icon.scaled(pixels)


def lever(ink: Ink, slant: float, pixels: int) -> Image.Image:
    """`slant` runs from -1, all the way down, to 1."""
    icon, angle = Icon(), slant * 0.72
    tip = 26 + 56 * math.cos(angle), 50 - 56 * math.sin(angle)
    icon.line([(14, 12), (14, 88)], 18, SLATE)
    for y in (13, 87):
        icon.disc(14, y, 3, (130, 132, 146))
    icon.shape(arc(22, 50, 26, -90, 90), _DULL)
    icon.line([(26, 50), tip], 7, (196, 198, 208))
    icon.disc(26, 50, 8, _BRASS)
    for by, radius, shift in (0.55, 12.5, 0), (1, 10.5, 0.8), (1.7, 3.2, 4):
        icon.disc(tip[0] - shift, tip[1] - shift, radius, shaded(ink, by))
    return icon.scaled(pixels)


def draw_emblem(overlay: Overlay, charm: Charm, box: Box, alpha: float = 1) -> None:
    overlay.picture(charm.key, partial(emblem, charm.key), box, alpha)


def emblem(name: str, pixels: int) -> Image.Image:
    icon = Icon()
    match name:
        case "trumpet":
            icon.line(arc(30, 68, 16, 90, 250), 7, _DULL)
            icon.shape([(22, 50), (52, 34), (70, 10), (84, 66), (58, 54), (27, 57)], _BRASS)
            icon.line([(70, 11), (84, 65)], 10, _DULL)
        case "bell":
            icon.disc(50, 82, 8, _DULL)
            icon.line([(50, 10), (50, 26)], 8, _DULL)
            icon.shape([*arc(50, 48, 24, 180, 360), (76, 64), (86, 78), (14, 78), (24, 64)], _BRASS)
        case "rod":
            icon.line([(18, 14), (34, 40), (50, 52), (66, 38), (84, 16)], 8, _DULL)
            icon.line([(50, 52), (49, 78)], 8, _DULL)
            icon.disc(49, 87, 8, _BRASS)
        case "cream":
            icon.oval(50, 68, 44, 20, (110, 150, 210))
            icon.oval(50, 63, 37, 13, PARCHMENT)
            icon.shape([(50, 12), *arc(50, 36, 9, -30, 210)], PARCHMENT)
        case "guide":
            icon.shape([(20, 10), (82, 10), (82, 90), (20, 90)], (64, 122, 84))
            icon.line([(21, 12), (21, 88)], 8, (40, 84, 58))
            icon.line([(54, 50), (54, 68)], 10, PARCHMENT)
            icon.shape(arc(54, 52, 20, 180, 360), _BRASS)
        case "slippers":
            for x in (30, 70):
                icon.oval(x, 54, 15, 38, _DULL)
                icon.shape([*arc(x, 34, 17, 180, 360), (x + 17, 56), (x - 17, 56)], _RED)
                icon.disc(x, 44, 6, PARCHMENT)
        case "toffee":
            icon.shape([(6, 30), (94, 70), (94, 30), (6, 70)], _BRASS)
            icon.oval(50, 50, 25, 20, (150, 88, 38))
            icon.line(arc(48, 52, 15, 205, 270), 4, PARCHMENT)
        case "glove":
            for x, top in (34, 22), (47, 13), (60, 16), (72, 28):
                icon.line([(x, top), (44 + (x - 34) / 2, 66)], 11, PARCHMENT)
            icon.line([(16, 48), (42, 70), (62, 68)], 13, PARCHMENT)
            icon.line([(40, 84), (66, 84)], 12, _RED)
        case "ring":
            icon.line(arc(50, 60, 27, 0, 360), 9, _BRASS)
            icon.oval(50, 28, 22, 17, _DULL)
            icon.oval(50, 27, 16, 12, _RED)
        case "moth":
            icon.oval(50, 50, 38, 44, (226, 148, 40))
            for side in (-1, 1):
                icon.shape(
                    [(50, 46), (50 + side * 28, 30), (50 + side * 24, 54), (50 + side * 14, 70)],
                    (96, 56, 24),
                )
            icon.line([(50, 36), (50, 64)], 6, NIGHT)
        case "shutter":
            icon.disc(50, 50, 42, (170, 174, 186))
            icon.disc(50, 50, 34, SLATE)
            for y, half in (33, 18), (50, 26), (67, 18):
                icon.line([(50 - half, y), (50 + half, y)], 6, _BRASS)
        case "watch":
            icon.line(arc(50, 14, 8, 0, 360), 4, _DULL)
            icon.disc(50, 57, 36, _BRASS)
            icon.disc(50, 57, 29, PARCHMENT)
            icon.line([(50, 35), (50, 57), (65, 65)], 4, NIGHT)
    return icon.scaled(pixels)
