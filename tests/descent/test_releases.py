"""Runs that a release saved open whole, go on as they would have there, and verify."""

from pathlib import Path

import pytest

from libjaeger import Action, Replay, ReplayError, load_game, save_game, verify_game
from libjaeger.descent import MODS, Tuning, new_game, status

DATA = Path(__file__).parent / "data"
FIVE = ["ring", "trumpet", "guide", "toffee", "watch"]
# As 0.2.0 gave them: tick, gold, floor, light and charms; then the death of one who only waits.
SAVED = {
    "mid-floor-0.2.0.json": ((1976, 59, 2, 19835, ["moth"]), (6061, "a5d40842f68b")),
    "in-the-lift-0.2.0.json": ((1700, 210, 5, 9425, []), (5853, "9ee221355e3b")),
    "many-charms-0.2.0.json": ((7655, 827, 6, 9338, FIVE), (10690, "95146b180f3b")),
}


def opened(name):
    return load_game(DATA / name, mods=MODS)


@pytest.mark.parametrize("name", SAVED)
def test_it_opens_and_goes_on_under_its_own_rules(name):
    game, (saved, died) = opened(name), SAVED[name]
    now = status(game)
    charms = [charm.key for charm in now.charms]
    assert (game.tick, game.hedi.gold, now.floor, now.light_ticks, charms) == saved
    Replay(game).check_end()
    if now.lift:
        game.step("descend")
    while not game.over:
        game.step(Action.WAIT)
    assert (game.ending, game.tick, game.digest()[:12]) == ("dead", *died)


@pytest.mark.parametrize("name", ["mid-floor-0.2.0.json", "many-charms-0.2.0.json"])
def test_it_verifies(name):
    verify_game(opened(name))


def test_numbers_that_no_release_had_do_not_verify(tmp_path):
    save_game(new_game(1, tuning=Tuning(battery=10**6)), tmp_path / "run.json")
    with pytest.raises(ReplayError, match="altered"):
        verify_game(load_game(tmp_path / "run.json", mods=MODS))


def test_it_gains_no_switch_and_loses_no_charm():
    game = opened("many-charms-0.2.0.json")
    assert status(game).lift.leaving is None
    game.step("descend")
    assert len(status(game).charms) == 6
    assert "no switch" in game.describe(game.step("lamp")[0])
