"""Games that play themselves: a recording, or a bot."""

from collections.abc import Iterator

from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import Action, Color, Difficulty, Game, Replay, ReplayError, generate
from libjaeger.bots import Bot, ReferenceBot, paced
from libjaeger.descent import Player, is_descent, new_game, status

# Too quick to watch at the engine's own pace.
_HASTY = Action.TURN_LEFT, Action.TURN_RIGHT, *map(Action.throw, Color)
_SECONDS_A_LEVER = 2.0  # Choices in Descent's lift take no ticks, so they would never be seen.


class Playback:
    """A source of actions for a game that is watched. `title` is shown while it runs."""

    title = ""
    _live: LiveGame
    _actions: Iterator[Action | str]
    _spent = _stuck = False

    def __init__(
        self,
        game: Game,
        difficulty: Difficulty | None,
        extras: Extras | None = None,
        bot: Bot | None = None,
        *,
        from_level: bool = False,
    ) -> None:
        self._game, self._difficulty, self._from_level = game, difficulty, from_level
        self._extras, self._bot = extras or Extras(), bot

    def begin(self) -> LiveGame:
        """From the start, however often it has been shown."""
        game, self._actions = self._script()
        self._live = LiveGame(
            game, self._difficulty, self._extras.looks, from_level=self._from_level
        )
        self._spent = self._stuck = False
        self._pondered = 0.0
        return self._live

    def _script(self) -> tuple[Game, Iterator[Action | str]]:
        raise NotImplementedError

    def run(self, seconds: float) -> None:
        """Play on for so long."""
        self._pondered += seconds
        self._live.run(seconds, self._next_action)
        self._stuck |= self._live.trouble is not None

    def _next_action(self) -> Action | str | None:
        game = self._live.game
        in_lift = is_descent(game) and status(game).lift
        if in_lift and self._pondered < _SECONDS_A_LEVER:
            return None
        action = None if self._stuck else next(self._actions, None)
        self._spent = action is None
        if not in_lift or isinstance(action, str):
            self._pondered = 0.0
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
    """A recorded game, checked against its seed at the start and its saved state at the end.

    A bot takes over where the recording stops.
    """

    title = "Replay"
    _handed_over = False

    def _script(self) -> tuple[Game, Iterator[Action | str]]:
        self._replay = Replay(self._game)
        return self._replay.game, self._recorded_then_bots()

    def _recorded_then_bots(self) -> Iterator[Action | str]:
        self._handed_over = False
        yield from self._replay
        if self._bot and not self.complaint():
            self._handed_over, self.title = True, "Bot"
            yield from paced(self._bot, self._replay.game)

    def _fresh(self) -> Game:
        """In its own labyrinth: a recording does not say which options or file made that."""
        seed, fresh = self._game.seed, self._replay.fresh(same_labyrinth=True)
        if is_descent(fresh):
            floor = status(self._game).first_floor
            return new_game(seed, realtime=fresh.rules.realtime, first_floor=floor)
        if self._difficulty and not fresh.mods:
            fresh = Game(fresh.labyrinth, seed=seed, rules=self._difficulty.rules(realtime=True))
        if self._from_level:  # Only its rules and its random numbers can be checked.
            return self._game if self._game.mods or self._game.rules == fresh.rules else fresh
        if self._extras.new_game and self._game.mods and not self._difficulty:
            return self._extras.new_game(seed)
        return fresh

    def opening_remarks(self) -> Iterator[tuple[str, bool]]:
        seed, labyrinth = self._game.seed, self._game.labyrinth
        if self._from_level:
            self.title = "Replay of a level"
        try:
            self._replay.check_start(self._fresh())
        except ReplayError as error:
            self.title = "Replay, not as its seed makes it"
            yield _sentence(error), True
        if self._from_level:
            yield "The recording says that a level file laid out this game, not its seed.", False
        elif not self._game.mods and labyrinth != generate(
            rows=labyrinth.rows, cols=labyrinth.cols, seed=seed
        ):
            origin = "It may come from other options, or from a file."
            yield f"This labyrinth is not the default one for seed {seed}. {origin}", False

    def complaint(self) -> str | None:
        try:
            if not (self._stuck or self._handed_over):
                self._replay.check_end()
        except ReplayError as error:
            return f"{_sentence(error)} --resume still opens the game as saved."
        return None


def _sentence(error: Exception) -> str:
    return f"{str(error)[0].upper()}{str(error)[1:]}."


class BotPlayback(Playback):
    """A user's bot, in that very game. It may remember things, so a second showing is a replay."""

    title = "Bot"

    def _script(self) -> tuple[Game, Iterator[Action | str]]:
        bot, self._bot = self._bot, None
        if bot is not None:
            return self._game, paced(bot, self._game)
        replay = Replay(self._game)
        return replay.game, replay


class DemoPlayback(Playback):
    """One of our own bots, at a person's pace."""

    title = "Demo"

    def _script(self) -> tuple[Game, Iterator[Action | str]]:
        game = self._game.restart()
        return game, paced(Player("expert"), game) if is_descent(game) else _unhurried(game)


def _unhurried(game: Game) -> Iterator[Action | str]:
    met = None
    for action in paced(ReferenceBot(), game):
        yield action
        yield from [Action.WAIT] * (2 * (action in _HASTY))
        # The bot would have its first bean in the air before anyone had seen the cat.
        if game.encounter and met != (met := (game.encounter.ghoulie, game.encounter.deadline)):
            yield from [Action.WAIT] * (game.rules.encounter_ticks // 5)
