import os
import shutil
import subprocess

import pytest

from tests.play.desktop import Player


@pytest.fixture(scope="session")
def display(gl):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs a virtual screen; on Debian or Ubuntu: apt install xvfb xdotool")
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", "1280x720x24", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    with os.fdopen(read) as pipe:
        number = pipe.readline().strip()
    yield f":{number}"
    server.terminate()
    server.wait()


@pytest.fixture
def launch(display, tmp_path):
    players = []

    def launch(*arguments):
        players.append(Player(display, tmp_path, "--window", "640x360", *arguments))
        players[-1].focus()
        return players[-1]

    yield launch
    for player in players:
        player.process.kill()
        player.process.communicate()


@pytest.fixture(scope="session")
def capture(gl):
    from jaeger_play.app.capture import Capture

    return Capture((640, 360))
