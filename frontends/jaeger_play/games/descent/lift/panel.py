"""What he sees behind the lift's shut gate: his purse, the light, the charms and two levers."""

from collections.abc import Sequence
from functools import partial

from jaeger_play.games.descent.album.diary import draw_page
from jaeger_play.games.descent.lift import emblems
from jaeger_play.ui.hud import icons
from jaeger_play.ui.hud.overlay import Overlay
from jaeger_play.ui.hud.parts import bar, fitted
from jaeger_play.ui.hud.style import (
    ALARM,
    FADED,
    GHOSTLY,
    GOLDEN,
    GOOD,
    NIGHT,
    PARCHMENT,
    SLATE,
    Box,
    Ink,
)
from libjaeger import Game, clock
from libjaeger.descent import FLOORS, Charm, Lift, Status

BANK, DESCEND = "bank", "descend"
# What he has is on the left, over Bank; what he might have is on the right, over Descend. Between
# them he looks out through the gate.
_LEFT, _RIGHT, _WIDTH = 30, 890, 360
_TOP, _CARD, _STEP = 72, 126, 140
_PAGE = 416, 462, 448, 214


def places(lift: Lift) -> dict[str, Box]:
    """Where each choice is on the page, by its action."""
    cards: dict[str, Box] = {
        f"charm {n + 1}": (_RIGHT, _TOP + n * _STEP, _WIDTH, _CARD) for n in range(len(lift.offer))
    }
    return cards | {BANK: (_LEFT, 512, _WIDTH, 178), DESCEND: (_RIGHT, 512, _WIDTH, 178)}


def draw_lift(
    overlay: Overlay,
    game: Game,
    now: Status,
    record: int | None = None,
    focus: str = "",
    pull: float = 0,
) -> None:
    """`focus` is the action in hand, and `pull` how far its lever has gone, from 0 to 1."""
    assert now.lift
    lift, boxes = now.lift, places(now.lift)
    for left, heading in (
        (_LEFT, f"Floor {now.floor} of {FLOORS} is done"),
        (_RIGHT, "Take one charm down" if lift.offer else ""),
    ):
        overlay.box((left - 110, -200, _WIDTH + 220, 1120), (0, 0, 0), 0.6, softness=130)
        overlay.text(heading, (left + _WIDTH / 2, 40), 26)
    _draw_purse(overlay, game.hedi.gold, record)
    _draw_light(overlay, now, lift)
    _draw_held(overlay, now.charms, lift.leaving)
    draw_page(overlay, now.floor, _PAGE, 17)
    for (action, box), charm in zip(boxes.items(), lift.offer, strict=False):
        (x, y, width, _), chosen = box, charm == lift.chosen
        plate(overlay, box, PARCHMENT if action == focus else GOLDEN if chosen else None)
        emblems.draw_emblem(overlay, charm, (x + 14, y + 27, 72, 72))
        size = fitted(overlay, charm.name, 23, width - 114)
        overlay.text(charm.name, (x + 100, y + 28), size, GOLDEN, align="left")
        overlay.text(charm.line, (x + 100, y + 79), 17, align="left", wrap=width - 110)
        if chosen:
            overlay.picture("tick", icons.tick, (x + 54, y + 76, 40, 40))
    gain = "The hoard adds {:,} gold." if now.floor == FLOORS else "About {:,} gold lies below."
    risk = f"Die, and lose your {game.hedi.gold:,}." if game.hedi.gold else "You have none to lose."
    below = f"{gain.format(lift.gold_below)} {risk}"
    for action, ink, way, words in (
        (BANK, GOOD, 1, f"Ride up with {game.hedi.gold:,} gold. The run ends, and it is yours."),
        (DESCEND, SLATE if lift.barred else ALARM, -1, lift.barred or below),
    ):
        x, y, width, _ = boxes[action]
        plate(overlay, boxes[action], ink if action == focus else None)
        slant = way * round(pull * 6) / 6 if action == focus else 0
        paint = partial(emblems.lever, ink, slant)
        overlay.picture((action, ink, slant), paint, (x + 14, y + 29, 120, 120))
        overlay.text(action.title(), (x + 146, y + 44), 38, ink, align="left", bold=True)
        overlay.text(words, (x + 146, y + 116), 17, align="left", wrap=width - 156)


def draw_charms(overlay: Overlay, charms: Sequence[Charm]) -> None:
    """What each of those that he holds does, on either side of the pause menu."""
    for place, charm in enumerate(charms):
        x, y = (20, 920)[place % 2], 105 + place // 2 * 88
        overlay.box((x, y, 340, 80), alpha=0.8)
        emblems.draw_emblem(overlay, charm, (x + 10, y + 20, 40, 40))
        overlay.text(charm.name, (x + 60, y + 17), 18, GOLDEN, align="left")
        overlay.text(charm.line, (x + 60, y + 52), 15, align="left", wrap=272)


def plate(overlay: Overlay, box: Box, rim: Ink | None = None) -> None:
    x, y, width, height = box
    if rim:
        overlay.box((x - 16, y - 16, width + 32, height + 32), rim, 0.4, radius=28, softness=18)
        overlay.box((x - 3, y - 3, width + 6, height + 6), rim, radius=17)
    else:
        overlay.box((x - 1, y - 1, width + 2, height + 2), (120, 96, 50), 0.5, radius=15)
    overlay.box(box, NIGHT, 0.97 if rim else 0.9, radius=14)


def _draw_purse(overlay: Overlay, gold: int, record: int | None) -> None:
    plate(overlay, (_LEFT, _TOP, _WIDTH, _CARD))
    overlay.picture("coin", icons.coin, (_LEFT + 16, _TOP + 27, 72, 72))
    words, x, y = f"{gold:,} gold", _LEFT + 104, _TOP + (63 if record is None else 48)
    overlay.text(words, (x, y), fitted(overlay, words, 46, 240), GOLDEN, align="left")
    if record is not None:
        beaten = 0 < record < gold
        words = f"Your record is {record:,}." if record else "No record yet."
        words = f"Beats your record of {record:,}." if beaten else words
        size = fitted(overlay, words, 19, 244)
        overlay.text(words, (x, y + 44), size, GOOD if beaten else FADED, align="left")


def _draw_held(overlay: Overlay, charms: Sequence[Charm], leaving: Charm | None) -> None:
    for place, charm in enumerate(charms):
        held = _LEFT + 8 + place % 8 * 43, 396 + place // 8 * 42, 40, 40
        alpha = 0.25 if charm == leaving else 1
        emblems.draw_emblem(overlay, charm, held, alpha)
    if leaving:
        at = _LEFT + 8, 460
        overlay.text(f"You leave the {leaving.name}.", at, 18, ALARM, align="left")


def _draw_light(overlay: Overlay, now: Status, lift: Lift) -> None:
    last = lift.barred or now.floor == FLOORS
    below, top = now.light_ticks if last else lift.light_below, _TOP + _STEP
    plate(overlay, (_LEFT, top, _WIDTH, 170))
    candlelit = last and not lift.barred
    why = "The vault has its own light." if candlelit else ""
    if below < now.light_ticks:
        why = f"It drains faster there. Here: {clock(now.light_ticks)}."
    overlay.text(why, (_LEFT + 20, top + 83), 15, FADED, align="left")
    light = "Light left" if last else "Light to spend below"
    for y, name, ticks, ink in (
        (top + 34, light, below, GOOD if candlelit or below > now.floor_ticks else ALARM),
        (top + 116, "This floor took you", now.floor_ticks, GHOSTLY),
    ):
        overlay.text(name, (_LEFT + 20, y), 20, align="left")
        overlay.text(clock(ticks), (_LEFT + _WIDTH - 20, y), 26, ink, align="right")
        share = ticks / max(below, now.floor_ticks, 1)
        bar(overlay, (_LEFT + 20, y + 22, _WIDTH - 40, 14), share, ink)
