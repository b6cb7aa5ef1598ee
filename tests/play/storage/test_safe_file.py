import errno
import shutil
import time
from pathlib import Path

import pytest

from jaeger_play.input.commands import Command
from jaeger_play.render.quality import Quality
from libjaeger import Difficulty
from tests.play.levels import choose, leave, opened, played

DATA = Path(__file__).with_name("data")


FILES = "settings.json", "scores.json", "saved-game.json"


def resumed(app):
    choose(app, "Continue")
    return app.live


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", ["empty", "cut", "binary", "list", "deep"])
def test_a_damaged_file_is_reported_and_set_aside(home, name, damage):
    good = (DATA / "version-1" / name).read_bytes()
    bad = {
        "empty": b"",
        "cut": good[: len(good) // 2],
        "binary": bytes(range(255, 0, -1)),
        "list": b"[1]",
        "deep": b"[" * 100_000,
    }[damage]
    (home / name).write_bytes(bad)
    (home / f"{name}.damaged").write_bytes(b"an earlier one")
    app = played()
    leave(app)
    played().close()
    assert f"Could not read {name}" in "".join(app.notices.told)
    assert (home / f"{name}.damaged").read_bytes() == b"an earlier one"
    assert (home / f"{name}.damaged-2").read_bytes() == bad


def test_a_damaged_file_that_cannot_be_moved_is_never_written(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    (home / "saved-game.json").write_text("{")
    monkeypatch.setattr(Path, "rename", refuse)
    played().close()
    assert (home / "saved-game.json").read_text() == "{"


def test_files_of_version_1_open_whole(home):
    shutil.copytree(DATA / "version-1", home, dirs_exist_ok=True)
    app = opened()
    settings, live = app.settings.current, resumed(app)
    assert (settings.mouse_speed, settings.invert_y, settings.quality) == (150, True, Quality.LOW)
    assert (settings.keys[Command.FORWARD], settings.hints_seen) == (("Z", "UP"), ("goal",))
    assert [(s.gold, s.total, s.seed) for s in app.files.scores.best("normal", "1x8")] == [
        (3, 4, "1")
    ]
    assert (live.game.hedi.gold, live.appeased, live.difficulty) == (3, 1, Difficulty.NORMAL)
    assert (len(live.route), round(live.pose.yaw, 2)) == (2, 1.65)
    assert app.notices.told == {}


@pytest.fixture
def refusals(home, monkeypatch):
    """How many more times each of the player's files will fail to open."""
    shutil.copytree(DATA / "version-1", home, dirs_exist_ok=True)
    left, really_open = {}, Path.open

    def open_or_refuse(path, *arguments, **options):
        if left.get(path.name):
            left[path.name] -= 1
            raise PermissionError(errno.EACCES, "Permission denied")
        return really_open(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_or_refuse)
    monkeypatch.setattr(time, "sleep", id)
    return left


def test_a_file_that_is_held_for_a_moment_is_read_without_a_word(refusals):
    refusals.update(dict.fromkeys(FILES, 1))
    app = opened()
    assert (app.settings.current.mouse_speed, resumed(app).appeased) == (150, 1)
    assert app.notices.told == {}


def test_a_file_that_is_held_for_longer_is_not_damaged_and_nothing_is_lost(home, refusals):
    old = (home / "saved-game.json").read_bytes()
    refusals.update(dict.fromkeys(FILES, 999))
    app = played()
    app.settings.change(volume=10)
    leave(app)
    refusals.clear()
    app.close()

    assert not list(home.glob("*.damaged"))
    assert (home / "saved-game.json").read_bytes() == old
    app = opened()
    assert len(app.files.unfinished.listed()) == 2
    assert (app.settings.current.mouse_speed, app.settings.current.volume) == (150, 10)
    assert len(app.files.scores.best("normal", "1x8")) == 2
