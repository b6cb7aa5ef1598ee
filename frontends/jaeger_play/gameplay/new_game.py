"""What the next new game will be: the command line's wishes, then the opening screen's."""

import attrs

from jaeger_options.order import DEFAULT_SIZE, Order, fresh_seed
from jaeger_play.gameplay.difficulty import Difficulty
from jaeger_play.gameplay.live_game import Hunt
from libjaeger import Game

SIZES = {(7, 9): "Small", DEFAULT_SIZE: "Medium", (18, 24): "Large"}


class Plan:
    """The first labyrinth is made at once, so that a bad order fails before any window opens."""

    def __init__(self, order: Order, difficulty: Difficulty) -> None:
        self._order, self.difficulty = order, difficulty
        self.is_particular = order != Order()
        self.size_is_open = not (order.size or order.source or order.shapes)
        self.seed = fresh_seed() if order.seed is None else order.seed
        self._labyrinth = order.labyrinth(self.seed)
        self.size = self._labyrinth.rows, self._labyrinth.cols
        self._made_for = self.seed, self.size

    def hunt(self) -> Hunt:
        if self._made_for != (self.seed, self.size) and self._order.source is None:
            self._labyrinth = attrs.evolve(self._order, size=self.size).labyrinth(self.seed)
            self._made_for = self.seed, self.size
        return Hunt(
            Game(self._labyrinth, seed=self.seed, rules=self.difficulty.rules), self.difficulty
        )

    def move_on(self) -> None:
        """The game after this one has a seed of its own."""
        self.seed, self.is_particular = fresh_seed(), False

    def follow(self, hunt: Hunt) -> None:
        """Make the next game like that one, which may have been resumed."""
        self.difficulty = hunt.difficulty or self.difficulty
        self.size = hunt.game.labyrinth.rows, hunt.game.labyrinth.cols
        self.size_is_open &= self.size in SIZES
