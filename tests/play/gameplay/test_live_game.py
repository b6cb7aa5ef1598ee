import pytest

from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.route import MOST_WALKS
from libjaeger import Action, Game, Mod, Rules, save_game
from tests.play.levels import Page, corridor, hold, opened, tap


@pytest.mark.parametrize(
    "notes",
    [
        {},
        {"jaeger-play": {"walks": ""}},
        {"jaeger-play": {"walks": "EX", "pose": [9.5, 0.5, 0.0, 0.0]}},
    ],
)
def test_a_game_saved_by_a_program_resumes_with_its_route(tmp_path, notes):
    game = corridor()
    for action in (Action.FORWARD, Action.FORWARD, Action.BACKWARD):
        game.step(action)
    save_game(game, tmp_path / "game.json", notes=notes)
    live = LiveGame.resumed(*Extras().load(tmp_path / "game.json"))
    assert live.route.walks == "EEW"
    assert (live.pose, live.difficulty) == (LiveGame(game, None).pose, None)


@pytest.mark.parametrize("rule", ["walk_ticks", "turn_ticks", "throw_ticks"])
@pytest.mark.parametrize("ticks", [10**6, 10**9])
def test_an_action_of_endless_ticks_is_reported_and_not_taken(rule, ticks):
    app = opened(corridor(realtime=False, encounter_ticks=3 * ticks, **{rule: ticks}))
    hold(app, "W", 1.5)
    tap(app, "R")
    hold(app, "LEFT", 0.5)
    assert "lasts too many ticks" in Page(app)
    assert app.live.game.tick < 80


@pytest.mark.parametrize("mods", [[], [type("Idle", (Mod,), {"name": "idle"})()]])
@pytest.mark.parametrize(("walk_ticks", "cells_a_second"), [(8, 2.5), (16, 1.25), (10**9, 0.5)])
def test_his_speed_follows_the_rules_with_or_without_mods(mods, walk_ticks, cells_a_second):
    game = Game.new(seed=1, rules=Rules(realtime=True, walk_ticks=walk_ticks), mods=mods)
    assert LiveGame(game, None).speed == cells_a_second


@pytest.mark.parametrize("walks", [None, "E", "W"])
def test_a_long_game_resumes_without_being_played_again(monkeypatch, walks):
    game = corridor()
    game.step(Action.FORWARD)
    monkeypatch.setattr(Game, "steps", 10**8)
    monkeypatch.delattr(Game, "history")
    monkeypatch.delattr(Game, "step")
    live = LiveGame.resumed(game, {"jaeger-play": {"walks": walks}})
    assert (live.route.end, live.route.walks) == ((0, 1), walks or "")


def test_of_a_huge_route_the_end_is_kept():
    live = LiveGame.resumed(corridor(), {"jaeger-play": {"walks": "EW" * MOST_WALKS}})
    assert len(live.route) == MOST_WALKS
    assert set(live.route.passages()) == {((0, 0), (0, 1)), ((0, 1), (0, 0))}
