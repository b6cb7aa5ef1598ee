import itertools
import os
import subprocess
import sys

import numpy as np
import pytest

from jaeger_play.sound.soundscape import Cue
from jaeger_play.sound.speaker import wav
from jaeger_play.sound.synth import NAMES, sound
from libjaeger import Direction, Game, Ghoulie, Gold, Labyrinth, Rules
from tests.play.levels import RGB, corridor, hold, opened, tap, wait


def heard(app, prefix=""):
    return [cue for cue in app.cues if cue.name.startswith(prefix)]


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    samples = sound(name, False)
    assert 0.1 < np.abs(samples).max() < 0.9
    assert max(abs(samples[0]), abs(samples[-1])) < 0.02


def test_a_meow_behind_the_wall_is_muffled_and_on_its_side():
    hairpin = Labyrinth([[2, 12], [2, 9]], (0, 0), Direction.WEST)
    rules = Rules(realtime=True, ghoulie_ticks=10**6)
    app = opened(Game(hairpin, seed=1, rules=rules, entities=[Ghoulie((1, 0), RGB)]))
    wait(app, 2)
    (meow,) = heard(app, "meow")
    assert meow.muffled
    left, right = np.abs(np.frombuffer(wav(meow, 1)[44:], "<i2").reshape(-1, 2)).max(axis=0)
    assert right > 5 * left > 0


def test_the_pulse_quickens_as_time_runs_out():
    app, beats = opened(corridor(Ghoulie((0, 1), RGB))), []
    for frame in range(195):
        app.update(0.02)
        if len(heard(app, "pulse")) > len(beats):
            beats.append(frame)
    gaps = [after - before for before, after in itertools.pairwise(beats)]
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] > 1.8 * gaps[-1]


def test_play_is_heard():
    app = opened(corridor(Gold((0, 1), 1), Ghoulie((0, 4), RGB)))
    hold(app, "W", 2.5)
    tap(app, "B", "R", "G", "B")
    wait(app, 0.1)
    names = {cue.name.rstrip("012") for cue in app.cues}
    assert names >= {"step", "drip", "coins", "yowl", "hiss", "trill", "appeased"}
    assert {cue.name for cue in app.cues} <= set(NAMES)


def speak(cue, **environment):
    script = (
        "import time, pyglet; pyglet.options.shadow_window = False\n"
        "from jaeger_play.sound.speaker import Cue, Speaker\n"
        f"speaker = Speaker(); speaker.play([{cue!r}], 1); time.sleep(0.7); speaker.close()"
    )
    command = [sys.executable, "-c", script]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, timeout=60)


def test_a_cue_reaches_the_sound_device(tmp_path, gl):
    capture, config = tmp_path / "capture.wav", tmp_path / "alsoft.conf"
    config.write_text(f"[general]\nsample-type=int16\nchannels=stereo\n[wave]\nfile={capture}\n")
    speak(
        Cue("coins", pan=-0.9),
        ALSOFT_DRIVERS="wave",
        ALSOFT_CONF=str(config),
        PYGLET_AUDIO="openal",
    )
    if not capture.exists():
        pytest.skip("needs OpenAL Soft; on Debian or Ubuntu: apt install libopenal1")
    data = capture.read_bytes().split(b"data", 1)[1][4:]
    left, right = np.abs(np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2)).max(
        axis=0
    )
    assert left > 3000
    assert left > 2 * right


def test_with_no_sound_device_it_is_silent_on_the_terminal_too():
    result = speak(Cue("coins"), ALSOFT_DRIVERS="none", PULSE_SERVER="unix:/nonexistent")
    assert (result.returncode, result.stderr) == (0, b"")
