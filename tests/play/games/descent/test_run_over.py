import numpy as np

from jaeger_play.games.descent.progress import today
from jaeger_play.games.descent.run_over import _BARON
from libjaeger.descent import Tuning, daily_seed, share_line, status
from tests.play.levels import Page, choose, descending, opened, progress, saves, screen, tap, wait


def dead():
    app = descending(lambda game, now: game.hedi.gold, tuning=Tuning(battery=1500))
    app.settings.change(hints_seen=("descent cats",))  # Or a cat would wait for him.
    while screen(app) != "RunOver":
        app.update(0.2)
    return app


def test_death_says_how_near_he_came_and_shows_the_barons_route():
    app = dead()
    wait(app, 3)
    game, page = app.live.game, Page(app)
    assert f"{game.hedi.gold} gold lost, {status(game).steps_from_lift} step" in page
    red = (np.asarray(page.painters[-1](400))[..., :3] == _BARON).all(axis=2)
    assert np.ptp(np.argwhere(red), axis=0).max() > 60  # More than his own mark.
    choose(app, "Copy the line to share")
    assert app.clipboard == share_line(game)
    assert [(run.ending, run.banked) for run in progress(opened()).runs] == [("dead", 0)]


def test_enter_starts_again_within_a_second_and_the_keys_of_play_do_not(home):
    app = dead()
    wait(app, 0.6)
    tap(app, "S", "SPACE", "R")
    assert screen(app) == "RunOver"
    tap(app, "ENTER")
    assert (screen(app), app.live.game.tick, app.live.game.seed == 7) == ("Descending", 0, False)
    assert not saves(home)


def test_only_the_first_try_at_the_daily_run_counts():
    app = opened()
    app.go_to_title()
    choose(app, "Descent")
    choose(app, "Daily run")
    assert (app.live.game.seed, "Daily run" in Page(app)) == (daily_seed(today()), True)
    for way_out in "Restart", "Give up":
        tap(app, "4", "ESCAPE")
        choose(app, way_out)
        choose(app, way_out)
    first, second = progress(app).runs
    assert (first.daily, second.daily) == (str(today()), "")
    assert (str(today()) in first.line, f"Seed {daily_seed(today())}" in first.line) == (True, True)
    app.go_to_title()
    choose(app, "Descent")
    choose(app, "Copy today’s line to share")
    assert app.clipboard == first.line


def test_the_title_learns_of_a_daily_run_that_ended_in_another_window():
    app, other = opened(), opened()
    for each in app, other:
        each.go_to_title()
        choose(each, "Descent")
    app.focused = False
    app.update(0.1)
    choose(other, "Daily run")
    tap(other, "4", "ESCAPE")
    for _ in range(2):
        choose(other, "Give up")
    app.focused = True
    app.update(0.1)
    assert any("Another try is practice" in item.note for item in app.screen.items())


def test_a_run_of_one_floor_is_recorded_as_that_floor():
    app = descending(lambda game, now: now.lift and game.hedi.gold)
    wait(app, 1.6)
    tap(app, "LEFT", "ENTER")
    wait(app, 1)
    app.go_to_title()
    choose(app, "Records")
    assert f"floor {progress(app).deepest}" in Page(app).words
