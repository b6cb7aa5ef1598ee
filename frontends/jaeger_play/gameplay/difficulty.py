"""Easy, normal and hard. A seed and size give the same labyrinth on all three."""

import enum

from libjaeger import Rules


class Difficulty(enum.Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def rules(self) -> Rules:
        match self:
            case Difficulty.EASY:
                return Rules(realtime=True, ghoulie_percent=4, encounter_ticks=140, max_theft=8)
            case Difficulty.NORMAL:
                return Rules(realtime=True)
            case Difficulty.HARD:
                return Rules(
                    realtime=True,
                    ghoulie_percent=11,
                    ghoulie_ticks=12,
                    encounter_ticks=44,
                    max_theft=25,
                    lure_range=9,
                )

    @property
    def blurb(self) -> str:
        return {
            Difficulty.EASY: "Few and patient Ghoulies, and a map of where you have been.",
            Difficulty.NORMAL: "No map: that is what the jellybeans are for.",
            Difficulty.HARD: "Many Ghoulies, quick and greedy. No map.",
        }[self]
