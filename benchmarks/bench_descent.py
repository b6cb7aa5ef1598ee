"""Descent's balance: the table of its three modelled players, and its seven criteria.

python benchmarks/bench_descent.py [--seeds 300]
"""

import collections
from typing import NamedTuple

import attrs

from libjaeger import Game, Happened, Mod
from libjaeger.descent import Player, status
from libjaeger.descent.mod import Descent


class Stop(NamedTuple):
    """What a player had, and was shown, in the lift."""

    floor: int
    gold: int
    tick: int
    took: int
    light_below: int


class Run(NamedTuple):
    """A run that went down for as long as it could, and so tells of every earlier way out."""

    stops: list[Stop]
    ticks: int
    dark_ticks: int | None  # Before his death, if he died.
    counts: collections.Counter


class Pausing(Mod):
    """Many WAITs as one step. The run is the same, and takes half as long."""

    name = "pausing"
    actions = tuple(map(str, range(1, 50)))

    def act(self, turn, action):
        return int(action) if type(action) is str and action.isdigit() else None


def play(seed, habits, least_margin=0, **options):
    game = Game.new(seed=seed, mods=[Pausing(), Descent(**options)])
    player = Player(attrs.evolve(habits, margin=least_margin), seed=seed)
    stops, counts = [], collections.Counter()
    while not game.over:
        pause = player.busy_until - game.tick
        action = str(pause) if pause > 0 else player(game.observe())
        if action in ("bank", "descend"):
            now = status(game)
            below = 0 if now.lift.barred else now.lift.light_below
            stops.append(Stop(now.floor, game.hedi.gold, game.tick, now.floor_ticks, below))
        for event in game.step(action):
            if type(event) is Happened:
                counts[event.name, len(stops)] += 1
    return Run(stops, game.tick, status(game).dark_ticks if game.ending == "dead" else None, counts)
