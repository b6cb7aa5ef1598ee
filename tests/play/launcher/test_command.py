import json
import os
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from jaeger_play.launcher import command
from jaeger_play.launcher.command import main
from libjaeger import Action, __version__, save_game
from tests.play.levels import corridor


def play(*arguments, first="", **environment):
    """In a process of its own, with no display unless one is given."""
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | environment
    script = (
        f"{first}\nfrom jaeger_play.launcher.command import main; main(prog_name='jaeger-play')"
    )
    words = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(words, env=env, capture_output=True, text=True, timeout=300)


def refusal(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def test_help_has_examples_and_version_is_the_librarys():
    assert "jaeger-play --replay run.json" in CliRunner().invoke(main, ["--help"]).output
    assert __version__ in CliRunner().invoke(main, ["--version"]).output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 0x4", "at least 2 cells"),
        ("--window 12", "width by height"),
        ("--window 99999x10", "from 16 to 8192"),
        ("--benchmark 0", "from 1 to"),
        ("--difficulty brutal", "'easy', 'normal', 'hard'"),
        ("--shapes cross", "cannot exist"),
        ("--record nowhere/run.json", "there is no folder nowhere"),
        ("--record .", "directory"),
        ("--screenshot view.jpg", "should end in .png"),
        ("--resume", "there is no saved game"),
        ("--resume missing.json", "missing.json: No such file"),
        ("--resume junk.json", "junk.json is not a saved game"),
        ("--resume over.json", "watch it with --replay over.json"),
        ("--replay junk.json", "junk.json is not a saved game"),
        ("--replay over.json --record over.json", "over.json"),
        ("--from junk.json --record junk.json", "--from"),
        ("--mod junk.json:Name --record junk.json", "--mod"),
        ("--bot junk.json --record junk.json", "--bot"),
        ("--policy junk.json --record junk.json", "--policy"),
        ("--mask a.png --screenshot a.png", "--mask"),
        ("--record b.png --screenshot b.png", "the same file"),
        ("--resume --seed 3", "--resume opens a game as it was saved"),
        ("--demo --replay over.json", "--replay cannot go with --demo"),
        ("--demo --screenshot a.png", "--demo cannot go with --screenshot"),
    ],
)
def test_bad_input_is_named_before_any_window_opens(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "junk.json").write_text("junk")
    Image.new("L", (4, 4)).save("a.png")
    game = corridor()
    game.step(Action.LEAVE)
    save_game(game, "over.json")
    result = CliRunner().invoke(main, arguments.split(), catch_exceptions=False)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert (tmp_path / "junk.json").read_text() == "junk"


def test_a_screenshot_needs_no_display_and_depends_on_the_seed_alone(gl, tmp_path, home):
    pictures = []
    for index, seed in enumerate((7, 7, 8)):
        path = tmp_path / f"{index}.png"
        result = play("--seed", seed, "--window", "640x360", "--screenshot", path)
        assert (result.returncode, result.stderr) == (0, "")
        pictures.append(np.asarray(Image.open(path)))
    assert pictures[0].shape == (360, 640, 3)
    assert np.array_equal(pictures[0], pictures[1])
    assert not np.array_equal(pictures[0], pictures[2])
    assert not list(home.iterdir())


@pytest.mark.parametrize("how", [("--screenshot", "view.png"), ("--benchmark", "1")])
def test_a_picture_or_a_benchmark_replaces_no_recording(capture, tmp_path, monkeypatch, how):
    monkeypatch.setattr(command, "measure_frame_rate", lambda *_: {})
    for module in command, sys.modules["jaeger_play.app.capture"]:
        monkeypatch.setattr(module, "Capture", lambda size: capture)
    monkeypatch.chdir(tmp_path)
    save_game(corridor(), "run.json")
    recording = (tmp_path / "run.json").read_bytes()
    assert CliRunner().invoke(main, [*how, "--record", "run.json"]).exit_code == 0
    assert (tmp_path / "run.json").read_bytes() == recording


def test_the_benchmark_prints_one_json_object(gl, home):
    result = play("--benchmark", 200, "--window", "160x90", "--size", "1x2")
    report = json.loads(result.stdout)
    assert (report["frames"], report["window"], report["size"]) == (200, "160x90", "1x2")
    assert min(report["fps"], report["p99_frame_ms"]) > 0
    assert not list(home.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_it_says_so(gl):
    assert "no display to open a window on (DISPLAY is not set)" in refusal(play())


@pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's libraries")
@pytest.mark.parametrize("library", ["GL", "EGL", "fontconfig"])
def test_a_missing_library_is_named_with_its_package(gl, tmp_path, library):
    without = (
        "import pyglet.lib; load = pyglet.lib.load_library\n"
        f"pyglet.lib.load_library = lambda *names, **options: "
        f"load(*(['no' + n for n in names] if {library!r} in names else names), **options)"
    )
    message = refusal(play("--seed", 1, "--screenshot", tmp_path / "a.png", first=without))
    assert f"no{library}" in message
    assert "apt install" in message


def test_too_old_an_opengl_is_named(display, tmp_path):
    for arguments in ([], ["--screenshot", tmp_path / "a.png"]):
        result = play(*arguments, DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
        assert "OpenGL 3.3 is needed" in refusal(result)


def test_descent_is_benchmarked_and_its_recording_photographed(gl, tmp_path, home):
    run, small = tmp_path / "run.json", ("--window", "160x90")
    report = json.loads(play("--descent", "--benchmark", 20, "--record", run, *small).stdout)
    assert (report["size"], report["seed"]) == ("8x8", 1)
    result = play("--resume", run, "--screenshot", tmp_path / "a.png", *small)
    assert (result.returncode, result.stderr) == (0, "")
    assert np.asarray(Image.open(tmp_path / "a.png")).std() > 10
    assert not list(home.iterdir())
