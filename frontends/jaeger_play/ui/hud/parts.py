"""Small pieces that the HUD and the screens are both made of."""

from functools import partial

from PIL import Image

from jaeger_play.skin.picture import Picture
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.style import FADED, MIDDLE, PARCHMENT, SLATE, Box, Ink
from libjaeger import Color


def caption(
    overlay: Overlay,
    text: str,
    y: float,
    size: float = 22,
    ink: Ink = PARCHMENT,
    *,
    x: float = MIDDLE,
    alpha: float = 1.0,
    wrap: float = 1100,
    plate: float = 0.72,
) -> None:
    """Centred words on a dark plate."""
    width, height = overlay.measure(text, size, wrap)
    overlay.box(
        (x - width / 2 - 18, y - height / 2 - 9, width + 36, height + 18), alpha=plate * alpha
    )
    overlay.text(text, (x, y), size, ink, alpha=alpha, wrap=wrap)


def fitted(overlay: Overlay, text: str, size: float, width: float) -> float:
    """That size of type, or a smaller one at which the text is no wider than `width`."""
    return min(size, int(size * width / max(1, overlay.measure(text, size)[0])))


def draw_picture(
    overlay: Overlay, picture: Picture, box: Box, now: float, alpha: float = 1
) -> None:
    frame, shape = picture.frame_at(now), box[3] / box[2]

    def paint(pixels: int) -> Image.Image:
        pixels = min(pixels, 4096)
        return picture.scaled(frame, (pixels, max(1, min(round(pixels * shape), 4096))))

    overlay.picture((picture, frame, shape), paint, box, alpha)


def draw_bean(
    overlay: Overlay, color: Color, x: float, y: float, size: float, alpha: float = 1.0
) -> None:
    overlay.picture(
        color, partial(icons.bean, color), (x - size / 2, y - size / 2, size, size), alpha
    )


def bar(overlay: Overlay, box: Box, share: float, ink: Ink) -> None:
    overlay.box(box, SLATE)
    overlay.box((box[0], box[1], box[2] * max(0.0, min(1.0, share)), box[3]), ink)


def shade(overlay: Overlay, box: Box) -> None:
    """Unseen in the dark, and keeps words readable against a wall in daylight."""
    x, y, width, height = box
    overlay.box((x - 26, y - 24, width + 52, height + 48), (0, 0, 0), 0.6, radius=40, softness=30)


def veil(overlay: Overlay, ink: Ink, alpha: float) -> None:
    """Over the whole window."""
    whole = overlay.left, overlay.top, overlay.right - overlay.left, overlay.bottom - overlay.top
    overlay.box(whole, ink, alpha, radius=0)


def draw_gloom(overlay: Overlay, alpha: float) -> None:
    """Red at the window's edges, and clear in its middle."""
    whole = overlay.left, overlay.top, overlay.right - overlay.left, overlay.bottom - overlay.top
    overlay.picture("gloom", _gloom, whole, alpha)


def _gloom(pixels: int) -> Image.Image:
    rim = Image.radial_gradient("L").point(lambda far: min(255, max(0, far - 110) ** 2 // 60))
    image = Image.new("RGBA", rim.size, (84, 0, 6))
    image.putalpha(rim)
    return image


def facts(
    overlay: Overlay, rows: dict[str, str], at: tuple[float, float], width: float, size: float = 23
) -> None:
    """Names on the left, and their values on the right."""
    for row, (name, value) in enumerate(rows.items()):
        y = at[1] + row * size * 1.56
        overlay.text(name, (at[0], y), size, FADED, align="left")
        overlay.text(value, (at[0] + width, y), size, align="right")
