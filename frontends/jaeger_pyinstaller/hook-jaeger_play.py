"""The window's shaders, what it imports by name, and what it must take from the player's system."""

import re
import sys

from PyInstaller.depend import dylib
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# A driver is loaded into the game's process, where a bundled library hides the system's of that
# name. Mesa needs these, and fails to load with older ones than it was built for. libmvec
# is a part of glibc, and works only with the rest of its version.
_THE_SYSTEMS_OWN = re.compile(r"\blib(stdc\+\+|gcc_s|z|zstd|expat|mvec)\.so")

datas = collect_data_files("jaeger_play", excludes=["**/__pycache__"])
hiddenimports = [
    *collect_submodules("jaeger_play.games", on_error="raise"),
    *(f"pyglet.{part}" for part in ("app", "clock", "image", "input", "media", "resource")),
    "_cffi_backend",  # miniaudio imports it from C.
]

if sys.platform == "linux":  # A hook has no other way to keep a library out.
    _is_wanted = dylib.include_library
    dylib.include_library = lambda path: _is_wanted(path) and not _THE_SYSTEMS_OWN.search(path)
