"""Choosing which charm to leave in the lift, when he takes one more than he has room for."""

from collections.abc import Sequence

from jaeger_play.games.descent.lift import emblems
from jaeger_play.games.descent.lift.panel import plate
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import veil
from jaeger_play.ui.hud.style import ALARM, GOLDEN, MIDDLE, Box
from libjaeger.descent import Charm

_WIDTH, _TOP, _HEIGHT, _TALLEST = 620, 170, 460, 104


def rows(count: int) -> list[Box]:
    step = min(_TALLEST, _HEIGHT / count)
    return [(MIDDLE - _WIDTH / 2, _TOP + row * step, _WIDTH, step * 0.88) for row in range(count)]


def draw_swap(overlay: Overlay, taken: Charm, held: Sequence[Charm], focus: int) -> None:
    veil(overlay, (0, 0, 0), 0.86)
    overlay.text(f"Leave a charm, to take the {taken.name}", (MIDDLE, 78), 32, GOLDEN)
    overlay.text(taken.line, (MIDDLE, 122), 19)
    for row, (box, charm) in enumerate(zip(rows(len(held)), held, strict=True)):
        x, y, width, height = box
        plate(overlay, box, ALARM if row == focus else None)
        side = 0.72 * height
        picture = x + 16, y + 0.14 * height, side, side
        emblems.draw_emblem(overlay, charm, picture)
        overlay.text(charm.name, (x + 100, y + 0.3 * height), height // 4, GOLDEN, align="left")
        overlay.text(charm.line, (x + 100, y + 0.68 * height), height // 5.5, align="left")
        if row == focus:
            overlay.text("Leave", (x + width - 20, y + 0.3 * height), 20, ALARM, align="right")
