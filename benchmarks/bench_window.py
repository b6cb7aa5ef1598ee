"""The window's frame rate, also in vast or open labyrinths. Needs OpenGL, no display.

    python benchmarks/bench_window.py

Auto quality would hide a slow labyrinth by drawing fewer pixels, so sizes are compared at one
fixed quality, in turns, over several seeds' routes. Times are by the wall clock, since the software
renderer works in threads.
"""

import itertools
import statistics
import sys
import time

import numpy as np
from timing import Targets

from jaeger_play.app.capture import Capture, measure_frame_rate
from jaeger_play.app.command import tune_collector
from jaeger_play.gameplay.playback import DemoPlayback
from jaeger_play.render.quality import Quality
from jaeger_play.storage.settings import Settings
from libjaeger import Difficulty, Game, Labyrinth, encode_game, generate

WINDOW = 1280, 720
RULES = Difficulty.NORMAL.rules(realtime=True)


def demo(side, seed=1):
    return DemoPlayback(
        Game.new(seed=seed, rows=side, cols=side, rules=RULES),
        None,
    )


def longest_piece_of_a_save(game):
    moments = [time.perf_counter()]
    moments += [time.perf_counter() for _ in encode_game(game)]
    return max(after - before for before, after in itertools.pairwise(moments))


def main():
    targets, capture = Targets(), Capture(WINDOW)
    print(capture.frame.renderer_name)
    for side in (16, 256, 1000):
        report = measure_frame_rate(capture, demo(side), 900, tune_collector)
        note = f"p99 {report['p99_frame_ms']} ms, render scale {report['render_scale']}"
        targets.at_least(f"{side}x{side}, auto quality", report["fps"], 30, " fps", note)

    capture.settings = Settings(quality=Quality.LOW)
    rates = {16: [], 256: []}
    for seed in range(1, 5):
        for side, found in rates.items():
            found.append(measure_frame_rate(capture, demo(side, seed), 300, tune_collector)["fps"])
    small, large = map(statistics.fmean, rates.values())
    note = f"{large:.0f} fps against {small:.0f} fps"
    targets.at_least("256x256 against 16x16, low quality", large / small, 0.8, "x", note)

    halls = {
        "corridors": generate(rows=100, cols=100, seed=1),
        "rooms": generate(rows=100, cols=100, seed=1, rooms=300, fill_dead_ends=True),
        "open field": Labyrinth.from_squares(walls=np.zeros((100, 100), bool), start=(50, 50)),
    }
    rates = {name: [] for name in halls}
    for seed in range(1, 4):
        for name, labyrinth in halls.items():
            route = DemoPlayback(Game(labyrinth, seed=seed, rules=RULES), None)
            rates[name].append(measure_frame_rate(capture, route, 200, tune_collector)["fps"])
    plain = statistics.fmean(rates.pop("corridors"))
    for name, least in ("rooms", 0.8), ("open field", 0.6):
        rate = statistics.fmean(rates[name])
        note = f"{rate:.0f} fps against {plain:.0f} fps"
        targets.at_least(f"100x100 {name} against corridors", rate / plain, least, "x", note)

    longest = longest_piece_of_a_save(Game.new(seed=1, rows=1000, cols=1000))
    targets.at_most("longest piece of a 1000x1000 save, in 30 fps frames", longest * 30, 0.5, "")
    return targets.status()


if __name__ == "__main__":
    sys.exit(main())
