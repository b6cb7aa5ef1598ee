"""Keeping the eye out of the Baron's chair and his heaps of gold, which no rule knows of."""

from collections.abc import Iterator

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, centre
from jaeger_play.games.descent.baron.figure import seat
from jaeger_play.games.descent.vault.dressing import HEAPS, hoard_cell
from libjaeger.descent import VAULT, Status

_CHAIR_RADIUS = 0.45
_SLOPE = 0.75  # Of a heap's radius. He may tread on its skirts.


def _solids(run: Status) -> Iterator[tuple[float, float, float]]:
    yield *seat(run), _CHAIR_RADIUS
    x, z = centre(hoard_cell(run))
    for heap in HEAPS if run.floor == VAULT else ():
        yield x + heap.east, z + heap.south, _SLOPE * heap.radius


def make_room(live: LiveGame, run: Status) -> None:
    """He stays in his cell, whatever is in it."""
    pose, cell = live.pose, live.game.hedi.cell
    for x, z, radius in _solids(run):
        if pose.distance(x, z) < radius:
            x, z = Pose(x, z, pose.bearing(x, z)).ahead(-radius)
            x, z = min(max(x, cell.col), cell.col + 0.999), min(max(z, cell.row), cell.row + 0.999)
            pose.x, pose.z = keep_clear(live.game.labyrinth, cell, x, z)
