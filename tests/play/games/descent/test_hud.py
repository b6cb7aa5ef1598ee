import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Camera, Lens
from jaeger_play.render.meshes.floating_shapes import marker
from jaeger_play.ui.hud.style import GOOD
from libjaeger import Action, Game, Mod, Thing
from libjaeger.descent import Tuning, cat, new_game, status
from tests.play.levels import Page, descending, opened, tap, wait


def test_the_battery_is_drawn_as_full_as_it_is():
    app = descending(lambda game, now: now.battery < 0.99)
    assert pytest.approx(108 * status(app.live.game).battery) in Page(app).widths(GOOD)


@pytest.mark.parametrize(
    ("has_key", "errand"), [(False, "Find the key"), (True, "Back to the lift")]
)
def test_the_errand_follows_the_key(has_key, errand):
    words = Page(descending(lambda game, now: now.has_key == has_key)).words
    assert {"Find the key", "Back to the lift"} & set(words) == {errand}


@pytest.mark.parametrize("hoard", [0, 1000])
def test_only_a_run_with_a_vault_is_told_of_it(hoard):
    app = descending(lambda game, now: now.lift, tuning=Tuning(hoard_gold=hoard))
    wait(app, 1.6)
    tap(app, *["DOWN"] * 3, "ENTER")
    wait(app, 1.5)
    page = Page(app)
    assert page.words.count("Floor 2 of 12") == 2
    assert ("vault is 11 floors down" in page, "hoard lies below" in page) == (bool(hoard),) * 2


def test_a_cats_card_gives_way_to_the_next_cat():
    app = descending(lambda game, now: game.encounter)
    game = app.live.game
    tap(app, *(color.name[0] for color in game.encounter.triple))
    name = cat(status(game).appeased[-1]).name
    assert name in Page(app).words
    while not game.encounter:
        app.live.step(Action.WAIT)
    assert name not in Page(app).words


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
