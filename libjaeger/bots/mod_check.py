"""A test for a mod's author to run: does all that the mod knows live in the game?"""

import io
import pickle
import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import attrs
import numpy as np

from libjaeger.checks import counted, instance_of, whole_number
from libjaeger.errors import ArgumentError, ModError
from libjaeger.game.actions import Action
from libjaeger.game.game import Game
from libjaeger.game.mods.mod import Mod
from libjaeger.game.mods.validation import check_spelling, checked_mods
from libjaeger.game.player import ESCAPED
from libjaeger.rng import Rng, Stream
from libjaeger.saves.file import encode_game, load_game

_ADVICE = "keep all state in turn.memory or in Things, and take all chance from turn.rng"
_WALKS = Action.FORWARD, Action.BACKWARD, Action.STRAFE_LEFT, Action.STRAFE_RIGHT
_STEPS_TO_A_BRANCH = 40


@attrs.frozen
class Reached:
    """How far the random play of `check_mod` got. What it did not reach, it has not checked.

    `levels` has the number of games that came to a first labyrinth, to a second, and so on.
    `endings` has the number that ended in each way, with 0 for those of a mod's `endings` that
    none did. `answers` is how many `Ask`s were answered. `print` gives it all in words.
    """

    levels: tuple[int, ...]
    endings: Mapping[str, int]
    answers: int

    def __str__(self) -> str:
        levels = (f"{n} in {counted(games, 'game')}" for n, games in enumerate(self.levels, 1))
        endings = (f"{word!r} in {counted(games, 'game')}" for word, games in self.endings.items())
        return (
            f"Levels reached: {', '.join(levels)}.\n"
            f"Endings reached: {', '.join(endings) or 'none'}.\n"
            f"Asks answered: {self.answers:,}."
        )


def check_mod(
    mods: Mod | Iterable[Mod] | Callable[[int], Game], *, games: int = 8, steps: int = 300
) -> Reached:
    """Play at random, and raise `ModError` if a replay, a save or a copy goes another way.

    It also refuses a mod that changes its own attributes or draws on `random` or `numpy.random`,
    and names a misspelt hook or ending. It returns the levels and endings that it `Reached`.

    Give it a mod, a list of mods, or a function that makes your game from a seed.
    """
    games, steps = whole_number("games", games, 1), whole_number("steps", steps, 1)
    given: tuple[Mod, ...] = ()
    if isinstance(mods, Game):
        raise ArgumentError(
            "check_mod makes many games, so pass it the function that made this one"
        )
    if isinstance(mods, type) or not callable(mods):
        given = checked_mods([mods] if isinstance(mods, Mod | type) else mods)

    def new_game(seed: int) -> Game:
        if callable(mods):
            return instance_of("what the function returns", mods(seed), Game)
        return Game.new(seed=seed, rows=6, cols=8, mods=given)

    played = []
    for seed in range(games):
        chance, attributes = _global_chance(), _attributes(given)
        try:
            game = new_game(seed)
            attributes = attributes or _attributes(game.mods)
            fault = _fault(game, new_game(seed), steps)
        except Exception as error:
            error.add_note(f"check_mod was playing seed {seed}.")
            raise
        names = ", ".join(repr(mod.name) for mod in game.mods)
        changed = [key for key, now in _attributes(game.mods).items() if attributes.get(key) != now]
        for name, attribute in changed:
            names, fault = repr(name), f"it keeps state on itself, in .{attribute}"
        if _global_chance() != chance:
            fault = "it draws on the global numbers of random or numpy.random"
        if fault:
            culprit = f"mod {names}" if names else "the game"
            raise ModError(f"{culprit}, with seed {seed}: {fault}; {_ADVICE}")
        _check_spelling(game)
        played.append(game)
    return _reached(played)


def _reached(games: list[Game]) -> Reached:
    levels: Counter[int] = Counter()
    endings = Counter({ending: 0 for mod in games[0].mods for ending in mod.endings})
    endings.update(game.ending for game in games if game.ending)
    answers = 0
    for game in games:
        again = game.restart()
        labyrinths = {again.labyrinth}
        for action in game.history:
            answers += 1 if again.ask and action in again.ask.answers else 0
            again.step(action)
            labyrinths.add(again.labyrinth)
        levels.update(range(len(labyrinths)))
    return Reached(tuple(levels.values()), dict(endings), answers)


def _check_spelling(game: Game) -> None:
    check_spelling(game.mods, lambda hook: {hook.removesuffix("s"), f"{hook}s"} - {hook})
    headlines = {ending for mod in game.mods for ending in mod.endings}
    if headlines and game.ending not in {None, ESCAPED, *headlines}:
        raise ModError(f"the game ended as {game.ending!r}, which is in no mod's endings")


def _fault(game: Game, again: Game, steps: int) -> str | None:
    if game.digest() != again.digest():
        return "two games from one seed begin differently"
    rng = Rng.for_stream(game.seed, Stream.COSMETICS)
    shown_by_step: list[Any] = []
    replay = game.restart()
    for action in game.history:  # The function may have played on to a later level.
        replay.step(action)
    branches: list[tuple[str, int, Game]] = [("a replay", 0, replay)]
    actions: list[Action | str] = []
    while not game.over and len(actions) < steps:
        if len(actions) % _STEPS_TO_A_BRANCH == 1:
            branches.append(("a copy", len(actions), game.copy()))
            branches.append(("a loaded save", len(actions), _reloaded(game)))
        actions.append(_random_action(game, rng, last=len(actions) == steps - 1))
        shown_by_step.append(_step(game, actions[-1]))
    if _reloaded(game).digest() != game.digest():
        return "the last state loads as another"
    for name, first, twin in reversed(branches):
        until = len(actions) if first == 0 else min(first + _STEPS_TO_A_BRANCH, len(actions))
        for step in range(first, until):
            if _step(twin, actions[step]) != shown_by_step[step]:
                return f"{name} goes another way at step {step + 1}, {actions[step]!r}"
    return None


def _step(game: Game, action: Action | str) -> tuple[Any, ...]:
    """All that can be learnt from a step, so that every hook is tried."""
    events = game.step(action)
    words = [game.describe(event) for event in events]
    asked = game.observe(), game.hud(), game.legal_actions(), game.score
    return events, words, asked, game.digest()


def _random_action(game: Game, rng: Rng, *, last: bool) -> Action | str:
    """Mostly what gets him about, now and then anything, and LEAVE only at the end."""
    legal = game.legal_actions()
    if last and Action.LEAVE in legal:
        return Action.LEAVE
    lively = [action for action in legal if action in _WALKS or isinstance(action, str)]
    anything = [action for action in game.actions if action is not Action.LEAVE]
    return rng.choice(lively if lively and rng.below(3) else anything)


def _reloaded(game: Game) -> Game:
    file = io.BytesIO(b"".join(encode_game(game)))
    return load_game(file, policies=game.policies, mods=game.mods)


def _global_chance() -> tuple[Any, bytes]:
    return random.getstate(), pickle.dumps(np.random.get_state())


def _attributes(mods: Iterable[Mod]) -> dict[tuple[str, str], object]:
    """Those of each mod and of its classes, in a form that shows a change made in place."""
    return {
        (mod.name, name): _frozen(getattr(mod, name, None))
        for mod in mods
        for name in dir(mod)
        if not name.startswith(("__", "_abc")) and not callable(getattr(mod, name, None))
    }


def _frozen(value: object) -> object:
    try:
        return pickle.dumps(value)
    except (pickle.PicklingError, TypeError, AttributeError):
        return repr(value)
