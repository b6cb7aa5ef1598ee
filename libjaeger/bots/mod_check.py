"""A test for a mod's author to run: does all that the mod knows live in the game?"""

import io
import pickle
import random
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from libjaeger.checks import instance_of, whole_number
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


def check_mod(
    mods: Mod | Iterable[Mod] | Callable[[int], Game], *, games: int = 8, steps: int = 300
) -> None:
    """Play at random, and raise `ModError` if a replay, a save or a copy goes another way.

    It also refuses a mod that changes its own attributes or draws on `random` or `numpy.random`,
    and names a misspelt hook or ending.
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

    for seed in range(games):
        chance, attributes = _global_chance(), _attributes(given)
        try:
            game = new_game(seed)
            attributes = attributes or _attributes(game.mods)
            fault = _fault(game, new_game(seed), steps)
        except Exception as error:
            error.add_note(f"check_mod was playing seed {seed}.")
            raise
        names = ", ".join(repr(mod.name) for mod in game.mods) or "the game"
        changed = [key for key, now in _attributes(game.mods).items() if attributes.get(key) != now]
        for name, attribute in changed:
            names, fault = repr(name), f"it keeps state on itself, in .{attribute}"
        if _global_chance() != chance:
            fault = "it draws on the global numbers of random or numpy.random"
        if fault:
            raise ModError(f"mod {names}, with seed {seed}: {fault}; {_ADVICE}")
        _check_spelling(game)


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
    branches: list[tuple[str, int, Game]] = [("a replay", 0, game.restart())]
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
    return events, words, game.observe(), game.hud(), game.legal_actions(), game.digest()


def _random_action(game: Game, rng: Rng, *, last: bool) -> Action | str:
    """Mostly what gets him about, now and then anything, and LEAVE only at the end."""
    legal = game.legal_actions()
    if last and Action.LEAVE in legal:
        return Action.LEAVE
    own = [action for mod in game.mods for action in mod.actions]
    lively = [action for action in legal if action in _WALKS or action in own]
    anything: list[Action | str] = [*(a for a in Action if a is not Action.LEAVE), *own]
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
