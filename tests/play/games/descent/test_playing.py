import math

import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.descent.baron.figure import seat
from jaeger_play.games.descent.hints import descent_hints
from jaeger_play.ui.hints import Hint, Hints
from libjaeger import Action
from libjaeger.checks import clock
from libjaeger.descent import Light, Mood, Tuning, status
from tests.play.levels import Page, descending, opened, tap, wait


def at_a_cat(*seen):
    app = opened()
    app.settings.change(hints_seen=seen)
    descending(lambda game, now: game.encounter, app=app)
    app.play(
        LiveGame(app.live.game, None), waiting=False
    )  # With a clock that the expert has not run ahead of.
    return app


@pytest.mark.parametrize("seen", [(), ("descent cats",)])
def test_only_a_newcomers_cat_waits_for_his_first_bean(seen):
    app = at_a_cat(*seen)
    game, met = app.live.game, app.live.game.tick
    wait(app, 1)
    assert (game.tick == met, "waits until you throw" in Page(app)) == (not seen, not seen)
    tap(app, game.encounter.triple[0].name[0])
    wait(app, 1)
    assert game.tick > met + 15


def test_an_appeased_cat_ends_the_scolding():
    app = at_a_cat()
    keys = [color.name[0] for color in app.live.game.encounter.triple]
    tap(app, min({*"RGB"} - {keys[0]}))
    assert "Wrong bean" in Page(app)
    tap(app, *keys)
    wait(app, 0.3)
    assert "Wrong bean" not in Page(app)


def test_a_change_of_the_battery_is_shown_as_the_time_that_it_is_worth():
    app = descending(lambda game, now: game.refusal(Action.PICK_UP) is None and now.battery < 0.99)
    before = status(app.live.game).light_ticks
    tap(app, "SPACE")
    change = status(app.live.game).light_ticks - before
    assert f"{'+' if change > 0 else '-'}{clock(abs(change))}" in Page(app).words


def test_a_hint_does_not_follow_him_down():
    app = descending(lambda game, now: now.lift)
    hint = Hint("old", "Old news.", lambda: True, lambda event: False)
    hints = Hints(app.live, [hint], app.controls, app.settings)
    hints.update(0.1)
    assert hints.text == "Old news."
    app.live.step("descend")
    assert hints.text == ""


def test_in_the_dark_no_hint_makes_light_of_the_baron():
    app = descending(
        lambda game, now: now.light is Light.DARK and now.baron.steps < 4,
        tuning=Tuning(battery=4, sleep_ticks=0, least_sleep=0),
    )
    shown = {hint.name for hint in descent_hints(app.live.game) if hint.in_view()}
    assert ("descent dark" in shown, "descent baron" in shown) == (True, False)


def test_the_flashlights_key_is_the_lamp():
    app = descending()
    for lit in False, True:
        tap(app, "F")
        wait(app, 0.1)
        assert (status(app.live.game).lit, app.screen.effects.flashlight) == (lit, lit)
        assert ("off" in Page(app).words) != lit
    assert app.notices.told == {}


def hints_at(moment, **options):
    app = descending(moment, **options)
    hints = descent_hints(app.live.game)
    return {it.name for it in hints if it.in_view()}, {it.name for it in hints if it.urgent()}


def test_the_lamp_is_taught_when_he_has_the_key_and_sees_his_beans():
    def sees_beans(game):
        return any(sight.bean for sight in game.observe().view[1:])

    assert "descent lamp" not in hints_at(lambda game, now: sees_beans(game))[0]
    app = descending(lambda game, now: now.has_key and not now.lit and sees_beans(game))
    tap(app, "F")
    assert "descent lamp" in {it.name for it in descent_hints(app.live.game) if it.in_view()}


def test_the_hint_on_hiding_is_urgent_and_only_for_a_lamp_with_a_switch():
    def hunted(game, now):
        return now.baron.mood is Mood.HUNTING and now.baron.steps <= 4 and now.lit

    for saving, urgent in (75, True), (0, False):
        tuning = Tuning(sleep_ticks=0, least_sleep=0, saving_percent=saving)
        assert ("descent hiding" in hints_at(hunted, tuning=tuning)[1]) == urgent


def test_a_theft_and_a_grab_are_explained_at_once_whatever_hint_is_showing():
    app = descending(lambda game, now: game.encounter and game.hedi.gold)
    app.settings.change(hints_seen=("descent cats",))
    app.play(LiveGame(game := app.live.game, None), waiting=False)
    purse = game.hedi.gold
    while game.hedi.gold == purse:
        app.update(0.1)
    assert "a tenth of your purse" in Page(app)
    while status(game).baron.mood is not Mood.STUNNED:
        app.update(0.2)
    assert "The red mark is the Baron" in Page(app)


def test_he_takes_the_key_without_walking_into_the_chair():
    app = descending(lambda game, now: game.hedi.cell == now.chair.neighbor(now.chair_facing))
    game, pose = app.live.game, app.live.pose
    chair = seat(status(game))
    pose.yaw = pose.bearing(*chair)
    app.controls.key_down("W")
    wait(app, 1.5)
    assert status(game).has_key and 0.44 < pose.distance(*chair) < 0.5


def test_the_mark_of_a_baron_in_his_cell_points_to_where_he_is_seen():
    app = descending(
        lambda game, now: now.baron.mood is Mood.STUNNED,
        tuning=Tuning(reel_ticks=0, least_sleep=0, sleep_ticks=0),
    )
    wait(app, 2)
    pose, shown = app.live.pose, app.screen.shown
    pose.x, pose.z = pose.x + 0.1, pose.z + 0.1
    wait(app, 0.1)
    (mark,) = (noise for noise in shown.soundscape.noises() if noise[0] == "groaning")
    figure = shown.effects.baron
    assert math.cos(mark[1] - pose.bearing(figure.x, figure.z)) > 0.999
