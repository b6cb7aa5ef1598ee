"""A cat's portrait, painted from its coat."""

from PIL import Image

from jaeger_play.ui.hud.icons import Icon, arc, shaded
from jaeger_play.ui.hud.style import NIGHT, Ink
from libjaeger.descent import cat

_PINK = (236, 150, 160)
_WHITE = (250, 248, 240)


def _outline(icon: Icon, ink: Ink, plump: float, ears: float, rim: float = 0) -> None:
    icon.oval(50, 100, 27 + plump + rim, 34 + rim, ink)
    for side in (-1, 1):
        ear = [(50 + side * 32, 44), (50 + side * (29 + ears), 9 + ears), (50 + side * 6, 27)]
        icon.shape(ear, ink)
        icon.line([*ear, ear[0]], 4 + 2 * rim, ink)
    icon.oval(50, 50, 34 + plump + rim, 28 + rim, ink)


def silhouette(pixels: int) -> Image.Image:
    """Of a cat that has not been met."""
    icon = Icon()
    _outline(icon, (36, 38, 50), 1, 2)
    return icon.scaled(pixels)


def portrait(number: int, pixels: int) -> Image.Image:
    icon, coat = Icon(), cat(number).coat
    plump, ears, drowsy = number * 7 % 5 - 1, number * 3 % 7, number % 4 == 3
    dark = sum(coat.fur) < 250
    _outline(icon, (112, 116, 138) if dark else shaded(coat.fur, 0.55), plump, ears, rim=1.3)
    _outline(icon, coat.fur, plump, ears)
    with icon.within_itself():
        icon.line(arc(50, 44, 36, 58, 122), 3, shaded(coat.fur, 0.75))
        _mark(icon, coat.pattern, coat.marks, -1 if number % 2 else 1)
    lines = (190, 190, 204) if dark and coat.pattern != "tuxedo" else (50, 36, 40)
    for side in (-1, 1):
        inner = (28, 31), (27 + ears, 15 + ears), (15, 26)
        icon.shape([(50 + side * x, y) for x, y in inner], _PINK)
        x = 50 + side * 15
        icon.oval(x, 48, 9, 6 if drowsy else 9, NIGHT)
        icon.oval(x, 48, 7.8, 4.8 if drowsy else 7.8, coat.eyes)
        icon.oval(x, 48, 2.2 + number % 3, 4.8 if drowsy else 6.6, NIGHT)
        icon.disc(x + 2.6, 45.5, 1.8, _WHITE)
        icon.line(arc(50 + side * 4.6, 63, 4.6, 10, 170), 1.4, lines)
        for whisker in (-1, 0, 1):
            ends = (50 + side * 17, 63 + 2 * whisker), (50 + side * 47, 62 + 8 * whisker)
            icon.line(ends, 0.8, (214, 214, 220))
    icon.shape([(45.5, 58), (54.5, 58), (50, 63.5)], _PINK)
    return icon.scaled(pixels)


def _mark(icon: Icon, pattern: str, ink: Ink, side: int) -> None:
    match pattern:
        case "tabby":
            for x in (-8, 0, 8):
                icon.shape(
                    [(47 + x * 1.2, 20), (53 + x * 1.2, 20), (50 + x * 0.7, 41 - abs(x) / 2)], ink
                )
            for way in (-1, 1):
                for y, reach in (48, 26), (58, 23), (86, 9), (95, 12):
                    icon.shape(
                        [(50 + way * 44, y - 5), (50 + way * 44, y + 5), (50 + way * reach, y)], ink
                    )
        case "tuxedo":
            icon.shape([(50, 38), (60, 62), (40, 62)], ink)
            icon.oval(50, 67, 17, 11, ink)
            icon.oval(50, 92, 14, 20, ink)
        case "spotted":
            for x, y in (
                (6, 29),
                (-7, 33),
                (20, 33),
                (29, 55),
                (-28, 57),
                (-21, 69),
                (22, 69),
                (12, 88),
                (-4, 94),
                (-17, 87),
            ):
                icon.disc(50 + side * x, y, 3.2, ink)
        case "patched":
            icon.oval(50 + side * 26, 32, 23, 28, ink)
            icon.oval(50 - side * 20, 95, 17, 13, ink)
        case "pointed":
            icon.oval(50, 57, 23, 18, ink)
            for way in (-1, 1):
                icon.oval(50 + way * 32, 14, 20, 19, ink)
        case "socks":
            for way in (-1, 1):
                icon.oval(50 + way * 12, 98, 9.5, 11, ink)
