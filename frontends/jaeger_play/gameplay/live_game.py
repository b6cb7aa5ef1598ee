"""A game as the window plays it: the engine's state, with the eye's pose and the route."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from jaeger_play.gameplay.notes import (
    noted_appeased,
    noted_difficulty,
    noted_from_level,
    noted_pose,
    noted_route,
    noted_seen,
)
from jaeger_play.gameplay.pose import RESTING_PITCH, SPEED, Pose, centre, yaw_of
from jaeger_play.gameplay.route import Route
from jaeger_play.gameplay.shove import Shove, shove_in
from jaeger_play.skin.look import Look, marker
from jaeger_play.skin.skin import PLAIN, Skin, scenery_for
from libjaeger import (
    TICKS_PER_SECOND,
    Action,
    Cell,
    Difficulty,
    Direction,
    EntityMoved,
    EntityPut,
    EntityRemoved,
    Event,
    Game,
    GhoulieAppeased,
    GhoulieMoved,
    Gold,
    Hedi,
    LevelEntered,
    Refused,
    Replay,
    Thing,
    TickClock,
    Turned,
    Walked,
)

_IDLE = Action.WAIT, Action.TURN_LEFT, Action.TURN_RIGHT
# Steps, ticks and Ghoulies' moves: a second or two of the engine's time. A saved game can ask
# for any amount, and the window must go on answering.
_MOST_WORK = 300_000
# In real time only a WAIT moves the clock, and a recording need not hold one.
_MOST_ACTIONS_A_FRAME = 1000
_MOST_UNDONE = 1000


class LiveGame:
    """`difficulty` is None for a game that was made elsewhere, under rules of its own.

    `from_level` says that a file laid out its start, which its seed therefore cannot vouch for.
    """

    def __init__(
        self,
        game: Game,
        difficulty: Difficulty | None,
        skin: Skin = PLAIN,
        *,
        from_level: bool = False,
    ) -> None:
        self.from_level = from_level
        self.game = game
        self.difficulty = difficulty
        self.skin = skin
        self.own_kinds = frozenset[str]()  # Of Things that its stage draws in its own way.
        self.pose = Pose.of(game.hedi)
        self.placings = 0  # How often a mod has moved or turned the pose.
        self.listeners: list[Callable[[Event], None]] = []
        self.appeased = self.moves = 0  # A move is any step but a tick of the clock.
        self.begun = False  # Until Hedi does more than look round, there is nothing worth saving.
        self.trouble: str | None = None  # Why an action was not taken, until the player is told.
        self.shove: Shove | None = None  # The latest.
        self.past: deque[tuple[Game, dict[str, Any]]] = deque(maxlen=_MOST_UNDONE)
        self._busy_until = 0
        self._refused_wait: str | None = None
        self._clock = TickClock(game)
        self._begin_level(game.hedi.cell)

    def like(self, game: Game) -> "LiveGame":
        """Another game, to be shown and scored as this one is."""
        return LiveGame(game, self.difficulty, self.skin, from_level=self.from_level)

    def _begin_level(self, start: Cell) -> None:
        labyrinth = self.game.labyrinth
        # Tells its pictures from those of other games and levels, without keeping it alive.
        self.key = object()
        self.size = size_name(labyrinth.rows, labyrinth.cols, shaped=not labyrinth.floor.all())
        self.route = Route(labyrinth, start)
        self.scenery = scenery_for(self.skin, self.game)  # None is the built-in cellar.
        self.heading = self.game.hedi.facing  # The way that he last went, or tried to.
        # How far from its cell's centre the furniture on a wall begins, as the stage has drawn it.
        self.furniture: dict[tuple[Cell, Direction], float] = {}
        self._total_gold: int | None = None
        self.seen: set[Cell] = set()  # Kept only if it `has_map`.
        self._see()

    @property
    def has_map(self) -> bool:
        return self.skin.map or self.difficulty is Difficulty.EASY

    @property
    def turn_based(self) -> bool:
        """Whether time passes only by what he does."""
        return self.skin.view != "free" and not self.game.rules.realtime

    def _see(self) -> None:
        """The cells ahead of him, and those that open onto them."""
        if self.has_map:
            cell, facing = self.game.hedi.cell, self.game.hedi.facing
            for _ in self.game.observe().view:
                ways = (way for way in Direction if self.game.is_open(cell, way))
                self.seen.update([cell, *map(cell.neighbor, ways)])
                cell = cell.neighbor(facing)

    @property
    def total_gold(self) -> int:
        """Cached, since the HUD asks in every frame."""
        if self._total_gold is None:
            self._total_gold = self.game.total_gold
        return self._total_gold

    @property
    def busy(self) -> bool:
        """Whether he must stand still, as he does while a mod's action takes its ticks."""
        return self.game.tick < self._busy_until

    def hold(self, ticks: int) -> None:
        """Keep him busy for so long."""
        self._busy_until = self.game.tick + ticks

    @property
    def speed(self) -> float:
        """Of his walk, in cells a second."""
        return min(max(TICKS_PER_SECOND / self.game.rules.walk_ticks, SPEED / 5), SPEED * 3)

    def look_of(self, thing: Thing) -> Look | None:
        """That of the kind that Hedi sees, or None if a mod hides the Thing."""
        if thing.kind in self.own_kinds or (seen := self.game.as_seen(thing)) is None:
            return None
        return self.skin.looks.get(seen[0]) or marker(seen[0])

    def step(self, action: Action | str) -> bool:
        """False if the game is over or, with the reason in `trouble`, the action is too long."""
        if self.game.over:
            return False
        ticks = _ticks_of(self.game, action)
        if ticks > TICKS_PER_SECOND and _work(self.game, ticks) > _MOST_WORK:
            self.trouble = (
                "Under this game's rules, an action lasts too many ticks for the window to "
                "run at once. Such rules can be played only with realtime=True."
            )
            return False
        self.begun |= action not in _IDLE or self.turn_based
        facing = self.game.hedi.facing
        # A vast labyrinth has thousands of moves a tick; `Ghosts` looks the near ones up itself.
        events = [event for event in self.game.step(action) if type(event) is not GhoulieMoved]
        self._trace(events)
        undoable = self.past and self.past[-1][0].steps == self.game.steps - 1
        if undoable and {*map(type, events)} == {Refused}:
            self.past.pop()  # There is nothing to take back.
        if action is not Action.WAIT or self.turn_based:
            self.moves += 1
            self._see()
        if self.game.mods:
            self._follow_mods(action, events, facing)
        for event in events:
            if type(event) is GhoulieAppeased:
                self.appeased += 1
            if isinstance(event, Refused) and event.action is Action.WAIT:
                # The window waits of its own accord in every tick, so once is enough.
                if self._refused_wait == event.words and not self.turn_based:
                    continue
                self._refused_wait = event.words
            for listener in self.listeners:
                listener(event)
        return True

    def _trace(self, events: list[Event]) -> None:
        """Lengthen the route, or begin that of a new level."""
        entered = [at for at, event in enumerate(events) if type(event) is LevelEntered]
        walks = [it for it in events[max(entered, default=0) :] if isinstance(it, Walked)]
        if entered:
            self._begin_level(walks[0].origin if walks else self.game.hedi.cell)
        for walk in walks:
            if walk.origin != self.route.end:
                self.route.jump(walk.origin)
            self.route.add(walk.direction)
            self.heading = walk.direction
        if self.route.end != self.game.hedi.cell:
            self.route.jump(self.game.hedi.cell)

    def _follow_mods(self, action: Action | str, events: list[Event], facing: Direction) -> None:
        """Keep up with what mods have done to Hedi, who had that facing before."""
        game, carried, turned = self.game, False, False
        for event in events:
            match event:
                case LevelEntered():
                    carried = turned = True
                case Turned():
                    facing = event.facing
                case EntityMoved(entity=Hedi() as hedi) | EntityPut(entity=Hedi() as hedi):
                    carried |= isinstance(event, EntityMoved)
                    turned, facing = turned or hedi.facing is not facing, hedi.facing
                    self._total_gold = None
                case EntityPut(entity=Gold()) | EntityRemoved(entity=Gold()):
                    self._total_gold = None
        if carried:
            self.pose.x, self.pose.z = centre(game.hedi.cell)
        if turned:
            self.pose.yaw, self.pose.pitch = yaw_of(game.hedi.facing), RESTING_PITCH
        if carried or turned:
            self.placings += 1
        self.shove = shove_in(events) or self.shove
        usual = 0 if isinstance(action, str) else game.rules.duration(action)
        if game.ticks_owed > max(usual, 1):
            self.hold(game.ticks_owed - usual)

    def run(self, seconds: float, next_action: Callable[[], Action | str | None]) -> None:
        """Take actions until the engine's clock has caught up, or there are no more."""
        self._clock.advance(seconds)
        for _ in range(_MOST_ACTIONS_A_FRAME):
            if not self._clock.due:
                return
            if (action := next_action()) is None or not self.step(action):
                break
        self._clock.reset()

    def let_time_pass(self, seconds: float) -> None:
        """Send the clock's WAITs. If a mod has stopped the clock, one a frame is enough."""

        def waits() -> Iterator[Action | None]:
            tick = -1
            while self.game.tick != tick:
                tick = self.game.tick
                yield Action.WAIT
            yield None

        self.run(seconds, waits().__next__)

    def remember(self) -> None:
        """Note how things stand before a key press, if the skin lets him take it back."""
        if self.skin.undo and not (self.past and self.past[-1][0].steps == self.game.steps):
            self.past.append((self.game.copy(), self.notes()))

    def undone(self) -> "LiveGame | None":
        """The game as it stood before the last key press that changed it."""
        while self.past:
            game, notes = self.past.pop()
            if game.steps < self.game.steps:
                live = LiveGame.resumed(game, notes, self.skin)
                live.past, live.begun, live.heading = self.past, True, self.heading
                return live
        return None

    def notes(self) -> dict[str, Any]:
        """What goes into a saved game beside the engine's state."""
        pose = self.pose
        ours: dict[str, Any] = {
            "difficulty": self.difficulty and self.difficulty.value,
            "pose": [pose.x, pose.z, pose.yaw, pose.pitch],
            "walks": self.route.walks,
        }
        if self.from_level:
            ours["from_level"] = True
        if self.has_map:
            ours["seen"] = [number for cell in sorted(self.seen) for number in cell]
        if self.game.mods:
            legs = [[*cell, walks] for cell, walks in self.route.legs]
            return {"jaeger-play": {**ours, "legs": legs, "appeased": self.appeased}}
        return {"jaeger-play": ours}

    @classmethod
    def resumed(cls, game: Game, notes: dict[str, Any], skin: Skin = PLAIN) -> "LiveGame":
        """A saved game where it left off. What the notes lack is worked out from the game."""
        live = cls(game, noted_difficulty(notes), skin, from_level=noted_from_level(notes))
        start = game.restart()
        live.pose = noted_pose(game, notes)
        live.appeased = noted_appeased(notes, max(0, len(start.ghoulies) - len(game.ghoulies)))
        route = noted_route(game, notes)
        cheap = game.steps + _work(start, game.tick) <= _MOST_WORK / (10 if game.mods else 1)
        if cheap and (route is None or (route.start != start.hedi.cell and not game.mods)):
            route = _replayed_route(game)
        if route is not None:
            live.route = route
        if live.has_map:
            live.seen |= noted_seen(game, notes) or {cell for cell, _ in live.route.passages()}
        return live


def size_name(rows: int, cols: int, shaped: bool) -> str:
    """Scores are compared within one of these. Rock leaves less floor, and so less gold."""
    return f"{rows}x{cols}{' shaped' if shaped else ''}"


def _ticks_of(game: Game, action: Action | str) -> int:
    if game.rules.realtime:
        return int(action is Action.WAIT)
    # Only a mod knows how long an action of its own lasts.
    return 1 if isinstance(action, str) or game.refusal(action) else game.rules.duration(action)


def _work(game: Game, ticks: int) -> int:
    return ticks + ticks * len(game.ghoulies) // game.rules.ghoulie_ticks


def _replayed_route(game: Game) -> Route | None:
    """None if the history does not lead to where he stands."""
    replay = Replay(game)
    again = LiveGame(replay.game, None)
    for action in replay:
        too_long = not game.mods and replay.game.tick + _ticks_of(replay.game, action) > game.tick
        if too_long or not again.step(action):
            return None
    arrived = again.route.end == game.hedi.cell and replay.game.labyrinth == game.labyrinth
    return again.route if arrived else None
