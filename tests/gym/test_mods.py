"""Games of one's own as environments."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from libjaeger import Action, ArgumentError, Cell, Direction, Mod, Thing
from libjaeger.descent import MODS
from tests.gym.test_tasks import HALL, lit


class Bells(Mod):
    name = "bells"
    actions = ("ring", "give up")

    def start(self, turn):
        turn.memory["rung"] = 0
        turn.put(Thing((0, 2), "bell", "brass"))
        turn.put(Thing((0, 3), "trap"))

    def refuses(self, turn, action):
        return "it has been rung" if action == "ring" and turn.memory["rung"] else None

    def act(self, turn, action):
        if action == "ring":
            turn.memory["rung"] += 1
            turn.put(Thing((0, 1), "echo"))
        elif action == "give up":
            turn.end("gave up")
        return 1 if action in self.actions else None

    def shows(self, turn, thing):
        return None if thing.kind == "trap" else (thing.kind, thing.data)

    def senses(self, turn):
        return {"rung": turn.memory["rung"]}


def make(id="Jaeger-Hunt-v0", **options):
    rules = {"gold_percent": 100, "ghoulie_percent": 0}
    return gymnasium.make(id, labyrinth=HALL, rules=rules, mods=[Bells()], **options)


def of_the_mod(env, seen):
    return {name: x for name, x in lit(env, seen).items() if "thing" in name or "sense" in name}


def test_check_env_passes():
    check_env(make().unwrapped, skip_render_check=True)


def test_a_mods_actions_follow_the_classic_ones():
    env = make(things=["echo"])
    assert env.action_space.n == 18
    assert env.reset(seed=0)[1]["action_mask"][16:].tolist() == [1, 1]
    assert env.step(np.int64(16))[4]["action_mask"][16:].tolist() == [0, 1]
    assert env.unwrapped.game.history == ("ring",)
    with pytest.raises(ArgumentError, match="from 0 to 17, not 18"):
        env.step(18)


RUNG = {"sense_rung_known": 1, "sense_rung_gauge": 1 / 16, "sense_rung_count": 1 / 16}


def test_things_and_senses_are_observed_but_not_what_is_hidden():
    env = make()
    assert of_the_mod(env, env.reset(seed=0)[0]) == {"thing_bell_2": 1, "sense_rung_known": 1}
    with pytest.warns(UserWarning, match=r"'echo' looks like any other.*things=\["):
        assert of_the_mod(env, env.step(16)[0]) == {"thing_bell_2": 1, "other_thing_1": 1} | RUNG


@pytest.mark.filterwarnings("error::UserWarning")
def test_one_can_declare_more():
    env = make(things=["echo", ("bell", "tin"), ("bell", "brass")], senses=[("rung", 1)])
    env.reset(seed=0)
    ones = dict.fromkeys(["thing_echo_1", "thing_bell_2", "thing_bell=brass_2", "sense_rung=1"], 1)
    assert of_the_mod(env, env.step(16)[0]) == ones | RUNG
    with pytest.raises(ArgumentError, match="things must be a list"):
        make(things="echo")


def sensing(*values, **options):
    """What is seen of a sense that has each of those values in turn. He faces east."""

    class Sensing(Mod):
        name = "sensing"

        def senses(self, turn):
            return {"x": values[turn.tick - 1]} if turn.tick else {}

    env = gymnasium.make("Jaeger-Trail-v0", labyrinth=HALL, mods=[Sensing()], **options)
    env.reset(seed=0)
    rows = [env.step(Action.WAIT)[0] for _ in values]
    assert all(row in env.observation_space for row in rows)
    fields = (of_the_mod(env, row) for row in rows)
    return [{name.removeprefix("sense_x_"): x for name, x in each.items()} for each in fields]


def test_a_direction_a_count_and_a_gauge_are_kept_apart():
    values = None, True, (Direction.NORTH, 15), 255, -255, Cell(3, 7)
    assert sensing(*values, senses={"x": 240}) == [
        {},
        {"known": 1, "gauge": 1, "count": 1 / 16},
        {"known": 1, "left": 1, "gauge": 1 / 16, "count": 4 / 16},
        {"known": 1, "gauge": 1, "count": 8 / 16},
        {"known": 1, "gauge": -1, "count": -8 / 16},
        {"known": 1, "gauge": np.float32(3 / 240), "count": 2 / 16, "second_count": 3 / 16},
    ]


def test_sounds_words_and_vast_numbers_all_read_differently():
    sounds = [(way, steps) for way in Direction for steps in range(1, 13)]
    values = *sounds, (None, 0), "calm", "angry", ("rod", "bell"), (1, 2, 3), (1, 2, 4), 2**4000
    assert len({str(fields) for fields in sensing(*values, senses=["x"])}) == len(values)


def test_a_pair_matches_an_item_of_a_tuple_too():
    found = sensing("rod", ("bell", "rod"), ("bell",), senses=[("x", "rod")])
    assert found == [{"sense_x=rod": 1}, {"sense_x=rod": 1}, {}]


def test_a_sense_that_was_not_declared_is_reported_once():
    with pytest.warns(UserWarning, match=r"'x' is left out.*senses=\[") as warnings:
        assert sensing(1, 2) == [{}, {}]
    assert len(warnings) == 1


@pytest.mark.filterwarnings("ignore:.*did not start with it")
def test_descents_battery_is_a_gauge_that_runs_down():
    env = gymnasium.make("Jaeger-Hunt-v0", mods=MODS)
    assert lit(env, env.reset(seed=0)[0])["sense_light_gauge"] == 1
    full = dict((game := env.unwrapped.game).observe().senses)["light"]
    while (left := dict(game.observe().senses)["light"] / full) > 0.9:
        seen = env.step(Action.TURN_LEFT)[0]
    assert lit(env, seen)["sense_light_gauge"] == pytest.approx(left)


def test_where_a_mod_scores_the_reward_is_the_change_in_its_score():
    class Scoring(Bells):
        def scores(self, turn):
            return 100 + 30 * turn.memory["rung"] - 50 * (turn.ending == "gave up")

    env = gymnasium.make(
        "Jaeger-Hunt-v0", labyrinth=HALL, mods=[Scoring()], things=["echo"], reward_scale=0.5
    )
    for _ in range(2):
        env.reset()
        assert [env.step(action)[1] for action in (0, "ring", 0, "give up")] == [0, 15, 0, -25]


@pytest.mark.parametrize(("last", "ending"), [(Action.LEAVE, "escaped"), (17, "gave up")])
def test_where_no_mod_scores_only_an_escape_does(last, ending):
    env = make(render_mode="ansi")
    env.reset(seed=0)
    for action in Action.FORWARD, Action.BACKWARD, last:
        _, reward, terminated, _, info = env.step(action)
    assert info["gold"] > 0
    assert (reward > 0, terminated, info["ending"]) == (ending == "escaped", True, ending)
    assert env.render().endswith(f"{ending}\n")


def test_pixels_cannot_show_mods_and_refuse_them():
    with pytest.raises(ArgumentError, match="use Jaeger-Hunt-v0"):
        make("Jaeger-Pixels-v0")


def test_many_at_once_fall_back_and_name_the_mod():
    with pytest.warns(UserWarning, match="no mods: bells"):
        envs = gymnasium.make_vec("Jaeger-Hunt-v0", 2, labyrinth=HALL, mods=[Bells()])
    envs.reset(seed=0)
    assert envs.step([17, 0])[4]["ending"].tolist() == ["gave up", None]
