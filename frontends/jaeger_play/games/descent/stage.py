"""Adding to a scene what is Descent's own: the lift, the study, the vault and the dark."""

import math

from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.games.descent import dark
from jaeger_play.games.descent.baron import assembly, study
from jaeger_play.games.descent.coats import coat_uniform
from jaeger_play.games.descent.daylight import morning
from jaeger_play.games.descent.effects import DescentEffects
from jaeger_play.games.descent.floors.styles import CELLARS, CRYPT, MINE
from jaeger_play.games.descent.lift.dressing import LAMP, add_lift, lift_parts
from jaeger_play.games.descent.vault import dressing as vault
from jaeger_play.render.camera import Camera, pitched, placement, stretched
from jaeger_play.render.dressing.fixtures import WALL_FOOT, add_fixture
from jaeger_play.render.meshes.floating_shapes import key
from jaeger_play.render.meshes.vaults import WALL
from jaeger_play.render.model import model
from jaeger_play.render.scene import Form, Prop, Scene, Spark, dimmed
from jaeger_play.render.stage import Stage
from jaeger_play.render.style import CANDLELIGHT, Fixture, Style
from libjaeger import Cell, Direction
from libjaeger.descent import FLOORS, VAULT, Status

_STYLES = CELLARS, CRYPT, MINE, vault.STYLE  # By region.
_GOLD = (1.0, 0.62, 0.12)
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
    own_kinds = frozenset(["baron", "chair", "key", "hoard"])

    @property
    def style(self) -> Style:
        return _STYLES[self.effects.status.look]

    def compose(self, camera: Camera) -> Scene:
        effects = self.effects
        if not effects.outdoors:
            return super().compose(camera)
        scene = Scene(effects, camera, self.style)
        scene.cells.clear()
        scene.shaders = assembly.SHADER, morning.SHADER
        scene.loose += lift_parts(scene, effects.status, effects.gate)
        morning.add_morning(scene, effects)
        return scene

    def furnish(self, scene: Scene) -> set[Cell]:
        effects, run = self.effects, self.effects.status
        if run.lift_cell in scene.around:
            add_lift(scene, run, effects.gate)
        assembly.add_baron(scene, effects.baron)
        for id in effects.ghosts.near:
            if id < len(run.cats):
                scene.coats[id] = coat_uniform(run.cats[id])
        if effects.unlit:
            dark.add_bean_light(scene, effects.unlit)
        if effects.darkness:
            dark.add_watchers(scene, effects.darkness)
        self._get_ahead(scene)
        top, left, rows, cols = run.study
        room = {Cell(top + down, left + across) for down in range(rows) for across in range(cols)}
        if run.floor == VAULT:
            vault.add_vault(scene, run, room)
            return set(scene.around)
        _add_study(scene, run, room)
        return {run.lift_cell, *room}

    def _get_ahead(self, scene: Scene) -> None:
        """The next region's stone is made while he stands behind the shut gate."""
        run = self.effects.status
        waiting = self.effects.gate == 1 and run.lift is not None
        below = _STYLES[min(run.look + 1, len(_STYLES) - 1)].layers if waiting else ()
        meshes = (*_SOON, *(mesh for piece in scene.style.clutter for mesh in piece.models))
        scene.shaders = (assembly.SHADER,)
        if run.floor == VAULT or (waiting and run.floor == FLOORS):
            meshes += (*vault.MESHES, morning.MEADOW)
            scene.shaders += (morning.SHADER,)
        scene.coming = below, meshes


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
            Spark((at[0], at[1] + 0.05, at[2]), twinkle, LAMP, Form.GLINT),
        ]
