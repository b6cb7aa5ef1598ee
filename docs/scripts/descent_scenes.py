"""The scenes of Descent that film.py shoots. They are real games, with the usual numbers."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

from jaeger_play.app.app import App
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, centre, easing, turn_between
from jaeger_play.games.descent.hints import descent_hints
from jaeger_play.games.descent.vault.dressing import hoard_cell
from jaeger_play.launcher.games import KITS
from jaeger_play.launcher.title import Title
from libjaeger import Action, Cell, Color, Direction, Game
from libjaeger.bots import paced
from libjaeger.descent import VAULT, Player, Status, new_game, status

TRAIL_SEED, HOARD_SEED = 414, 2  # In the first, a long straight way leads to the chair.


def shown(game: Game) -> App:
    app = App(KITS, Extras())
    app.title = lambda: Title(app)
    app.settings.change(hints_seen=tuple(hint.name for hint in descent_hints(game)))
    app.play(LiveGame(game, None), waiting=False)
    app.screen.effects.settle(1)
    return app


def played(seed: int, until: Callable[[Status], object]) -> Game:
    """The modelled expert's run, up to that moment."""
    game = new_game(seed, realtime=True)
    for action in paced(Player("expert"), game):
        game.step(action)
        if action is not Action.WAIT and until(status(game)):
            return game
    raise SystemExit("that moment does not come")


def lay_trail(game: Game, way: Sequence[Cell]) -> None:
    for cell, color in zip(way[1:], itertools.cycle(Color)):
        while game.encounter or game.hedi.cell != cell:
            side = next(it for it in Direction if game.hedi.cell.neighbor(it) == cell)
            if met := game.encounter:
                game.step(Action.throw(met.triple[met.progress]))
            else:
                game.step(Action.FORWARD if side is game.hedi.facing else Action.TURN_LEFT)
        game.step(Action.drop(color))


def walk(app: App, way: Sequence[Cell], pace: float, seconds: float) -> Iterator[App]:
    """By the stick and the mouse, looking where he is going."""
    pose: Pose = app.live.pose
    for cell in way:
        while pose.distance(*centre(cell)) > 0.45 and not status(app.live.game).lift:
            bearing = pose.bearing(*centre(cell))
            pose.ease_towards(bearing, -0.02, easing(4.5, seconds))
            angle = turn_between(pose.yaw, bearing)
            tilt = 0.2 + 0.8 * pace * max(0.0, math.cos(angle))
            app.controls.stick("left", tilt * math.sin(angle), tilt * math.cos(angle))
            app.controls.on_gamepad = False
            app.update(seconds)
            yield app
    app.controls.stick("left", 0, 0)
    app.controls.on_gamepad = False


def stand(app: App, length: float, seconds: float) -> Iterator[App]:
    for _ in range(round(length / seconds)):
        app.update(seconds)
        yield app


def lamp_and_vault(seconds: float) -> Iterator[App]:
    """Hedi takes the key and goes home by his beans. Eleven floors on, he takes the hoard."""
    game = new_game(TRAIL_SEED, realtime=True)
    way = game.labyrinth.path(game.hedi.cell, status(game).chair)
    lay_trail(game, way[:-3])
    app = shown(game)
    yield from walk(app, way[-3:], 0.45, seconds)
    yield from stand(app, 0.5, seconds)
    yield from walk(app, way[-2:-4:-1], 0.7, seconds)
    app.live.step("lamp")
    yield from stand(app, 0.6, seconds)
    yield from walk(app, way[-4:-9:-1], 0.55, seconds)

    game = played(HOARD_SEED, lambda now: now.floor == VAULT)
    way = game.labyrinth.path(game.hedi.cell, hoard_cell(status(game)))
    lay_trail(game, way[:-4])
    game.step(Action.EAT)
    app = shown(game)
    app.live.pose.yaw = app.live.pose.bearing(*centre(way[-4]))
    yield from walk(app, way[-4:-2], 0.6, seconds)
    yield from walk(app, way[-2:], 0.3, seconds)
    yield from stand(app, 1.6, seconds)


def lift_scene() -> App:
    app = shown(played(HOARD_SEED, lambda now: now.lift and now.floor == 6))
    list(stand(app, 3, 0.1))
    return app
