"""Random games on small and crowded grids, with a referee at every step."""

import copy
import pickle
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from libjaeger import MAX_SEED, Action, Event, Game, Rules, generate, load_game, save_game
from tests.game.randomness import STAYING, random_actions
from tests.game.referee import Referee
from tests.game.scenario import kinds, play

SEEDS = st.integers(0, MAX_SEED)
SIZES = st.tuples(st.integers(1, 5), st.integers(1, 5)).filter(lambda size: size != (1, 1))
PERCENTS = st.sampled_from([50, 100, 20, 0])
RULES = st.builds(
    Rules,
    gold_percent=PERCENTS,
    mushroom_percent=PERCENTS,
    ghoulie_percent=PERCENTS,
    realtime=st.booleans(),
    walk_ticks=st.integers(1, 12),
    turn_ticks=st.integers(1, 3),
    throw_ticks=st.integers(1, 2),
    flashlight_range=st.integers(1, 5),
    ghoulie_ticks=st.integers(1, 8),
    encounter_ticks=st.integers(6, 12),
    max_theft=st.integers(1, 6),
    sated_ticks=st.integers(1, 20),
    mushroom_ticks=st.integers(1, 30),
    lure_range=st.integers(1, 4),
)


def all_gold(game):
    total = game.hedi.gold + sum(pile.pieces for pile in game.gold.values())
    assert game.total_gold == total
    return total


def refereed_step(game, referee, action):
    assert game.legal_actions() == tuple(a for a in Action if referee.refusal(a) is None)
    events = game.step(action)
    referee.follow(action, events)
    assert game.observe() == referee.observation()
    return events


class RandomGame(RuleBasedStateMachine):
    @initialize(seed=SEEDS, size=SIZES, loops=PERCENTS, rules=RULES)
    def begin(self, seed, size, loops, rules):
        labyrinth = generate(rows=size[0], cols=size[1], seed=seed, loop_percent=loops)
        self.game = Game(labyrinth, seed=seed, rules=rules)
        self.referee = Referee(self.game)
        self.gold = all_gold(self.game)
        self.actions = []

    def step(self, *actions):
        for action in actions:
            refereed_step(self.game, self.referee, action)
            self.actions.append(action)

    @rule(action=st.sampled_from(STAYING), waits=st.integers(0, 8))
    def act(self, action, waits):
        self.step(action, *[Action.WAIT] * waits)

    @rule(seed=st.integers(0, 999))
    def roam(self, seed):
        self.step(*random_actions(20, seed))

    @precondition(lambda self: self.game.encounter)
    @rule()
    def appease(self):
        self.step(*map(Action.throw, self.game.encounter.triple))

    @rule()
    def try_the_door(self):
        refereed_step(self.game.copy(), copy.deepcopy(self.referee), Action.LEAVE)

    @rule(way=st.sampled_from(["copy", "pickle", "replay", "file"]))
    def go_on_with_a_twin(self, way):
        if way == "copy":
            twin = self.game.copy()
        elif way == "pickle":
            twin = pickle.loads(pickle.dumps(self.game))
        elif way == "replay":
            play(twin := self.game.restart(), *self.game.history)
        else:
            with tempfile.TemporaryDirectory() as folder:
                save_game(self.game, Path(folder, "game"))
                twin = load_game(Path(folder, "game"))
        assert twin.digest() == self.game.digest()
        self.game = twin

    @rule(seed=SEEDS)
    def take_another_future(self, seed):
        self.game = self.game.copy(seed=seed)

    @invariant()
    def the_referee_agrees(self):
        assert set(self.game.entities) == self.referee.entities()
        assert self.game.history == tuple(self.actions)

    @invariant()
    def gold_is_never_made_or_lost(self):
        assert all_gold(self.game) == self.gold

    @invariant()
    def each_ghoulie_has_a_cell_of_its_own(self):
        for id, ghoulie in self.game.ghoulies.items():
            assert self.game.ghoulie_at(ghoulie.cell) == id


TestRandomGame = RandomGame.TestCase
TestRandomGame.settings = settings(
    max_examples=60,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(ghoulie_percent=40, mushroom_percent=60, encounter_ticks=30, ghoulie_ticks=3)],
    ids=["default", "crowded"],
)
def test_long_games_keep_the_rules_and_see_every_kind_of_event(rules):
    seen = set()
    for seed in range(6):
        game = Game.new(seed=seed, rows=5, cols=6, rules=rules)
        referee = Referee(game)
        seen.update(kinds(refereed_step(game.copy(), Referee(game), Action.LEAVE)))
        for action in random_actions(700, seed):
            seen.update(kinds(refereed_step(game, referee, action)))
        assert set(game.entities) == referee.entities()
    by_mods = {"Happened", "EntityPut", "EntityMoved", "EntityRemoved", "LevelEntered", "Ended"}
    classic = {kind.__name__ for kind in Event.__subclasses__()} - by_mods
    assert {kind.__name__ for kind in seen} == classic
