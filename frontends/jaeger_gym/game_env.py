"""What all the environments share: one `Game` to an episode."""

from __future__ import annotations

import abc
import contextlib
import functools
import operator
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypeVar

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from jaeger_gym.options import GameMaker, flag, positive, shown
from jaeger_gym.pictures import RENDER_MODES, Pictures
from libjaeger import (
    Action,
    ArgumentError,
    Direction,
    Game,
    Labyrinth,
    Level,
    Mod,
    Policies,
    Rules,
    Shape,
)

Seen = TypeVar("Seen")

# The environments keep to these, whatever actions the engine gains.
_ACTIONS = tuple(Action(number) for number in range(16))
_FACINGS = {facing: number for number, facing in enumerate(Direction)}
_RULES = Rules()
_POLICIES = Policies()


class GameEnv(gymnasium.Env[Seen, SupportsIndex], abc.ABC):
    """The only reward comes as Hedi leaves: the share of all the gold that he carries."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 5}  # noqa: RUF012

    def __init__(
        self,
        *,
        rows: int | None = None,
        cols: int | None = None,
        algorithm: str = "kruskal",
        loop_percent: int = 10,
        shapes: Iterable[Shape | str] | None = None,
        labyrinth: Labyrinth | None = None,
        level: Level | None = None,
        rules: Rules | Mapping[str, int] = _RULES,
        policies: Policies = _POLICIES,
        mods: Iterable[Mod] = (),
        max_steps: int | None = None,
        position: bool = False,
        render_mode: str | None = None,
        width: int = 320,
        height: int = 240,
    ) -> None:
        size = positive("width", width), positive("height", height)
        self._pictures = Pictures(render_mode, size)
        self.render_mode = render_mode
        carving = {"algorithm": algorithm, "loop_percent": loop_percent, "shapes": shapes}
        self._maker = GameMaker((rows, cols), carving, labyrinth, level, rules, policies, mods)
        self.max_steps = None if max_steps is None else positive("max_steps", max_steps)
        self._position = flag("position", position)
        self._game: Game | None = None
        self._steps = 0
        own = dict.fromkeys(name for mod in self._maker.sample.mods for name in mod.actions)
        self._actions: tuple[Action | str, ...] = (*_ACTIONS, *own)
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))
        self._prepare()

    @abc.abstractmethod
    def _prepare(self) -> None:
        """Set the observation space, now that the options are known."""

    @abc.abstractmethod
    def _observe(self, ticks_passed: int) -> Seen: ...

    def _next_seed(self) -> int:
        # Of numpy's random numbers, only the raw ones are the same in every version.
        return int(self.np_random.bit_generator.random_raw())

    @property
    def game(self) -> Game:
        """This episode's game. It knows everything, so it is for you, not for the learner."""
        if self._game is None:
            raise ResetNeeded("there is no game until reset() is called")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        """A seed is the game's own, as in `Game.new`. It also decides the episodes after it.

        The option "labyrinth" fixes that from now on, and None for it undoes this.
        """
        labyrinth = self._maker.labyrinth_for(options or {})
        super().reset(seed=seed)
        self._maker.labyrinth = labyrinth
        self._game, self._steps = self._maker(self._next_seed() if seed is None else seed), 0
        if self.render_mode == "human":
            self.render()
        return self._observe(0), self._info()

    def step(self, action: SupportsIndex) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        """Do one action. One that is refused is no error, and wastes a tick."""
        game = self.game
        before = game.tick
        game.step(self._meant_by(action))
        self._steps += 1
        reward = 0.0
        if game.ending == "escaped" and (carried := game.hedi.gold):
            reward = carried / game.total_gold
        truncated = not game.over and self.max_steps is not None and self._steps >= self.max_steps
        if self.render_mode == "human":
            self.render()
        return self._observe(game.tick - before), reward, game.over, truncated, self._info()

    def _meant_by(self, action: Any) -> Action | str:
        """A mod's action may be given by its name too."""
        if isinstance(action, str) and action in self._actions:
            return action
        with contextlib.suppress(TypeError):
            if type(action) is not bool and 0 <= (number := operator.index(action)) < len(
                self._actions
            ):
                return self._actions[number]
        last = len(self._actions) - 1
        raise ArgumentError(
            f"action must be an Action or its number, from 0 to {last}, not {shown(action)}"
        )

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that would not be refused. The name is the one MaskablePPO calls."""
        return _mask(self.game.legal_actions(), self._actions).copy()

    def _info(self) -> dict[str, Any]:
        hedi = self.game.hedi
        info = {"action_mask": self.action_masks(), "gold": hedi.gold, "tick": self.game.tick}
        if self._position:
            info["position"] = np.array([*hedi.cell, _FACINGS[hedi.facing]], np.int64)
        if self.game.mods:
            info["ending"] = self.game.ending
        return info

    def render(self) -> Any:
        """A string for `ansi`; for `rgb_array`, Hedi's view as an array of height, width, 3."""
        return self._picture(self.game if self.render_mode else None)

    def _picture(self, game: Game | None) -> Any:
        if game is None or self.render_mode is None:
            gymnasium.logger.warn("render() draws nothing: give gymnasium.make a render_mode")
            return None
        return self._pictures.of(game, self._frame, self.metadata["render_fps"])

    def _frame(self, game: Game) -> NDArray[np.uint8]:
        return self._pictures.through_opengl(game)

    def close(self) -> None:
        """Let go of the renderer and the window, if there are any."""
        self._pictures.close()


@functools.lru_cache(maxsize=4096)
def _mask(legal: tuple[Action | str, ...], every: tuple[Action | str, ...]) -> NDArray[np.int8]:
    # With the game over nothing is legal, but a learner cannot sample from an empty mask.
    return np.array([action in (legal or (Action.WAIT,)) for action in every], np.int8)
