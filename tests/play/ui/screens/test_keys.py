from jaeger_play.input.commands import DEFAULT_KEYS, Command
from tests.play.levels import choose, corridor, opened, tap


def test_a_key_is_rebound_at_once_and_for_good_and_its_old_owner_gets_the_other():
    app = opened(corridor())
    tap(app, "ESCAPE")
    for label in "Settings", "Keys", "Eat":
        choose(app, label)
    tap(app, "F")
    choose(app, "Drop red")
    tap(app, "LSHIFT", "SHIFT+Z")
    choose(app, "Help")
    tap(app, "ESCAPE")
    for controls in app.controls, opened().controls:
        assert [controls.key_down(key).command for key in "FEH4"] == [
            *(Command.EAT, Command.FLASHLIGHT, Command.HELP, Command.DROP_RED)
        ]
        assert controls.key_down("Z", shift=True).command is Command.DROP_RED
    choose(app, "Restore the defaults")
    assert opened().settings.current.keys == DEFAULT_KEYS
