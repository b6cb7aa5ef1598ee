"""The environment: options, seeds, rewards, limits, and Gymnasium's own checks."""

import copy
import itertools
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from jaeger_gym import TaskEnv
from libjaeger import (
    Action,
    ArgumentError,
    Direction,
    Game,
    GameOverError,
    GenerationError,
    Level,
    Policies,
    Rules,
    Shape,
    Thing,
    chase,
    generate,
)
from libjaeger.bots import ReferenceBot

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def make(**options):
    return gymnasium.make("Jaeger-Hunt-v0", **options)


def episode(env, bot, seed):
    """The rewards, and whether it was terminated and truncated."""
    env.reset(seed=seed)
    rewards, ends = [], [False]
    while not any(ends):
        _, reward, *ends, _ = env.step(bot(env.unwrapped.game.observe()))
        rewards.append(reward)
    return rewards, ends


@pytest.mark.parametrize(
    "options", [{}, {"rows": 1, "cols": 2}, {"rules": {"gold_percent": 0, "flashlight_range": 1}}]
)
def test_check_env_passes_with_no_warning(options):
    check_env(make(**options).unwrapped, skip_render_check=True)


def test_check_env_passes_with_every_render_mode(gl):
    check_env(make(width=64, height=48).unwrapped)


def test_a_seed_is_the_games_own_and_decides_the_later_episodes():
    def digests(seed):
        env = TaskEnv()
        for reset in seed, None, None:
            env.reset(seed=reset)
            yield env.game.digest()

    first = list(digests(7))
    assert first[0] == Game.new(seed=7).digest()
    assert first == list(digests(7))
    assert len({*first, *digests(8)}) == 6


def test_the_options_reach_the_game():
    carving = {"rows": 6, "cols": 8, "algorithm": "prim", "loop_percent": 50}
    shapes, policies = [Shape.DEAD_END, Shape.CORNER, Shape.TEE], Policies(calm=chase)
    env = TaskEnv(**carving, shapes=iter(shapes), rules={"max_pile": 9}, policies=policies)
    env.reset(seed=3)
    assert env.game.labyrinth == generate(**carving, shapes=shapes, seed=3)
    assert (env.game.rules, env.game.policies) == (Rules(max_pile=9), policies)


def test_leaving_with_gold_beats_leaving_at_once_and_never_leaving():
    env, hunter = make(rows=5, cols=5), ReferenceBot()

    def stays(seen):
        return Action.WAIT if (act := hunter(seen)) is Action.LEAVE else act

    rewards, ends = episode(env, ReferenceBot(), seed=1)
    assert (sum(rewards), rewards[-1], ends) == (1, 1, [True, False])
    assert episode(env, lambda seen: Action.LEAVE, seed=1) == ([0], [True, False])
    assert episode(env, stays, seed=1) == ([0] * 500, [False, True])


def test_the_reward_is_the_share_of_the_gold_that_he_leaves_with():
    env = make(rows=1, cols=5, rules={"gold_percent": 100, "max_pile": 1, "ghoulie_percent": 0})
    script = iter([Action.FORWARD, Action.BACKWARD, Action.LEAVE])
    assert episode(env, lambda seen: next(script), seed=0)[0] == [0, 0, 0.25]


def test_there_is_no_step_after_the_end():
    episode(env := make(), lambda seen: Action.LEAVE, seed=0)
    with pytest.raises(GameOverError):
        env.step(0)


def test_the_mask_marks_the_legal_actions_and_can_be_sampled_from():
    env = make(rows=4, cols=4, rules={"ghoulie_percent": 30, "mushroom_percent": 50})
    env.action_space.seed(0)
    _, info = env.reset(seed=0)
    for _ in range(300):
        mask, game = info["action_mask"], env.unwrapped.game
        assert tuple(np.flatnonzero(mask)) == game.legal_actions()
        assert (info["gold"], info["tick"]) == (game.hedi.gold, game.tick)
        mask[Action.LEAVE] = 0  # The learner's to change.
        seen, *_, info = env.step(env.action_space.sample(mask))
        assert seen in env.observation_space


def test_the_subprocess_vector_env_matches_the_serial_one():
    def run(mode, **options):
        envs = gymnasium.make_vec(
            "jaeger_gym:Jaeger-Hunt-v0",
            2,
            mode,
            vector_kwargs=options,
            rows=4,
            cols=4,
            seeds=[3, 2**64 - 1],
        )
        envs.action_space.seed(0)
        try:
            return [envs.reset(seed=0), *(envs.step(envs.action_space.sample()) for _ in range(60))]
        finally:
            envs.close()

    # Spawned, as on Windows and macOS, so that everything must pickle.
    assert data_equivalence(run("async", context="spawn"), run("sync"), exact=True)


def test_ansi_is_a_map_and_a_line_on_hedi():
    env = make(rows=2, cols=2, render_mode="ansi", rules={"ghoulie_percent": 0})
    env.reset(seed=1)
    *drawing, status = env.render().splitlines()
    assert (len(drawing), "".join(drawing).count("@")) == (5, 1)
    assert status == f"tick 0, facing {env.unwrapped.game.hedi.facing.name.lower()}, gold 0"


def test_rgb_array_is_hedis_view(gl):
    with make(render_mode="rgb_array", width=96, height=64) as env:
        env.reset(seed=1)
        first = env.render()
        assert (first.shape, first.dtype) == ((64, 96, 3), np.uint8)
        with copy.deepcopy(env) as twin:
            assert np.array_equal(twin.render(), first)
        env.step(Action.TURN_LEFT)
        assert not np.array_equal(env.render(), first)
        env.reset(seed=1)
        assert np.array_equal(env.render(), first)


def test_the_view_from_above_needs_no_opengl_and_shows_his_facing(monkeypatch):
    monkeypatch.setitem(sys.modules, "jaeger_play.launcher.offscreen", None)
    env = make(render_mode="rgb_array", view="top", rules={"ghoulie_percent": 0}, height=200)
    env.reset(seed=1)
    frames = [env.render() for _ in range(5) if env.step(Action.TURN_LEFT)]
    assert (frames[0].shape, frames[0].dtype) == ((200, 320, 3), np.uint8)
    assert len({frame.tobytes() for frame in frames}) == 4
    assert np.array_equal(frames[0], frames[4])


def test_the_view_from_above_shows_no_scrap_of_a_legend():
    level = Level(generate(rows=3, cols=3, seed=1, start=Direction.NORTH), [Thing((1, 1), "key")])
    env = make(level=level, render_mode="rgb_array", view="top", width=200, height=200)
    env.reset(seed=1)
    assert (env.render()[-30:] == 255).all()


def test_a_pool_holds_every_episode_and_info_tells_which():
    env, pool = make(rows=3, cols=3, seeds=[5, 2**64 - 1, 700]), {5, 2**64 - 1, 700}
    told = [env.reset(seed=seed)[1]["seed"] for seed in (None, 0, 1, 2, 700, *[None] * 30)]
    assert told[1:5] == [5, 2**64 - 1, 700, 700]
    assert {*told[5:]} == pool and told[0] in pool
    assert env.step(0)[4]["seed"] == told[-1] == env.unwrapped.game.seed
    again = make(rows=3, cols=3)
    assert np.array_equal(again.reset(seed=told[2])[0], env.reset(seed=told[2])[0])
    assert make(seeds=range(10**18)).reset(seed=10**18 + 3)[1]["seed"] < 10**18


def test_a_pool_is_drawn_from_in_no_fixed_cycle():
    env = make(rows=2, cols=2, seeds=range(4))
    told = [int(env.reset(seed=seed)[1]["seed"]) for seed in (0, *[None] * 120)]
    assert len({*itertools.pairwise(told)}) == 16


def test_a_fixed_labyrinth_with_a_random_start():
    fixed = generate(seed=0, mask=np.tri(3), goal="farthest")
    env, starts = make(labyrinth=fixed, random_start=True), set()
    for seed in range(60):
        env.reset(seed=seed)
        game = env.unwrapped.game
        assert (game.labyrinth.masks, game.labyrinth.goal) == (fixed.masks, fixed.goal)
        assert Action.LEAVE in game.legal_actions()
        starts.add(game.hedi.cell)
    assert starts == {*map(tuple, np.argwhere(np.tri(3)))}
    env.reset(seed=59)
    assert env.unwrapped.game.digest() == game.digest()


def test_no_graphics_are_loaded_until_pixels_are_asked_for():
    program = (
        "import sys, gymnasium, jaeger_gym\n"
        "env = gymnasium.make('Jaeger-Hunt-v0', render_mode='rgb_array')\n"
        "env.reset(); env.step(0); env.close()\n"
        "print({'pyglet', 'jaeger_play'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.strip() == "set()", run.stderr


def test_without_gymnasium_the_import_says_what_to_install():
    program = "import sys; sys.modules['gymnasium'] = None; import jaeger_gym"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert 'pip install ".[gym]"' in run.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rows": 0}, "rows must be"),
        ({"algorithm": "magic"}, "algorithm must be one of"),
        ({"shapes": "tee"}, "shapes must be"),
        ({"rules": {"lives": 3}}, "no rule 'lives'; there are max_pile"),
        ({"rules": "hard"}, "rules must be a Rules"),
        ({"rules": Rules(realtime=True)}, "must not be realtime"),
        ({"policies": chase}, "policies must be"),
        ({"seeds": 100}, r"such as range\(100\)"),
        ({"seeds": []}, "seeds must hold from 1"),
        ({"seeds": range(2**64)}, "seeds must hold from 1"),
        ({"seeds": range(-1, 5)}, "seed must be"),
        ({"seeds": "12"}, "seed must be"),
        ({"reward_scale": float("nan")}, "reward_scale must be"),
        ({"beans": "no"}, "beans must be"),
        ({"view": "side"}, "view must be"),
        ({"width": 1.5}, "width must be"),
        ({"render_mode": "depth"}, "render_mode must be"),
    ],
)
def test_bad_options_are_refused_at_once(options, message):
    with pytest.raises(ArgumentError, match=message):
        TaskEnv(**options)


def test_an_impossible_tile_set_is_refused_at_once():
    with pytest.raises(GenerationError):
        TaskEnv(shapes=[Shape.CROSS])


def test_a_step_needs_a_reset_first():
    with pytest.raises(gymnasium.error.ResetNeeded):
        TaskEnv().step(0)
