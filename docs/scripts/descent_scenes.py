"""The scenes of Descent that film.py shoots. They are real games; the chase has its own tuning."""

import math
from collections.abc import Callable, Iterator

from jaeger_play.app.app import App
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, centre, easing, turn_between
from jaeger_play.games.descent.album.screen import Album
from jaeger_play.games.descent.hints import descent_hints
from jaeger_play.launcher.games import KITS
from jaeger_play.launcher.title import Title
from libjaeger import Action, Cell, Game
from libjaeger.bots import paced
from libjaeger.descent import Player, Status, Tuning, new_game, status

# In this seed's fifth floor, one straight corridor runs from the chair to the lift.
CHASE_SEED = 8124
CHASE_TUNING = Tuning(
    key_percent=0,
    ghoulie_percent=0,
    most_ghoulie_percent=0,
    sleep_ticks=10**6,
    stir_ticks=26,
    least_pace=19,
    pace=19,
    dark_pace=19,
    grace_ticks=8,
)


def shown(live: LiveGame) -> App:
    app = App(KITS, Extras())
    app.title = lambda: Title(app)
    app.settings.change(hints_seen=tuple(hint.name for hint in descent_hints(live.game)))
    app.play(live, waiting=False)
    return app


def chase(seconds: float) -> Iterator[App]:
    """He creeps up on the key, then backs all the way to the lift with the Baron in his beam."""
    game = new_game(CHASE_SEED, realtime=True, first_floor=5, tuning=CHASE_TUNING)
    live, now = LiveGame(game, None), status(game)
    way = game.labyrinth.path(now.lift_cell, now.chair)
    for cell in way[1:-3]:
        _step_to(live, cell)
    while status(game).light_ticks > 124:
        live.step(Action.WAIT)
    app = shown(live := LiveGame(game, None))  # Anew, or its clock would wait for the game.

    def walk(goal: Cell, pace: float, until: Callable[[Status], object]) -> Iterator[App]:
        while not until(now := status(game)):
            assert not game.over, "the Baron was too quick"
            pose, (row, col) = live.pose, now.baron.position(game.tick)
            if pose.distance(col + 0.5, row + 0.5) > 0.5:
                pose.ease_towards(pose.bearing(col + 0.5, row + 0.5), 0.02, easing(4, seconds))
            angle, tilt = turn_between(pose.yaw, pose.bearing(*centre(goal))), 0.2 + 0.8 * pace
            app.controls.stick("left", tilt * math.sin(angle), tilt * math.cos(angle))
            app.controls.on_gamepad = False
            app.update(seconds)
            yield app

    yield from walk(now.chair, 0.42, lambda now: now.has_key)
    yield from walk(now.lift_cell, 0.25, lambda now: now.baron.cell != now.chair)
    yield from walk(now.lift_cell, 0.38, lambda now: now.dark_ticks)
    yield from walk(now.lift_cell, 0.31, lambda now: now.lift)
    for _ in range(round(1.7 / seconds)):
        app.update(seconds)
        yield app


def played(until: Callable[[Game, Status], object], floor: int, first_seed: int = 1) -> LiveGame:
    """The modelled expert's first run, from that seed on, to have such a moment on that floor."""
    for seed in range(first_seed, first_seed + 50):
        live = LiveGame(game := new_game(seed, realtime=True), None)
        for action in paced(Player("expert"), game):
            live.step(action)
            if action is Action.WAIT:
                continue
            if (now := status(game)).floor > floor:
                break
            if now.floor == floor and until(game, now):
                return live
    raise SystemExit("that moment does not come")


def settled(live: LiveGame, seconds: float = 0.0) -> App:
    live.pose = Pose.of(live.game.hedi)
    app = shown(live)
    app.screen.effects.settle(1)
    for _ in range(1 + round(seconds * 10)):
        app.update(0.1 if seconds else 0)
    return app


def floor_scene(seed: int, floor: int) -> App:
    """A long view with gold in it, and a cat at its end."""

    def handsome(game: Game, now: Status) -> bool:
        if game.encounter or game.hedi.mushroom:
            return False
        view = game.observe().view
        return any(sight.ghoulie for sight in view[2:4]) and any(sight.gold for sight in view[1:3])

    return settled(played(handsome, floor, seed))


def lift_scene() -> App:
    banked = played(lambda game, now: now.lift, 3, 3)
    banked.step("bank")
    settled(banked)  # For a record to beat.

    def before_the_gate(game: Game, now: Status) -> bool:
        """The Baron will come straight up behind him."""
        inwards, way = (
            game.labyrinth.door.opposite,
            game.labyrinth.path(now.lift_cell, now.baron.cell),
        )
        first = now.lift_cell.neighbor(inwards)
        return (
            now.has_key
            and game.hedi.cell == first
            and tuple(way[1:3]) == (first, first.neighbor(inwards))
        )

    live = played(before_the_gate, 4, 7)
    _wait(live, lambda now: now.baron.steps == 1 and not live.game.encounter)
    _step_to(live, live.game.labyrinth.entrance)
    live.step(Action.LEAVE)
    return settled(live, 3)


def death_scene() -> App:
    """He stops four steps short."""
    live = played(lambda game, now: now.has_key and now.steps_from_lift == 4, 5, 11)
    _wait(live, lambda now: False)
    return settled(live, 3)


def _step_to(live: LiveGame, cell: Cell) -> None:
    while live.game.hedi.cell.neighbor(live.game.hedi.facing) != cell:
        assert live.game.encounter is None
        live.step(Action.TURN_LEFT)
    live.step(Action.FORWARD)


def _wait(live: LiveGame, until: Callable[[Status], object]) -> None:
    while not (live.game.over or (now := status(live.game)).lift or until(now)):
        met = live.game.encounter
        live.step(Action.throw(met.triple[met.progress]) if met else Action.WAIT)


def album_scene() -> App:
    """With the cats of some more runs."""
    for seed in range(20, 26):
        app = shown(played(lambda game, now: True, 5, seed))
    app.go_to_title()
    app.go(Album(app.screen, app.kits[0].progress_file()))
    return app
