"""Whole runs: the modelled players, and saving, resuming and replaying what they play."""

import io
import re
from pathlib import Path

import attrs
import pytest

from benchmarks.descent_runs import play
from libjaeger import (
    Action,
    ArgumentError,
    Game,
    Happened,
    ModError,
    Refused,
    Replay,
    descent,
    encode_game,
    load_game,
    verify_game,
)
from libjaeger.bots import check_mod, paced, play_out
from libjaeger.descent import CHARMS, MODS, VAULT, Player, Tuning, new_game, status
from libjaeger.descent.mod import Descent
from libjaeger.descent.players.habits import SKILLS
from libjaeger.descent.tuning import packed, unpacked

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs/descent.md").read_text("utf-8")
SHORT = Tuning(battery=25_000)


def reloaded(game):
    return load_game(io.BytesIO(b"".join(encode_game(game))), mods=MODS)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_player_ends_his_run_and_is_never_refused(skill):
    game, names = new_game(2), set()
    for action in paced(Player(skill), game):
        for event in game.step(action):
            assert type(event) is not Refused
            if type(event) is Happened:
                names.add(event.name)
                game.describe(event)
        assert game.tick < 40_000
    assert game.ending in ("escaped", "dead") and status(game).floor >= 3 and status(game).charms
    assert len(names) > 10 and [name for name in names if f'"{name}"' not in descent.__doc__] == []


def test_real_time_and_the_benchmark_s_long_pauses_give_the_same_run():
    turns, real = (
        play_out(Player("careful", seed=3), new_game(3, realtime=realtime, tuning=SHORT))
        for realtime in (False, True)
    )
    assert turns.escaped and attrs.evolve(real, digest=turns.digest) == turns
    habits = SKILLS["careful"]
    run = play(3, habits, tuning=SHORT)
    assert run.leaving_by_battery(habits.reserve) == (True, turns.gold, turns.ticks)


def test_a_run_that_is_saved_and_resumed_all_the_way_down_is_the_same_run():
    tuning = Tuning(battery=10**6, most_side=8)
    game, player = new_game(6, tuning=tuning), Player("expert")
    resumed = reloaded(game)
    while not game.over:
        action = player(game.observe())
        assert resumed.step(action) == game.step(action)
        if isinstance(action, str) or action is Action.LEAVE or game.steps % 200 == 0:
            resumed = reloaded(resumed)
    assert (status(resumed).floor, resumed.ending) == (VAULT, "escaped")
    assert status(resumed).hoard and len(status(resumed).charms) == 4
    assert (status(resumed), resumed.digest()) == (status(game), game.digest())
    verify_game(resumed, new_game(6, tuning=tuning))


def test_mods_alone_make_the_game():
    assert Game.new(seed=8, mods=MODS).digest() == new_game(8).digest()
    verify_game(reloaded(new_game(8, realtime=True)))


class Stubborn(Descent):
    actions = tuple(action for action in Descent.actions if action != "give up")


def test_all_its_state_is_in_the_game():
    tuning = Tuning(battery=6000, sleep_ticks=0, least_sleep=0, side=5)
    check_mod(Stubborn(1, CHARMS, tuning), games=2, steps=200)


def test_the_first_release_s_save_resumes_and_replays():
    game = load_game(HERE / "data/run-v1.json", mods=MODS)
    now = status(game)
    assert (game.tick, game.hedi.gold, now.floor, now.light_ticks) == (9731, 622, 7, 8732)
    Replay(game).check_end()
    while not game.over:
        game.step(Action.WAIT)
    assert (game.ending, game.tick, game.digest()[:12]) == ("dead", 12622, "e49f218da80a")


def test_numbers_that_this_version_does_not_know_are_refused():
    with pytest.raises(ModError, match="newer libjaeger"):
        unpacked((*packed(Tuning()), ("gravity", 1)))


def test_a_player_needs_a_skill_and_a_run_of_descent():
    with pytest.raises(ArgumentError, match="novice, careful, expert"):
        Player("wizard")
    with pytest.raises(ArgumentError, match="only Descent"):
        Player("expert")(Game.new(seed=1).observe())


def test_the_reference_explains_every_number_and_the_page_has_every_charm():
    unexplained = attrs.fields_dict(Tuning).keys() - re.findall(r"`(\w+)`", Tuning.__doc__)
    assert {name.partition("_")[0] for name in unexplained} <= CHARMS.keys()
    for charm in CHARMS.values():
        assert f"| {charm.name}, `{charm.key}` | {charm.line} |" in PAGE


def test_the_page_has_the_true_numbers():
    it, words = Tuning(), " ".join(PAGE.split())

    def share(charge):
        return f"{100 * charge / it.battery:g}%"

    for phrase in (
        f"| +{share(it.cat_charge)} |",
        f"| +{share(it.good_charge)} |",
        f"| -{share(it.bad_cost)} |",
        f"| -{share(it.grab_cost)} |",
        f"{it.battery // (it.drain + 1) // 1200} minutes on floor 1",
        f"last {it.flicker_ticks // 20} seconds",
        f"drains {it.saving_percent}% less",
        f"waits {it.grace_ticks // 20} seconds",
        f"{it.vault_grace_ticks // 20} seconds' start",
        f"{it.hoard_gold:,} gold, plus",
        f"{it.crypt_percent}% or {it.mine_percent}%",
        f"to {it.most_side} cells square",
    ):
        assert phrase in words
