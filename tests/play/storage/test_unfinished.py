import errno
import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from jaeger_play.games.descent.progress import Progress, today
from jaeger_play.storage import autosave
from libjaeger import load_game
from libjaeger.descent import daily_seed, status
from tests.play.levels import (
    Page,
    choose,
    commanded,
    corridor,
    descending,
    kept,
    leave,
    opened,
    played,
    progress,
    saves,
    screen,
    tap,
    wait,
)


def test_quitting_saves_and_enter_continues_just_there():
    before = played()
    before.close()
    app = opened()
    tap(app, "ENTER")
    old, new = before.live, app.live
    assert new.game.digest() == old.game.digest()
    assert (new.pose, new.route.walks, new.difficulty) == (
        old.pose,
        old.route.walks,
        old.difficulty,
    )
    assert (new.appeased, new.total_gold) == (1, 4)


def test_enter_starts_anew_if_a_seed_was_given_and_every_game_that_was_begun_is_kept(home):
    for seed, keys in (1, "4"), (2, ""), (3, "4"), (4, "4"):
        app = opened(seed=seed)
        tap(app, "ENTER", *keys)
        app.close()
    assert [load_game(path).seed for path in saves(home)] == [1, 3, 4]


def test_it_saves_at_once_and_then_every_half_minute_a_piece_to_a_frame(home, monkeypatch):
    monkeypatch.setattr(autosave, "_SECONDS_A_FRAME", -1)
    monkeypatch.setattr(threading.Thread, "start", threading.Thread.run)
    monkeypatch.setattr(threading.Thread, "join", lambda _: None)
    app = opened(corridor())
    tap(app, "4")
    wait(app, 0.1)
    assert not saves(home)
    wait(app, 30)
    assert load_game(saves(home)[0]).tick == 0
    wait(app, 10)
    assert load_game(saves(home)[0]).tick in (599, 600)


@pytest.fixture
def full_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", full)


def test_a_full_disk_leaves_the_last_save_whole_and_the_game_in_the_menu(home, full_disk):
    played().close()
    [path] = saves(home)
    whole, app = path.read_bytes(), opened()
    tap(app, "ENTER", "4")
    full_disk()
    wait(app, 31)
    live = app.live
    app.go_to_title()
    assert f"{path.name}: No space left" in "".join(app.notices.told)
    assert (path.read_bytes(), list(home.glob(".*"))) == (whole, [])
    choose(app, "The classic hunt")
    choose(app, "Continue")
    assert (app.live, screen(app)) == (live, "Hunting")


def test_a_run_that_ends_on_a_full_disk_keeps_its_save_until_its_result_is_written(home, full_disk):
    descending(lambda game, now: game.tick > 40).close()
    app = commanded("--resume")
    full_disk()
    give_up(app)
    app.close()
    assert (len(saves(home)), progress(opened()).runs) == (1, [])


def test_a_result_that_had_to_wait_is_written_and_only_then_is_the_save_removed(
    home, full_disk, monkeypatch
):
    descending(lambda game, now: game.tick > 40).close()
    app, fsync = commanded("--resume"), os.fsync
    full_disk()
    give_up(app)
    assert app.files.unfinished.listed() == []
    monkeypatch.setattr(os, "fsync", fsync)
    app.close()
    assert (saves(home), len(progress(opened()).runs)) == ([], 1)


def test_a_kill_during_a_save_leaves_the_last_one_whole_and_free(home):
    played().close()
    whole = saves(home)[0].read_bytes()
    script = (
        "import os; from tests.play.levels import *\n"
        "app = commanded('--resume'); tap(app, '4')\n"
        "os.fsync = lambda _: os._exit(9); app.close()"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 9
    assert saves(home)[0].read_bytes() == whole
    assert commanded("--resume").live.appeased == 1


ROOT = Path(__file__).parents[3]
RELEASED = Path(__file__).with_name("data") / "0.2.0"
BELL = "from libjaeger import Mod\nclass Bell(Mod):\n    name = 'bell'\n"


def give_up(app):
    tap(app, "ESCAPE")
    for _ in range(2):
        choose(app, "Give up")


def on_the_page(name, *arguments):
    app = commanded(*arguments)
    choose(app, name)
    return app


def reachable(open_page):
    """The seed and the mods of each game that the page's Continue leads to."""
    app, found = open_page(), set()
    choose(app, "Continue")
    for row in range(len(app.screen.items()) - 2 if screen(app) == "UnfinishedGames" else 0):
        other = open_page()
        choose(other, "Continue")
        tap(other, *["DOWN"] * row, "ENTER")
        found.add((other.live.game.seed, len(other.live.game.mods)))
    return found or {(app.live.game.seed, len(app.live.game.mods))}


def test_no_new_run_displaces_a_saved_one_and_the_menu_leads_back_to_each():
    descending(lambda game, now: game.tick > 40, first_floor=9).close()
    for label in "Daily run", "New run", "New run":
        app = on_the_page("Descent")
        choose(app, label)
        tap(app, "4")
        app.close()
    found = reachable(lambda: on_the_page("Descent"))
    assert (len(found), {(7, 1), (daily_seed(today()), 1)} < found) == (4, True)


def test_he_gives_one_up_from_the_list_and_it_is_recorded(home):
    for seed in 1, 2:
        descending(lambda game, now: game.tick > 40, seed=seed).close()
    app = on_the_page("Descent")
    for label in "Continue", "Give one up":
        choose(app, label)
    tap(app, "DOWN", "ENTER")
    choose(app, "Give up")
    assert [(run.seed, run.ending) for run in progress(app).runs] == [("1", "gave up")]
    assert [saved.game.seed for saved in app.files.unfinished.listed()] == [2]


@pytest.mark.parametrize("again", ["menu", "seed"])
def test_the_daily_run_goes_on_with_his_first_try(again):
    app = on_the_page("Descent")
    choose(app, "Daily run")
    tap(app, "4")
    app.go_to_title()
    if again == "menu":
        choose(app, "Descent")
        choose(app, "Daily run")
    else:
        app = commanded("--descent", "--seed", daily_seed(today()))
    assert app.live.game.jellybeans


def test_a_deep_start_with_the_days_seed_is_not_the_daily_run():
    app = descending(seed=daily_seed(today()), first_floor=5)
    tap(app, "4")
    give_up(app)
    assert [run.daily for run in progress(app).runs] == [""]


def test_two_windows_keep_their_own_games_and_cannot_both_have_one(home):
    one, other = (descending(lambda game, now: game.tick > 40, seed=seed) for seed in (1, 2))
    one.close()
    other.close()
    one, other = commanded("--resume"), on_the_page("Descent")
    choose(other, "Continue")
    tap(other, "ENTER")
    assert (one.live.game.seed, "open in another window" in Page(other)) == (2, True)
    give_up(one)
    tap(other, "ENTER")
    assert (other.live, len(progress(opened()).runs)) == (None, 1)
    assert [saved.game.seed for saved in other.files.unfinished.listed()] == [1]


def test_two_processes_that_write_at_once_lose_no_cat(home):
    script = (
        "import sys, pathlib; from jaeger_play.games.descent.progress import Progress\n"
        "progress = Progress(pathlib.Path(sys.argv[1]), print)\n"
        "print(flush=True); input()\n"
        "for number in range(int(sys.argv[2]), 81, 2): progress.add_cats([number])\n"
        "progress.flush()"
    )
    command, pipe = [sys.executable, "-c", script, home / "descent.json"], subprocess.PIPE
    writers = [subprocess.Popen([*command, first], stdin=pipe, stdout=pipe) for first in "12"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    assert [writer.communicate()[0] for writer in writers] == [b"", b""]
    assert set(Progress(home / "descent.json", pytest.fail).cats) == set(range(1, 81))


@pytest.mark.parametrize("name", ["settings.json", "scores.json", "saved-game.json"])
def test_a_newer_file_is_left_alone(home, name):
    first = RELEASED.with_name("version-1") / name
    newer = json.dumps(json.loads(first.read_bytes()) | {"version": 99})
    (home / name).write_text(newer)
    app = played()
    app.settings.change(volume=10)
    leave(app)
    app.close()
    assert ((home / name).read_text(), list(home.glob("*.damaged"))) == (newer, [])
    assert "version 99" in "".join(app.notices.told)


def test_a_result_that_newer_records_could_not_take_waits_in_its_save(home):
    (home / "scores.json").write_text('{"version": 99}')
    app = played()
    leave(app)
    app.close()
    (home / "scores.json").unlink()
    app = on_the_page("The classic hunt")
    choose(app, "Continue")
    wait(app, 0.1)
    assert ([score.gold for score in app.files.scores.rows], saves(home)) == ([3], [])


def test_every_save_of_the_last_release_is_in_the_menu_of_a_window_with_its_mods(home, tmp_path):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    (bell := tmp_path / "bell.py").write_text(BELL)
    assert reachable(lambda: on_the_page("The classic hunt")) == {(1, 0), (2, 0), (3, 0)}
    assert reachable(lambda: on_the_page("Descent")) == {(4, 1)}
    assert reachable(lambda: commanded("--mod", bell)) == {(5, 2), (6, 1)}
    assert {*kept(home)} == {"settings.json", *(path.name for path in RELEASED.iterdir())}


def test_descent_with_a_second_mod_has_records_of_its_own(home, tmp_path):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    (bell := tmp_path / "bell.py").write_text(BELL)
    app = commanded("--mod", bell, "--resume", home / "saved-descent.json")
    assert status(app.live.game).floor == 1
    give_up(app)
    assert [run.seed for run in app.kits[0].progress_file(app.live.game).runs] == ["5"]
    assert (progress(opened()).runs, (home / "saved-descent.json").exists()) == ([], False)
    assert (home / "previous-descent.json").exists()


def test_resuming_a_recording_again_and_again_leaves_one_unfinished_game(home, tmp_path):
    run = tmp_path / "run.json"
    for arguments, key in (["--seed", 3], "4"), (["--resume", run], "5"), (["--resume", run], "6"):
        app = commanded(*arguments, "--record", run)
        tap(app, "ENTER", key)
        app.close()
    assert [load_game(path).digest() for path in saves(home)] == [load_game(run).digest()]


def test_the_opening_screen_goes_straight_on_with_an_unfinished_game():
    app = played()
    digest = app.live.game.digest()
    app.go_to_title()
    tap(app, "ENTER")
    assert (screen(app), app.live.game.digest()) == ("Hunting", digest)
