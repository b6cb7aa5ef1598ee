"""Runs of Descent in which a test can put things where it needs them."""

import attrs

from libjaeger import Action, Direction, Game, Happened, Mod, Refused, Rules
from libjaeger.descent import Tuning, battery, status
from libjaeger.descent.mod import Descent
from libjaeger.descent.run import RunState

NO_CATS = {"ghoulie_percent": 0, "most_ghoulie_percent": 0}
SOUND_ASLEEP = {"least_sleep": 10**6}
AWAKE = {"sleep_ticks": 0, "least_sleep": 0}
TUNING = Tuning()


class Stagehand(Mod):
    name = "stagehand"
    actions = ("stage",)

    def act(self, turn, action):
        if action == "stage":
            self.deed(turn)
            return 0
        return None


def staged(seed=1, *, first_floor=1, charms=(), realtime=False, **numbers):
    """With no Ghoulies but those that the test puts, which stand still."""
    descent = Descent(first_floor, charms, Tuning(**NO_CATS | numbers))
    rules = Rules(realtime=realtime, ghoulie_ticks=10**6)
    return Game.new(seed=seed, rules=rules, mods=[descent, Stagehand()])


def stage(game, deed):
    game.mods[-1].deed = deed
    game.step("stage")


def put(game, entity):
    stage(game, lambda turn: turn.put(entity))


def set_hedi(game, **fields):
    put(game, attrs.evolve(game.hedi, **fields))


def side_towards(game, goal):
    here = game.hedi.cell
    onward = game.labyrinth.path(here, goal)[1]
    return next(side for side in Direction if here.neighbor(side) == onward)


def step_towards(game, goal):
    if met := game.encounter:
        return game.step(Action.throw(met.triple[met.progress]))
    return game.step(Action.walk(game.hedi.facing, side_towards(game, goal)))


def walk_to(game, goal):
    events = []
    while game.hedi.cell != goal or game.encounter:
        events += step_towards(game, goal)
        assert type(events[-1]) is not Refused
    return events


def finish_floor(game):
    """To the key, back, and behind the gate."""
    events = walk_to(game, status(game).chair) + walk_to(game, game.labyrinth.entrance)
    return [*events, *game.step(Action.LEAVE)]


def happened(events, name):
    return [event for event in events if type(event) is Happened and event.name == name]


def wait(game, ticks):
    return [event for _ in range(ticks) for event in game.step(Action.WAIT)]


def wait_for(game, name, limit=5000):
    for _ in range(limit):
        if found := happened(game.step(Action.WAIT), name):
            return found[0]
    raise AssertionError(f"no {name!r} in {limit} ticks")


def charge(game):
    return round(battery.charge_left(RunState(game)) / 100)
