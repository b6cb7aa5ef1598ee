"""What tells the beans apart, on the floor and on the HUD: a colour, and a mark of its own."""

import math

from libjaeger import Color

BEAN_COLORS = {Color.RED: (235, 52, 58), Color.GREEN: (70, 205, 75), Color.BLUE: (60, 125, 255)}
_CORNERS = {Color.RED: 24, Color.GREEN: 3, Color.BLUE: 4}


def mark_outline(color: Color) -> list[tuple[float, float]]:
    """A circle, triangle or square, anticlockwise, standing on an edge and about 1 in radius."""
    corners = _CORNERS[color]
    radius = 0.8 + 1.2 / corners
    angles = [math.tau * (index + 0.5) / corners - math.pi / 2 for index in range(corners)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]
