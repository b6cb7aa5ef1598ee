"""`Jaeger-Custom-v0`: whatever `new_game` makes."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from examples import chase, crates, keys_and_gates
from libjaeger import (
    Action,
    ArgumentError,
    Ask,
    Cell,
    Game,
    Happened,
    Mod,
    Rules,
    Thing,
    Walked,
    descent,
    verify_game,
)
from libjaeger.bots import paced
from tests.gym.test_tasks import HALL, lit

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:.*did not start with it")
GAMES = {one.__name__: one.new_game for one in (chase, crates, keys_and_gates, descent)}


class Toll(Mod):
    """A keeper bars the hall's third cell, and speaks up in the fourth tick."""

    name = "toll"
    classic_actions = Action.FORWARD, Action.TURN_LEFT
    actions = ("sing",)

    def start(self, turn):
        turn.memory.update(answered=False, score=10)
        turn.put(Thing((0, 2), "keeper"))

    def shuts(self, turn, cell, side):
        return cell.neighbor(side) == Cell(0, 2)

    def asks(self, turn):
        due = turn.tick >= 4 and not turn.memory["answered"]
        return Ask("Well?", ["Pay", "Fight", "Go home"]) if due else None

    def answered(self, turn, index):
        turn.memory.update(answered=True, score=(7, 30, 10)[index])
        turn.emit("answered", index)
        if index == 2:
            turn.end("went home")

    def scores(self, turn):
        return turn.memory["score"]


def toll(seed):
    return Game(HALL, seed=seed, entities=[], rules=Rules(realtime=True), mods=[Toll()])


def make(new_game=toll, **options):
    return gymnasium.make("Jaeger-Custom-v0", new_game=new_game, **options)


@pytest.mark.parametrize("name", GAMES)
def test_our_games_pass_check_env_and_play_as_they_do_for_a_bot(name):
    env = make(GAMES[name], answers=32)
    check_env(env.unwrapped, skip_render_check=True)
    env.action_space.seed(0)
    _, info = env.reset(seed=5)
    game, script, rewards = env.unwrapped.game, [], 0
    while not game.over and len(script) < 60:
        number = env.action_space.sample(info["action_mask"])
        seen, reward, _, _, info = env.step(number)
        assert seen in env.observation_space
        script.append(env.unwrapped.actions[number])
        rewards += reward
    twin = GAMES[name](5)
    assert rewards == game.score - twin.score
    for action in paced(lambda seen: script.pop(0) if script else Action.WAIT, twin):
        twin.step(action)
        if twin.steps == game.steps:
            break
    assert (twin.history, script) == (game.history, [])
    verify_game(game, GAMES[name](5))


def test_its_actions_are_the_games_and_then_the_answers():
    env = make(answers=3)
    own = Action.WAIT, Action.FORWARD, Action.TURN_LEFT, "sing"
    assert env.unwrapped.actions == (*own, "answer 1", "answer 2", "answer 3")
    assert env.reset(seed=0)[1]["action_mask"].tolist() == [1, 1, 1, 1, 0, 0, 0]
    for given in 2, Action.TURN_LEFT:  # Whose own number is 5.
        env.reset(seed=0)
        env.step(given)
        assert env.unwrapped.game.history[0] is Action.TURN_LEFT
    with pytest.raises(ArgumentError, match="one of the environment's actions"):
        env.step(Action.BACKWARD)


def test_an_ask_stops_the_ticks_is_seen_and_is_answered_for_a_reward():
    env = make(reward_scale=0.1)
    before = lit(env, env.reset(seed=0)[0])
    assert before["shut"] == before["thing_keeper_beyond"] == 1
    seen, reward, _, _, info = env.step(Action.FORWARD)
    assert (reward, info["tick"], info["action_mask"].tolist()) == (0, 4, [0, 0, 0, 0, 1, 1, 1, 0])
    assert isinstance(info["events"][0], Walked)

    def coded(fields):
        return {name.partition("_word")[0] for name in fields if "_word_" in name}

    assert coded(lit(env, seen)) == {"ask", "answer_1", "answer_2", "answer_3"}
    seen, reward, terminated, _, info = env.step(5)
    assert (reward, terminated, coded(lit(env, seen))) == (2, False, set())
    assert [(type(event), event.data) for event in info["events"]] == [(Happened, 1)]


def test_an_ask_with_too_many_options_names_answers():
    env = make(answers=2)
    env.reset(seed=0)
    with pytest.raises(ArgumentError, match=r"has 3 options.*answers=3"):
        env.step(Action.FORWARD)


def test_a_task_with_a_mod_that_asks_has_answers_too():
    env = gymnasium.make("Jaeger-Hunt-v0", labyrinth=HALL, mods=[Toll()])
    assert env.unwrapped.actions[15:18] == (Action.LEAVE, "sing", "answer 1")
    env.reset(seed=0)
    env.step(Action.FORWARD)
    _, reward, terminated, _, info = env.step(19)
    assert (reward, terminated, info["ending"]) == (0, True, "went home")


def test_its_only_limit_is_the_users():
    assert make().spec.max_episode_steps is None
    env = make(max_episode_steps=2)
    env.reset()
    assert [env.step(0)[2:4] for _ in range(2)] == [(False, False), (False, True)]


def test_features_are_the_users_own_numbers():
    env = make(features=lambda seen: [[seen.tick, -1e6, seen.shut]])
    check_env(env.unwrapped, skip_render_check=True)
    env.reset()
    assert env.step(0)[0].tolist() == [[1, -1e6, 1]]
    env = make(features=lambda seen: [0] * (1 + seen.tick))
    env.reset()
    with pytest.raises(ArgumentError, match=r"always return the shape \(1,\), not \(2,\)"):
        env.step(0)


def test_new_game_meets_only_the_pools_seeds_and_its_game_is_left_alone():
    levels = {3: toll(0), 4: toll(1)}
    env = make(levels.__getitem__, seeds=levels)
    assert {env.reset(seed=seed)[1]["seed"] for seed in range(4)} == {3, 4}
    env.step(0)
    assert [game.steps for game in levels.values()] == [0, 0]


def test_async_workers_play_what_one_process_does():
    def run(**how):
        envs = gymnasium.make_vec(
            "jaeger_gym:Jaeger-Custom-v0", 2, new_game=toll, max_episode_steps=9, **how
        )
        envs.action_space.seed(0)
        try:
            return [envs.reset(seed=0), *(envs.step(envs.action_space.sample()) for _ in range(60))]
        finally:
            envs.close()

    apart = run(vectorization_mode="async", vector_kwargs={"context": "spawn"})
    assert data_equivalence(apart, run(), exact=True)
    assert np.any([step[1] for step in apart[1:]])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"new_game": None}, "new_game must be a function from a seed"),
        ({"new_game": toll(0)}, "new_game must be a function from a seed"),
        ({"new_game": lambda seed: None}, "what new_game returns must be a Game"),
        ({"rows": 3}, "rows belongs in there"),
        ({"task": "Hunt"}, "give new_game to Jaeger-Custom-v0"),
        ({"answers": 33}, "answers must be"),
        ({"features": lambda seen: {"tick": 1}}, "must return a list of numbers"),
        ({"features": lambda seen: [None]}, "must return a list of numbers"),
        ({"features": len, "senses": ["x"]}, "cannot go with features"),
    ],
)
def test_bad_options_are_refused_at_once(options, message):
    with pytest.raises(ArgumentError, match=message):
        make(**options)


def test_every_game_must_have_the_same_actions():
    env = make(lambda seed: Game.new(seed=seed) if seed else toll(seed))
    with pytest.raises(ArgumentError, match="seed 1 has other actions"):
        env.reset(seed=1)
