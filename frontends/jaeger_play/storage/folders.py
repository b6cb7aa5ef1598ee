"""Where the player's files are."""

import os
import re
import sys
import zlib
from pathlib import Path

import platformdirs

from jaeger_play.gameplay.extras import Extras

_MAC = sys.platform == "darwin"


def config_file(name: str) -> Path:
    """Where a file of settings is, or is to be."""
    places = _places(platformdirs.user_config_dir("jaeger", False), "XDG_CONFIG_HOME")
    return max((place / name for place in places), key=written_at)


def data_file(name: str) -> Path:
    """Where a saved game or the scores are, or are to be."""
    return max((place / name for place in data_folders()), key=written_at)


def data_folders() -> list[Path]:
    return _places(platformdirs.user_data_dir("jaeger", False), "XDG_DATA_HOME")


def _places(usual: str, variable: str) -> list[Path]:
    if home := os.environ.get("JAEGER_HOME"):
        return [Path(home)]
    places = [Path(usual)]
    if _MAC:  # There, only some versions of platformdirs honour the XDG variables.
        places.append(Path.home() / "Library/Application Support/jaeger")
        if folder := os.environ.get(variable, "").strip():
            places.append(Path(folder, "jaeger"))
    return list(dict.fromkeys(places))


def written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return -1


def plain_name(name: str) -> str:
    """What of a mod's name any system allows in a file's."""
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:40]


def folder_for(extras: Extras) -> str:
    """A game that a user's `new_game` makes has a folder of its own, named by its first mod."""
    if extras.new_game is None:
        return "."
    name = extras.mods[0].name if extras.mods else extras.program
    return f"games/{plain_name(name) or 'game'}-{zlib.crc32(name.encode()):08x}"
