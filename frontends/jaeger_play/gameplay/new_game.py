"""What the next new game will be."""

from jaeger_options.order import fresh_seed
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import Game
from libjaeger.checks import instance_of


class NewGame:
    """It `is_particular` while the command line has chosen it."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = fresh_seed() if seed is None else seed
        self.is_particular = seed is not None

    def make(self) -> LiveGame:
        """A game as the choices now stand."""
        raise NotImplementedError

    def move_on(self) -> None:
        """The game after this one has a seed of its own."""
        self.seed, self.is_particular = fresh_seed(), False

    def follow(self, live: LiveGame) -> None:
        """Make the next game like that one, which may have been resumed."""


class UsersGame(NewGame):
    """One that a user's `new_game` makes."""

    def __init__(self, extras: Extras, seed: int | None = None, from_level: bool = False) -> None:
        super().__init__(seed)
        self._extras, self._from_level = extras, from_level

    def make(self) -> LiveGame:
        assert self._extras.new_game
        game = instance_of("what new_game returns", self._extras.new_game(self.seed), Game)
        return LiveGame(game, None, self._extras.skin, from_level=self._from_level)
