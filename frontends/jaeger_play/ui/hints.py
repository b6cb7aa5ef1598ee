"""Hints for a new player. Each shows while its subject is in view, until he has acted on it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from jaeger_play.gameplay.floor_plan import exit_name, floor_plan
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.commands import Command
from jaeger_play.input.controls import Controls
from jaeger_play.storage.settings import SettingsFile
from libjaeger import (
    BeanDropped,
    Event,
    Game,
    GhoulieAppeased,
    LevelEntered,
    MushroomPicked,
)

_SECONDS = 8.0
_FIRST_SECONDS, _GAP_SECONDS = 60.0, 10.0  # At first, he has enough to take in.
_REST_SECONDS = 60.0  # Before a hint that he has passed over is given again.


class Hint(NamedTuple):
    """`text` may name a command in braces. An `urgent` one waits for no other, nor rests."""

    name: str
    text: str
    in_view: Callable[[], object]
    acted_on: Callable[[Event], bool]
    urgent: Callable[[], object] = lambda: False


def any_of(kind: type[Event]) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, kind)


def at_a_fork(game: Game) -> bool:
    shape = floor_plan(game.labyrinth).shape(game.hedi.cell)
    return len(shape.open_sides) > 2 and not shape.in_hall


def cat_hint(game: Game, name: str, text: str) -> Hint:
    return Hint(
        name,
        text,
        lambda: any(sight.ghoulie for sight in game.observe().view[:4]),
        any_of(GhoulieAppeased),
        urgent=lambda: game.encounter,
    )


def common_hints(game: Game, uses_beans: Callable[[], bool]) -> list[Hint]:
    """On what any game may have. The most pressing first."""
    return [
        cat_hint(
            game,
            "ghoulies",
            "A Ghoulie wants three beans, in order, or it robs you.\n"
            "Throw them with {throw_red}, {throw_green} and {throw_blue}.",
        ),
        Hint(
            "mushrooms",
            "Good mushrooms drive Ghoulies off and bad ones call them. They look just alike. "
            "Stand by one and press {use} to chance it.",
            lambda: any(sight.mushroom for sight in game.observe().view[:3]),
            any_of(MushroomPicked),
        ),
        Hint(
            "beans",
            "The way forks. Drop a bean to mark it: {drop_red}, {drop_green} or {drop_blue}. "
            "One colour for the way home, perhaps, and another for dead ends.",
            lambda: at_a_fork(game) and uses_beans(),
            any_of(BeanDropped),
        ),
    ]


class Hints:
    def __init__(
        self, live: LiveGame, hints: Sequence[Hint], controls: Controls, settings: SettingsFile
    ) -> None:
        self._game, self._controls, self._settings = live.game, controls, settings
        self._unseen = [hint for hint in hints if hint.name not in settings.current.hints_seen]
        self._showing: Hint | None = None
        self._shown_at: dict[str, float] = {}
        self._now = self._until = self._next_check = 0.0
        live.listeners.append(self._on_event)

    @property
    def text(self) -> str:
        if self._showing is None:
            return ""
        labels = {command.value: self._controls.label(command) for command in Command}
        return self._showing.text.format(exit=exit_name(self._game.labyrinth), **labels)

    @property
    def alpha(self) -> float:
        return max(0.0, min(1.0, (self._until - self._now) * 2))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, LevelEntered):
            self._showing = None
        # What he did before he was told may have been chance.
        for hint in [h for h in self._unseen if h.name in self._shown_at and h.acted_on(event)]:
            self._unseen.remove(hint)
            self._settings.change(hints_seen=(*self._settings.current.hints_seen, hint.name))
            if hint is self._showing:
                self._until = min(self._until, max(self._now + 0.5, self._shown_at[hint.name] + 4))

    def update(self, seconds: float) -> None:
        self._now += seconds
        if self._showing and self._now >= self._until:
            self._showing = None
            if self._now < _FIRST_SECONDS:
                self._next_check = self._now + _GAP_SECONDS
        if urgent := next((hint for hint in self._unseen if hint.urgent()), None):
            self._show(urgent)
        elif self._showing is None and self._now >= self._next_check:
            self._next_check = self._now + 0.1
            for hint in self._unseen:
                rested = self._now - self._shown_at.get(hint.name, -math.inf) > _REST_SECONDS
                if rested and hint.in_view():
                    self._show(hint)
                    break

    def _show(self, hint: Hint) -> None:
        if hint is self._showing:
            self._until = max(self._until, self._now + 1)
        else:
            self._showing, self._until = hint, self._now + _SECONDS
            self._shown_at[hint.name] = self._now
