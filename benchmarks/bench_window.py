"""The window's frame rate, also in vast or open labyrinths, in Descent, and with a Scenery.

    python benchmarks/bench_window.py [labyrinths] [descent] [things] [sceneries]

It needs OpenGL, but no display.
Auto quality would hide a slow labyrinth by drawing fewer pixels, so sizes are compared at one
fixed quality, in turns, over several seeds' routes. Times are by the wall clock, since the software
renderer works in threads.
"""

import functools
import itertools
import statistics
import sys
import time

import numpy as np
from PIL import Image
from timing import Targets

from jaeger_play import Scenery, Skin
from jaeger_play.app.capture import Capture, measure_frame_rate
from jaeger_play.gameplay.follow_camera import FollowCamera
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.playback import DemoPlayback
from jaeger_play.launcher.command import tune_collector
from jaeger_play.launcher.games import kit_for
from jaeger_play.render.quality import Quality
from jaeger_play.storage.settings import Settings
from libjaeger import Difficulty, Game, Labyrinth, Mod, Rules, Thing, encode_game, generate
from libjaeger.descent import Player, Tuning, new_game, status

WINDOW = 1280, 720
RULES = Difficulty.NORMAL.rules(realtime=True)


def classic(seed, **size):
    return Game.new(seed=seed, rules=RULES, **size)


def measured(capture, game, frames):
    live = LiveGame(game, None)
    kit = kit_for(live)
    route = DemoPlayback(live, kit.demo)
    return measure_frame_rate(capture, route, kit.presentation_class, frames, tune_collector)


def in_turns(capture, games, frames=150, seeds=3):
    """The mean frame rate at low quality for each maker of games, over the same seeds."""
    capture.settings = Settings(quality=Quality.LOW)
    rates = {name: [] for name in games}
    for seed, (name, make) in itertools.product(range(1, seeds + 1), games.items()):
        rates[name].append(measured(capture, make(seed), frames)["fps"])
    return {name: statistics.fmean(found) for name, found in rates.items()}


def compare(targets, title, rate, other, least):
    targets.at_least(title, rate / other, least, "x", f"{rate:.0f} fps against {other:.0f} fps")


def at_auto_quality(targets, capture, name, game, frames):
    capture.settings = Settings()
    report = measured(capture, game, frames)
    note = f"p99 {report['p99_frame_ms']} ms, render scale {report['render_scale']}"
    targets.at_least(f"{name}, auto quality", report["fps"], 30, " fps", note)


def longest_piece_of_a_save(game):
    moments = [time.perf_counter()]
    moments += [time.perf_counter() for _ in encode_game(game)]
    return max(after - before for before, after in itertools.pairwise(moments))


def labyrinths(targets, capture):
    for side in (16, 256, 1000):
        at_auto_quality(targets, capture, f"{side}x{side}", classic(1, rows=side, cols=side), 900)

    sizes = {side: functools.partial(classic, rows=side, cols=side) for side in (16, 256)}
    small, large = in_turns(capture, sizes, 300, seeds=4).values()
    compare(targets, "256x256 against 16x16, low quality", large, small, 0.8)

    halls = {
        "corridors": generate(rows=100, cols=100, seed=1),
        "rooms": generate(rows=100, cols=100, seed=1, rooms=300, fill_dead_ends=True),
        "open field": Labyrinth.from_squares(walls=np.zeros((100, 100), bool), start=(50, 50)),
    }
    games = {
        name: lambda seed, it=it: Game(it, seed=seed, rules=RULES) for name, it in halls.items()
    }
    rates = in_turns(capture, games, 200)
    for name, least in ("rooms", 0.8), ("open field", 0.6):
        compare(
            targets, f"100x100 {name} against corridors", rates[name], rates["corridors"], least
        )

    longest = longest_piece_of_a_save(Game.new(seed=1, rows=1000, cols=1000))
    targets.at_most("longest piece of a 1000x1000 save, in 30 fps frames", longest * 30, 0.5, "")


def longest_frame_of_a_descent(capture, first_floor):
    """From the gate's shutting on the last floor of a look to the first frames of the next.

    He stays in the lift for a third of a second, which is less than the window allows.
    """
    tuning = Tuning(drain=1, sleep_ticks=10**6, side=5, most_side=16)
    game, bot = new_game(1, first_floor=first_floor, tuning=tuning), Player("expert")
    while status(game).floor < first_floor + 3 or not status(game).lift:
        game.step(bot(game.observe()))
    live = LiveGame(game, None)
    presentation, times = kit_for(live).presentation_class(live), []
    for frame in range(16):
        start = time.perf_counter()
        if frame == 12:
            presentation.live.step("descend")
        presentation.update(1 / 30)
        capture.begin(presentation)
        capture.finish(presentation)
        times.append(time.perf_counter() - start)
    return max(times[1:])  # The first is that of opening a saved run.


def descent(targets, capture):
    capture.settings = Settings(quality=Quality.LOW)
    for first_floor in (1, 5):  # First, while the looks below have not yet been made.
        seconds = longest_frame_of_a_descent(capture, first_floor)
        targets.at_most(
            f"longest frame on the way down to floor {first_floor + 4}", seconds, 0.5, " s"
        )
    looks = {
        name: functools.partial(new_game, realtime=True, first_floor=floor)
        for name, floor in (("cellars", 1), ("crypt", 5), ("mine", 9))
    }
    rates = in_turns(capture, {"classic": classic, **looks})
    for name, make in looks.items():
        compare(targets, f"{name} against classic, low quality", rates[name], rates["classic"], 0.6)
        at_auto_quality(targets, capture, name, make(1), 300)


class Litter(Mod):
    """A Thing in every ninth cell."""

    name = "litter"

    def start(self, turn):
        for cell in itertools.product(range(1, turn.labyrinth.rows, 3), repeat=2):
            turn.put(Thing(cell, "litter"))


def things(targets, capture):
    def littered(side):
        rules = Rules(realtime=True, ghoulie_percent=0)
        return lambda seed: Game.new(seed=seed, rows=side, cols=side, rules=rules, mods=[Litter()])

    few, many = in_turns(capture, {side: littered(side) for side in (30, 300)}).values()
    compare(targets, "10,000 Things at 300x300 against 100 at 30x30", many, few, 0.8)


def skins():
    rng = np.random.default_rng(1)
    tile, photo = (
        Image.fromarray(rng.integers(256, size=(n, n, 3), dtype="u1")) for n in (16, 1024)
    )
    garden = Scenery(wall=tile, floor=tile, light=1, flashlight=False)
    station = Scenery(wall=tile, floor=tile, ceiling=tile, light=0.8, flashlight=False)
    cave = Scenery(wall=photo, floor=photo, ceiling=photo)
    return {
        "classic": Skin(),
        "daylight, free": Skin(scenery=garden),
        "daylight, step": Skin(scenery=garden, view="step"),
        "indoors, step": Skin(scenery=station, view="step"),
        "flashlight and large pictures, free": Skin(scenery=cave),
        "daylight, top": Skin(scenery=garden, view="top"),
        "flashlight and large pictures, top": Skin(scenery=cave, view="top"),
    }


def timed_frames(capture, skin, seed):
    """The seconds that each frame of the demo's route takes."""
    live = LiveGame(classic(seed), None, skin)
    route = DemoPlayback(live, kit_for(live).demo)
    shown = kit_for(live).presentation_class(route.begin())
    camera = shown.glide or FollowCamera(shown.live)
    while True:
        route.run(0.2, shown.is_choosing)
        camera.update(0.2)
        shown.update(0.2)
        start = time.perf_counter()
        capture.begin(shown)
        capture.finish(shown)
        yield time.perf_counter() - start


def sceneries(targets, capture):
    """At full size, along the same routes, a frame of each in turn."""
    capture.settings, all_skins = Settings(quality=Quality.MEDIUM), skins()
    seconds = []
    for seed in range(1, 4):
        frames = zip(*(timed_frames(capture, it, seed) for it in all_skins.values()), strict=True)
        seconds += itertools.islice(frames, 5, 55)
    rates = dict(zip(all_skins, 1 / np.mean(seconds, axis=0), strict=True))
    plain = rates.pop("classic")
    for name, rate in rates.items():
        compare(targets, f"{name} against classic", rate, plain, 1)


def main():
    targets, capture = Targets(), Capture(WINDOW)
    print(capture.frame.renderer_name)
    parts = {part.__name__: part for part in (labyrinths, descent, things, sceneries)}
    for name in sys.argv[1:] or parts:
        parts[name](targets, capture)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main())
