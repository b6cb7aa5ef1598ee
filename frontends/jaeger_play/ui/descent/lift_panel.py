"""What he sees behind the lift's shut gate: his purse, the light, the charms and two levers."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from jaeger_play.ui.descent import emblems
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.parts import bar, fitted
from jaeger_play.ui.hud.style import (
    ALARM,
    FADED,
    GHOSTLY,
    GOLDEN,
    GOOD,
    MIDDLE,
    NIGHT,
    PARCHMENT,
    SLATE,
    Box,
    Ink,
    clock,
)
from libjaeger import Game
from libjaeger.descent import Lift, Status

if TYPE_CHECKING:
    from jaeger_play.ui.hud.canvas import Canvas

BANK, DESCEND = "bank", "descend"
_LEFT, _WIDTH, _GAP = 150, 980, 20


def places(lift: Lift) -> dict[str, Box]:
    """Where each choice is on the page, by its action."""
    card, half = (_WIDTH - 2 * _GAP) / 3, (_WIDTH - _GAP) / 2
    first = MIDDLE - (len(lift.offer) * (card + _GAP) - _GAP) / 2
    cards = {
        f"charm {n + 1}": (first + n * (card + _GAP), 306.0, card, 172.0)
        for n in range(len(lift.offer))
    }
    return cards | {BANK: (_LEFT, 512, half, 140), DESCEND: (MIDDLE + _GAP / 2, 512, half, 140)}


def draw_lift(
    canvas: Canvas,
    game: Game,
    now: Status,
    record: int | None = None,
    focus: str = "",
    pull: float = 0,
) -> None:
    """`focus` is the action in hand, and `pull` how far its lever has gone, from 0 to 1."""
    assert now.lift
    lift, boxes = now.lift, places(now.lift)
    canvas.box((MIDDLE - 330, 0, 660, 110), (0, 0, 0), 0.7, radius=50, softness=45)
    canvas.text(f"Floor {now.floor} is behind you", (MIDDLE, 54), 38)
    _draw_purse(canvas, game.hedi.gold, record)
    _draw_light(canvas, now, lift)
    if lift.offer:
        canvas.box((MIDDLE - 250, 252, 500, 60), (0, 0, 0), 0.7, radius=30, softness=25)
        canvas.text("If you go down, take one charm with you", (MIDDLE, 282), 20)
    for (action, box), charm in zip(boxes.items(), lift.offer, strict=False):
        (x, y, width, _), chosen = box, charm == lift.chosen
        _plate(canvas, box, PARCHMENT if action == focus else GOLDEN if chosen else None)
        canvas.picture(charm.key, partial(emblems.charm, charm.key), (x + 16, y + 16, 64, 64))
        size = fitted(canvas, charm.name, 24, width - 108)
        canvas.text(charm.name, (x + 94, y + 48 - 9 * chosen), size, GOLDEN, align="left")
        if chosen:
            canvas.text("in your pocket", (x + 94, y + 66), 16, GOOD, align="left")
        canvas.text(charm.line, (x + 20, y + 122), 18, align="left", wrap=width - 36)
    below = f"To floor {now.floor + 1}, " + (
        f"with the {lift.chosen.name}." if lift.chosen else "where piles are larger."
    )
    for action, ink, way, words in (
        (BANK, GOOD, 1, f"Ride up with {game.hedi.gold:,} gold.\nThe run ends, and it is yours."),
        (DESCEND, ALARM, -1, lift.barred or f"{below}\nDie there, and you lose it all."),
    ):
        x, y, width, _ = boxes[action]
        ink = SLATE if action == DESCEND and lift.barred else ink
        _plate(canvas, boxes[action], ink if action == focus else None)
        slant = way * round(pull * 6) / 6 if action == focus else 0
        canvas.picture(
            (action, ink, slant), partial(emblems.lever, ink, slant), (x + 16, y + 14, 112, 112)
        )
        canvas.text(action.title(), (x + 144, y + 38), 36, ink, align="left", bold=True)
        canvas.text(words, (x + 144, y + 96), 17, align="left", wrap=width - 150)


def _plate(canvas: Canvas, box: Box, rim: Ink | None = None) -> None:
    x, y, width, height = box
    if rim:
        canvas.box((x - 16, y - 16, width + 32, height + 32), rim, 0.4, radius=28, softness=18)
        canvas.box((x - 3, y - 3, width + 6, height + 6), rim, radius=17)
    else:
        canvas.box((x - 1, y - 1, width + 2, height + 2), (120, 96, 50), 0.5, radius=15)
    canvas.box(box, NIGHT, 0.97 if rim else 0.9, radius=14)


def _draw_purse(canvas: Canvas, gold: int, record: int | None) -> None:
    _plate(canvas, (_LEFT, 102, 480, 146))
    canvas.picture("coin", icons.coin, (_LEFT + 28, 131, 88, 88))
    words = f"{gold:,} gold"
    canvas.text(
        words,
        (_LEFT + 144, 156 if record is not None else 174),
        fitted(canvas, words, 52, 320),
        GOLDEN,
        align="left",
    )
    if record is not None:
        words = f"Your record is {record:,}." if record else "You have banked nothing yet."
        beaten = 0 < record < gold
        words = f"That beats your record of {record:,}." if beaten else words
        canvas.text(words, (_LEFT + 144, 208), 19, GOOD if beaten else FADED, align="left")


def _draw_light(canvas: Canvas, now: Status, lift: Lift) -> None:
    x, below = MIDDLE + _GAP / 2, now.light_ticks if lift.barred else lift.light_below
    _plate(canvas, (x, 102, 480, 146))
    most = max(below, now.floor_ticks, 1)
    for y, name, ticks, ink in (
        (
            130,
            "Light left" if lift.barred else "Below, the light would last",
            below,
            GOOD if below > now.floor_ticks else ALARM,
        ),
        (192, "This floor took you", now.floor_ticks, GHOSTLY),
    ):
        canvas.text(name, (x + 26, y), 20, align="left")
        canvas.text(clock(ticks), (x + 454, y), 24, ink, align="right")
        bar(canvas, (x + 26, y + 20, 428, 12), ticks / most, ink)
