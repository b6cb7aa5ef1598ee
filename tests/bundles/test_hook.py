"""What PyInstaller would bundle. A whole build is too slow here; `make app` does and tries one."""

import json
import subprocess
import sys
from pathlib import Path

import jaeger_play

# Nothing names our hooks, so they must be found by the entry point. The excludes save time.
SPEC = """
import json, sys
from PyInstaller.depend import bindepend
bindepend.get_python_library_path = lambda: sys.executable  # Not every Python has a shared library.
slow = "PIL asyncio attrs chardet click filelock libjaeger.game loky numpy pyglet.gl pyglet.libs"
slow += " reportlab.graphics reportlab.pdfbase reportlab.pdfgen reportlab.lib urllib"
found = Analysis(["game.py"], excludes=slow.split())
with open("found.json", "w") as file:
    json.dump([name for name, *_ in found.pure + found.binaries + found.datas], file)
"""


def test_a_game_gets_what_the_window_needs_and_nothing_of_the_drivers(tmp_path):
    (tmp_path / "game.py").write_text("from jaeger_play import play")
    (tmp_path / "game.spec").write_text(SPEC)
    command = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", "game.spec"]
    subprocess.run(command, cwd=tmp_path, check=True)
    found = {Path(name).as_posix() for name in json.loads((tmp_path / "found.json").read_text())}
    heads = {name.partition(".")[0] for name in found}

    window = Path(jaeger_play.__file__).parent
    shaders = {path.relative_to(window.parent).as_posix() for path in window.rglob("*.glsl")}
    kits = {f"jaeger_play.games.{path.parent.name}.kit" for path in window.glob("games/*/kit.py")}
    assert shaders and kits
    assert {*shaders, *kits, "pyglet.input", "pyglet.media.drivers.silent"} <= found
    assert {"libjaeger/films/player.js", "reportlab/fonts/Vera.ttf"} <= found
    assert {"miniaudio", "_cffi_backend", "yaml"} <= heads
    assert not heads & {"numba", "gymnasium"}
    assert not heads & {"libGL", "libstdc++", "libgcc_s", "libmvec"}
