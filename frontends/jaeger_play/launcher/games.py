"""The one list of our games."""

import importlib

from jaeger_play.app.kit import Kit
from jaeger_play.gameplay.live_game import LiveGame

_FOLDERS = "descent", "classic"  # In `games`, in the order in which each is asked if it suits.

OURS: list[type[Kit]] = [
    importlib.import_module(f"jaeger_play.games.{folder}.kit").KIT for folder in _FOLDERS
]
KITS: list[type[Kit]] = [*OURS, Kit]
MODS = tuple(mod for kit in OURS for mod in kit.mods)


def kit_for(live: LiveGame) -> type[Kit]:
    return next(kit for kit in KITS if kit.suits(live))
