"""The player on the hunt, and the hints that teach it."""

from jaeger_play.gameplay.floor_plan import exit_name
from jaeger_play.ui.captions import Messages
from jaeger_play.ui.hints import Hint, any_of
from jaeger_play.ui.hud.hud import Hud
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.menu import Button
from jaeger_play.ui.screens.pause import Question
from jaeger_play.ui.screens.playing import Playing
from libjaeger import (
    TICKS_PER_SECOND,
    Action,
    Escaped,
    Event,
    GhoulieAppeased,
    GoldStolen,
    GoldTaken,
    MushroomKind,
    MushroomPicked,
)


class _Messages(Messages):
    def words_for(self, event: Event) -> str | None:
        match event:
            case GoldTaken() if not self._game.gold:
                way_out = exit_name(self._game.labyrinth)
                return f"That is the last of Gert's gold. Now for the {way_out}!"
            case MushroomPicked(kind=MushroomKind.GOOD):
                return "A good mushroom! The Ghoulies shrink away."
            case MushroomPicked():
                return "A bad mushroom! The Ghoulies have caught the scent."
            case GhoulieAppeased():
                return "Appeased! It purrs, and is gone for good."
        return super().words_for(event)


class _Hud(Hud):
    uses_beans = True


class HuntPresentation(Presentation):
    messages_class, hud_class = _Messages, _Hud


class Hunting(Playing):
    def _lessons(self) -> list[Hint]:
        game, thefts = self._game, list[int]()

        def note_theft(event: Event) -> None:
            if isinstance(event, GoldStolen) and event.pieces:
                thefts.append(event.tick)

        self._live.listeners.append(note_theft)
        ghoulies, *others = super()._lessons()
        goal = Hint(
            "goal",
            "Gather what gold you dare, then get back to the {exit}.",
            lambda: game.tick < TICKS_PER_SECOND,
            any_of(Escaped),
        )
        theft = Hint(
            "theft",
            "Stolen gold is never gone. It turns up elsewhere in the labyrinth.",
            lambda: thefts and game.tick - thefts[-1] < 15 * TICKS_PER_SECOND,
            lambda event: bool(thefts) and isinstance(event, GoldTaken),
            urgent=lambda: thefts and game.tick - thefts[-1] < TICKS_PER_SECOND,
        )
        return [ghoulies, goal, theft, *others]

    def _use(self) -> None:
        game = self._game
        if game.gold and self._usable() and not self._can(Action.PICK_UP):
            cost = f"{game.total_gold - game.hedi.gold:,} gold still lies in the dark."
            leave = Button("Leave", lambda: self._step(Action.LEAVE))
            self.host.go(Question(self, "Leave already?", cost, leave, "Keep hunting"))
        else:
            super()._use()
