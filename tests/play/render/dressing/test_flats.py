"""Looks on walls and floors, doors, obstacles, blows, and what is underfoot."""

import numpy as np
import pytest
from PIL import Image

from jaeger_play import Look, Scenery
from jaeger_play.render.camera import Lens
from jaeger_play.render.meshes.standing_shapes import gate
from jaeger_play.render.stage import Stage
from libjaeger import Cell, Direction, Happened, Hedi, Mushroom, MushroomKind, Thing
from tests.play.gameplay.scripted import Walker, modded
from tests.play.pictures import changed
from tests.play.render.views import view

BLUE = Image.new("RGB", (4, 4), "blue")
PLACE = Scenery(wall="tan", floor="olive", ceiling="tan", light=1, flashlight=False)
anywhere = pytest.mark.parametrize("scenery", [None, PLACE], ids=["cellar", "scenery"])


def bars_cell_3(turn, cell, side):
    return cell.neighbor(side) == (0, 3)


def facing(look, col=3, data=None, scenery=PLACE, others=(), skin=None, **options):
    """From the cell before it."""
    entities = Hedi((0, 2), Direction.EAST), Thing((0, col), "it", data), *others
    skin = {"scenery": scenery, "view": "step", "blows": ["hit"], **(skin or {})}
    return modded(*entities, looks={"it": look}, skin=skin, **options)


def blue(pixels):
    return (pixels[..., 2] > 40) & (pixels[..., 2] > 2.5 * pixels[..., 0])


@anywhere
@pytest.mark.parametrize(
    ("on", "data", "place"),
    [
        ("floor", None, (0, 1)),
        ("wall", None, (-1, 0)),
        ("wall", ("pulled", Direction.SOUTH), (1, 0)),
        ("wall", (("key", 3), ("side", "South ")), (1, 0)),
        ("wall", Direction.WEST, (0, 0)),
    ],
)
def test_a_flat_look_is_where_its_data_says(capture, scenery, on, data, place):
    pixels = view(capture, facing(Look(picture=BLUE, on=on), data=data, scenery=scenery))
    down, across = np.argwhere(blue(pixels)).mean(axis=0) - (160, 320)
    assert (int(np.clip(across / 50, -1, 1)), int(down > 60)) == place


@anywhere
def test_a_shut_door_hides_what_is_beyond_but_bars_do_not(capture, scenery):
    def shows_beyond(alpha):
        picture = Image.fromarray(np.dstack([np.full((8, 8, 3), 90), alpha]).astype(np.uint8))
        door = {"look": Look(picture=picture, on="wall"), "scenery": scenery, "shuts": bars_cell_3}
        live = facing(**door, others=[Mushroom((0, 3), MushroomKind.GOOD)])
        return changed(view(capture, live), view(capture, facing(**door))) > 0

    assert not shows_beyond(np.pad(np.full((6, 6), 255), 1))
    assert shows_beyond(np.tile([255, 0], (8, 4)))


@pytest.mark.parametrize("data", [None, Direction.WEST])
def test_a_secret_door_is_a_dead_end_pixel_for_pixel(capture, data):
    secret = view(capture, facing(Look("wall"), data=data, shuts=bars_cell_3))
    assert not changed(secret, view(capture, facing(Look("wall"), col=0, length=3)), by=0)


@pytest.mark.parametrize("both_ways", [False, True])
@pytest.mark.parametrize(("shape", "gates"), [("creature", 0), ("marker", 1), ("gate", 1)])
def test_a_thing_that_shuts_the_way_has_no_gate(shape, gates, both_ways):
    def shuts(turn, cell, side):
        return bars_cell_3(turn, cell, side) or (both_ways and cell == (0, 3))

    stage = Stage(facing(Look(shape), shuts=shuts))
    scene = stage.compose(stage.camera(Lens(), 2))
    assert sum(it.model.maker is gate for props in scene.props.values() for it in props) == gates
    assert ((0, 3) in scene.cells) == (not gates)


@pytest.mark.parametrize(
    ("name", "data", "on_it", "on_him"),
    [("hit", Cell(0, 3), 1, 0), ("hit", Cell(0, 2), 0, 1), ("hit", 5, 0, 1), ("hum", 5, 0, 0)],
)
def test_a_blow_is_seen_where_it_lands_and_then_passes(capture, name, data, on_it, on_him):
    walker = Walker(facing(Look(picture=BLUE)))
    before = view(capture, walker.live, walker.stage)
    walker.effects._on_event(Happened(tick=0, name=name, data=data))
    during = view(capture, walker.live, walker.wait(0.04).stage)
    (figure,) = walker.effects.figures.at(Cell(0, 3))
    assert (figure.hit(0.04) > 0, changed(before[:20, :20], during[:20, :20]) > 0) == (
        on_it,
        on_him,
    )
    assert (changed(before, during) > 1000) == (on_it or on_him)
    assert not changed(before, view(capture, walker.live, walker.wait(1).stage))


@pytest.mark.parametrize("way", ["free", "step"])
@pytest.mark.parametrize("look", [Look(picture=BLUE, size=2), Look("chest", color="blue")])
def test_what_shares_his_cell_is_seen_and_does_not_fill_the_view(capture, way, look):
    seen = blue(view(capture, facing(look, col=2, skin={"view": way})))
    assert 500 < seen.sum() < 15_000
    assert not seen[:170].any()


def test_a_mushroom_underfoot_is_seen(capture):
    live = modded(Hedi((0, 2), Direction.EAST), Mushroom((0, 2), MushroomKind.GOOD))
    pixels = view(capture, live)[270:, 270:370]
    assert (pixels[..., 1] > pixels[..., 0] + 60).sum() > 500


def test_a_picture_hangs_on_the_face_of_a_secret_door(capture):
    entities = Hedi((0, 2), Direction.EAST), Thing((0, 3), "secret"), Thing((0, 3), "hint")
    looks = {"secret": Look("wall"), "hint": Look(picture=BLUE, on="wall", size=0.5)}
    assert blue(view(capture, modded(*entities, looks=looks, skin={"scenery": PLACE}))).sum() > 9000
