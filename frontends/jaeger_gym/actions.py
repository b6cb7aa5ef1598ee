"""An environment's actions, by number."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from jaeger_gym.games import any_has
from libjaeger import Action, ArgumentError, Ask, Game
from libjaeger.checks import shown, whole_number

DROPS = slice(Action.DROP_RED, Action.DROP_BLUE + 1)
# The tasks keep to these, whatever actions the engine gains.
_CLASSIC = tuple(Action(number) for number in range(16))
_MOST_ANSWERS = 32
_MOST_MASKS_KEPT = 4096


class Actions:
    def __init__(self, sample: Game, answers: int, *, custom: bool, beans: bool) -> None:
        self._of_the_game = sample.actions
        own = [action for action in sample.actions if isinstance(action, str)]
        self.answers = whole_number("answers", answers, 0, _MOST_ANSWERS)
        if not (custom or any_has(sample, "asks")):
            self.answers = 0
        playing: tuple[Action | str, ...] = sample.actions if custom else (*_CLASSIC, *own)
        self.all: tuple[Action | str, ...] = (
            *playing,
            *(f"answer {number}" for number in range(1, self.answers + 1)),
        )
        self._barred = () if beans else _CLASSIC[DROPS]
        self._masks: dict[tuple[Action | str, ...], NDArray[np.int8]] = {}

    def check_game(self, game: Game) -> None:
        if game.actions != self._of_the_game:
            raise ArgumentError(f"the game of seed {game.seed} has other actions than the first")

    def check_ask(self, ask: Ask) -> None:
        if (count := len(ask.options)) > self.answers:
            raise ArgumentError(
                f"the Ask {shown(ask.text)} has {count} options, and there are actions for only "
                f"{self.answers}: give gymnasium.make answers={count} or more"
            )

    def meant_by(self, given: Any) -> Action | str:
        """An `Action` is itself, whatever its number here. A mod's may be given by its name."""
        if not isinstance(given, (Action, str)):
            action = self.all[whole_number("action", given, 0, len(self.all) - 1)]
        elif given in self.all:
            action = given
        else:
            raise ArgumentError(f"{shown(given)} is not one of the environment's actions")
        return Action.WAIT if action in self._barred else action

    def mask(self, game: Game) -> NDArray[np.int8]:
        # With the game over nothing is legal, but a learner cannot sample from an empty mask.
        legal = game.legal_actions() or (Action.WAIT,)
        if (mask := self._masks.get(legal)) is None:
            allowed = {*legal} - {*self._barred}
            mask = np.array([action in allowed for action in self.all], np.int8)
            if len(self._masks) < _MOST_MASKS_KEPT:
                self._masks[legal] = mask
        return mask.copy()
