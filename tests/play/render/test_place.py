"""A game's own Scenery."""

import math

import numpy as np
import pytest
from PIL import Image, ImageDraw

from jaeger_play import Look, Scenery, Skin
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Lens
from jaeger_play.render.quality import Quality
from jaeger_play.render.stage import Stage
from jaeger_play.storage.settings import Settings
from libjaeger import Action, Direction, Game, Hedi, Thing
from tests.play.gameplay.scripted import Walker, modded
from tests.play.levels import dungeon, hall
from tests.play.pictures import changed, grey
from tests.play.render.views import view

DAY = {"wall": "red", "floor": "lime", "light": 1, "flashlight": False}
CHEQUERS = Image.fromarray(np.indices((16, 16)).sum(axis=0) % 2 == 0)


def corridor(col=7, facing=Direction.EAST, length=8, actions=Action, **scenery):
    skin = {"scenery": Scenery(**DAY | scenery), "view": "step"}
    return modded(Hedi((0, col), facing), skin=skin, length=length, classic_actions=tuple(actions))


def test_the_step_view_frames_the_wall_ahead_with_floor_and_sky_or_ceiling(capture):
    indoors, outdoors = (view(capture, corridor(**{it: "blue"})) for it in ("ceiling", "sky"))
    for pixels in indoors, outdoors:
        assert pixels[[2, 180, 350], 320].argmax(axis=1).tolist() == [2, 0, 1]
    left, ahead, right = outdoors[150, [60, 320, 580], 0]
    assert left > ahead + 10 > right + 20  # Each wall by the way that it faces.
    assert outdoors[150, 202, 0] < 0.9 * ahead  # In the corner.


def test_light_and_the_flashlight_each_brighten_it(capture):
    def lightness(**options):
        return view(capture, corridor(ceiling="blue", **options))[150, 320, 0]

    assert lightness(light=0) < 40 < lightness(light=0.4) < 180 < lightness(light=1)
    assert lightness(light=0, flashlight=True) > 150


@pytest.mark.parametrize("quality", [Quality.LOW, Quality.MEDIUM, Quality.HIGH])
def test_pixel_art_is_sharp_when_near_and_calm_afar(capture, quality):
    near, far = (
        grey(
            view(capture, corridor(col, wall=CHEQUERS, length=12), None, Settings(quality=quality))
        )
        for col in (11, 1)
    )
    row = near[144, 260:380]
    assert 0.3 < (row > 150).mean() < 0.7
    assert ((row > 30) & (row < 150)).mean() < 0.1
    assert np.ptp(far[154, 300:310]) < 60


@pytest.mark.parametrize("size", [(1600, 400), (800, 450), (400, 400), (200, 400)])
def test_a_sky_picture_of_any_shape_keeps_its_proportions(capture, size):
    sky, (x, y) = Image.new("RGB", size), (size[0] // 2, size[1] - 110)
    ImageDraw.Draw(sky).ellipse((x - 30, y - 30, x + 30, y + 30), "blue")
    live = LiveGame(
        hall(Hedi((5, 5), Direction.NORTH), side=11), None, Skin(scenery=Scenery(**DAY, sky=sky))
    )
    copies = {1600: 1, 800: 2, 400: 4, 200: 8}[size[0]]
    live.pose.turn(math.pi / copies, 0.52)
    moon = view(capture, live)[:, 270:370, 2] > 128
    assert moon.any(axis=0).sum() / moon.any(axis=1).sum() == pytest.approx(1, abs=0.2)


def test_the_label_of_a_tall_figure_is_over_its_head():
    looks = {"giant": Look(picture=CHEQUERS, size=1.5, label="Zed")}
    skin = {"scenery": Scenery(**DAY)}
    stage = Stage(
        modded(Hedi((0, 1), Direction.EAST), Thing((0, 3), "giant"), looks=looks, skin=skin)
    )
    stage.effects.settle(1)
    cards = stage.compose(stage.camera(Lens(), 2)).cards
    figure, label = (card.placement for cell, card in cards if cell == (0, 3))
    assert label[1, 3] > figure[1, 1] > 0.8


def test_what_is_far_fades_into_the_sky(capture):
    pixels = view(capture, corridor(1, length=40, sky="blue"))
    assert np.abs(pixels[152:164, 320] - pixels[155, 320]).max() < 25


@pytest.mark.parametrize("seed", range(2))
def test_the_sky_shows_through_no_joint(capture, seed):
    labyrinth, skin = dungeon(seed, 7), Skin(scenery=Scenery(**DAY, sky="blue"))
    for turn, cell in enumerate(np.argwhere(labyrinth.floor).tolist()[::6]):
        live = LiveGame(Game(labyrinth, seed=1, entities=[Hedi(cell, Direction.EAST)]), None, skin)
        live.pose.turn(turn * 2.4, 0)
        stage = Stage(live)
        stage.compose = lambda camera, compose=stage.compose: bare(compose(camera))
        assert (view(capture, live, stage)[155:, :, 2] > 200).sum() < 3


def bare(scene):
    scene.cards, scene.sparks = [], []
    scene._glows.clear()
    return scene


def test_nothing_of_the_cellar_remains_and_a_way_out_shows_only_if_he_can_leave(capture):
    stage = Stage(
        LiveGame(Game(dungeon(1), seed=1, entities=[]), None, Skin(scenery=Scenery(**DAY)))
    )
    scene = stage.compose(stage.camera(Lens(), 2))
    assert not any([*scene.props.values(), scene.shafts, scene.shadows])
    door, trapped = (corridor(1, Direction.WEST, actions=it) for it in (Action, [Action.WAIT]))
    assert view(capture, door)[190, 320].min() > 180 > view(capture, trapped)[190, 320].min()
    hatch = LiveGame(hall(Hedi((2, 1), Direction.EAST)), None, stage.effects.live.skin)
    assert (view(capture, hatch).min(axis=2)[200:] > 200).sum() > 3000


def test_it_follows_a_change_of_scenery_and_an_animated_wall(capture, tmp_path):
    red, blue = (Image.new("RGB", (4, 4), it) for it in ("red", "blue"))
    red.save(tmp_path / "wall.gif", save_all=True, append_images=[blue], duration=500)
    walker = Walker(corridor(wall=tmp_path / "wall.gif"))

    def wall():
        return view(capture, walker.live, walker.stage)[180, 320].argmax()

    assert (walker.wait(0.2) and wall(), walker.wait(0.5) and wall()) == (0, 2)
    walker.live.scenery = Scenery(**DAY | {"wall": "lime"})
    assert wall() == 1


@pytest.mark.parametrize("way", Direction)
def test_a_bump_is_seen_and_passes_and_takes_the_eye_through_no_wall(capture, way):
    walker = Walker(corridor(wall=CHEQUERS, ceiling="blue"))
    before = view(capture, walker.live, walker.stage)
    walker.effects.bump(way)
    assert changed(before, view(capture, walker.live, walker.wait(0.06).stage)) > 10_000
    assert np.abs(walker.stage.camera(Lens(), 2).eye[::2] - 0.5).max() < 0.46
    assert not changed(before, view(capture, walker.live, walker.wait(0.2).stage))
