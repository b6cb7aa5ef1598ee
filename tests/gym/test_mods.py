"""Games of one's own as environments."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from libjaeger import Action, ArgumentError, Mod, Thing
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
    env = make()
    assert env.action_space.n == 18
    assert env.reset(seed=0)[1]["action_mask"][16:].tolist() == [1, 1]
    assert env.step(np.int64(16))[4]["action_mask"][16:].tolist() == [0, 1]
    assert env.unwrapped.game.history == ("ring",)
    with pytest.raises(ArgumentError, match="from 0 to 17, not 18"):
        env.step(18)


def test_things_and_senses_are_observed_but_not_what_is_hidden():
    env = make()
    assert of_the_mod(env, env.reset(seed=0)[0]) == {"thing_bell_2": 1}
    expected = {"thing_bell_2": 1, "other_thing_1": 1, "sense_rung": 0.2}
    assert of_the_mod(env, env.step(16)[0]) == pytest.approx(expected)


def test_one_can_say_which():
    env = make(things=["echo", ("bell", "tin"), ("bell", "brass")], senses=[("rung", 1)])
    env.reset(seed=0)
    expected = {"thing_echo_1": 1, "thing_bell=brass_2": 1, "sense_rung=1": 1}
    assert of_the_mod(env, env.step(16)[0]) == expected
    with pytest.raises(ArgumentError, match="things must be a list"):
        make(things="echo")


@pytest.mark.parametrize(("last", "ending"), [(Action.LEAVE, "escaped"), (17, "gave up")])
def test_only_an_escape_scores(last, ending):
    env = make(render_mode="ansi")
    env.reset(seed=0)
    for action in Action.FORWARD, Action.BACKWARD, last:
        _, reward, terminated, _, info = env.step(action)
    assert info["gold"] > 0
    assert (reward > 0, terminated, info["ending"]) == (ending == "escaped", True, ending)
    assert env.render().endswith(f"{ending}\n")


@pytest.mark.parametrize("id", ["Jaeger-v0", "Jaeger-Pixels-v0"])
def test_ids_that_cannot_show_mods_refuse_them(id):
    with pytest.raises(ArgumentError, match="use Jaeger-Hunt-v0"):
        make(id)


def test_many_at_once_fall_back_and_name_the_mod():
    with pytest.warns(UserWarning, match="no mods: bells"):
        envs = gymnasium.make_vec("Jaeger-Hunt-v0", 2, labyrinth=HALL, mods=[Bells()])
    envs.reset(seed=0)
    assert envs.step([17, 0])[4]["ending"].tolist() == ["gave up", None]
