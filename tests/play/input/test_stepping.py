import math
from unittest import mock

import pytest

from jaeger_play.animation.effects import Effects
from jaeger_play.input.commands import Command
from libjaeger import Action, Direction, Walked
from tests.play.levels import Page, hold, screen, tap, wait
from tests.play.skinned import playing

EAST = {"facing": Direction.EAST}


def test_one_press_is_one_action_and_one_made_during_a_glide_is_kept():
    app = playing(**EAST)
    game, pose = app.live.game, app.live.pose
    tap(app, "W", "RIGHT", "W")
    wait(app, 0.08)
    assert (game.history, 1.6 < pose.x < 2.4) == ((Action.FORWARD,), True)
    wait(app, 0.4)
    assert game.history == (Action.FORWARD, Action.TURN_RIGHT, Action.FORWARD)
    assert (pose.x, pose.z, abs(pose.yaw)) == pytest.approx((2.5, 2.5, math.pi))


@pytest.mark.parametrize(("seconds", "col"), [(0.2, 2), (0.5, 4), (3, 6)])
def test_a_held_key_repeats_and_stops_at_a_wall(seconds, col):
    app = playing(**EAST)
    hold(app, "W", seconds)
    wait(app, 1)
    assert app.live.game.history == (Action.FORWARD,) * (col - 1)


def test_no_time_passes_but_by_the_key_to_wait_and_a_wall_is_shown_but_not_sent():
    with mock.patch.object(Effects, "bump") as bump:
        app = playing(**EAST)
        tap(app, "S")
        wait(app, 2)
    assert (app.live.game.steps, bump.call_args.args) == (0, (Direction.WEST,))
    tap(app, "X")
    assert app.live.game.history == (Action.WAIT,)


def test_a_held_key_that_a_mod_refuses_costs_one_turn():
    app = playing(refuses=lambda turn, action: "No.", **EAST)
    hold(app, "W", 2)
    assert (app.live.game.steps, "No." in Page(app)) == (1, True)


@pytest.mark.parametrize("facing", Direction)
def test_from_above_he_walks_by_the_compass_and_never_turns(facing):
    app = playing("top", facing=facing)
    for key in "RIGHT", "D", "DOWN", "A":
        tap(app, key)
        wait(app, 0.2)
    hedi = app.live.game.hedi
    assert (hedi.cell, hedi.facing, app.live.heading) == ((2, 2), facing, Direction.WEST)


def test_in_real_time_the_clock_runs_and_he_keeps_the_pace_of_the_rules():
    app = playing("top", realtime=True)
    app.screen.press(app.controls.key_down("D"))
    hold(app, "W", 0.7)  # Into a wall, so he goes on the other way.
    assert (app.live.game.hedi.cell, app.live.game.tick) == ((1, 5), pytest.approx(14, abs=1))


def test_a_stick_and_the_players_own_keys_step_too():
    app = playing("top")
    app.controls.stick("left", 1, 0.2)
    wait(app, 0.1)
    app.controls.stick("left", 0, 0)
    app.controls.bind(app.settings.current.keys | {Command.BACKWARD: ("K",)})
    tap(app, "K")
    wait(app, 0.4)
    assert app.live.game.hedi.cell == (2, 2)


def ends_at_the_third_cell(turn, event):
    if isinstance(event, Walked) and event.cell == (1, 3):
        turn.end("won")


def test_undo_takes_back_one_press_at_a_time_even_after_the_end():
    app, digests = playing("top", {"undo": True}, react=ends_at_the_third_cell), []
    for _ in range(2):
        digests.append(app.live.game.digest())
        tap(app, "D", "W")  # The second is into a wall, and changes nothing.
        wait(app, 2)
    assert screen(app) == "Ending"
    for digest in [*reversed(digests), digests[0]]:
        tap(app, "Z")
        assert (screen(app), app.live.game.digest()) == ("Playing", digest)
    assert (app.live.pose.x, app.live.route.walks) == (1.5, "")


def test_an_action_that_the_game_lacks_has_no_key_and_no_line_of_help():
    app = playing(classic_actions=[Action.FORWARD], actions=("attack",), keys={"attack": "SPACE"})
    assert [app.controls.key_down(key).command for key in ("R", "E", "S", "SPACE")] == [
        *(None, None, None, "attack")
    ]
    tap(app, "H")
    rows = {"Attack", "Walk", "Wait", "Turn", "Leave", "Flashlight", "Undo", "Throw"}
    assert rows & {*Page(app).words} == {"Attack", "Walk", "Wait"}


def test_a_quick_typist_loses_no_move():
    app = playing("top")
    tap(app, *"DSAW" * 3)
    wait(app, 1.2)
    assert app.live.game.steps == 12


def test_a_refused_move_is_nothing_to_take_back():
    app = playing("top", {"undo": True}, shuts=lambda turn, cell, side: side is Direction.NORTH)
    for key in "SDWZ":
        tap(app, key)
        wait(app, 0.3)
    assert app.live.game.hedi.cell == (2, 1)


def test_from_above_the_arrows_are_named_with_the_other_keys_that_walk():
    app = playing("top", classic_actions=(*map(Action.walk, [Direction.NORTH] * 4, Direction),))
    tap(app, "H")
    page = Page(app)
    assert "W  A  S  D   or   Up  Left  Down  Right" in page.words
    assert ("Turn" in page, "Leave" in page) == (False, False)
