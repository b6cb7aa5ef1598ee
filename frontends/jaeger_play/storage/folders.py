"""Where the player's files are."""

import os
import sys
from pathlib import Path

import platformdirs

_MAC = sys.platform == "darwin"


def config_file(name: str) -> Path:
    """Where a file of settings is, or is to be."""
    return _found(name, platformdirs.user_config_dir("jaeger", False), "XDG_CONFIG_HOME")


def data_file(name: str) -> Path:
    """Where a saved game or the scores are, or are to be."""
    return _found(name, platformdirs.user_data_dir("jaeger", False), "XDG_DATA_HOME")


def _found(name: str, usual: str, variable: str) -> Path:
    if home := os.environ.get("JAEGER_HOME"):
        return Path(home, name)
    places = [Path(usual, name)]
    if _MAC:  # There, only some versions of platformdirs honour the XDG variables.
        places.append(Path.home() / "Library/Application Support/jaeger" / name)
        if folder := os.environ.get(variable, "").strip():
            places.append(Path(folder, "jaeger", name))
    return max(places, key=_written_at)


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return -1
