import itertools

import numpy as np

from jaeger_play.sound.speaker import wav
from jaeger_play.sound.synth import COMMON
from libjaeger import Direction, Game, Ghoulie, Gold, Labyrinth, Rules
from tests.play.levels import RGB, corridor, hold, opened, schooled, tap, wait


def heard(app, prefix=""):
    return [cue for cue in app.cues if cue.name.startswith(prefix)]


def test_a_meow_behind_the_wall_is_muffled_and_on_its_side():
    hairpin = Labyrinth([[2, 12], [2, 9]], (0, 0), Direction.WEST)
    rules = Rules(realtime=True, ghoulie_ticks=10**6)
    app = opened(Game(hairpin, seed=1, rules=rules, entities=[Ghoulie((1, 0), RGB)]))
    wait(app, 2)
    (meow,) = heard(app, "meow")
    assert meow.muffled
    left, right = np.abs(np.frombuffer(wav(meow, COMMON)[44:], "<i2").reshape(-1, 2)).max(axis=0)
    assert right > 5 * left > 0


def test_the_pulse_quickens_as_time_runs_out():
    app, beats = schooled(corridor(Ghoulie((0, 1), RGB))), []
    for frame in range(195):
        app.update(0.02)
        if len(heard(app, "pulse")) > len(beats):
            beats.append(frame)
    gaps = [after - before for before, after in itertools.pairwise(beats)]
    assert gaps == sorted(gaps, reverse=True)
    assert gaps[0] > 1.8 * gaps[-1]


def test_play_is_heard():
    app = opened(corridor(Gold((0, 1), 1), Ghoulie((0, 4), RGB)))
    hold(app, "W", 2.5)
    tap(app, "B", "R", "G", "B")
    wait(app, 0.1)
    names = {cue.name.rstrip("012") for cue in app.cues}
    assert names >= {"step", "drip", "coins", "yowl", "hiss", "trill", "appeased"}
    assert {cue.name for cue in app.cues} <= set(COMMON.recipes)
