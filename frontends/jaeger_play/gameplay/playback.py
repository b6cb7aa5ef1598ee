"""Games that play themselves: a recording, or the reference bot."""

from collections.abc import Iterator

from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import Action, Color, Difficulty, Game, Replay, ReplayError, generate
from libjaeger.bots import ReferenceBot, paced

# Too quick to watch at the engine's own pace.
_HASTY = Action.TURN_LEFT, Action.TURN_RIGHT, *map(Action.throw, Color)


class Playback:
    """A source of actions for a game that is watched. `title` is shown while it runs."""

    title = ""
    _live: LiveGame
    _actions: Iterator[Action | str]
    _spent = _stuck = False

    def __init__(self, game: Game, difficulty: Difficulty | None) -> None:
        self._game, self._difficulty = game, difficulty

    def begin(self) -> LiveGame:
        """From tick 0, however often it has been shown."""
        game, self._actions = self._script()
        self._live = LiveGame(game, self._difficulty)
        self._spent = self._stuck = False
        return self._live

    def _script(self) -> tuple[Game, Iterator[Action | str]]:
        raise NotImplementedError

    def run(self, seconds: float) -> None:
        """Play on for so long."""
        self._live.run(seconds, self._next_action)
        self._stuck |= self._live.trouble is not None

    def _next_action(self) -> Action | str | None:
        action = None if self._stuck else next(self._actions, None)
        self._spent = action is None
        return action

    @property
    def finished(self) -> bool:
        return self._spent or self._stuck or self._live.game.over

    def opening_remarks(self) -> Iterator[tuple[str, bool]]:
        """What the viewer should be told first, each with whether it is a warning."""
        return iter(())

    def complaint(self) -> str | None:
        """Once it is finished: what the viewer should be told."""
        return None


class ReplayPlayback(Playback):
    """A recorded game, checked against its seed at the start and its saved state at the end."""

    title = "Replay"

    def _script(self) -> tuple[Game, Iterator[Action | str]]:
        self._replay = Replay(self._game)
        return self._replay.game, self._replay

    def opening_remarks(self) -> Iterator[tuple[str, bool]]:
        seed, labyrinth = self._game.seed, self._game.labyrinth
        rules = self._difficulty.rules(realtime=True) if self._difficulty else self._game.rules
        try:
            # In its own labyrinth: a recording does not say which options or file made that.
            self._replay.check_start(Game(labyrinth, seed=seed, rules=rules))
        except ReplayError as error:
            self.title = "Replay, not as its seed makes it"
            yield _sentence(error), True
        if labyrinth != generate(rows=labyrinth.rows, cols=labyrinth.cols, seed=seed):
            origin = "It may come from other options, or from a file."
            yield f"This labyrinth is not the default one for seed {seed}. {origin}", False

    def complaint(self) -> str | None:
        try:
            if not self._stuck:
                self._replay.check_end()
        except ReplayError as error:
            return f"{_sentence(error)} --resume still opens the game as saved."
        return None


def _sentence(error: Exception) -> str:
    return f"{str(error)[0].upper()}{str(error)[1:]}."


class DemoPlayback(Playback):
    """The reference bot, at a person's pace."""

    title = "Demo"

    def _script(self) -> tuple[Game, Iterator[Action | str]]:
        game = self._game.restart()
        return game, _unhurried(game)


def _unhurried(game: Game) -> Iterator[Action | str]:
    met = None
    for action in paced(ReferenceBot(), game):
        yield action
        yield from [Action.WAIT] * (2 * (action in _HASTY))
        # The bot would have its first bean in the air before anyone had seen the cat.
        if game.encounter and met != (met := (game.encounter.ghoulie, game.encounter.deadline)):
            yield from [Action.WAIT] * (game.rules.encounter_ticks // 5)
