"""What the next hunt will be: the command line's options, then the opening screen's choices."""

from pathlib import Path

import attrs

from jaeger_options.order import DEFAULT_SIZE, Order
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame, size_name
from jaeger_play.gameplay.new_game import NewGame
from libjaeger import Difficulty, Game, Labyrinth, Policies, generate, printable

SIZES = {(7, 9): "Small", DEFAULT_SIZE: "Medium", (18, 24): "Large"}


class NewHunt(NewGame):
    """The first labyrinth is made at once, so that a bad order fails before any window opens."""

    def __init__(self, order: Order, difficulty: Difficulty, extras: Extras | None = None) -> None:
        self._order, self.difficulty, self.extras = order, difficulty, extras or Extras()
        super().__init__(order.seed)
        self.is_particular = order != Order()
        self._labyrinth = self._first = order.labyrinth(self.seed)
        self.size = self._ordered_size = _size(self._labyrinth)
        self._made_for: object = self.seed, self.size, None
        self._fixed = order.source is not None or order.mask is not None
        self.size_is_open = not (self._fixed or order.size or order.shapes)
        self._followed: Labyrinth | None = None

    def make(self) -> LiveGame:
        """A game as the choices now stand."""
        extras, read = self.extras, self._order.source is not None
        if (wanted := (self.seed, self.size, self._model)) != self._made_for:
            self._labyrinth, self._made_for = self._carve(), wanted
        entities = self._order.level(self.seed).entities if read else None
        game = Game(
            self._labyrinth,
            seed=self.seed,
            rules=self.difficulty.rules(realtime=True),
            policies=extras.policies or Policies(),
            entities=entities,
            mods=extras.mods,
        )
        return LiveGame(game, self.difficulty, extras.skin, from_level=entities is not None)

    def _carve(self) -> Labyrinth:
        (rows, cols), model = self.size, self._model
        if model is None:
            same = self.size == self._ordered_size  # Then the order has read its files already.
            return (self._order if same else attrs.evolve(self._order, size=self.size)).labyrinth(
                self.seed
            )
        if model.rooms:
            rock = not model.floor.all()
            return generate(
                rows=rows, cols=cols, seed=self.seed, rooms=len(model.rooms), fill_dead_ends=rock
            )
        return generate(rows=rows, cols=cols, seed=self.seed, mask=model.floor)

    @property
    def _model(self) -> Labyrinth | None:
        """The labyrinth whose shape or rooms are followed, until another size is chosen."""
        return self._followed if self._followed and _size(self._followed) == self.size else None

    @property
    def origin(self) -> str:
        """What the command line asked of the labyrinth, in a sentence, or nothing."""
        order = self._order
        if file := order.source or order.mask:
            return f"The labyrinth comes from {printable(Path(file).name[-40:])}."
        plain = order == Order(seed=order.seed)
        return "" if plain else "The labyrinth is made as your options ask."

    @property
    def size_name(self) -> str:
        """What its score will be filed under."""
        shaped = not (self._model or self._first).floor.all()
        return size_name(*self.size, shaped)

    def follow(self, live: LiveGame) -> None:
        """Make the next game like that one, which may have been resumed. Options come first."""
        self.difficulty, labyrinth = live.difficulty or self.difficulty, live.game.labyrinth
        if self._fixed or live.game.mods:  # A mod may have taken him to a level of its own.
            return
        self.size = _size(labyrinth)
        self.size_is_open &= self.size in SIZES
        unordered = self._order == Order(seed=self._order.seed)
        if unordered and labyrinth is not self._labyrinth:
            self._followed = labyrinth if labyrinth.rooms or not labyrinth.floor.all() else None


def _size(labyrinth: Labyrinth) -> tuple[int, int]:
    return labyrinth.rows, labyrinth.cols
