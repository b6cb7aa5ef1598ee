"""The player on a floor of Descent."""

import math

from jaeger_play.games.descent.hints import descent_hints
from jaeger_play.games.descent.hud import DescentHud
from jaeger_play.games.descent.lift.screen import InTheLift
from jaeger_play.games.descent.progress import Progress
from jaeger_play.input.commands import Command
from jaeger_play.ui.hints import Hint
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.pause import Exits
from jaeger_play.ui.screens.playing import Playing
from jaeger_play.ui.screens.screen import Host
from libjaeger import TICKS_PER_SECOND, Action, Event, GoldStolen, Happened
from libjaeger.descent import status


class Descending(Playing):
    """With no `progress`, there is no album and no record."""

    cat_lesson = "descent cats"

    def __init__(
        self, host: Host, shown: Presentation, exits: Exits, progress: Progress | None
    ) -> None:
        super().__init__(host, shown, exits)
        live = shown.live
        self._progress, self._robbed_at = progress, -math.inf
        live.listeners.append(self._note)
        if progress and isinstance(self.shown.hud, DescentHud):
            progress.add_cats(status(live.game).appeased)
            progress.add_pages(status(live.game).pages)
            self.shown.hud.album = progress.cats

    def _note(self, event: Event) -> None:
        match event:
            case GoldStolen() if event.pieces:
                self._robbed_at = event.tick
            case Happened(name="cat appeased") if self._progress:
                self._progress.add_cats([event.data])
            case Happened(name="key taken") if self._progress:
                self._progress.add_pages(status(self._game).pages)

    def _do(self, command: Command | str) -> None:
        if command is Command.FLASHLIGHT:
            self._step("lamp")
        else:
            super()._do(command)

    def _lessons(self) -> list[Hint]:
        game = self._game
        return descent_hints(game, lambda: game.tick - self._robbed_at < TICKS_PER_SECOND)

    def _after_steps(self) -> None:
        super()._after_steps()
        if self._game.over or not (now := status(self._game)).lift:
            return
        if now.hoard:  # There is nothing left to choose.
            self._step("bank")
        else:
            record = self._progress.record(now.first_floor) if self._progress else None
            self.waiting = False
            self.host.go(InTheLift(self, self._live, self._exits, record))

    def _usable(self) -> str | None:
        return "shut the gate" if self._can(Action.LEAVE) else super()._usable()

    def _use(self) -> None:
        if self._can(Action.LEAVE):
            self._step(Action.LEAVE)
        else:
            super()._use()
