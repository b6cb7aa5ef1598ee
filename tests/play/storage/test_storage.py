import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from jaeger_play.gameplay.difficulty import Difficulty
from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.input.controls import Command
from jaeger_play.render.quality import Quality
from jaeger_play.storage import autosave
from jaeger_play.storage.scores import Score, ScoresFile
from jaeger_play.storage.settings import Settings, SettingsFile
from libjaeger import Action, Ghoulie, Gold, load_game, save_game
from tests.play.levels import RGB, choose, corridor, hold, opened, screen, tap, wait

DATA = Path(__file__).with_name("data")
FILES = "settings.json", "scores.json", "saved-game.json"


def played():
    app = opened(corridor(Gold((0, 1), 3), Gold((0, 7), 1), Ghoulie((0, 3), RGB)))
    hold(app, "W", 1.5)
    tap(app, "R", "G", "B")
    app.screen.look(30, 20)
    return app


def leave(app):
    hold(app, "S", 2)
    app.hunt.pose.yaw = -1.57
    tap(app, "SPACE", "SPACE")
    assert screen(app) == "Ending"


def test_quitting_saves_and_enter_continues_just_there():
    before = played()
    before.close()
    app = opened()
    tap(app, "ENTER")
    old, new = before.hunt, app.hunt
    assert new.game.digest() == old.game.digest()
    assert (new.pose, new.route, new.difficulty) == (old.pose, old.route, old.difficulty)
    assert (new.appeased, new.total_gold) == (1, 4)


def test_enter_starts_anew_if_a_seed_was_given_and_the_old_game_is_kept(home):
    before = played()
    before.close()
    for _ in range(2):  # Games that were only looked at displace nothing.
        app = opened(seed=8)
        tap(app, "ENTER")
        app.close()
    app = opened(seed=9)
    tap(app, "ENTER", "4")
    app.close()
    assert load_game(home / "saved-game.json").seed == 9
    assert load_game(home / "previous-game.json").digest() == before.hunt.game.digest()


def test_it_saves_every_half_minute_a_piece_to_a_frame(home, monkeypatch):
    monkeypatch.setattr(autosave, "_SECONDS_A_FRAME", -1)
    app = opened(corridor())
    wait(app, 30.1)
    assert not (home / "saved-game.json").exists()
    wait(app, 10)
    app.autosave.wait()
    assert load_game(home / "saved-game.json").tick in (599, 600)


def test_a_finished_game_is_scored_and_not_offered_again(home):
    played().close()
    app = opened()
    choose(app, "Continue")
    leave(app)
    app.close()
    app = opened()
    assert "Continue" not in [item.label for item in app.screen.items()]
    assert [score.gold for score in app.scores.best("normal", "1x8")] == [3]


def test_scores_rank_by_gold_then_time_and_two_windows_lose_none():
    one, other = ScoresFile(pytest.fail), ScoresFile(pytest.fail)
    for file, gold, ticks, size in (
        (one, 5, 90, "2x2"),
        (other, 5, 40, "2x2"),
        (one, 7, 99, "2x2"),
        (other, 9, 1, "3x3"),
    ):
        file.add(
            Score(gold=gold, total=9, ticks=ticks, difficulty="easy", size=size, seed="1", date="")
        )
    best = ScoresFile(pytest.fail).best("easy", "2x2")
    assert [(score.gold, score.ticks) for score in best] == [(7, 99), (5, 40), (5, 90)]


def test_a_full_disk_leaves_the_last_save_whole_and_says_so(home, monkeypatch):
    played().close()
    whole = (home / "saved-game.json").read_bytes()
    app = opened()
    tap(app, "ENTER")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    wait(app, 31)
    app.close()
    assert "saved-game.json: No space left" in "".join(app.notices)
    assert (home / "saved-game.json").read_bytes() == whole
    assert not list(home.glob(".*"))
    hunt = app.hunt
    app.go_to_title()
    choose(app, "Continue")
    assert app.hunt is hunt


def test_a_game_in_which_nothing_happened_replaces_no_recording(tmp_path):
    path = tmp_path / "run.json"
    opened(record=path, seed=3).close()
    assert load_game(path).seed == 3

    app = opened(corridor(Gold((0, 5), 1)), record=path)
    leave(app)
    wait(app, 1)
    choose(app, "A new labyrinth")
    wait(app, 1)
    app.close()
    opened(record=path).close()
    assert load_game(path).over


def test_a_kill_during_a_save_leaves_the_last_one_whole(home):
    played().close()
    whole = (home / "saved-game.json").read_bytes()
    script = (
        "import os; from jaeger_play.storage.autosave import Autosave\n"
        "saves = Autosave(print); saves.hunt.step(0)\n"
        "os.fsync = lambda _: os._exit(9); saves.save(saves.hunt)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert (home / "saved-game.json").read_bytes() == whole


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", ["empty", "cut", "binary", "list", "newer", "deep"])
def test_a_damaged_file_is_reported_and_set_aside(home, name, damage):
    good = (DATA / "version-1" / name).read_bytes()
    bad = {
        "empty": b"",
        "cut": good[: len(good) // 2],
        "binary": bytes(range(255, 0, -1)),
        "list": b"[1]",
        "newer": json.dumps(json.loads(good) | {"version": 99}).encode(),
        "deep": b"[" * 100_000,
    }[damage]
    (home / name).write_bytes(bad)
    (home / f"{name}.damaged").write_bytes(b"an earlier one")
    app = played()
    leave(app)
    played().close()
    assert f"Could not read {name}" in "".join(app.notices)
    assert (home / f"{name}.damaged").read_bytes() == b"an earlier one"
    assert (home / f"{name}.damaged-2").read_bytes() == bad


def test_a_damaged_file_that_cannot_be_moved_is_never_written(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    (home / "saved-game.json").write_text("{")
    monkeypatch.setattr(Path, "rename", refuse)
    played().close()
    assert (home / "saved-game.json").read_text() == "{"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"volume": 101}', "volume must be a number from 0 to 100, not 101"),
        ('{"volume": NaN}', "volume must be a number"),
        ('{"head_bob": "no"}', "head_bob must be true or false"),
        ('{"quality": []}', "one of auto, low, medium, high"),
        ('{"keys": {"jump": "J"}}', "'jump' is not a command"),
        ('{"keys": {"eat": 3}}', "eat must be a list of names"),
        ('{"volumen": 3}', "'volumen' is not a setting"),
        ('{"volume": 3,\n}', "line "),
    ],
)
def test_a_slip_in_the_settings_is_named(home, text, cause):
    (home / "settings.json").write_text(text)
    reports = []
    assert SettingsFile(reports.append).current == Settings()
    assert cause in reports[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_notepad_are_read(home, encoding):
    (home / "settings.json").write_text('{\r\n"volume": 20\r\n}', encoding)
    assert SettingsFile(pytest.fail).current.volume == 20


def test_an_edit_made_while_the_game_runs_survives(home):
    file = SettingsFile(pytest.fail)
    (home / "settings.json").write_text('{"keys": {"eat": "X"}}')
    file.change(volume=10)
    current = SettingsFile(pytest.fail).current
    assert (current.volume, current.keys[Command.EAT]) == (10, ("X",))


@pytest.mark.parametrize(
    "notes", [{}, {"jaeger-play": {"walks": "EX", "pose": [9.5, 0.5, 0.0, 0.0]}}]
)
def test_a_game_saved_by_a_program_resumes_with_its_route(tmp_path, notes):
    game = corridor()
    for action in (Action.FORWARD, Action.FORWARD, Action.BACKWARD):
        game.step(action)
    save_game(game, tmp_path / "game.json", notes=notes)
    hunt = autosave.load_hunt(tmp_path / "game.json")
    assert [cell.col for cell in hunt.route] == [0, 1, 2, 1]
    assert (hunt.pose, hunt.difficulty) == (Hunt(game, None).pose, None)


def test_files_of_version_1_open_whole(home):
    shutil.copytree(DATA / "version-1", home, dirs_exist_ok=True)
    app = opened()
    settings, hunt = app.settings.current, app.autosave.hunt
    assert (settings.mouse_speed, settings.invert_y, settings.quality) == (150, True, Quality.LOW)
    assert (settings.keys[Command.FORWARD], settings.hints_seen) == (("Z", "UP"), ("goal",))
    assert [(s.gold, s.total, s.seed) for s in app.scores.best("normal", "1x8")] == [(3, 4, "1")]
    assert (hunt.game.hedi.gold, hunt.appeased, hunt.difficulty) == (3, 1, Difficulty.NORMAL)
    assert (len(hunt.route), round(hunt.pose.yaw, 2)) == (3, 1.65)
    assert app.notices == {}
