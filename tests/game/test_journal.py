"""A step is whole or not at all, wherever it is broken off."""

import itertools
import random
import signal
import sys

import pytest

from libjaeger import (
    Action,
    ArgumentError,
    Game,
    Policies,
    Rules,
    encode_game,
    load_game,
    save_game,
    verify_game,
    wander,
)
from libjaeger.bots import play_out
from tests.game.interrupts import assert_every_interrupt_is_undone, everything
from tests.game.randomness import random_actions
from tests.game.scenario import play

BUSY = Rules(
    gold_percent=70,
    mushroom_percent=40,
    ghoulie_percent=30,
    ghoulie_ticks=3,
    walk_ticks=2,
    turn_ticks=1,
    throw_ticks=1,
    encounter_ticks=20,
    mushroom_ticks=9,
)
POLICIES = {"stock": Policies(), "own": Policies(calm=lambda situation: wander(situation))}


@pytest.mark.parametrize("policies", POLICIES.values(), ids=POLICIES)
def test_an_interrupt_at_any_instruction_leaves_no_trace(policies):
    game = Game.new(seed=5, rows=3, cols=4, rules=BUSY, policies=policies)
    undone = assert_every_interrupt_is_undone(game, random_actions(400, 2))
    changes = "GoldTaken GoldStolen BeanDropped BeanEaten MushroomPicked GhoulieAppeased"
    assert undone >= {*changes.split(), "GhoulieMoved", "GhoulieFled", "MushroomFaded"}


def test_a_copy_rolls_back_too_and_leaves_its_original_alone():
    original = Game.new(seed=2, rows=3, cols=4, rules=BUSY)
    twin = original.copy()
    before = everything(original)
    assert "GhoulieMoved" in assert_every_interrupt_is_undone(twin, random_actions(10))
    assert everything(original) == before


def test_an_interrupt_as_a_replay_passes_a_seeded_copy_is_undone():
    game = Game.new(seed=2, rows=3, cols=4, rules=BUSY)
    game.step(Action.WAIT)
    game = game.copy(seed=9)
    replay = game.restart()
    assert_every_interrupt_is_undone(replay, [Action.WAIT])
    assert replay.digest() == game.digest()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer signal")
@pytest.mark.parametrize("policies", POLICIES.values(), ids=POLICIES)
def test_ctrl_c_from_a_timer_loses_no_game(policies, tmp_path):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for seed in range(60):
            game = Game.new(seed=seed, rows=16, cols=16, policies=policies)
            with pytest.raises(KeyboardInterrupt):
                actions = itertools.cycle(random_actions(100, seed))
                signal.setitimer(signal.ITIMER_REAL, random.Random(seed).uniform(1e-4, 1e-3))
                for action in actions:
                    game.step(action)
            play(game, *random_actions(20))
            save_game(game, tmp_path / "game.json")
            verify_game(load_game(tmp_path / "game.json", policies=policies))
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_an_endless_action_is_refused_at_once():
    game = Game.new(seed=1, rules=Rules(walk_ticks=1_000_001))
    before = b"".join(encode_game(game))
    with pytest.raises(ArgumentError, match=r"FORWARD would last 1000001 ticks.*1,000,000"):
        game.step(Action.FORWARD)
    assert b"".join(encode_game(game)) == before


def test_endless_rules_still_work_in_real_time_but_not_for_a_paced_bot(tmp_path):
    save_game(Game.new(seed=1, rules=Rules(walk_ticks=10**9, realtime=True)), tmp_path / "slow")
    game = load_game(tmp_path / "slow")
    play(game, Action.FORWARD, Action.WAIT)
    assert (game.tick, game.hedi.cell != game.labyrinth.entrance) == (1, True)
    with pytest.raises(ArgumentError, match="limit for one action"):
        play_out(lambda _: Action.BACKWARD, game)
