"""The gate, the levers, the charms on offer, and the endings."""

from libjaeger import Action, Escaped, Gauge, LevelEntered
from libjaeger.descent import CHARMS, MODS, Tuning, new_game, status
from tests.descent.staging import (
    SOUND_ASLEEP,
    finish_floor,
    happened,
    staged,
    wait,
    wait_for,
    walk_to,
)


def refusal(game, action):
    return game.describe(game.step(action)[0])


def own_actions(game):
    return [action for action in game.legal_actions() if action in MODS[0].actions]


def test_it_needs_the_key_and_its_levers_need_the_gate_shut():
    game = new_game(1)
    assert "needs the key" in refusal(game, Action.LEAVE)
    assert "gate shut" in refusal(game, "bank")
    assert own_actions(game) == ["give up", "lamp"] and status(game).lift is None


def test_behind_the_gate_he_can_think_for_as_long_as_he_likes():
    game = new_game(1)
    assert happened(finish_floor(game), "gate shut")
    before, purse = status(game), game.hedi.gold
    assert wait(game, 3000) == []
    assert (status(game), game.hedi.gold) == (before, purse)
    assert "gate is shut" in refusal(game, Action.THROW_RED)
    assert own_actions(game) == ["bank", "descend", "charm 1", "charm 2", "charm 3", "give up"]


def test_banking_is_an_escape():
    game = new_game(1)
    finish_floor(game)
    assert game.score == 0 < game.hedi.gold
    assert game.step("bank") == (Escaped(tick=game.tick, gold=game.score),)
    assert game.score == game.hedi.gold
    assert (game.ending, status(game).gold_lost) == ("escaped", 0)


def test_giving_up_loses_the_purse():
    game = new_game(1)
    finish_floor(game)
    game.step("give up")
    assert game.ending == "gave up" and status(game).gold_lost == game.hedi.gold > game.score == 0
    assert {"escaped", "dead", "gave up"} == MODS[0].endings.keys()


def test_the_light_below_is_as_promised_with_any_charm():
    game, promised = new_game(1, tuning=Tuning(**SOUND_ASLEEP)), {}
    for _ in range(4):
        finish_floor(game)
        assert status(game).floor_ticks == dict(game.observe().senses)["floor took"] > 0
        for number, charm in enumerate(status(game).lift.offer, 1):
            twin = game.copy()
            twin.step(f"charm {number}")
            lift = status(twin).lift
            assert lift.chosen == charm
            assert any(charm.line in line for line in twin.hud() if not isinstance(line, Gauge))
            promised[charm.key] = lift.light_below - status(game).lift.light_below
            assert LevelEntered in map(type, twin.step("descend"))
            now = status(twin)
            assert (now.light_ticks, now.charms, now.has_key) == (lift.light_below, (charm,), False)
        game.step("descend")
    assert promised.keys() == CHARMS.keys()
    assert [key for key, more in promised.items() if more] == ["shutter"]


def test_a_choice_can_be_changed_or_put_back():
    game = staged()
    finish_floor(game)
    for action, chosen in ("charm 1", 0), ("charm 3", 2), ("charm 3", None):
        game.step(action)
        lift = status(game).lift
        assert lift.chosen == (None if chosen is None else lift.offer[chosen])
    game.step("descend")
    assert status(game).charms == ()


def test_a_charm_is_never_offered_to_one_who_has_it():
    game = staged()
    finish_floor(game)
    first, *others = status(game).lift.offer
    game = staged(charms=[first.key])
    finish_floor(game)
    assert list(status(game).lift.offer) == others
    assert "no such charm" in refusal(game, "charm 3")


def keys(charms):
    return [charm.key for charm in charms]


def test_to_take_a_fifth_charm_he_leaves_his_oldest_or_another():
    held = ["trumpet", "bell", "rod", "shutter"]
    game = staged(charms=held, realtime=True)
    finish_floor(game)
    assert status(game).lift.leaving is None and "No charm has" in refusal(game, "swap")
    game.step("charm 1")
    for leaving in *held, *held[:3]:
        assert status(game).lift.leaving.key == leaving
        game.step("swap")
    chosen = status(game).lift.chosen.key
    assert [event.data for event in happened(game.step("descend"), "charm left")] == ["shutter"]
    assert keys(status(game).charms) == [*held[:3], chosen]
    assert game.rules.flashlight_range == 5


def test_the_gold_below_is_about_what_such_floors_hold():
    promised, found = 0, 0
    for seed in range(12):
        game = staged(seed, first_floor=5, realtime=True)
        finish_floor(game)
        promised += status(game).lift.gold_below
        game.step("descend")
        found += game.total_gold - game.hedi.gold
    assert 0.9 < promised / found < 1.1


def test_in_the_dark_the_gate_shuts_by_itself_and_he_can_only_bank():
    game = staged(battery=200, realtime=True)
    walk_to(game, status(game).chair)
    wait_for(game, "light died")
    assert happened(walk_to(game, status(game).lift_cell), "gate shut")
    assert own_actions(game) == ["bank", "give up"]
    assert status(game).lift.barred == refusal(game, "descend")


def test_with_no_hoard_the_twelfth_floor_is_the_last():
    game = staged(first_floor=9, realtime=True, hoard_gold=0)
    for _ in range(3):
        finish_floor(game)
        game.step("descend")
    finish_floor(game)
    assert (status(game).floor, own_actions(game)) == (12, ["bank", "give up"])
