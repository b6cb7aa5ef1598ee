"""The colours and the page that the HUD and the screens share."""

from typing import TypeAlias

Ink: TypeAlias = tuple[int, int, int]
Box: TypeAlias = tuple[float, float, float, float]  # Left, top, width and height.

# Everything is laid out on a page of this size, y downwards, centred in the window.
PAGE = 1280, 720
MIDDLE = 640

PARCHMENT = (238, 228, 205)
FADED = (168, 160, 145)
GOLDEN = (255, 204, 84)
NIGHT = (9, 10, 15)
SLATE = (58, 60, 72)
GHOSTLY = (160, 205, 255)
ALARM = (255, 110, 90)
GOOD = (130, 240, 160)
BAD = (240, 120, 235)
