"""The environment."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping
from numbers import Integral
from typing import TYPE_CHECKING, Any, SupportsIndex

import attrs
import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from jaeger_gym.arrays import Arrays, space_for, to_arrays
from jaeger_gym.text import as_text
from libjaeger import Action, ArgumentError, Game, Policies, Rules, Shape, generate

if TYPE_CHECKING:
    from jaeger_play.render.offscreen import Offscreen

# About twice what the reference bot takes.
_STEPS_PER_CELL = 20
# Jaeger-v0 keeps to these, whatever actions the engine gains.
_ACTIONS = [Action(number) for number in range(16)]
_RULES = Rules()
_POLICIES = Policies()


class JaegerEnv(gymnasium.Env[Arrays, SupportsIndex]):
    """One game to an episode, in a new labyrinth each time.

    The only reward comes as Hedi leaves: the share of all the gold that he carries, from 0 to 1.
    An episode is truncated after `max_steps`, by default 20 for each cell. `width` and `height`
    are those of an `rgb_array` frame.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 5}  # noqa: RUF012

    def __init__(
        self,
        *,
        rows: int = 12,
        cols: int = 16,
        algorithm: str = "kruskal",
        loop_percent: int = 10,
        shapes: Iterable[Shape | str] | None = None,
        rules: Rules | Mapping[str, int] = _RULES,
        policies: Policies = _POLICIES,
        max_steps: int | None = None,
        render_mode: str | None = None,
        width: int = 320,
        height: int = 240,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ArgumentError(
                f"render_mode must be None, 'ansi' or 'rgb_array', not {render_mode!r}"
            )
        self.render_mode = render_mode
        self._size = _positive("width", width), _positive("height", height)
        self._rules, self._policies = _checked_rules(rules), policies
        self._generate = functools.partial(
            generate,
            rows=rows,
            cols=cols,
            algorithm=algorithm,
            loop_percent=loop_percent,
            # Every episode reads them, and an iterator would serve only the first.
            shapes=tuple(shapes) if isinstance(shapes, Iterator) else shapes,
        )
        # Bad options should fail here, not in some worker's first reset.
        cells = self._new_game(0).labyrinth.tiles.size
        self.max_steps = _positive(
            "max_steps", _STEPS_PER_CELL * cells if max_steps is None else max_steps
        )
        self.action_space = gymnasium.spaces.Discrete(len(_ACTIONS))
        self.observation_space = space_for(self._rules)
        self._game: Game | None = None
        self._steps = 0
        self._offscreen: Offscreen | None = None

    def _new_game(self, seed: int) -> Game:
        labyrinth = self._generate(seed=seed)
        return Game(labyrinth, seed=seed, rules=self._rules, policies=self._policies)

    @property
    def game(self) -> Game:
        """This episode's game. It knows everything, so it is for you, not for the learner."""
        if self._game is None:
            raise ResetNeeded("there is no game until reset() is called")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """A seed is the game's own, as in `Game.new`. It also decides the episodes after it."""
        if options:
            gymnasium.logger.warn("reset() has no options: give them to gymnasium.make")
        super().reset(seed=seed)
        if seed is None:
            # Of numpy's random numbers, only the raw ones are the same in every version.
            seed = int(self.np_random.bit_generator.random_raw())
        self._game, self._steps = self._new_game(seed), 0
        return to_arrays(self._game.observe(), self._rules), self._info()

    def step(self, action: SupportsIndex) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        game = self.game
        game.step(action)
        self._steps += 1
        reward = 0.0
        if game.over and (carried := game.hedi.gold):
            reward = carried / game.total_gold
        truncated = not game.over and self._steps >= self.max_steps
        return to_arrays(game.observe(), self._rules), reward, game.over, truncated, self._info()

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that would not be refused. The name is the one MaskablePPO calls."""
        return _mask(self.game.legal_actions()).copy()

    def _info(self) -> dict[str, Any]:
        game = self.game
        return {"action_mask": self.action_masks(), "gold": game.hedi.gold, "tick": game.tick}

    def render(self) -> Any:
        """A string for `ansi`; for `rgb_array`, Hedi's view as an array of height, width, 3."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() draws nothing: give gymnasium.make a render_mode")
            return None
        game = self.game
        if self.render_mode == "ansi":
            return as_text(game)
        if self._offscreen is None:
            # Imported late: it loads pyglet and needs OpenGL, which most training does not.
            from jaeger_play.render.offscreen import Offscreen

            self._offscreen = Offscreen(*self._size)
        return self._offscreen.frame(game)

    def close(self) -> None:
        if self._offscreen is not None:
            self._offscreen.close()
            self._offscreen = None

    def __getstate__(self) -> dict[str, Any]:
        # An OpenGL context cannot be copied; a copy makes its own when it needs one.
        return self.__dict__ | {"_offscreen": None}


@functools.cache
def _mask(legal: tuple[Action, ...]) -> NDArray[np.int8]:
    # With the game over nothing is legal, but a learner cannot sample from an empty mask.
    return np.array([action in (legal or (Action.WAIT,)) for action in _ACTIONS], np.int8)


def _positive(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise ArgumentError(f"{name} must be a whole number of at least 1, not {value!r}")
    return int(value)


def _checked_rules(rules: Rules | Mapping[str, Any]) -> Rules:
    if isinstance(rules, Mapping):
        known = attrs.fields_dict(Rules)
        if unknown := [name for name in rules if name not in known]:
            raise ArgumentError(f"there is no rule {unknown[0]!r}; there are {', '.join(known)}")
        rules = Rules(**rules)
    if not isinstance(rules, Rules):
        raise ArgumentError(f"rules must be a Rules, or a dict of its fields, not {rules!r}")
    if rules.realtime:
        raise ArgumentError("rules must not be realtime: time would pass only if the learner waits")
    return rules
