import itertools

import numpy as np
import pytest
from PIL import Image

from jaeger_play.render.camera import Camera, Lens
from jaeger_play.render.meshes.standing_shapes import gate
from jaeger_play.render.stage import Stage
from jaeger_play.skin.look import SHAPES, Look
from libjaeger import Action, Direction, Hedi, Mushroom, MushroomKind, Thing
from tests.play.gameplay.scripted import Walker, modded
from tests.play.pictures import changed
from tests.play.render.views import view

HEDI = Hedi((0, 2), Direction.EAST)


def bars_cell_3(turn, cell, side):
    return cell.neighbor(side) == (0, 3)


def scene_of(live):
    return Stage(live).compose(Camera(live.pose, Lens(), 16 / 9))


def test_every_shape_is_seen_and_is_like_no_other(capture):
    looks = [Look(shape, color="red") for shape in SHAPES if shape not in ("picture", "wall")]
    looks.append(Look(picture=Image.new("RGB", (4, 4), "blue")))
    views = [view(capture, modded(HEDI, Thing((0, 3), "it"), looks={"it": it})) for it in looks]
    for one, other in itertools.combinations([view(capture, modded(HEDI)), *views], 2):
        assert changed(one[::2, ::2], other[::2, ::2]) > 30


def test_colour_size_glow_and_label_each_show(capture):
    def orb(**options):
        return view(
            capture, modded(HEDI, Thing((0, 3), "it"), looks={"it": Look("orb", **options)})
        )

    for options in {"color": "red"}, {"size": 2}, {"glow": 1}, {"label": "Jäger\n" * 30}:
        assert changed(orb(), orb(**options)) > 300


def test_a_hidden_thing_leaves_no_trace(capture):
    hidden = modded(
        HEDI, Thing((0, 3), "it"), looks={"it": Look("orb", glow=1)}, shows=lambda turn, thing: None
    )
    assert np.array_equal(view(capture, hidden), view(capture, modded(HEDI)))


def test_a_shut_passage_is_seen_and_stops_light(capture):
    shut = view(capture, modded(HEDI, shuts=bars_cell_3))
    assert changed(shut, view(capture, modded(HEDI))) > 10_000
    beyond = Mushroom((0, 3), MushroomKind.GOOD)
    assert np.array_equal(shut, view(capture, modded(HEDI, beyond, shuts=bars_cell_3)))


@pytest.mark.parametrize("shuts", [bars_cell_3, lambda *_: False])
def test_a_gate_is_drawn_once_and_is_down_only_if_it_shuts(shuts):
    live = modded(HEDI, Thing((0, 3), "it"), looks={"it": Look("gate", color="red")}, shuts=shuts)
    (prop,) = [
        it for props in scene_of(live).props.values() for it in props if it.model.maker is gate
    ]
    assert (prop.hue, prop.placement[1, 3] == 0) == ((1, 0, 0), shuts is bars_cell_3)


def test_only_things_near_the_view_are_asked_about():
    asked = set()
    things = [Thing((0, col), "it") for col in range(200)]
    scene_of(modded(*things, length=200, shows=lambda turn, thing: asked.add(thing.cell.col)))
    assert asked == set(range(12))


@pytest.mark.parametrize(("action", "seconds"), [(Action.DROP_RED, 2), (Action.THROW_RED, 0.35)])
@pytest.mark.parametrize("turn", [0, 1.57])
def test_a_bean_that_is_dropped_or_thrown_shows_at_level_gaze(capture, action, seconds, turn):
    views = []
    for act in action, Action.WAIT:
        walker = Walker(modded(HEDI))
        walker.pose.turn(turn, -walker.pose.pitch)
        walker.live.step(act)
        views.append(view(capture, walker.live, walker.wait(seconds).stage))
    assert changed(*views) > 100


def test_the_door_opens_when_he_leaves(capture):
    walker = Walker(modded())
    walker.live.step(Action.LEAVE)
    sky = view(capture, walker.live, walker.wait(1.2).stage)[60:120, 320:370]
    assert sky[..., 2].mean() > 200
