import re
import shutil
import subprocess
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from jaeger_play.input.layout import MacLayout, WindowsLayout
from libjaeger import save_game
from tests.play.levels import corridor
from tests.play.stand_ins import source


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap, from x11-xkb-utils")
@pytest.mark.parametrize(("layout", "letter"), [("fr", "Z"), ("ru", "Ц")])
def test_the_real_window_plays_under_another_layout(launch, display, tmp_path, layout, letter):
    save_game(corridor(), tmp_path / "level.json")
    hedi = launch("--resume", tmp_path / "level.json")
    hedi.tap("f", flashlight=False)  # The server gives xdotool a keyboard of its own on first use.
    subprocess.run(["setxkbmap", "-display", display, layout], check=True)
    try:
        hedi.tap("13", beans=["red"])  # Key codes: the fourth of the digit row, and then W's place.
        hedi.hold("25", lambda state: state["cell"][1] > 0, forward=letter)
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us"], check=True)


def test_windows_names_positions_through_the_scan_codes(capture):
    def french(code, kind):
        return {17: ord("Z"), 2: ord("1")}.get(code, 0) if kind == 1 else {49: 38}.get(code, code)

    winkey = SimpleNamespace(keymap={ord("Z"): ord("z"), ord("1"): ord("1")}, chmap={})
    layout = WindowsLayout(SimpleNamespace(MapVirtualKeyW=french), winkey)
    assert [layout.position(ord(typed), True) for typed in "z1m"] == ["W", "1", ""]
    assert layout.letters == {"W": "Z"}


def test_a_mac_names_positions_as_pyglets_key_codes_do():
    cocoapy = MagicMock(cfstring_to_string=lambda _: "z")
    event = cocoapy.ObjCClass().sharedApplication().currentEvent()
    event.type.return_value, layout = 10, MacLayout(cocoapy)
    codes = re.findall(r"^QZ_(\w+) = (0x\w+)", source("libs/darwin/quartzkey.py"), re.M)
    assert sum(len(name) == 1 for name, _ in codes) == 36
    for name, code in codes:
        event.keyCode.return_value = int(code, 16)
        assert layout.position(None, False) == (name.upper() if len(name) == 1 else "")
    assert layout.letters["W"] == "Z"
