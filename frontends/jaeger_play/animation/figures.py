"""How the Things near Hedi move between the engine's cells, and come and go."""

import math

import attrs

from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.glide import STEP_SECONDS
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import centre, turn_between
from jaeger_play.gameplay.shove import SHOVE_SPEED
from jaeger_play.skin.look import Look
from libjaeger import TICKS_PER_SECOND, Cell, Direction, Thing

LEAVING_SECONDS = 0.6
HIT_SECONDS = 0.3
MOST_IN_A_CELL = 8  # That are drawn.
_NEAR, _NEAR_FROM_ABOVE = 20, 60  # Rows plus columns: all that the view can reach.
# A glide shows a Thing short of where it is, and it may bite. So it is never a long one.
_LONGEST_GLIDE = 0.45
_MOST_REMEMBERED = 2000
_UNSEEN = Look("marker")


@attrs.define(eq=False)
class Figure:
    """A Thing as it is drawn. The `*_at` fields are moments on the clock of `Effects`."""

    thing: Thing
    origin: tuple[float, float]
    look: Look = _UNSEEN  # As it was last seen.
    side: Direction | None = None  # Of its cell, if it is flat on one.
    moved_at: float = -math.inf
    seconds: float = _LONGEST_GLIDE
    pushed: bool = False
    yaws: tuple[float, float] | None = None  # Before and after its latest move.
    changed_at: float = -math.inf
    removed_at: float = math.inf
    hit_at: float = -math.inf

    @property
    def removed(self) -> bool:
        return self.removed_at < math.inf

    def grown(self, now: float) -> float:
        """Its share of its size, as it appears."""
        return 0.2 + 0.8 * ramp(now - self.changed_at, 0, 0.12)

    def hit(self, now: float) -> float:
        """From 1, as a blow lands on it, to 0."""
        return ramp(now - self.hit_at, HIT_SECONDS, 0)

    def progress(self, now: float) -> float:
        """Of its latest move, from 0 to 1."""
        return min(1.0, max(0.0, (now - self.moved_at) / self.seconds))

    def place(self, now: float) -> tuple[float, float]:
        share = self.progress(now)
        share = share if self.pushed else (share + ramp(share, 0, 1)) / 2
        (x, z), (goal_x, goal_z) = self.origin, centre(self.thing.cell)
        return x + (goal_x - x) * share, z + (goal_z - z) * share

    def yaw(self, now: float) -> float | None:
        """The way that it goes or last went, if it has ever moved."""
        if self.yaws is None:
            return None
        return self.yaws[0] + turn_between(*self.yaws) * ramp(self.progress(now), 0, 0.5)


class Figures:
    """It keeps only those that have been near him, so idle Things elsewhere cost nothing."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._known: dict[int | None, Figure] = {}
        self.astir: dict[int | None, Figure] = {}  # Those that are gliding or leaving.

    def at(self, cell: Cell) -> list[Figure]:
        """Those in that cell that Hedi can see."""
        figures = list(filter(self.see, map(self._figure, self._live.game.things_at(cell))))
        for figure in figures:
            flat = figure.look.on == "wall" or figure.look.shape == "wall"
            figure.side = _named_side(figure.thing.data) if flat else None
        sideless = [it for it in figures if it.side is None]
        if hung := [it for it in sideless if it.look.on == "wall" and it.look.shape != "wall"]:
            solid = any(it.look.shape == "wall" for it in sideless)
            alone = all(it in hung or it.look.on == "floor" for it in figures)
            side = self._free_side(cell, solid, alone)
            for figure in hung:
                figure.side = side
        return figures

    def see(self, figure: Figure) -> bool:
        """Bring its Look up to date. Returns whether it has one."""
        figure.look = self._live.look_of(figure.thing) or _UNSEEN
        return figure.look is not _UNSEEN

    @property
    def leaving(self) -> list[Figure]:
        return [figure for figure in self.astir.values() if figure.removed]

    def _free_side(self, cell: Cell, solid: bool, alone: bool) -> Direction:
        """The near face of a secret door, or a shut way in that nothing else there explains.

        Or else the first wall.
        """
        game = self._live.game
        ways = game.labyrinth.tile(cell).sides
        shut = (it for it in ways if alone and not game.is_open(cell.neighbor(it), it.opposite))
        faces: list[Direction] = [*(ways if solid else shut)]
        if faces:
            return min(faces, key=lambda way: cell.neighbor(way).distance(game.hedi.cell))
        return next((side for side in Direction if side not in ways), Direction.NORTH)

    def _figure(self, thing: Thing) -> Figure:
        figure = self._known.get(thing.id) or Figure(thing, centre(thing.cell))
        figure.thing, self._known[thing.id] = thing, figure
        return figure

    def _is_near(self, thing: Thing) -> bool:
        reach = _NEAR_FROM_ABOVE if self._live.skin.view == "top" else _NEAR
        near = thing.cell.distance(self._live.game.hedi.cell) <= reach
        if not near:
            self._known.pop(thing.id, None)
        return near

    def put(self, thing: Thing, now: float) -> None:
        if self._is_near(thing):
            known = self._known.get(thing.id)
            if known is None or known.thing.kind != thing.kind:
                self._figure(thing).changed_at = now

    def move(self, thing: Thing, origin: Cell, now: float) -> None:
        if not self._is_near(thing):
            return
        known, shove = self._known.get(thing.id), self._live.shove
        x, z = known.place(now) if known else centre(origin)
        figure = self._figure(thing)
        down, across = thing.cell.row - origin.row, thing.cell.col - origin.col
        if max(abs(down), abs(across)) > 1:
            figure.origin, figure.changed_at = centre(thing.cell), now
            return
        yaw, before = math.atan2(across, -down), figure.yaw(now)
        figure.yaws = yaw if before is None else before, yaw
        figure.pushed = shove is not None and shove.thing is thing
        figure.seconds = self._glide_seconds(figure, now)
        figure.origin, figure.moved_at = (x, z), now
        self.astir[thing.id] = figure

    def _glide_seconds(self, figure: Figure, now: float) -> float:
        live = self._live
        if live.turn_based:
            return STEP_SECONDS
        if not figure.pushed:
            return min(max(now - figure.moved_at, 0.05), _LONGEST_GLIDE)
        walk = live.game.rules.walk_ticks / TICKS_PER_SECOND
        return 1 / SHOVE_SPEED if live.skin.view == "free" else walk

    def strike(self, cell: Cell, now: float) -> None:
        """Events come after the whole step, so it goes by where they have put each Thing so far."""
        for thing in self._live.game.things_at(cell):
            if thing.id not in self._known:
                self._figure(thing)
        for figure in (*self._known.values(), *self.astir.values()):
            if figure.thing.cell == cell and figure.removed_at >= now:
                figure.hit_at = now

    def remove(self, thing: Thing, now: float) -> Figure | None:
        """Returns it if he has seen it."""
        self.astir.pop(thing.id, None)
        figure = self._known.pop(thing.id, None)
        if figure is None or figure.look is _UNSEEN:
            return None
        figure.removed_at, self.astir[thing.id] = now, figure
        return figure

    def update(self, now: float) -> None:
        self.astir = {
            id: figure
            for id, figure in self.astir.items()
            if figure.progress(now) < 1 or 0 <= now - figure.removed_at < LEAVING_SECONDS
        }
        if len(self._known) > _MOST_REMEMBERED:
            for figure in list(self._known.values()):
                self._is_near(figure.thing)


def _named_side(data: object) -> Direction | None:
    """A Direction anywhere in it, or Tiled's property `side`: a side's name or its initial."""
    match data:
        case Direction():
            return data
        case (str(key), str(name)) if key.lower() == "side":
            name = name.strip().upper()
            return next((it for it in Direction if name in (it.name, it.name[0])), None)
        case tuple():
            return next(filter(None, map(_named_side, data)), None)
    return None
