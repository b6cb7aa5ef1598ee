import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.descent.lift.swap import rows
from libjaeger.descent import DIARY, Tuning, status, what_it_buys
from tests.descent.staging import finish_floor, set_hedi, staged
from tests.play.levels import Page, choose, descending, opened, screen, tap, wait


def at_the_lift(**options):
    app = descending(lambda game, now: now.has_key and not now.steps_from_lift, **options)
    tap(app, *["SPACE"] * 3)  # Taps too many choose nothing.
    wait(app, 2)
    assert screen(app) == "InTheLift"
    return app


def test_he_weighs_the_light_takes_a_charm_and_descends():
    app = at_the_lift()
    game = app.live.game
    lift, tick = status(game).lift, game.tick
    assert all(charm.line in Page(app) for charm in lift.offer)
    assert f"{lift.light_below // 1200}:{lift.light_below // 20 % 60:02}" in Page(app).words
    tap(app, "DOWN", "ENTER")
    wait(app, 3)
    assert game.tick == tick
    tap(app, "ENTER")
    wait(app, 1)
    assert (screen(app), status(game).floor, status(game).charms) == (
        "Descending",
        2,
        lift.offer[1:2],
    )


def test_banking_by_mouse_sets_the_record_that_the_next_lift_shows():
    app = at_the_lift()
    gold = app.live.game.hedi.gold
    app.screen.point(300, 600, click=True)
    wait(app, 2)
    assert f"{gold} gold is yours. A new record!" in Page(app)
    assert f"Your record is {gold}." in Page(at_the_lift())


def test_in_the_dark_the_only_lever_is_the_bank():
    app = descending(lambda game, now: now.lift, tuning=Tuning(battery=4, grace_ticks=10**6))
    wait(app, 2)
    assert status(app.live.game).lift.barred in Page(app)
    tap(app, "RIGHT", "ENTER")
    wait(app, 1)
    assert app.live.game.ending == "escaped"


def test_a_run_saved_in_the_lift_goes_on_there():
    app = at_the_lift()
    tap(app, "ESCAPE")
    choose(app, "Save and go to the title")
    app = opened()
    app.go_to_title()
    tap(app, "ENTER", "ENTER")
    wait(app, 0.1)
    assert screen(app) == "InTheLift"


def test_the_lift_has_the_floors_page_and_what_each_lever_stands_for():
    app = at_the_lift()
    game, page = app.live.game, Page(app)
    assert DIARY[0] in page
    gain, risk = status(game).lift.gold_below, game.hedi.gold
    assert f"About {gain} gold lies below. Die, and lose your {risk}." in page
    tap(app, "LEFT", "ENTER")
    wait(app, 2)
    assert what_it_buys(risk) in Page(app)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_to_take_a_fifth_charm_he_picks_one_to_leave(by_mouse):
    app = at_the_lift(charms=["trumpet", "bell", "rod", "cream"])
    game = app.live.game
    taken = status(game).lift.offer[0]
    tap(app, "ENTER", "ESCAPE")
    assert (screen(app), status(game).lift.chosen) == ("InTheLift", None)
    tap(app, "ENTER")
    assert all(charm.line in Page(app) for charm in status(game).charms)
    if by_mouse:
        app.screen.point(640, rows(4)[2][1] + 10, click=True)
    else:
        tap(app, "DOWN", "DOWN", "ENTER")
    assert "You leave the Dowsing Rod." in Page(app)
    tap(app, "ENTER")
    wait(app, 1)
    assert [charm.key for charm in status(game).charms] == ["trumpet", "bell", "cream", taken.key]


def test_one_with_an_empty_purse_is_not_told_that_he_would_lose_it():
    app, game = opened(), staged(realtime=True)
    finish_floor(game)
    set_hedi(game, gold=0)
    app.play(LiveGame(game, None), waiting=False)
    wait(app, 2)
    assert "gold lies below. You have none to lose." in Page(app)
