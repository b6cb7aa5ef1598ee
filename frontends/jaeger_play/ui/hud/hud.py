"""What is shown over the view during a hunt."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from jaeger_play.input.controls import Command, Controls
from jaeger_play.ui.captions import MESSAGE_SECONDS
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.maps import minimap
from jaeger_play.ui.hud.style import (
    ALARM,
    BAD,
    FADED,
    GHOSTLY,
    GOLDEN,
    GOOD,
    MIDDLE,
    PARCHMENT,
    SLATE,
    Ink,
)
from jaeger_play.ui.presentation import Presentation
from libjaeger import TICKS_PER_SECOND, Action, Color, Difficulty, Encounter, MushroomKind

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas


def draw_hud(canvas: Canvas, presentation: Presentation, controls: Controls) -> None:
    game, live = presentation.game, presentation.live
    _draw_pockets(canvas, presentation)
    if live.difficulty is Difficulty.EASY:
        box = canvas.right - 226, canvas.top + 26, 200, 200
        canvas.box((box[0] - 6, box[1] - 6, 212, 212), alpha=0.7)
        key = (
            "minimap",
            live.key,
            game.hedi.cell,
            game.hedi.facing,
            game.jellybeans.get(game.hedi.cell),
        )
        canvas.picture((*key, len(live.route)), partial(minimap, live), box)
    if game.encounter:
        _draw_encounter(canvas, presentation, game.encounter, controls)
    else:
        _draw_bag(canvas, controls)
    if (left := MESSAGE_SECONDS - presentation.messages.age) > 0:
        y = canvas.bottom - (215 if game.encounter else 88)
        caption(canvas, presentation.messages.text, y, 24, alpha=min(1, left * 2))


def caption(
    canvas: Canvas,
    text: str,
    y: float,
    size: float = 22,
    ink: Ink = PARCHMENT,
    *,
    alpha: float = 1.0,
    wrap: float | None = None,
    plate: float = 0.72,
) -> None:
    """Centred words on a dark plate."""
    width, height = canvas.measure(text, size, wrap)
    canvas.box(
        (MIDDLE - width / 2 - 18, y - height / 2 - 9, width + 36, height + 18), alpha=plate * alpha
    )
    canvas.text(text, (MIDDLE, y), size, ink, alpha=alpha, wrap=wrap)


def draw_bean(
    canvas: Canvas, color: Color, x: float, y: float, size: float, alpha: float = 1.0
) -> None:
    canvas.picture(
        color, partial(icons.bean, color), (x - size / 2, y - size / 2, size, size), alpha
    )


def _bar(canvas: Canvas, box: tuple[float, float, float, float], share: float, ink: Ink) -> None:
    canvas.box(box, SLATE)
    canvas.box((box[0], box[1], box[2] * max(0.0, min(1.0, share)), box[3]), ink)


def _shade(canvas: Canvas, box: tuple[float, float, float, float]) -> None:
    """Unseen in the dark, and keeps words readable against a wall in daylight."""
    x, y, width, height = box
    canvas.box((x - 26, y - 24, width + 52, height + 48), (0, 0, 0), 0.6, radius=40, softness=30)


def _draw_pockets(canvas: Canvas, presentation: Presentation) -> None:
    game, x, y = presentation.game, canvas.left + 26, canvas.top + 24
    gold, total = str(game.hedi.gold), f"of {presentation.live.total_gold}"
    after = x + 70 + canvas.measure(gold, 36)[0]
    width = max(after - x + canvas.measure(total, 20)[0], 190 if game.hedi.mushroom else 0)
    _shade(canvas, (x, y, width, 112 if game.hedi.mushroom else 48))
    canvas.picture("coin", icons.coin, (x, y, 48, 48))
    canvas.text(gold, (x + 60, y + 23), 36, GOLDEN, align="left")
    canvas.text(total, (after, y + 28), 20, FADED, align="left")
    if held := game.hedi.mushroom:
        ink, left = GOOD if held.kind is MushroomKind.GOOD else BAD, held.until - game.tick
        canvas.picture(held.kind, partial(icons.mushroom, held.kind), (x, y + 64, 48, 48))
        words = f"{held.kind.value.title()}: {-(-left // TICKS_PER_SECOND)} s"
        canvas.text(words, (x + 60, y + 78), 22, ink, align="left")
        _bar(canvas, (x + 60, y + 98, 130, 8), left / game.rules.mushroom_ticks, ink)


def _throw_label(controls: Controls, color: Color) -> str:
    return controls.label(Command[Action.throw(color).name])


def _draw_bag(canvas: Canvas, controls: Controls) -> None:
    _shade(canvas, (canvas.left + 27, canvas.bottom - 78, 158, 60))
    for index, color in enumerate(Color):
        x = canvas.left + 50 + index * 56
        draw_bean(canvas, color, x, canvas.bottom - 62, 46, 0.85)
        canvas.text(_throw_label(controls, color), (x, canvas.bottom - 30), 19, FADED)


def _draw_encounter(
    canvas: Canvas, presentation: Presentation, encounter: Encounter, controls: Controls
) -> None:
    top, left = canvas.bottom - 180, encounter.deadline - presentation.game.tick
    canvas.box((MIDDLE - 190, top, 380, 164), alpha=0.8, radius=16)
    for index, color in enumerate(encounter.triple):
        x, done, wanted = (
            MIDDLE + (index - 1) * 116,
            index < encounter.progress,
            index == encounter.progress,
        )
        if wanted:
            canvas.box((x - 54, top + 12, 108, 108), PARCHMENT, radius=14)
            canvas.box((x - 51, top + 15, 102, 102), (34, 36, 48), radius=11)
        draw_bean(canvas, color, x, top + 52, 88, 0.35 if done else 1.0)
        if done:
            canvas.picture("tick", icons.tick, (x - 28, top + 44, 56, 56))
        else:
            ink = PARCHMENT if wanted else FADED
            canvas.text(_throw_label(controls, color), (x, top + 99), 24, ink, bold=True)
    share = left / presentation.game.rules.encounter_ticks
    ink = ALARM if share < 0.35 else GHOSTLY
    _bar(canvas, (MIDDLE - 170, top + 135, 270, 12), share, ink)
    canvas.text(
        f"{left / TICKS_PER_SECOND:.1f} s", (MIDDLE + 172, top + 140), 22, ink, align="right"
    )
