"""The vault, the chase out of it, and the story."""

import pytest

from benchmarks.descent_runs import InTheVault
from libjaeger import Action, Game, Rules
from libjaeger.descent import (
    DIARY,
    FLOORS,
    VAULT,
    Light,
    Mood,
    Player,
    share_line,
    status,
    what_it_buys,
)
from libjaeger.descent.vault import HOARD, THRONE, plan_vault
from tests.descent.staging import (
    TUNING,
    Stagehand,
    finish_floor,
    happened,
    set_hedi,
    staged,
    wait,
    wait_for,
    walk_to,
)


def in_the_vault(seed=1, realtime=False):
    return Game.new(seed=seed, rules=Rules(realtime=realtime), mods=[InTheVault(), Stagehand()])


def on_the_last_floor(**numbers):
    game = staged(first_floor=9, realtime=True, most_side=8, **numbers)
    for _ in range(3):
        finish_floor(game)
        game.step("descend")
    return game


def test_each_seed_has_its_own_rings_and_a_short_way_out():
    vaults = [plan_vault(seed) for seed in range(8)]
    assert len(set(vaults)) == 8
    for vault in vaults:
        route = vault.path(vault.entrance, HOARD)
        assert 26 <= len(route) - 1 <= 30
        assert {cell.col for cell in route[-4:]} == {THRONE.col}


def test_it_lies_below_the_last_floor_and_needs_no_battery():
    game = on_the_last_floor(battery=100)
    walk_to(game, status(game).chair)
    wait_for(game, "light died")
    walk_to(game, status(game).lift_cell)
    lift = status(game).lift
    assert (lift.barred, lift.offer, lift.gold_below) == (None, (), 1000 + game.hedi.gold)
    game.step("descend")
    wait(game, 1000)
    now = status(game)
    assert (now.floor, now.look, now.lit, now.baron.mood) == (VAULT, 3, True, Mood.ASLEEP)
    assert not (game.ghoulies or game.gold or game.mushrooms or game.over)
    assert game.rules.flashlight_range == 5


def test_its_own_light_spares_the_battery_and_the_lift_waits_for_the_hoard():
    game = in_the_vault()
    wait(game, 500)
    assert status(game).battery == 1
    assert "own light" in game.describe(game.step("lamp")[0])
    assert "without the hoard" in game.describe(game.step(Action.LEAVE)[0])


def test_the_hoard_puts_every_light_out_and_the_baron_catches_one_who_lingers():
    game = in_the_vault(realtime=True)
    set_hedi(game, gold=2000)
    assert happened(walk_to(game, HOARD), "hoard taken")[0].data == 3000
    now = status(game)
    assert (now.hoard, now.lit, now.light, now.battery) == (True, False, Light.DARK, 0)
    assert wait_for(game, "baron came").tick == TUNING.vault_grace_ticks
    wait_for(game, "caught")
    assert (status(game).hoard, status(game).gold_lost, game.score) == (False, 5000, 0)
    assert "5,000 gold lost in the vault" in share_line(game)


@pytest.mark.parametrize("seed", range(3))
def test_one_who_laid_beans_is_out_in_under_half_a_minute(seed):
    game, player, taken = in_the_vault(seed), Player("careful"), []
    while not game.over:
        taken += happened(game.step(player(game.observe())), "hoard taken")
    assert (game.ending, status(game).hoard, game.score) == ("escaped", True, TUNING.hoard_gold)
    assert game.tick - taken[0].tick < 600
    assert "the hoard brought up, 1,000 gold in all" in share_line(game)


def test_each_key_comes_with_a_page_which_is_read_in_the_lift():
    game = staged(first_floor=5)
    assert list(status(game).pages) == []
    finish_floor(game)
    assert list(status(game).pages) == [5]
    assert any(DIARY[4] in line for line in game.hud() if isinstance(line, str))
    game.step("descend")
    game.step("give up")
    assert list(status(game).pages) == [5]
    assert list(status(in_the_vault()).pages) == list(range(1, FLOORS + 1))


def test_there_is_a_short_page_for_each_floor():
    assert len(set(DIARY)) == FLOORS and max(len(page.split()) for page in DIARY) < 70


def test_more_gold_buys_other_things():
    sums = 0, 1, 20, 300, 1500, 10**9
    assert len(set(map(what_it_buys, sums))) == len(sums)
    assert what_it_buys(300) == what_it_buys(449) != what_it_buys(299)
