"""`Board`: where a level lies in the window."""

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.top.ground import Ground
from jaeger_play.skin.picture import Picture
from libjaeger import Action, Gauge

# All in the units of the HUD's page.
_PAGE = 1280, 720
_LEAST_CELL, _AMPLE_CELL, _MOST_CELL = 28, 64, 112
_MARGIN, _FOOT, _MAP = 24, 96, 244


class Board:
    """A level that fits is shown whole, beside the HUD or below it. A larger one follows the hero.

    `cell` is a whole number of pixels, so that tiles meet exactly.
    """

    def __init__(self, live: LiveGame, size: tuple[int, int]) -> None:
        game, (width, height) = live.game, size
        has_door = Action.LEAVE in game.actions and not game.labyrinth.hatch
        self.size, self.ground = size, Ground(game.labyrinth, has_door)
        unit = min(width / _PAGE[0], height / _PAGE[1])
        wide, tall = (side * unit for side in _hud_size(live))
        edge, foot = _MARGIN * unit, height - _FOOT * unit
        corner = _MAP * unit if live.has_map else 0
        # Each from left to right, and from top to bottom. The last is off centre.
        rooms = [
            [(wide, width - wide), (edge, foot)],
            [(edge, width - edge), (max(tall, corner), foot)],
            [(wide, width - max(edge, corner)), (edge, foot)],
        ]
        self._room = max(rooms[:2], key=self._fit)
        if self._fit(self._room) < _AMPLE_CELL * unit:
            self._room = max(rooms, key=self._fit)
        cell = min(self._fit(self._room), _MOST_CELL * unit)
        if cell < _LEAST_CELL * unit:
            self._room, cell = rooms[1 if max(tall, corner) < height / 3 else 2], _AMPLE_CELL * unit
        self.cell = _whole(live, cell)

    def _fit(self, room: list[tuple[float, float]]) -> float:
        spans = zip(room, self.ground.spans, strict=True)
        return min((end - start) / (last - first) for (start, end), (first, last) in spans)

    def origin(self, x: float, z: float) -> tuple[int, int]:
        """The pixel at the labyrinth's north-west corner, with the hero at that place."""
        return self._origin(0, x), self._origin(1, z)

    def _origin(self, axis: int, hero: float) -> int:
        (start, end), (first, last) = self._room[axis], self.ground.spans[axis]
        least, most = sorted((start - first * self.cell, end - last * self.cell))
        middle = (first + last) / 2 if (last - first) * self.cell <= end - start else hero
        return round(min(max(self.size[axis] / 2 - middle * self.cell, least), most))

    def in_view(self, axis: int, origin: int) -> range:
        """The columns, or the rows, with one more at each end for what reaches into the window."""
        return range(-origin // self.cell - 1, (self.size[axis] - origin) // self.cell + 2)


def _hud_size(live: LiveGame) -> tuple[float, float]:
    """With room for a line more. It is not asked again within a level, or the board would jump."""
    lines = () if live.skin.draw else live.game.hud()
    letters = max((len(it.label if isinstance(it, Gauge) else it) for it in lines), default=0)
    tall = sum(50 if isinstance(it, Gauge) else 32 for it in lines)
    return min(max(260, 50 + 12.5 * letters), 470), min(80 + tall, 400)


def _whole(live: LiveGame, cell: float) -> int:
    """If little is lost by it, each dot of pixel art gets the same number of pixels."""
    scenery, looks = live.scenery, live.skin.looks.values()
    art = [*((scenery.floor, scenery.wall) if scenery else ()), *(look.picture for look in looks)]
    dots = next((max(it.size) for it in art if isinstance(it, Picture)), 1)
    even = int(cell // dots * dots)
    return max(2, even if even > 0.75 * cell else int(cell))
