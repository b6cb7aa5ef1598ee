import json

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
