from jaeger_play.input.commands import DEFAULT_KEYS, Command
from jaeger_play.input.controls import Controls
from libjaeger import Mod


def bound(*wishes):
    mods = [type("M", (Mod,), {"actions": tuple(keys), "keys": keys})() for keys in wishes]
    controls = Controls(DEFAULT_KEYS)
    controls.bind(DEFAULT_KEYS, mods)
    return controls


def test_an_action_gets_its_key_or_a_spare_one_that_no_later_action_wants():
    controls = bound({"dig": "", "jump": "q"})
    assert [controls.key_down(key).command for key in "QX"] == ["jump", "dig"]
    assert (controls.clashes, controls.button_label("dig")) == ([], "LB+Up")


def test_each_kind_of_clash_is_settled_and_told():
    controls = bound({"wave": "W", "pull": "E", "sing": "banana"}, {"push": "E"})
    assert controls.clashes == [
        "W is for “forward”, so “wave” is on Q.",
        "There is no key BANANA, so “sing” is on X.",
        "E is for “pull”, so “push” is on C.",
    ]
    pressed = [controls.key_down(key).command for key in "WQEZXC"]
    assert pressed == [Command.FORWARD, "wave", "pull", Command.EAT, "sing", "push"]


def test_no_two_actions_share_a_key_however_many_there_are():
    controls = bound({f"act {n}": "X" for n in range(128)})
    labels = [controls.label(action) for action in controls.mod_actions]
    keyed = [label for label in labels if label != "(no key)"]
    assert len(set(keyed)) == len(keyed) > 40
