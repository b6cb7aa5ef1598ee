import os
from pathlib import Path

import platformdirs
import pytest

from jaeger_play.storage import folders


@pytest.mark.parametrize("honours_xdg", [False, True])
@pytest.mark.parametrize(
    ("kind", "find"), [("data", folders.data_file), ("config", folders.config_file)]
)
def test_on_a_mac_a_file_is_found_wherever_platformdirs_put_it(
    tmp_path, monkeypatch, honours_xdg, kind, find
):
    places = [tmp_path / "Library/Application Support/jaeger", tmp_path / "xdg/jaeger"]
    monkeypatch.delenv("JAEGER_HOME")
    monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(folders, "_MAC", True)
    monkeypatch.setattr(platformdirs, f"user_{kind}_dir", lambda *_: str(places[honours_xdg]))
    assert find("a.json").parent == places[honours_xdg]
    for moment, place in enumerate(places):
        place.mkdir(parents=True)
        (place / "a.json").touch()
        os.utime(place / "a.json", (moment, moment))
        assert find("a.json").parent == place
