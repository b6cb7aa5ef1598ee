"""The tasks, one episode at a time."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import TimeAwareObservation

from jaeger_gym import TaskEnv
from libjaeger import Action, ArgumentError, Color, Game, Ghoulie, Gold, Level, Rules, generate
from libjaeger.bots import ReferenceBot

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
TASKS = "Hunt", "Small", "Trail", "Unmarked", "Recall", "Pixels", "Marks"
HALL = generate(
    rows=1,
    cols=4,
    seed=next(s for s in range(99) if generate(rows=1, cols=4, seed=s).entrance == (0, 0)),
)


def make(task, **options):
    return gymnasium.make(f"Jaeger-{task}-v0", **options)


def level(*entities):
    return Level(labyrinth=HALL, entities=entities)


def lit(env, seen):
    """The fields that are not zero."""
    return {name: x for name, x in zip(env.unwrapped.feature_names, seen, strict=True) if x}


def waits(env):
    env.reset(seed=0)
    return next(steps for steps in range(1, 9999) if env.step(Action.WAIT)[3])


@pytest.mark.parametrize("task", TASKS)
def test_check_env_passes_with_no_warning(task):
    check_env(make(task).unwrapped, skip_render_check=True)


@pytest.mark.parametrize(
    ("task", "size", "loop_percent", "rules"),
    [
        ("Hunt", (12, 16), 10, Rules()),
        ("Pixels", (12, 16), 10, Rules()),
        ("Small", (4, 4), 10, Rules()),
        ("Trail", (8, 8), 100, Rules(ghoulie_percent=0, mushroom_percent=0)),
        ("Unmarked", (8, 8), 100, Rules(ghoulie_percent=0, mushroom_percent=0)),
        (
            "Marks",
            (16, 16),
            100,
            Rules(ghoulie_percent=0, mushroom_percent=0, gold_percent=50, max_pile=1),
        ),
        ("Recall", (8, 8), 10, Rules(throw_ticks=8, encounter_ticks=24)),
    ],
)
def test_what_each_id_plays_never_changes(task, size, loop_percent, rules):
    env = make(task)
    for given, seed in (7, 7), (None, 9098160460397411210):
        env.reset(seed=given)
        labyrinth = generate(rows=size[0], cols=size[1], seed=seed, loop_percent=loop_percent)
        assert env.unwrapped.game.digest() == Game(labyrinth, seed=seed, rules=rules).digest()
    assert env.spec.max_episode_steps == (10 if task == "Marks" else 20) * size[0] * size[1]


def test_a_dict_of_rules_changes_the_tasks_own():
    env = make("Trail", rules={"max_pile": 1})
    env.reset(seed=0)
    assert env.unwrapped.game.rules == Rules(ghoulie_percent=0, mushroom_percent=0, max_pile=1)


def test_an_observation_field_by_field():
    env = make("Hunt", level=level(Gold((0, 1), 2), Gold((0, 3), 15)))
    env.reset(seed=0)
    env.step(Action.FORWARD)
    ones = "east lit_0 open_ahead_0 open_behind_0 red_bean_0 lit_1 open_ahead_1 open_behind_1"
    expected = dict.fromkeys([*ones.split(), "lit_2", "open_behind_2"], 1)
    expected |= {"gold": 2 / 17, "gold_2": 15 / 20}
    assert lit(env, env.step(Action.DROP_RED)[0]) == pytest.approx(expected)


@pytest.mark.parametrize(("task", "options"), [("Unmarked", {}), ("Trail", {"beans": False})])
def test_unmarked_is_trail_with_no_beans(task, options):
    env = make(task, **options)
    _, info = env.reset(seed=1)
    assert np.flatnonzero(
        make("Trail").reset(seed=1)[1]["action_mask"] - info["action_mask"]
    ).tolist() == [10, 11, 12]
    env.step(Action.DROP_GREEN)
    assert (len(env.unwrapped.game.jellybeans), env.unwrapped.game.tick) == (0, 1)


@pytest.mark.parametrize(("task", "shown"), [("Recall", [3, 0, 0]), ("Hunt", [3, 3, 3])])
def test_in_recall_a_triple_shows_for_one_step(task, shown):
    env = make(task, level=level(Ghoulie((0, 1), [Color.RED] * 3)))
    env.reset(seed=0)
    seen = [lit(env, env.step(a)[0]) for a in (Action.WAIT, Action.WAIT, Action.THROW_RED)]
    assert [len({"first_red", "second_red", "third_red"} & {*fields}) for fields in seen] == shown
    assert seen[-1]["progress"] == 0.5


def test_in_recall_every_triple_is_shown_once_and_can_just_be_thrown():
    env, met = make("Recall", rules={"ghoulie_percent": 40}), 0
    seen, bot, before = env.reset(seed=0)[0], ReferenceBot(), None
    for _ in range(400):
        known = env.unwrapped.game.observe()
        new = bool(known.encounter) and known.encounter.deadline != before
        assert seen[7:16].sum() == 3 * new
        met, before = met + new, known.encounter and known.encounter.deadline
        seen = env.step(bot(known))[0]
    assert met > 10
    assert not any(ghoulie.sated_until for ghoulie in env.unwrapped.game.ghoulies.values())


def test_pixels_are_64_a_side_unless_given_and_are_what_it_renders():
    assert make("Pixels").reset(seed=0)[0].shape == (64, 64, 3)
    env = make("Pixels", width=40, height=30, render_mode="rgb_array")
    seen, _ = env.reset(seed=0)
    assert (seen.shape, seen.dtype) == ((30, 40, 3), np.uint8)
    assert np.array_equal(env.render(), seen)


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({}, 320),
        ({"rows": 2, "cols": 3}, 120),
        ({"labyrinth": HALL}, 80),
        ({"max_episode_steps": 5}, 5),
        ({"max_episode_steps": 500}, 500),
        ({"rows": 2, "cols": 3, "max_episode_steps": 320}, 320),
    ],
)
def test_the_one_limit_follows_the_size_unless_it_is_given(options, limit):
    env = make("Small", **options)
    assert waits(env) == env.spec.max_episode_steps == env.unwrapped.step_limit == limit
    again = gymnasium.make(env.spec)
    assert waits(again) == again.unwrapped.step_limit == limit
    timed = TimeAwareObservation(env, flatten=False, normalize_time=True)
    timed.reset(seed=0)
    assert timed.step(0)[0]["time"] == pytest.approx(1 / limit)


def test_a_large_hunt_can_be_won():
    env, bot, ends = make("Hunt", rows=24, cols=24), ReferenceBot(), ()
    env.reset(seed=0)
    while not any(ends):
        _, reward, *ends, _ = env.step(bot(env.unwrapped.game.observe()))
    assert reward == 1
    assert env.unwrapped.game.steps > gymnasium.spec("Jaeger-Hunt-v0").max_episode_steps


def test_the_clock_shows_the_time_left_and_its_end_is_a_termination():
    env = make("Marks", max_episode_steps=4)
    assert env.unwrapped.feature_names[-1] == "time_left"
    assert env.reset(seed=0)[0][-1] == 1
    steps = [env.step(Action.WAIT) for _ in range(4)]
    assert [(step[0][-1], step[2]) for step in steps] == [(0.75, 0), (0.5, 0), (0.25, 0), (0, 1)]


@pytest.mark.parametrize(("cells", "reward"), [(2, 0), (3, 1)])
def test_marks_pays_only_for_all_the_gold_and_the_purse_tells_when(cells, reward):
    env = make("Marks", labyrinth=HALL, rules={"gold_percent": 75})
    env.reset(seed=0)
    for action in [Action.FORWARD] * cells + [Action.BACKWARD] * cells:
        seen = env.step(action)[0]
    assert lit(env, seen)["gold"] == pytest.approx(cells / 3)
    assert env.step(Action.LEAVE)[1:3] == (reward, True)


def test_a_given_labyrinth_stays_while_the_rest_varies():
    one, other = (generate(rows=5, cols=6, seed=seed) for seed in (1, 2))
    env, games = make("Small", labyrinth=one), []
    for options in None, None, {"labyrinth": other}, None, {"labyrinth": None}:
        env.reset(options=options)
        games.append(env.unwrapped.game)
    assert [game.labyrinth for game in games] == [one, one, other, other, one]
    assert len({game.digest() for game in games}) == 5
    with pytest.raises(ArgumentError, match="is 5x6, and so must its labyrinth be, not 1x4"):
        env.reset(options={"labyrinth": HALL})
    with pytest.warns(UserWarning, match="no option rows"):
        env.reset(options={"rows": 3})


def test_a_level_is_played_as_laid_out_and_info_can_tell_the_position():
    env = make("Hunt", level=level(Gold((0, 1), 1), Gold((0, 3), 3)), position=True)
    assert env.reset()[1]["position"].tolist() == [0, 0, 1]
    assert env.step(Action.FORWARD)[4]["position"].tolist() == [0, 1, 1]
    env.step(Action.BACKWARD)
    assert env.step(Action.LEAVE)[1:3] == (0.25, True)
    assert "position" not in make("Hunt").reset()[1]


def test_a_level_with_no_entities_is_scattered():
    env = make("Hunt", level=Level(HALL, None))
    env.reset(seed=3)
    assert env.unwrapped.game.digest() == Game(HALL, seed=3).digest()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"task": "Maze"}, "task must be one of Hunt"),
        ({"labyrinth": "maze.txt"}, "labyrinth must be a Labyrinth"),
        ({"labyrinth": HALL, "rows": 3}, "is 3x4"),
        ({"level": HALL}, "level must be a Level"),
        ({"level": level(), "labyrinth": HALL}, "no labyrinth"),
        ({"level": level(), "random_start": True}, "its own start"),
        ({"task": "Pixels", "clock": True}, "cannot go with features or with pixels"),
        ({"position": 1}, "position must be"),
        ({"things": ["key"]}, "things and senses need mods"),
        ({"task": "Pixels", "width": 5000}, "width must be"),
    ],
)
def test_bad_options_are_refused_at_once(options, message):
    with pytest.raises(ArgumentError, match=message):
        TaskEnv(**options)
