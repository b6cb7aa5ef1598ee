import os
import subprocess
import sys

import numpy as np
import pytest

from jaeger_play.sound.soundscape import Cue


def speak(cue, **environment):
    script = (
        "import time, pyglet; pyglet.options.shadow_window = False\n"
        "from jaeger_play.sound.speaker import Cue, Speaker\n"
        "from jaeger_play.sound.synth import COMMON\n"
        f"speaker = Speaker(); speaker.play([{cue!r}], COMMON, 1); time.sleep(0.7); speaker.close()"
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
