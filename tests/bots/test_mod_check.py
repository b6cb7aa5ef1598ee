"""`check_mod` passes a sound mod, and catches each way of keeping state outside the game."""

import itertools
import random

import numpy as np
import pytest

from libjaeger import Game, Mod, ModError, Policies, generate
from libjaeger.bots import check_mod
from tests.game.mods.samples import Chaos, doing, mod


def test_a_sound_mod_passes_in_each_form():
    made = []

    def new_game(seed):
        made.append(seed)
        return Game.new(seed=seed, rows=3, cols=3, mods=[Chaos()])

    for form in Chaos(), [Chaos(), mod()], new_game:
        check_mod(form, games=2, steps=90)
    assert set(made) == {0, 1}


def test_the_function_may_play_on_before_it_hands_over():
    def new_game(seed):
        down = doing(lambda turn: turn.enter(generate(rows=3, cols=3, seed=1)))
        game = Game.new(seed=seed, mods=[down])
        game.step("go")
        return game

    assert check_mod(new_game, games=2, steps=10).levels == (2, 2)


def test_it_says_what_its_play_reached():
    def act(turn, action):
        if action == "down":
            turn.enter(generate(rows=2, cols=2 + turn.memory.get("odd", 0), seed=1))
            if turn.memory["odd"]:
                turn.end("fell")

    def new_game(seed):
        pit = mod(actions=("down",), act=act, start=lambda turn: turn.memory.update(odd=seed % 2))
        pit.endings, pit.classic_actions = {"won": "Hooray", "fell": "Ouch"}, ()
        return Game.new(seed=seed, mods=[pit])

    assert str(check_mod(new_game, games=3, steps=30)) == (
        "Levels reached: 1 in 3 games, 2 in 3 games.\n"
        "Endings reached: 'won' in 0 games, 'fell' in 1 game.\n"
        "Asks answered: 0."
    )


class Counting(Mod):
    name = "counting"
    ticks = 0

    def tick(self, turn):
        Counting.ticks += 1


class Hoarding(Mod):
    name = "hoarding"
    cells = ([],)

    def tick(self, turn):
        self.cells[0].append(turn.hedi.cell)


class Misspelling(Mod):
    name = "misspelling"
    endings = {"won": "Hooray"}  # noqa: RUF012

    def tick(self, turn):
        turn.end("win")


def noting(source):
    return mod(tick=lambda turn: turn.memory.update(noted=int(source())))


def resetting():
    """State in a closure, which `start` sets back: a game from the seed alone would replay."""
    ticks = []
    return mod(
        start=lambda turn: ticks.clear(),
        tick=lambda turn: (ticks.append(0), turn.memory.update(ticks=len(ticks))),
    )


def counting_policy(seed):
    turns = itertools.count()
    policies = Policies(calm=lambda s: s.options[next(turns) % 7 % len(s.options)])
    return Game.new(seed=seed, policies=policies)


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        (Counting(), r"'counting', with seed 0: it keeps state on itself, in \.ticks"),
        (lambda seed: Game.new(seed=seed, mods=[Counting()]), r"in \.ticks"),
        (Hoarding(), r"in \.cells"),
        (noting(random.random), "global numbers of random"),  # Though it always notes 0.
        (noting(np.random.random), "global numbers of random"),
        (noting(lambda: random.Random().random() * 99), "goes another way at step"),
        (mod(start=lambda turn: turn.memory.update(n=random.Random().getrandbits(60))), "begin"),
        (resetting(), "goes another way"),
        (counting_policy, "goes another way"),
        (Chaos, "must be an instance"),
        (mod(ticks=print), "has ticks, but the hook is called tick"),
        (mod(score=print), "has score, but the hook is called scores"),
        (Misspelling(), "ended as 'win', which is in no mod's endings"),
    ],
)
def test_state_outside_the_game_is_caught(subject, message):
    with pytest.raises(ModError, match=message):
        check_mod(subject, games=1, steps=60)
