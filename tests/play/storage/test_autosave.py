import errno
import os
import subprocess
import sys

from jaeger_play.storage import autosave
from libjaeger import load_game
from tests.play.levels import choose, corridor, opened, played, tap, wait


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
    assert load_game(home / "previous-game.json").digest() == before.live.game.digest()


def test_it_saves_every_half_minute_a_piece_to_a_frame(home, monkeypatch):
    monkeypatch.setattr(autosave, "_SECONDS_A_FRAME", -1)
    app = opened(corridor())
    wait(app, 30.1)
    assert not (home / "saved-game.json").exists()
    wait(app, 10)
    app.files.autosave().wait()
    assert load_game(home / "saved-game.json").tick in (599, 600)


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
    assert "saved-game.json: No space left" in "".join(app.notices.told)
    assert (home / "saved-game.json").read_bytes() == whole
    assert not list(home.glob(".*"))
    live = app.live
    app.go_to_title(classic=True)
    choose(app, "Continue")
    assert app.live is live


def test_a_kill_during_a_save_leaves_the_last_one_whole(home):
    played().close()
    whole = (home / "saved-game.json").read_bytes()
    script = (
        "import os; from jaeger_play.storage.autosave import Autosave\n"
        "saves = Autosave(print); saves.live.step(0)\n"
        "os.fsync = lambda _: os._exit(9); saves.save(saves.live)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert (home / "saved-game.json").read_bytes() == whole
