import itertools
import os
import subprocess
import sys
import wave

import numpy as np
import pytest

START = """
import time, pyglet
pyglet.options.shadow_window = False
from jaeger_play import Scenery
from jaeger_play.sound.speaker import Cue, Speaker
from jaeger_play.sound.synth import COMMON
speaker = Speaker()
def play(seconds, cues=(), volume=1, **more):
    for frame in range(round(seconds * 50)):
        speaker.play([] if frame else list(cues), COMMON, volume, **more)
        pyglet.app.platform_event_loop.dispatch_posted_events()
        time.sleep(0.02)
"""


def speak(script, **environment):
    command = [sys.executable, "-c", f"{START}\n{script}\nspeaker.close()"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, timeout=60)


@pytest.fixture
def heard(tmp_path, display):
    def heard(script):
        """How loud each sample was, on the left and on the right."""
        capture, config = tmp_path / "capture.wav", tmp_path / "alsoft.conf"
        config.write_text(f"[general]\nsample-type=int16\nchannels=stereo\n[wave]\nfile={capture}")
        openal = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config), "PYGLET_AUDIO": "openal"}
        speak(script, DISPLAY=display, **openal)
        if not capture.exists():
            pytest.skip("needs OpenAL Soft; on Debian or Ubuntu: apt install libopenal1")
        data = capture.read_bytes().split(b"data", 1)[1][4:]
        return np.abs(np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2))

    return heard


def test_a_cue_reaches_the_sound_device(heard):
    left, right = heard("play(0.7, [Cue('coins', pan=-0.9)])").max(axis=0)
    assert left > 3000
    assert left > 2 * right


def test_music_goes_round_and_follows_the_pause_and_the_volume(heard, tmp_path):
    with wave.open(str(tune := tmp_path / "tune.wav"), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(4410) * 0.2) * 20000).astype("<i2").tobytes())
    left = heard(
        f"music = Scenery(wall='red', floor='red', music={str(tune)!r}).music\n"
        "play(0.8, music=music); play(0.5, music=music, paused=True)\n"
        "play(0.6, volume=0.25, music=music)"
    )[:, 0]
    levels = [round(left[at : at + 441].max() / 3000) for at in range(0, len(left), 441)]
    runs = [(level, len(list(run))) for level, run in itertools.groupby(levels)]
    lasting = [level for level, length in runs if length > 5]
    assert [level for level, _ in itertools.groupby(lasting) if level] == [4, 1]
    assert 0 in lasting[lasting.index(4) : lasting.index(1)]
    assert levels.count(4) > 30  # Hundredths of a second; the tune has 20.


def test_with_no_sound_device_it_is_silent_on_the_terminal_too():
    script = "speaker.play([Cue('coins')], COMMON, 1)"
    result = speak(script, ALSOFT_DRIVERS="none", PULSE_SERVER="unix:/nonexistent")
    assert (result.returncode, result.stderr) == (0, b"")
