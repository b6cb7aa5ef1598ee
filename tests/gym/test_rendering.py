"""OpenGL frames in workers and threads, and the window of `render_mode="human"`."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest

from jaeger_gym import TaskEnv
from libjaeger import Action, Policies
from tests.play.conftest import display  # noqa: F401

FORKING = """
import gymnasium, numpy
from gymnasium.wrappers import AddRenderObservation

def frames(mode, **options):
    envs = gymnasium.make_vec(
        "jaeger_gym:Jaeger-Hunt-v0", 2, mode, options, [AddRenderObservation],
        render_mode="rgb_array", width=48, height=32,
    )
    seen = envs.reset(seed=0)[0], envs.step([5, 6])[0]
    envs.close()
    return numpy.array(seen)

forked = frames("async", context="fork")
assert forked.any() and numpy.array_equal(forked, frames("sync"))
"""
SHARING = """
import sys, gymnasium
from jaeger_play.launcher import offscreen

options = {"id": "jaeger_gym:Jaeger-Small-v0", "render_mode": "rgb_array", "height": 8}
envs = [gymnasium.make(**options, width=width) for width in (8, 16)]
assert [env.reset() and env.render().shape[1] for env in envs * 2] == [8, 16, 8, 16]
assert "pyglet.window" not in sys.modules
[process] = [painter._process for painter in offscreen._painters.values()]
assert [env.close() or process.poll() is None for env in envs] == [True, False]
"""
WATCHING = """
import sys, time, gymnasium, numpy
from PIL import ImageGrab

options = {"id": f"jaeger_gym:{sys.argv[1]}", "width": 64, "height": 48}
twin = gymnasium.make(**options, render_mode="rgb_array")
twin.reset(seed=1), twin.step(5)
wanted = twin.render().repeat(10, 0).repeat(10, 1)
with gymnasium.make(**options, render_mode="human") as env:
    env.reset(seed=1), env.step(5)
    while not numpy.array_equal(ImageGrab.grab((0, 0, 640, 480)).convert("RGB"), wanted):
        time.sleep(0.05)
"""


def run(program, *arguments, **variables):
    command = [sys.executable, "-W", "error::UserWarning", "-c", program, *arguments]
    done = subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, timeout=90
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only there is OpenGL used with fork")
def test_workers_that_were_forked_after_opengl_started_draw_the_same(gl):
    run(FORKING)


def test_opengl_stays_in_one_other_process_which_ends_with_the_last_environment(gl):
    run(SHARING)


def test_another_thread_draws_the_same_whatever_the_policies_hold(gl):
    policies = Policies(calm=lambda situation, unpicklable=threading.Lock(): None)  # noqa: B008
    with TaskEnv(render_mode="rgb_array", width=48, height=32, policies=policies) as env:
        env.reset(seed=1)
        with ThreadPoolExecutor(1) as thread:
            for _ in range(2):
                here = env.render()
                assert here.any() and np.array_equal(thread.submit(env.render).result(), here)
                env.step(Action.TURN_LEFT)


@pytest.mark.parametrize("id", ["Jaeger-Hunt-v0", "Jaeger-Pixels-v0"])
def test_human_shows_the_frame_in_a_window(id, display):  # noqa: F811
    run(WATCHING, id, DISPLAY=display)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_human_with_no_display_says_so_once(gl, monkeypatch, caplog):
    monkeypatch.delenv("DISPLAY", raising=False)
    with gymnasium.make("Jaeger-Hunt-v0", render_mode="human") as env:
        env.reset()
        env.step(0)
    assert caplog.text.count("shows nothing: there is no display") == 1
