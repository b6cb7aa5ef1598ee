"""Games that play themselves: a recording, or the reference bot."""

from collections.abc import Iterator
from typing import Any

from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import Action, Color, Game
from libjaeger.bots import ReferenceBot

# Too quick to watch at the engine's own pace.
_HASTY = Action.TURN_LEFT, Action.TURN_RIGHT, *map(Action.throw, Color)


class Playback:
    title = ""
    _live: LiveGame
    _actions: Iterator[Action]
    _spent = False

    def __init__(self, game: Game, notes: dict[str, Any]) -> None:
        self._game, self._notes = game, notes

    def begin(self) -> LiveGame:
        """From tick 0, however often it has been shown."""
        self._live = LiveGame.from_start(self._game, self._notes)
        self._actions, self._spent = self._script(self._live.game), False
        return self._live

    def _script(self, game: Game) -> Iterator[Action]:
        raise NotImplementedError

    def next_action(self) -> Action | None:
        action = next(self._actions, None)
        self._spent = action is None
        return action

    @property
    def finished(self) -> bool:
        return self._spent or self._live.game.over

    def complaint(self) -> str | None:
        """Once it is finished: what the viewer should be told."""
        return None


class ReplayPlayback(Playback):
    title = "Replay"

    def _script(self, game: Game) -> Iterator[Action]:
        return iter(self._game.history)

    def complaint(self) -> str | None:
        if self._live.game.digest() == self._game.digest():
            return None
        return (
            "This replay did not end as the recorded game did, so it is not what was played. "
            "The rules may have been corrected since; --resume still opens the game as saved."
        )


class DemoPlayback(Playback):
    title = "Demo"

    def _script(self, game: Game) -> Iterator[Action]:
        """At a person's pace, one tick at a time, as the window plays."""
        bot, rules = ReferenceBot(), game.rules
        while True:
            action = Action(bot(game.observe()))
            yield action
            yield from [Action.WAIT] * (rules.duration(action) + (action in _HASTY) * 2)
            # The bot would have its first bean in the air before anyone had seen the cat.
            if game.encounter and not game.encounter.progress:
                yield from [Action.WAIT] * (rules.encounter_ticks // 5)
