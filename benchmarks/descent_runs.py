"""Playing Descent for its benchmark, so that one run tells of every way of leaving it."""

import math
from collections import Counter
from typing import NamedTuple

import attrs

from libjaeger import Game, Happened, Mod
from libjaeger.descent import FLOORS, VAULT, Player, status
from libjaeger.descent.floors import arrive
from libjaeger.descent.mod import Descent
from libjaeger.descent.run import RunState


class Stop(NamedTuple):
    """What a player had, and was shown, in the lift."""

    floor: int
    gold: int
    tick: int
    light_below: int | None  # None if he cannot descend.


class Result(NamedTuple):
    banked: bool
    gold: int
    ticks: int


class Played(NamedTuple):
    stops: list[Stop]
    ticks: int
    dark_ticks: int | None  # Before his death, if he died.
    deepest: int
    hoard: bool
    flickered_at: float  # The first tick in which it did.
    events: Counter

    def leaving_after(self, floor):
        """One who reaches a lift in the dark can only bank, however deep he meant to go."""
        return self._leaving(
            stop for stop in self.stops if stop.floor == floor or stop.light_below is None
        )

    def leaving_by_battery(self, reserve):
        return self._leaving(
            stop
            for stop in self.stops
            if stop.light_below is None or (stop.light_below < reserve and stop.floor < FLOORS)
        )

    def _leaving(self, stops):
        stop = next(stops, None)
        return Result(True, stop.gold, stop.tick) if stop else Result(False, 0, self.ticks)


class Pausing(Mod):
    """Many WAITs as one step. The run is the same, and takes less time."""

    name = "pausing"
    actions = tuple(map(str, range(1, 50)))

    def act(self, turn, action):
        return int(action) if type(action) is str and action.isdigit() else None


class InTheVault(Descent):
    """A run that begins there."""

    def start(self, turn):
        super().start(turn)
        arrive(turn, RunState(turn), VAULT)


def play(seed, habits, reserve=0, mod=Descent, **options):
    """With no reserve he goes down for as long as he can. `options` are those of `new_game`."""
    game = Game.new(seed=seed, mods=[Pausing(), mod(**options)])
    player = Player(attrs.evolve(habits, reserve=reserve), seed=seed)
    stops, events, flickered_at = [], Counter(), math.inf
    while not game.over:
        pause = player.busy_until - game.tick
        action = str(pause) if pause > 0 else player(game.observe())
        if action in ("bank", "descend"):
            now = status(game)
            below = None if now.lift.barred else now.lift.light_below
            stops.append(Stop(now.floor, game.hedi.gold, game.tick, below))
        for event in game.step(action):
            if type(event) is Happened:
                events[event.name] += 1
                if event.name in ("light flickered", "light died"):
                    flickered_at = min(flickered_at, event.tick)
    now = status(game)
    dark_ticks = now.dark_ticks if game.ending == "dead" else None
    return Played(stops, game.tick, dark_ticks, now.floor, now.hoard, flickered_at, events)
