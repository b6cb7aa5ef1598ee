"""Playing a game's history again, and checking that it leads where the game stands."""

from collections.abc import Iterator

from libjaeger.checks import instance_of
from libjaeger.errors import ReplayError
from libjaeger.game.actions import Action
from libjaeger.game.game import Game
from libjaeger.labyrinth import generate


class Replay:
    """An iterator over a game's actions, and a new `game` at tick 0 to step through them.

    It ends early if that game does. The history is not unpacked in advance, so its length costs
    no memory.
    """

    def __init__(self, recorded: Game) -> None:
        self._recorded = instance_of("recorded", recorded, Game).copy()
        self._actions = recorded._actions()
        self.game = recorded.restart()

    def __iter__(self) -> Iterator[Action | str]:
        return self

    def __next__(self) -> Action | str:
        if self.game.over:
            raise StopIteration
        return next(self._actions)

    def fresh(self, *, same_labyrinth: bool = False) -> Game:
        """What `Game.new` makes of the recording's seed, size, rules, policies and mods.

        With `same_labyrinth` it is in the labyrinth that the recording was given, however made.
        """
        recorded = self._recorded
        start = recorded.restart()
        given, seed = recorded._beginning.labyrinth, recorded.seed
        return Game(
            given if same_labyrinth else generate(rows=given.rows, cols=given.cols, seed=seed),
            seed=seed,
            rules=recorded._beginning.rules,
            policies=recorded.policies,
            mods=[mod.remade(start.memory(mod.name)) for mod in recorded.mods],
        )

    def check_start(self, fresh: Game | None = None) -> None:
        """Raise `ReplayError` unless the recording began as `fresh` does, and was never reseeded.

        By default that is `self.fresh()`.
        """
        start = self._recorded.restart()
        fresh = self.fresh() if fresh is None else instance_of("fresh", fresh, Game).restart()
        for differs, fault in (
            (start.seed != fresh.seed, f"its seed is {start.seed}"),
            (start.labyrinth != fresh.labyrinth, "its labyrinth is another"),
            (start.rules != fresh.rules, "its rules are others"),
            (start._beginning.mods != fresh._beginning.mods, "its mods are others"),
            (start._record().forks, "copy(seed=...) gave it other random numbers"),
            (start.digest() != fresh.digest(), "its start was made by hand, or altered"),
        ):
            if differs:
                raise ReplayError(f"this is not the game that seed {fresh.seed} makes: {fault}")

    def check_end(self) -> None:
        """Step `game` through what is left, and raise `ReplayError` unless it ends as recorded."""
        for action in self:
            self.game.step(action)
        recorded = self._recorded
        if (self.game.steps, self.game.digest()) == (recorded.steps, recorded.digest()):
            return
        if not recorded.steps:
            raise ReplayError(
                "this game has no history to replay: a game from a Batch has one only with "
                "record=True"
            )
        raise ReplayError(
            "the replay does not end as the recorded game did: the recording was altered, began "
            "in a Batch without record=True, or was played under other policies or before a rule "
            "was corrected"
        )


def verify_game(game: Game, fresh: Game | None = None) -> None:
    """Raise `ReplayError` unless the game began as `fresh` does and its history leads to it.

    By default `fresh` is what `Game.new` makes of the game's seed, size, rules and mods. Pass one
    to insist on those too, or for a labyrinth that was made in another way.
    """
    replay = Replay(instance_of("game", game, Game))
    replay.check_start(fresh)
    replay.check_end()
