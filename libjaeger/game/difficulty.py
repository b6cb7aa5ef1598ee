"""Easy, normal and hard. A seed and size give the same labyrinth on all three."""

import enum

from libjaeger.game.rules import Rules

_CHANGES = {
    "easy": {"ghoulie_percent": 4, "encounter_ticks": 140, "max_theft": 8},
    "normal": {},
    "hard": {
        "ghoulie_percent": 11,
        "ghoulie_ticks": 12,
        "encounter_ticks": 44,
        "max_theft": 25,
        "lure_range": 9,
    },
}


class Difficulty(enum.Enum):
    """The three sets of rules that `jaeger-play` offers. `NORMAL` is the default `Rules`."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    def __repr__(self) -> str:
        return f"Difficulty.{self.name}"

    def rules(self, *, realtime: bool = False) -> Rules:
        """Its numbers. The window plays them in real time."""
        return Rules(realtime=realtime, **_CHANGES[self.value])
