"""An environment's actions, by number."""

import contextlib
import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger import Action, ArgumentError, Game
from libjaeger.checks import shown

DROPS = slice(Action.DROP_RED, Action.DROP_BLUE + 1)
# The tasks keep to these, whatever actions the engine gains.
_CLASSIC = tuple(Action(number) for number in range(16))
_MOST_MASKS_KEPT = 4096


class Actions:
    def __init__(self, sample: Game, *, beans: bool) -> None:
        own = dict.fromkeys(name for mod in sample.mods for name in mod.actions)
        self.all: tuple[Action | str, ...] = (*_CLASSIC, *own)
        self._barred = () if beans else _CLASSIC[DROPS]
        self._masks: dict[tuple[Action | str, ...], NDArray[np.int8]] = {}

    def meant_by(self, given: Any) -> Action | str:
        """An `Action` is itself, whatever its number here. A mod's may be given by its name."""
        action = None
        if isinstance(given, Action | str):
            action = given if given in self.all else None
        elif type(given) is not bool:
            with contextlib.suppress(TypeError):
                if 0 <= (number := operator.index(given)) < len(self.all):
                    action = self.all[number]
        if action is None:
            raise ArgumentError(
                "action must be one of the environment's actions or its number, "
                f"from 0 to {len(self.all) - 1}, not {shown(given)}"
            )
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
