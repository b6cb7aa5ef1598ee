"""Furnishing the vault: candles on every wall, and the hall with its gold."""

import math
from typing import NamedTuple

from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import centre, yaw_of
from jaeger_play.games.descent.baron import study
from jaeger_play.games.descent.floors import stones
from jaeger_play.games.descent.vault import treasure
from jaeger_play.render.camera import placement
from jaeger_play.render.dressing.fixtures import add_fixture
from jaeger_play.render.meshes.vaults import WALL, Vaulting
from jaeger_play.render.model import Model, model
from jaeger_play.render.scene import Aura, Form, Prop, Scene, Spark, dimmed
from jaeger_play.render.style import Fixture, Style
from jaeger_play.render.textures import Material, masonry
from libjaeger import Cell, Direction
from libjaeger.descent import Status

_FLAME, _GOLD = (1.0, 0.56, 0.2), (1.0, 0.43, 0.04)
_SHELVES = Fixture(
    (model(treasure.shelves),),
    (0, 0.5, 0.2 - WALL),
    dimmed(_FLAME, 2.6),
    treasure.SHELF_WICKS,
    flame_size=0.045,
)
_LEDGES = Fixture(
    (model(treasure.ledges),),
    (0, 1.45, 0.3 - WALL),
    dimmed(_FLAME, 3),
    treasure.LEDGE_WICKS,
    flame_size=0.07,
    front=None,  # They are overhead, and one is over the door.
)
_THRONE = Fixture((model(study.chair),))
STYLE = Style(
    clutter=(_SHELVES,),
    vaulting=Vaulting(
        rib=0.07,
        tints=(
            (0.1, 0.17, 0.5),
            (0.62, 0.56, 0.5),
            (0.95, 0.6, 0.16),
            (0.3, 0.16, 0.08),
            (0.95, 0.62, 0.18),
        ),
        ceiling=treasure.CEILING,
        boards=Material.CARVING,
    ),
    layers=(
        model(stones.lapis),
        model(stones.chequers),
        model(stones.marble, 24, True),
        model(masonry, Material.WOOD),
        model(masonry, Material.CARVING),
    ),
    growth=(4.0, 2.0, 0.15),
    growth_glow=(0.5, 0.25, 0.04),
    dampness=(-0.06, 0.0),
    haze=(0.003, 0.003, 0.006),
    motes=(2.4, 1.5, 0.4),
    drift=0.02,
)


class Heap(NamedTuple):
    """So far east and south of the hoard."""

    east: float
    south: float
    radius: float
    height: float

    @property
    def mesh(self) -> Model:
        return model(treasure.heap, self.radius, self.height, 1)


HEAPS = tuple(
    Heap(side * east, south, radius, height)
    for east, south, radius, height in (
        (1.45, -1.75, 1.15, 0.95),
        (2.05, -0.35, 0.85, 0.55),
        (1.95, 1.0, 0.6, 0.3),
    )
    for side in (-1, 1)
)
_CHEST, _CAT, _CHANDELIER = map(model, (treasure.chest, treasure.great_cat, treasure.chandelier))
MESHES = (_CHEST, _CAT, _CHANDELIER, *(heap.mesh for heap in HEAPS))


def hoard_cell(run: Status) -> Cell:
    return Cell(run.study.row + run.study.rows // 2, run.study.col + run.study.cols // 2)


def add_vault(scene: Scene, run: Status, hall: set[Cell]) -> None:
    lamps = scene.effects.lighting.lamps
    for cell in scene.around:
        for side in Direction:
            # In a gallery they stand on one wall and the other by turns.
            lit = cell in hall or (cell.row + cell.col + side.drow + side.dcol) % 4 < 2
            if cell == run.chair and side is run.chair_facing.opposite:
                add_fixture(scene, cell, _THRONE, yaw_of(side))
            elif lit and cell != run.lift_cell and side not in scene.plan.shape(cell).open_sides:
                add_fixture(scene, cell, _SHELVES, yaw_of(side))
            if cell in hall and cell.neighbor(side) not in hall:
                add_fixture(scene, cell, _LEDGES, yaw_of(side))
    if seen := next((cell for cell in scene.cells if cell in hall), None):
        _add_hall(scene, run, scene.props[seen], lamps)
        if not run.has_key:
            shine = dict.fromkeys(hall, (1.0, 1.0, 1.0, 1.0))
            scene.aura = Aura(scene.at(hoard_cell(run), up=1.3), (0.035, 0.06, 0.26), shine)


def _add_hall(scene: Scene, run: Status, props: list[Prop], lamps: float) -> None:
    middle, now = hoard_cell(run), scene.now
    gleam = 1.5 * lamps
    props.append(Prop(_CHANDELIER, placement(scene.at(middle)), _GOLD, gleam))
    for index, (east, up, south) in enumerate(treasure.CHANDELIER_WICKS if lamps else ()):
        size = 0.085 * lamps * (1 + 0.1 * math.sin(now * 9 + index * 2))
        scene.sparks.append(Spark(scene.at(middle, east, up, south), size, _FLAME, Form.FLAME))
    scene.sparks.append(Spark(scene.at(middle, up=1.65), 1.3, dimmed(_FLAME, 0.35 * lamps)))
    for number, heap in enumerate(HEAPS):
        at = scene.at(middle, heap.east, 0, heap.south)
        props.append(Prop(heap.mesh, placement(at, number), _GOLD, gleam))
        _add_glints(scene, middle, heap, lamps)
        foot = Cell(middle.row + round(heap.south * 0.6), middle.col + round(heap.east * 0.6))
        scene.light(foot, scene.at(foot, up=0.35), dimmed(_GOLD, 3 * lamps))
        if heap.height == HEAPS[0].height:
            top = scene.at(middle, heap.east, heap.height - 0.12, heap.south)
            props.append(Prop(_CAT, placement(top, heap.east * 0.25, 1.15), _GOLD, gleam))
    if not run.has_key:
        props.append(Prop(_CHEST, placement(scene.at(middle)), _GOLD, 1.1))
        scene.light(middle, scene.at(middle, 0, 0.5, 0.3), (2.2, 1.3, 0.35))
        far = ramp(scene.pose.distance(*centre(middle)), 0.4, 1.5)
        scene.sparks.append(Spark(scene.at(middle, up=0.3), 0.5, dimmed(_GOLD, 0.45 * far)))
        _add_glints(scene, middle, Heap(0, 0, 0.2, 0.36), 1)


def _add_glints(scene: Scene, middle: Cell, heap: Heap, lamps: float) -> None:
    for index in range(round(4 + 20 * heap.radius) if lamps else 0):
        lap, share = divmod(scene.now * 0.7 + index * 0.618 + heap.east, 1)
        turn, out = lap * 2.4 + index * 1.7, (lap * 0.37 + index * 0.29) % 0.8
        up = heap.height * (0.5 + 0.5 * math.cos(math.pi * out**0.85)) + 0.04
        east, south = (out * heap.radius * way(turn) for way in (math.cos, math.sin))
        at = scene.at(middle, heap.east + east, up, heap.south + south)
        size = 0.13 * lamps * math.sin(share * math.pi) ** 4
        scene.sparks.append(Spark(at, size, (1.6, 1.4, 0.9), Form.GLINT))
