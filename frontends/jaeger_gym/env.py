"""`Jaeger-v0`. Its observations, actions and rewards never change."""

from jaeger_gym.arrays import Arrays, space_for, to_arrays
from jaeger_gym.game_env import GameEnv
from jaeger_gym.tasks import STEPS_PER_CELL
from libjaeger import ArgumentError


class JaegerEnv(GameEnv[Arrays]):
    """One game to an episode, in a new labyrinth each time unless one is given.

    The only reward comes as Hedi leaves: the share of all the gold that he carries, from 0 to 1.
    An episode is truncated after `max_steps`, by default 20 for each cell. `width` and `height`
    are those of a rendered frame.
    """

    def _prepare(self) -> None:
        if self._maker.sample.mods:
            raise ArgumentError("Jaeger-v0 never changes, so it takes no mods: use Jaeger-Hunt-v0")
        self.max_steps = self.max_steps or STEPS_PER_CELL * self._maker.rows * self._maker.cols
        self.observation_space = space_for(self._maker.rules)

    def _observe(self, ticks_passed: int) -> Arrays:
        return to_arrays(self.game.observe(), self._maker.rules)
