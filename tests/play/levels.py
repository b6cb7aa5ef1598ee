"""Small hand-made hunts, and ways to play them without a window."""

from jaeger_options.order import Order
from jaeger_play.app.app import App
from jaeger_play.gameplay.difficulty import Difficulty
from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.gameplay.new_game import Plan
from libjaeger import Color, Direction, Game, Labyrinth, Rules

RGB = Color.RED, Color.GREEN, Color.BLUE


def corridor(*entities, length=8, **rules):
    """It runs east from a door in the west. Its Ghoulies keep still."""
    labyrinth = Labyrinth([[2, *[10] * (length - 2), 8]], (0, 0), Direction.WEST)
    rules = Rules(**{"realtime": True, "ghoulie_ticks": 10**6, **rules})
    return Game(labyrinth, seed=1, rules=rules, entities=entities)


def opened(game=None, record=None, **order):
    """An app on its opening screen, or playing the game."""
    app = App(record)
    app.plan = Plan(Order(**order), app.settings.current.difficulty)
    app.go_to_title()
    if game:
        app.play(Hunt(game, Difficulty.NORMAL))
    return app


def wait(app, seconds):
    for _ in range(round(seconds * 50)):
        app.update(0.02)


def tap(app, *keys):
    for key in keys:
        *shift, name = key.split("+")
        app.screen.press(app.controls.key_down(name, bool(shift)))
        app.controls.key_up(name)


def hold(app, key, seconds):
    app.screen.press(app.controls.key_down(key))
    wait(app, seconds)
    app.controls.key_up(key)


def choose(app, label):
    labels = [item.label for item in app.screen.items()]
    tap(app, *["DOWN"] * ((labels.index(label) - app.screen.selected) % len(labels)), "ENTER")


def screen(app):
    return type(app.screen).__name__
