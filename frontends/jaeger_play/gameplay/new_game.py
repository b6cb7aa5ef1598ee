"""What the next new game will be: the command line's options, then the opening screen's choices."""

import attrs

from jaeger_options.order import DEFAULT_SIZE, Order, fresh_seed
from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import Difficulty, Game

SIZES = {(7, 9): "Small", DEFAULT_SIZE: "Medium", (18, 24): "Large"}


class NewGame:
    """The first labyrinth is made at once, so that a bad order fails before any window opens."""

    def __init__(self, order: Order, difficulty: Difficulty) -> None:
        self._order, self.difficulty = order, difficulty
        self.is_particular = order != Order()
        self.size_is_open = not (order.size or order.source or order.shapes)
        self.seed = fresh_seed() if order.seed is None else order.seed
        self._labyrinth = order.labyrinth(self.seed)
        self.size = self._labyrinth.rows, self._labyrinth.cols
        self._made_for = self.seed, self.size

    def make(self) -> LiveGame:
        if self._made_for != (self.seed, self.size) and self._order.source is None:
            self._labyrinth = attrs.evolve(self._order, size=self.size).labyrinth(self.seed)
            self._made_for = self.seed, self.size
        return LiveGame(
            Game(self._labyrinth, seed=self.seed, rules=self.difficulty.rules(realtime=True)),
            self.difficulty,
        )

    def move_on(self) -> None:
        """The game after this one has a seed of its own."""
        self.seed, self.is_particular = fresh_seed(), False

    def follow(self, live: LiveGame) -> None:
        """Make the next game like that one, which may have been resumed."""
        self.difficulty = live.difficulty or self.difficulty
        self.size = live.game.labyrinth.rows, live.game.labyrinth.cols
        self.size_is_open &= self.size in SIZES
