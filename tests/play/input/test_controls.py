import json

from jaeger_play.input.commands import Command
from libjaeger import Action
from tests.play.levels import (
    Page,
    corridor,
    hold,
    opened,
    tap,
)


def test_keys_can_be_rebound_for_azerty(home):
    keys = {"forward": "z", "step_left": ["Q"], "eat": ["F"]}
    (home / "settings.json").write_text(json.dumps({"keys": keys}))
    app = opened(corridor())
    hold(app, "W", 1)
    assert app.live.game.hedi.cell == (0, 0)
    hold(app, "Z", 1)
    assert app.live.game.hedi.cell.col > 1
    tap(app, "SHIFT+1", "SHIFT+4")
    assert "F: eat the red bean" in Page(app)
    tap(app, "F")
    assert app.live.game.history[-3:] == (Action.THROW_RED, Action.DROP_RED, Action.EAT)
    assert app.screen.effects.flashlight


FRENCH = {"W": "Z", "Z": "W", "A": "Q", "Q": "A"}


def test_the_default_keys_go_by_position_and_show_their_own_letters():
    controls = opened().controls
    controls.letters = FRENCH
    assert controls.key_down("W", position="Z").command is None
    assert controls.key_down("AMPERSAND", position="1").command is Command.THROW_RED
    assert controls.key_down("Z", position="W").command is Command.FORWARD
    assert controls.key_labels(Command.FORWARD) == ["Z", "Up"]


def test_stored_names_keep_their_meaning(home):
    keys = {"forward": ["W", "UP"], "eat": ["Q"]}  # The first is the first release's default.
    (home / "settings.json").write_text(json.dumps({"keys": keys}))
    controls = opened().controls
    controls.letters = FRENCH
    assert controls.key_down("W", position="Z").command is Command.FORWARD
    assert controls.key_down("Z", position="W").command is Command.FORWARD
    assert controls.key_down("Q", position="A").command is Command.EAT
    assert controls.key_labels(Command.FORWARD) == ["Z", "Up"]
    assert controls.key_labels(Command.STEP_LEFT) == ["(no key)"]
