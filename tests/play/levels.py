"""Small hand-made games, and ways to play them without a window."""

import math
from unittest import mock

import numpy as np

from jaeger_options.order import Order
from jaeger_play.app.app import App
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import Pose, cell_at
from jaeger_play.games.classic.new_hunt import NewHunt
from jaeger_play.games.classic.title import ClassicTitle
from jaeger_play.launcher import command
from jaeger_play.launcher.games import KITS, MODS
from jaeger_play.launcher.title import Title
from jaeger_play.ui.hud.overlay import Overlay
from libjaeger import (
    Color,
    Difficulty,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Labyrinth,
    Rules,
    descent,
    generate,
)
from libjaeger.bots import paced

RGB = Color.RED, Color.GREEN, Color.BLUE


def corridor(*entities, length=8, **rules):
    """It runs east from a door in the west. Its Ghoulies keep still."""
    labyrinth = Labyrinth([[2, *[10] * (length - 2), 8]], (0, 0), Direction.WEST)
    rules = Rules(**{"realtime": True, "ghoulie_ticks": 10**6, **rules})
    return Game(labyrinth, seed=1, rules=rules, entities=entities)


def opened(game=None, record=None, **order):
    """An app on the classic game's opening screen, or playing the game."""
    app = App(KITS, Extras(ours=MODS), record=record)
    app.title = lambda: Title(app)
    app.hunt = app.kits[1].next_game = NewHunt(Order(**order), app.settings.current.difficulty)
    app.go_to_title()
    app.go(ClassicTitle(app.screen, app.hunt))
    if game:
        app.play(LiveGame(game, Difficulty.NORMAL), waiting=False)
    return app


def saves(home):
    return sorted(home.glob("saved-*.json"), key=lambda path: path.stat().st_mtime_ns)


def kept(home):
    return sorted(path.name for path in home.iterdir() if path.is_file())


def progress(app):
    return app.kits[0].progress_file()


def commanded(*arguments):
    """An app as the command leaves it, just before the window opens."""
    apps = []
    with mock.patch.multiple(
        command, run=lambda app, _: apps.append(app), quit_on_signals=id, tune_collector=dict
    ):
        command.main.main(list(map(str, arguments)), standalone_mode=False)
    return apps[0]


def descending(until=lambda game, now: True, seed=7, app=None, **options):
    """An app in a run of Descent, which an expert has played up to that moment."""
    live = LiveGame(descent.new_game(seed, realtime=True, **options), None)
    for action in paced(descent.Player("expert"), live.game):
        live.step(action)
        if until(live.game, descent.status(live.game)):
            break
    live.pose = Pose.of(live.game.hedi)
    app = app or opened()
    app.play(live, waiting=False)
    app.update(0)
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


class Page(Overlay):
    """An overlay that keeps what is drawn on it."""

    def __init__(self, app):
        self.words, self.pictures, self.painters, self.boxes = [], [], [], []
        app.screen.draw(self)
        app.notices.draw(self, app.screen.notice_area)

    def text(self, text, *_, **__):
        self.words.append(text)

    def picture(self, key, paint, *_, **__):
        self.painters.append(paint)
        self.pictures.append(key)

    def measure(self, *_):
        return 100, 20

    def box(self, box, ink=None, *_, **__):
        self.boxes.append((box, ink))

    def widths(self, ink):
        return [box[2] for box, its in self.boxes if its == ink]

    def __contains__(self, part):
        return any(part in text for text in self.words)


def face_the_door(app):
    app.live.pose.turn(3.14, 0)
    wait(app, 0.1)


def schooled(game):
    """For one who has met a Ghoulie before, so that none waits for him."""
    opened().settings.change(hints_seen=("ghoulies",))
    return opened(game)


def played():
    app = opened(corridor(Gold((0, 1), 3), Gold((0, 7), 1), Ghoulie((0, 3), RGB)))
    hold(app, "W", 1.5)
    tap(app, "R", "G", "B")
    app.screen.aim(30, 20)
    return app


def leave(app):
    hold(app, "S", 2)
    app.live.pose.yaw = -1.57
    tap(app, "SPACE", "SPACE")
    assert screen(app) == "HuntOver"
    wait(app, 2)


def distance_to_walls(labyrinth, x, z):
    """Worked out from the wall segments themselves, not as `keep_clear` does it."""
    here, nearest = cell_at(x, z), math.inf
    for cell in (here, *map(here.neighbor, Direction)):
        for side in Direction:
            if cell in labyrinth and not labyrinth.is_open(cell, side):
                mid_x, mid_z = cell.col + 0.5 + side.dcol / 2, cell.row + 0.5 + side.drow / 2
                off_x = max(0, abs(x - mid_x) - abs(side.drow) / 2)
                off_z = max(0, abs(z - mid_z) - abs(side.dcol) / 2)
                nearest = min(nearest, math.hypot(off_x, off_z))
    return nearest


def hall(*entities, side=5, start=(2, 2), realtime=True):
    """One open room, with a hatch."""
    labyrinth = Labyrinth.from_squares(walls=np.zeros((side, side), bool), start=start)
    rules = Rules(realtime=realtime, ghoulie_ticks=10**6)
    return Game(labyrinth, seed=1, rules=rules, entities=entities)


def dungeon(seed, side=9):
    return generate(rows=side, cols=side, seed=seed, rooms=3, fill_dead_ends=True)
