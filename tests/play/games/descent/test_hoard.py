"""From floor 1 to the credits."""

from pathlib import Path

import numpy as np
import pytest

from benchmarks.descent_runs import InTheVault
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.descent.vault.dressing import HEAPS
from libjaeger import Game, Rules, load_game, verify_game
from libjaeger.descent import MODS, VAULT, cat, epilogue, status
from libjaeger.descent.vault import HOARD
from tests.play.games.descent.walking import stroll_to, walk_to
from tests.play.levels import Page, choose, commanded, opened, progress, screen, tap, wait
from tests.play.render.views import view

RECORDING = Path(__file__).parents[3] / "descent/data/hoard.json"


def in_the_vault():
    app, game = opened(), Game.new(seed=3, rules=Rules(realtime=True), mods=[InTheVault()])
    app.play(LiveGame(game, None), waiting=False)
    return app


def with_the_hoard():
    app = in_the_vault()
    walk_to(live := app.live, HOARD)
    walk_to(live, live.game.labyrinth.entrance)
    wait(app, 0.1)
    return app


def test_a_recorded_run_goes_from_floor_1_to_the_credits_and_replays_exactly():
    recorded = load_game(RECORDING, mods=MODS)
    verify_game(recorded)
    app, floors = commanded("--replay", RECORDING), []
    game = app.live.game
    while screen(app) == "Watching":
        floors.append(status(game).floor)
        app.screen._playback.run(10, lambda: False)
        app.update(0)
    assert sorted(set(floors)) == list(range(1, VAULT + 1))
    assert (game.digest(), status(game).hoard, app.notices.told) == (recorded.digest(), True, {})
    words = set()
    while screen(app) == "Homecoming":
        words.update(Page(app).words)
        app.update(1)
    assert {passage.replace("\n\n", "\n") for passage in epilogue(game)} <= words
    assert any(cat(status(game).appeased[0]).name in line for line in words)
    assert "Thank you for fetching him." in words
    assert f"{game.score:,} gold is yours." in Page(app)


def test_nothing_that_is_drawn_bars_his_way_to_the_hoard_and_out_again():
    app = in_the_vault()
    lift = app.live.game.hedi.cell
    stroll_to(app, HOARD)
    stroll_to(app, lift)
    assert screen(app) == "Homecoming"


@pytest.mark.parametrize("laid", [False, True])
def test_the_epilogue_speaks_of_a_line_of_beans_only_if_there_is_one(laid):
    app = in_the_vault()
    live, lift = app.live, app.live.game.hedi.cell
    for cell in live.game.labyrinth.path(lift, HOARD):
        walk_to(live, cell)
        tap(app, *"4" * laid)
    walk_to(live, lift)
    wait(app, 0.1)
    assert ("a line of jellybeans" in Page(app), "Hedi’s hand" in Page(app)) == (laid, not laid)


def test_the_vault_tells_him_to_mark_his_way_until_he_does():
    app = in_the_vault()
    wait(app, 20)
    assert all(words in Page(app) for words in ("Drop a bean at each turn", "Find the hoard"))
    tap(app, "4")
    wait(app, 3)
    assert "Drop a bean at each turn" not in Page(app)


def test_the_hoard_is_banked_and_marked_before_the_epilogue_which_he_can_hurry_or_skip():
    app = with_the_hoard()
    assert (screen(app), [run.hoard for run in progress(opened()).runs]) == ("Homecoming", [True])
    tap(app, "ENTER")  # One meant for the chase.
    wait(app, 2.5)
    assert app.screen.part == 0
    tap(app, "ENTER")
    wait(app, 1.5)
    assert app.screen.part == 1
    tap(app, "ESCAPE")
    assert "Crazy Gert’s gold" in Page(app)
    app.go_to_title()
    choose(app, "Records")
    assert {"hoards brought up", "floor 1 to the hoard!"} <= set(Page(app).words)


@pytest.mark.parametrize("taken", [False, True])
def test_the_hall_is_golden_until_the_hoard_is_taken(capture, taken):
    app = in_the_vault()
    live = app.live
    walk_to(live, HOARD if taken else (HOARD.row + 2, HOARD.col))
    live.pose.x, live.pose.z, live.pose.yaw = HOARD.col + 0.5, live.game.hedi.cell.row + 0.9, 0
    wait(app, 2)
    red, green, blue = view(capture, live, app.screen.stage).astype(int).reshape(-1, 3).T
    golden = ((red > 120) & (green > 80) & (red > blue + 60)).mean()
    assert golden < 0.01 if taken else golden > 0.1


def test_the_lift_comes_up_under_a_blue_sky_into_green_grass(capture):
    app = with_the_hoard()
    while not app.screen.effects.outdoors:
        app.update(0.5)
    for _ in range(20):
        app.update(0.5)
    picture = view(capture, app.screen.shown.live, app.screen.stage)
    sky, grass = (np.median(rows, axis=(0, 1)) for rows in (picture[:60], picture[-130:]))
    assert (sky.argmax(), grass.argmax()) == (2, 1) and sky.max() > 180


def test_he_walks_round_the_heaps_and_not_into_them():
    app, heap = in_the_vault(), HEAPS[0]
    walk_to(app.live, (HOARD.row, HOARD.col - 1))
    pose, top = app.live.pose, (HOARD.col + 0.5 + heap.east, HOARD.row + 0.5 + heap.south)
    pose.x, pose.z = HOARD.col - 0.5, HOARD.row + 0.5
    app.controls.key_down("W")
    for _ in range(40):
        pose.yaw = pose.bearing(*top)
        app.update(0.05)
    assert 0.65 < pose.distance(*top) / heap.radius < 0.8
