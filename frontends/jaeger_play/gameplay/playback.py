"""Games that play themselves: a recording, or a bot."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import Action, Color, Game, Replay, ReplayError, generate
from libjaeger.bots import Bot, ReferenceBot, paced

Script: TypeAlias = Iterator[Action | str]

# Too quick to watch at the engine's own pace.
_HASTY = Action.TURN_LEFT, Action.TURN_RIGHT, *map(Action.throw, Color)
_SECONDS_A_TURN = 0.2
_SECONDS_A_CHOICE = 2.0  # A choice takes no ticks, so it would never be seen.


class Playback:
    """A source of actions for a game that is watched. `title` is shown while it runs."""

    title = ""
    _live: LiveGame
    _actions: Script
    _spent = _stuck = False

    def __init__(self, model: LiveGame) -> None:
        self.model, self._game = model, model.game

    def begin(self) -> LiveGame:
        """From the start, however often it has been shown."""
        game, self._actions = self._script()
        self._live = self.model.like(game)
        self._spent = self._stuck = False
        self._pondered = 0.0
        self.chosen: Action | str | None = None  # What comes next, shown halfway through a choice.
        return self._live

    def _script(self) -> tuple[Game, Script]:
        raise NotImplementedError

    def run(self, seconds: float, choosing: Callable[[], bool]) -> None:
        """Play on for so long. `choosing` tells whether a choice is on the screen."""
        self._pondered += seconds
        live = self._live
        if choosing():
            self._choose()
        elif live.turn_based:
            while self._pondered >= _SECONDS_A_TURN and not (self.finished or choosing()):
                self._pondered -= _SECONDS_A_TURN
                self._step(self._next_action())
        else:
            live.run(seconds, lambda: None if choosing() else self._next_action())
            self._pondered = 0.0
        self._stuck |= live.trouble is not None

    def _choose(self) -> None:
        if self._pondered >= _SECONDS_A_CHOICE / 2 and self.chosen is None:
            self.chosen = self._next_action()
        # A recording may hold the clock's WAITs here, or a bot's refused actions.
        if self.chosen is not None and not isinstance(self.chosen, str):
            self._step(self.chosen)
        elif self._pondered >= _SECONDS_A_CHOICE:
            self._step(self.chosen)
            self._pondered = 0.0

    def _next_action(self) -> Action | str | None:
        action = None if self._stuck else next(self._actions, None)
        self._spent = action is None
        return action

    def _step(self, action: Action | str | None) -> None:
        self.chosen = None
        if action is not None:
            self._live.step(action)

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

    `remake` gives the game that its seed makes, if that is known. A bot takes over where the
    recording stops.
    """

    title = "Replay"
    _handed_over = False

    def __init__(
        self,
        model: LiveGame,
        remake: Callable[[Game], Game | None] = lambda _: None,
        bot: Bot | None = None,
    ) -> None:
        super().__init__(model)
        self._remake, self._bot = remake, bot

    def _script(self) -> tuple[Game, Script]:
        self._replay = Replay(self._game)
        return self._replay.game, self._recorded_then_bots()

    def _recorded_then_bots(self) -> Script:
        self._handed_over = False
        yield from self._replay
        if self._bot and not self.complaint():
            self._handed_over, self.title = True, "Bot"
            yield from paced(self._bot, self._replay.game)

    def _fresh(self) -> Game:
        """In its own labyrinth: a recording does not say which options or file made that."""
        game, difficulty = self._game, self.model.difficulty
        fresh = self._replay.fresh(same_labyrinth=True)
        if difficulty and not game.mods:
            fresh = Game(fresh.labyrinth, seed=game.seed, rules=difficulty.rules(realtime=True))
        if self.model.from_level:  # Only its rules and its random numbers can be checked.
            return game if game.mods or game.rules == fresh.rules else fresh
        return (None if difficulty else self._remake(game)) or fresh

    def opening_remarks(self) -> Iterator[tuple[str, bool]]:
        seed, labyrinth = self._game.seed, self._game.labyrinth
        if self.model.from_level:
            self.title = "Replay of a level"
        try:
            self._replay.check_start(self._fresh())
        except ReplayError as error:
            self.title = "Replay, not as its seed makes it"
            yield _sentence(error), True
        if self.model.from_level:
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

    def __init__(self, model: LiveGame, bot: Bot) -> None:
        super().__init__(model)
        self._bot: Bot | None = bot

    def _script(self) -> tuple[Game, Script]:
        bot, self._bot = self._bot, None
        if bot is not None:
            return self._game, paced(bot, self._game)
        replay = Replay(self._game)
        return replay.game, replay


def unhurried(game: Game) -> Script:
    """The reference bot, at a person's pace."""
    met = None
    for action in paced(ReferenceBot(), game):
        yield action
        if not game.rules.realtime or game.ask:  # Then a WAIT would cost him a turn.
            continue
        if action in _HASTY:
            yield from [Action.WAIT] * 2
        # The bot would have its first bean in the air before anyone had seen the cat.
        if game.encounter and met != (game.encounter.ghoulie, game.encounter.deadline):
            met = game.encounter.ghoulie, game.encounter.deadline
            yield from [Action.WAIT] * (game.rules.encounter_ticks // 5)


class DemoPlayback(Playback):
    """One of our own bots."""

    title = "Demo"

    def __init__(self, model: LiveGame, play: Callable[[Game], Script] = unhurried) -> None:
        super().__init__(model)
        self._play = play

    def _script(self) -> tuple[Game, Script]:
        game = self._game.restart()
        return game, self._play(game)
