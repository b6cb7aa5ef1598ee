import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.playback import DemoPlayback, ReplayPlayback
from libjaeger import Action, Difficulty, Game, Gold, generate, save_game
from tests.play.levels import Page, commanded, corridor, descending, kept, opened, screen, tap, wait


def watch(playback):
    app = opened()
    app.watch(playback)
    return app


def test_a_replay_has_pause_and_speed_keys():
    game = corridor()
    for _ in range(400):
        game.step(Action.WAIT)
    app, ticks = watch(ReplayPlayback(LiveGame(game, None))), []
    for keys in ([], ["SPACE"], ["SPACE", "RIGHT"], ["LEFT", "LEFT"]):
        tap(app, *keys)
        before = app.live.game.tick
        wait(app, 1)
        ticks.append(app.live.game.tick - before)
    assert ticks == pytest.approx([20, 0, 40, 10], abs=1)


def test_a_replay_says_if_it_does_not_end_on_the_snapshot():
    game = corridor(Gold((0, 1), 2))
    game.step(Action.FORWARD)
    app = watch(ReplayPlayback(LiveGame(game, None)))
    wait(app, 2)
    assert (screen(app), "does not end" in "".join(app.notices.told)) == ("HuntOver", False)
    assert "Not finished" in Page(app)
    tap(app, "ESCAPE")
    assert not app.running

    app = watch(ReplayPlayback(LiveGame(game, None)))
    app.live.step(Action.TURN_LEFT)
    wait(app, 2)
    assert "does not end as the recorded game did" in "".join(app.notices.told)


def test_a_demo_wins_and_touches_neither_save_nor_scores(home):
    app = watch(
        DemoPlayback(
            LiveGame(
                Game.new(seed=2, rows=3, cols=4, rules=Difficulty.NORMAL.rules(realtime=True)), None
            )
        )
    )
    tap(app, "UP", "UP", "UP")
    wait(app, 12)
    app.close()
    assert "Every last coin!" in Page(app)
    assert kept(home) == ["settings.json"]


HARD = Difficulty.HARD.rules(realtime=True)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (Game.new(seed=3, rules=HARD), ""),
        (
            Game(generate(rows=4, cols=4, seed=3, loop_percent=100), seed=3, rules=HARD),
            "Note: This labyrinth is not the default one for seed 3. It may come from other",
        ),
        (
            Game(generate(rows=4, cols=4, seed=3), seed=3, rules=HARD, entities=[]),
            "Warning: This is not the game that seed 3 makes: its start was made by hand",
        ),
        (Game.new(seed=3, rules=HARD).copy(seed=4), "gave it other random numbers"),
        (Game.new(seed=3), "its rules are others"),
    ],
)
def test_a_replay_says_how_its_start_differs_from_its_seeds(capsys, game, said):
    app = watch(ReplayPlayback(LiveGame(game, Difficulty.HARD)))
    terminal, page = capsys.readouterr().err, Page(app)
    assert said in terminal
    assert terminal.count("\n") == bool(said)
    assert terminal.partition(": ")[2].strip() in page
    assert ("not as its seed makes it" in page) == terminal.startswith("Warning")


def test_a_recording_in_which_no_time_passes_does_not_hold_up_a_frame():
    game = corridor()
    for _ in range(3000):
        game.step(Action.TURN_LEFT)
    app = watch(ReplayPlayback(LiveGame(game, None)))
    app.update(0.1)
    assert 0 < app.live.game.steps < 3000


def test_a_replay_of_descent_lingers_in_the_lift_and_keeps_nothing(tmp_path, home, capsys):
    save_game(descending(lambda game, now: now.floor == 2).live.game, tmp_path / "run.json")
    before = {name: (home / name).read_bytes() for name in ("settings.json", "descent.json")}
    app, seen = commanded("--replay", tmp_path / "run.json"), 0
    while screen(app) == "Watching":
        app.update(0.2)
        seen += "Floor 1 of 12 is done" in Page(app)
    app.close()
    assert 10 <= seen <= 30
    assert ("Still below" in Page(app), capsys.readouterr().err) == (True, "")
    assert {name: (home / name).read_bytes() for name in before} == before


@pytest.mark.parametrize("game", [Game.new(seed=3), Game.new(seed=3, rules=HARD).copy(seed=4)])
def test_to_say_that_it_is_a_level_excuses_neither_other_rules_nor_other_luck(capsys, game):
    watch(ReplayPlayback(LiveGame(game, Difficulty.HARD, from_level=True)))
    assert capsys.readouterr().err.startswith("Warning")
