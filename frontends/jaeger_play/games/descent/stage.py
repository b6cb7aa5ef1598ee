"""Adding to a scene what is Descent's own: the lift, the study, the cats' coats and the dark."""

import functools
import math

from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.games.descent.baron import assembly, study
from jaeger_play.games.descent.effects import DescentEffects
from jaeger_play.games.descent.floors.styles import STYLES
from jaeger_play.games.descent.lift import cage
from jaeger_play.render.camera import pitched, placement, stretched
from jaeger_play.render.dressing.chance import cell_randoms
from jaeger_play.render.dressing.fixtures import WALL_FOOT, add_fixture
from jaeger_play.render.meshes.floating_shapes import key
from jaeger_play.render.meshes.vaults import WALL
from jaeger_play.render.model import model
from jaeger_play.render.scene import Form, Prop, Scene, Spark, dimmed
from jaeger_play.render.stage import Stage
from jaeger_play.render.style import CANDLELIGHT, Fixture, Style
from libjaeger import Cell, Direction
from libjaeger.descent import Status, cat

PATTERNS = "plain", "tabby", "tuxedo", "spotted", "patched", "pointed", "socks"
_LAMP, _GOLD = (1.0, 0.72, 0.36), (1.0, 0.62, 0.12)
_CHAIR = Fixture((model(study.chair),), shadow=placement((0, 0.004, -0.22), size=0.28))
_HEARTH = Fixture((model(study.hearth),), None, CANDLELIGHT, study.MANTEL_WICKS)
_FIRE = Fixture((), (0, 0.2, 0.24 - WALL), (1.7, 0.5, 0.09), study.FIRE, flame_size=0.15)
_BOOKS = Fixture((model(study.bookcase),))
_DESK = Fixture(
    (model(study.desk),), (0.1, 0.42, 0.2 - WALL), CANDLELIGHT, (study.DESK_WICK,), shadow=WALL_FOOT
)
_SOON = (*assembly.PARTS, *(mesh for it in (_CHAIR, _HEARTH, _BOOKS, _DESK) for mesh in it.models))


class DescentStage(Stage):
    effects_class = DescentEffects
    effects: DescentEffects
    own_kinds = frozenset(["baron", "chair", "key"])

    @property
    def style(self) -> Style:
        return STYLES[self.effects.status.look]

    def furnish(self, scene: Scene) -> set[Cell]:
        return _furnish(scene, self.effects)


def _furnish(scene: Scene, effects: DescentEffects) -> set[Cell]:
    run = effects.status
    if run.lift_cell in scene.around:
        _add_lift(scene, run, effects.gate)
    room = run.study
    cells = {
        Cell(room.row + down, room.col + across)
        for down in range(room.rows)
        for across in range(room.cols)
    }
    _add_study(scene, run, cells)
    assembly.add_baron(scene, effects.baron)
    for id in scene.effects.ghosts.near:
        if id < len(run.cats):
            scene.coats[id] = _coat(run.cats[id])
    if effects.darkness:
        _add_watchers(scene, effects.darkness)
    # The next look's stone is made while he stands behind the shut gate.
    below = (
        STYLES[min(run.look + 1, len(STYLES) - 1)].layers if effects.gate == 1 and run.lift else ()
    )
    scene.coming = (
        below,
        (*_SOON, *(mesh for piece in scene.style.clutter for mesh in piece.models)),
    )
    scene.shaders = (assembly.SHADER,)
    return {run.lift_cell, *cells}


@functools.cache
def _coat(number: int) -> list[tuple[float, ...]]:
    coat = cat(number).coat
    fur, marks, eyes = ([part / 255 for part in it] for it in (coat.fur, coat.marks, coat.eyes))
    return [(*fur, 1), (*marks, PATTERNS.index(coat.pattern)), (*eyes, 0)]


def _add_lift(scene: Scene, run: Status, shut: float) -> None:
    cell, door = run.lift_cell, scene.game.labyrinth.door
    scene.light(cell, scene.at(cell, up=cage.ROOF - 0.22), dimmed(_LAMP, 1.7))
    if cell not in scene.cells:
        return
    props = scene.props[cell]
    props.append(Prop(model(cage.cage), placement(scene.at(cell)), _LAMP))
    scene.sparks.append(Spark(scene.at(cell, up=cage.ROOF - 0.06), 0.2, dimmed(_LAMP, 0.7)))
    for side in Direction:
        frame = placement(scene.at(cell), yaw_of(side))
        if side not in scene.cells[cell].open_sides:
            props.append(Prop(model(cage.panelling), frame))
            continue
        folded = stretched(0.14 + 0.86 * ramp(shut, 0, 1), 1)
        for end in (-1, 1):
            hinge = placement((end * cage.HALF, 0, -cage.HALF), math.pi if end > 0 else 0)
            props.append(Prop(model(cage.gate), frame @ hinge @ folded))
    frame = placement(scene.at(cell), yaw_of(door))
    props.append(Prop(model(cage.controls), frame))
    props.append(
        Prop(model(cage.needle), frame @ placement(cage.DIAL, roll=cage.needle_angle(run.floor)))
    )
    for at, hue in zip(cage.LEVERS, ((0.05, 0.6, 0.12), (0.7, 0.03, 0.02)), strict=True):
        props.append(
            Prop(model(cage.handle), frame @ placement(at), hue, 0.5 if run.has_key else 0)
        )


def _add_study(scene: Scene, run: Status, cells: set[Cell]) -> None:
    near = [cell for cell in scene.around if cell in cells]
    for cell in near:
        for side in Direction:
            if side not in scene.plan.shape(cell).open_sides:
                fixture = _DESK if (cell.row + cell.col + side.value) % 3 == 0 else _BOOKS
                if cell == run.chair:
                    fixture = _CHAIR if side is run.chair_facing.opposite else _HEARTH
                for each in (fixture, _FIRE) if fixture is _HEARTH else (fixture,):
                    add_fixture(scene, cell, each, yaw_of(side))
    if seen := next((cell for cell in near if cell in scene.cells), None):
        room = run.study
        corner = scene.camera.local(room.col + room.cols / 2, 0.001, room.row + room.rows - 0.3)
        flat = pitched(-math.pi / 2, corner) @ stretched(room.cols - 0.6, room.rows - 0.6)
        scene.cards.append((seen, Prop(model(study.rug), flat)))
    if not run.has_key and run.chair in scene.cells:
        # At his elbow, on the side away from the fire.
        way = run.chair_facing
        side = next(it for it in (way.left, way.right) if it in scene.cells[run.chair].open_sides)
        east, south = side.dcol * 0.27 - way.dcol * 0.02, side.drow * 0.27 - way.drow * 0.02
        at = scene.at(run.chair, east, 0.38 + 0.012 * math.sin(scene.now * 2), south)
        scene.props[run.chair].append(
            Prop(model(key), placement(at, scene.now * 1.3, 0.7), _GOLD, 0.7)
        )
        twinkle = 0.09 + 0.03 * math.sin(scene.now * 3)
        scene.sparks += [
            Spark(at, 0.13, dimmed(_GOLD, 0.3)),
            Spark((at[0], at[1] + 0.05, at[2]), twinkle, _LAMP, Form.GLINT),
        ]


def _add_watchers(scene: Scene, darkness: float) -> None:
    """In the dark the rest of the cats come to look."""
    for cell in scene.cells:
        far = scene.distance(cell)
        # They shut their eyes as he comes near, so that he never finds anything there.
        for number in cell_randoms(scene.game.seed ^ 1, cell)[:3] if 0.9 < far < 6 else ():
            turn, up = number % 628 / 100, 0.08 + number % 61 / 100
            if number % 4:
                at = scene.at(cell, 0.27 * math.cos(turn), up, 0.27 * math.sin(turn))
                lids = ramp((scene.now * 0.23 + number / 97) % 1, 0.03, 0.08)
                lids *= ramp(darkness, number % 7 / 10, 1) * ramp(far, 0.9, 1.4) * ramp(far, 6, 2)
                color = (0.7, 0.85, 0.2) if number % 3 else (1.0, 0.6, 0.12)
                scene.sparks.append(
                    Spark(at, 0.055 + number % 5 * 0.005, dimmed(color, lids), Form.EYES)
                )
