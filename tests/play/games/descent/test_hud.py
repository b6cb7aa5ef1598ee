import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Camera, Lens
from jaeger_play.render.meshes.floating_shapes import marker
from jaeger_play.ui.hud.style import GOOD
from libjaeger import Game, Mod, Thing
from libjaeger.descent import new_game, status
from tests.play.levels import Page, descending, opened, tap


def test_the_battery_is_drawn_as_full_as_it_is():
    app = descending(lambda game, now: now.battery < 0.99)
    assert pytest.approx(108 * status(app.live.game).battery) in Page(app).widths(GOOD)


@pytest.mark.parametrize(
    ("has_key", "errand"), [(False, "Find the key"), (True, "Back to the lift")]
)
def test_the_errand_follows_the_key(has_key, errand):
    words = Page(descending(lambda game, now: now.has_key == has_key)).words
    assert {"Find the key", "Back to the lift"} & set(words) == {errand}


class Bell(Mod):
    name, actions = "bell", ("ring",)

    def act(self, turn, action):
        if action == "ring":
            turn.put(Thing(turn.hedi.cell, "bell"))

    def hud(self, turn):
        return [f"Bells: {len(turn.things_of('bell'))}"]


def test_a_second_mod_has_its_key_its_line_and_its_things():
    run, app = new_game(5, realtime=True), opened()
    app.play(LiveGame(Game.new(seed=5, rules=run.rules, mods=[*run.mods, Bell()]), None))
    tap(app, app.controls.label("ring"))
    words = Page(app).words
    assert ("Bells: 1" in words, words.count("Find the key")) == (True, 1)
    scene = app.screen.stage.compose(Camera(app.live.pose, Lens(), 2))
    assert [it.model.maker for props in scene.props.values() for it in props].count(marker) == 1
