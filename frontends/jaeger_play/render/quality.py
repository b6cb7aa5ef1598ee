"""How finely to draw, and how that follows the frame rate."""

import enum
import math
import statistics
from typing import NamedTuple

_LEAST_SCALE = 0.25
_AIM = 1 / 40  # Seconds a frame.
_FRAMES_TO_JUDGE = 10
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


class Quality(enum.Enum):
    AUTO = "auto"
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Detail(NamedTuple):
    """The 3D view's size against the window's, and whether it is antialiased and well filtered."""

    scale: float
    fine: bool


FIXED = {
    Quality.LOW: Detail(0.5, False),
    Quality.MEDIUM: Detail(1.0, False),
    Quality.HIGH: Detail(1.0, True),
}


class Governor:
    """Auto quality: trades resolution for frame rate, and takes it back when there is time."""

    def __init__(self, renderer_name: str, size: tuple[int, int]) -> None:
        software = any(name in renderer_name.lower() for name in _SOFTWARE)
        # A GPU is left alone unless it is plainly too slow: a 30 Hz screen is not its fault.
        self._too_slow = 1 / 35 if software else 1 / 27
        self._start = min(1.0, math.sqrt(640 * 360 / (size[0] * size[1]))) if software else 1.0
        self._auto = Detail(self._start, not software)
        self._frames: list[float] = []
        self._playing = 0.0

    def detail(self, quality: Quality) -> Detail:
        return FIXED.get(quality, self._auto)

    def frame_took(self, seconds: float, playing: float = 0.0) -> None:
        """`playing` is the part of it that went on moving the game on."""
        self._frames.append(seconds)
        self._playing += playing
        # Without the worst one: a lone hitch is seldom the picture's doing.
        others = sorted(self._frames)[:-1]
        if len(self._frames) < _FRAMES_TO_JUDGE and sum(others) < 1:
            return
        usual = statistics.fmean(others)
        # The driver draws while the game plays, so blurring the picture cannot mend a slow game.
        least = self._start if self._playing > sum(self._frames) / 3 else 0
        self._frames, self._playing = [], 0.0
        scale = self._auto.scale
        if usual > self._too_slow:
            if not self._auto.fine:
                scale *= max(0.7, math.sqrt(_AIM / usual))
            self._auto = Detail(max(_LEAST_SCALE, least, scale), False)
        elif usual < _AIM * 0.92 and scale < 1:
            self._auto = Detail(min(1.0, scale * 1.05), False)
