"""The tasks on a batch, held to `SyncVectorEnv` step for step."""

import copy
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from libjaeger import Action, ArgumentError, Policies, Rules, generate, verify_game
from tests.gym.test_tasks import TASKS, level

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
COUNT = 5
BUSY = {"rows": 3, "cols": 4, "rules": {"gold_percent": 60, "ghoulie_percent": 30}}
TINY = {"rows": 1, "cols": 3, "rules": {"gold_percent": 30}}  # Where chance finds all the gold.


def make(task="Small", **options):
    return gymnasium.make_vec(f"Jaeger-{task}-v0", COUNT, **options)


def pair(task, mode=AutoresetMode.NEXT_STEP, **options):
    slow = make(task, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    fast = make(task, autoreset_mode=mode, **options)
    assert not isinstance(fast, SyncVectorEnv)
    assert (fast.observation_space, fast.action_space) == (
        slow.observation_space,
        slow.action_space,
    )
    return fast, slow


def both(envs, method, *arguments, **options):
    fast, slow = (getattr(each, method)(*arguments, **copy.deepcopy(options)) for each in envs)
    assert data_equivalence(fast, slow, exact=True)
    return fast


def play(envs, steps):
    """Returns how many episodes were rewarded, and how many truncated."""
    rng, counts = np.random.default_rng(0), np.zeros(2, int)
    odds = np.array([1, 4, 4, *[1] * 12, 3]) / 24
    for _ in range(steps):
        _, rewards, terminated, truncated, _ = both(envs, "step", rng.choice(16, COUNT, p=odds))
        counts += np.count_nonzero(rewards), truncated.sum()
        ended = terminated | truncated
        if envs[0].metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            both(envs, "reset", options={"reset_mask": ended})
    for index, single in enumerate(envs[1].envs):
        ours, theirs = envs[0].game(index), single.unwrapped.game
        assert (ours.seed, ours.digest()) == (theirs.seed, theirs.digest())
    return counts


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("task", TASKS)
def test_it_gives_what_sync_vector_env_gives(task, mode):
    envs = pair(
        task, mode, **(TINY if task == "Marks" else BUSY), max_episode_steps=12, position=True
    )
    both(envs, "reset", seed=3)
    assert play(envs, 120).all()
    assert np.array_equal(envs[0].action_masks(), envs[1].call("action_masks"))


@pytest.mark.parametrize(("limit", "cut"), [(None, True), (-1, False)])
def test_none_is_the_usual_limit_and_minus_one_removes_it(limit, cut):
    for envs in pair("Small", max_episode_steps=limit):
        envs.reset(seed=0)
        for _ in range(gymnasium.spec("Jaeger-Small-v0").max_episode_steps):
            truncated = envs.step(np.full(COUNT, Action.WAIT))[3]
        assert truncated.tolist() == [cut] * COUNT


def test_the_limit_follows_the_size_on_the_batch_and_off_it():
    with pytest.warns(UserWarning, match="far slower"):
        fallback = make(level=level())
    for envs in *pair("Small", rows=1, cols=4), fallback:
        envs.reset(seed=0)
        assert [envs.step([0] * COUNT)[3].all() for _ in range(80)] == [False] * 79 + [True]


@pytest.mark.parametrize(
    "options",
    [
        {"seeds": [7, 8, 2**64 - 1], "reward_scale": 3},
        {"algorithm": "prim", "seeds": range(10, 20)},
        {"shapes": ["dead-end", "corner", "tee"]},
        {"labyrinth": generate(rows=3, cols=4, seed=1), "random_start": True},
        {"beans": False, "clock": True},
    ],
    ids=lambda options: " ".join(options),
)
def test_options_that_stay_on_the_batch(options):
    rich = {"rows": 3, "cols": 4, "rules": {"gold_percent": 100}}
    envs = pair("Trail", AutoresetMode.SAME_STEP, **rich, **options, max_episode_steps=12)
    both(envs, "reset", seed=3)
    assert play(envs, 120).all()
    fixed = generate(rows=3, cols=4, seed=2)
    both(envs, "reset", options={"labyrinth": fixed, "reset_mask": np.arange(COUNT) < 2})
    play(envs, 30)


def test_call_get_attr_and_set_attr_answer_alike():
    envs = pair("Small", render_mode="ansi")
    both(envs, "reset", seed=3)
    play(envs, 10)
    for name in "action_masks", "render", "feature_names", "step_limit", "np_random_seed":
        both(envs, "call", name)
    for values in 1, list("abcde"):
        both(envs, "set_attr", "note", values)
        both(envs, "get_attr", "note")
    for each in envs:
        assert (each.get_attr("note"), each.np_random_seed) == (tuple("abcde"), (3, 4, 5, 6, 7))
        assert each.get_attr("observation_space") == (each.single_observation_space,) * COUNT
        assert each.get_attr("game")[4].digest() == envs[0].game(4).digest()
        assert each.np_random[1].random() == np.random.default_rng(4).random()
        with pytest.raises(AttributeError):
            each.get_attr("nothing")
        with pytest.raises(ValueError, match="5"):
            each.set_attr("note", [1, 2])
    with pytest.raises(ArgumentError, match=r"cannot reset by itself.*sync"):
        envs[0].call("reset")
    with pytest.raises(ArgumentError, match="render_mode cannot be set"):
        envs[0].set_attr("render_mode", None)


def test_leaving_in_the_last_step_is_reported_alike():
    envs = pair("Small", max_episode_steps=1)
    both(envs, "reset", seed=0)
    both(envs, "step", np.array([Action.LEAVE, 0, 0, 0, 0]))


def test_seeds_masks_and_labyrinths_in_reset():
    envs, fixed = pair("Small", max_episode_steps=6), generate(rows=4, cols=4, seed=99)
    some = np.arange(COUNT) < 2
    for options in (
        {"seed": [5, 2**64 - 1, 5, 0, 1]},
        {"seed": [None, 8, None, 9, None]},
        {"seed": 20, "options": {"reset_mask": ~some}},
        {"options": {"labyrinth": fixed, "reset_mask": some}},
        {},
    ):
        both(envs, "reset", **options)
        play(envs, 13)
    assert [envs[0].game(n).labyrinth == fixed for n in range(COUNT)] == some.tolist()
    both(envs, "reset", options={"labyrinth": None})
    assert envs[0].game(0).labyrinth != fixed


def test_a_labyrinth_for_all_and_their_pictures():
    envs = pair("Trail", labyrinth=generate(seed=0, mask=np.tri(5)), render_mode="ansi")
    both(envs, "reset", seed=0)
    play(envs, 30)
    both(envs, "render")


@pytest.mark.parametrize("task", ["Small", "Pixels", "Marks"])
def test_what_was_returned_is_kept_unless_copy_is_off(task):
    envs, kept = make(task, autoreset_mode="SameStep", max_episode_steps=3), []
    envs.reset(seed=0)
    for action in 5, 1, 10, 6, 1, 5, 5, 1:
        seen, *others = envs.step([action] * COUNT)
        result = seen[1:], *others  # A view alone must be enough.
        kept.append((result, copy.deepcopy(result)))
    assert all(data_equivalence(*each, exact=True) for each in kept)
    envs = make(task, copy=False)
    assert envs.reset(seed=0)[0] is envs.step([5] * COUNT)[0]


def test_a_recorded_episode_from_a_copy_with_threads_and_a_wrapper():
    envs = RecordEpisodeStatistics(copy.deepcopy(make("Hunt", record=True, threads=2)))
    envs.reset(seed=0)
    for action in Action.TURN_LEFT, Action.EAT, Action.LEAVE:
        info = envs.step([action] * COUNT)[4]
    assert info["episode"]["l"].tolist() == [3] * COUNT
    verify_game(game := envs.unwrapped.game(4))
    assert (game.seed, game.steps, game.over) == (4, 3, True)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"features": lambda seen: [seen.gold]}, "no features"),
        ({"level": level()}, "no hand-made levels"),
        ({"policies": Policies(calm=lambda situation: None)}, "only the policies"),
        ({"rules": Rules(lure_range=10**7)}, "lure_range"),
    ],
)
def test_what_the_batch_lacks_falls_back_and_says_so(options, reason):
    with pytest.warns(UserWarning, match=f"one Game for each environment.*{reason}"):
        envs = make(**options, max_episode_steps=1, autoreset_mode="SameStep")
    envs.reset(seed=0)
    assert envs.step([0] * COUNT)[4]["_final_obs"].all()


def test_without_numba_it_falls_back_but_pixels_name_the_extra():
    program = (
        "import sys; sys.modules['numba'] = None; import gymnasium\n"
        "print(gymnasium.make_vec('jaeger_gym:Jaeger-Trail-v0', 2).reset(seed=0)[0].shape)\n"
        "gymnasium.make_vec('Jaeger-Pixels-v0', 2)"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.strip() == "(2, 114)"
    assert "far slower: libjaeger.batch needs numba" in run.stderr
    assert 'pip install ".[fast]"' in run.stderr.splitlines()[-1]


@pytest.mark.parametrize("task", ["Small", "Unmarked"])
def test_a_refused_call_changes_nothing(task):
    envs = pair(task)
    with pytest.raises(ResetNeeded):
        envs[0].step([0] * COUNT)
    both(envs, "reset", seed=0)
    both(envs, "step", np.full(COUNT, Action.LEAVE))
    for actions in [0], [0, 0, 0, 0, 16], np.zeros(COUNT), [[0], [0, 0]]:
        with pytest.raises(ArgumentError, match="action"):
            envs[0].step(actions)
    for bad in {"seed": [1]}, {"seed": -1}, {"seed": "7"}, {"options": {"reset_mask": [True]}}:
        with pytest.raises(ArgumentError):
            envs[0].reset(**bad)
    play(envs, 5)


def test_with_autoreset_disabled_an_ended_episode_must_be_reset():
    envs = make(autoreset_mode=AutoresetMode.DISABLED)
    envs.reset(seed=0)
    envs.step([0, 0, Action.LEAVE, 0, 0])
    with pytest.raises(ResetNeeded, match="environment 2 has ended"):
        envs.step([0] * COUNT)
