"""Draws a scene: stone and props from near to far, then ghosts and sparks over them."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from pyglet import gl

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.render import textures
from jaeger_play.render.camera import Camera, Floats, Lens, axes, placement
from jaeger_play.render.gpu import Mesh, Program, Texture, corners
from jaeger_play.render.lights import MOST_GLOWS, Glow, ghost_color
from jaeger_play.render.meshes import cat, halls, hatch, props, relics, solids, vaults
from jaeger_play.render.quality import Detail
from jaeger_play.render.scene import FINE_WITHIN, Model, Scene
from jaeger_play.render.target import Target, draw_on, fitted
from libjaeger import Color

_STONEWORK: dict[str, Callable[[], Floats]] = {
    "door": vaults.door_leaf,
    "bust": lambda: vaults.carved(relics.cat_bust()),
    "rubble": lambda: vaults.carved(relics.rubble()),
}
# Right of the eye, below it and behind it: light from the eye itself would flatten the stone.
_HAND = np.array([0.07, -0.09, -0.03], np.float32)
_CELLS_AT_ONCE = 64
_UNMOVED = placement((0, 0, 0))
_NO_GLOWS = np.zeros((2 * MOST_GLOWS, 3), np.float32)


def _solids() -> dict[Model, Floats]:
    made: dict[Model, Floats] = {
        ("coin", None): props.coin(),
        ("mushrooms", None): props.mushrooms(),
        ("far mushrooms", None): props.mushrooms(fine=False),
        ("hatch", False): hatch.hatch(in_hall=False),
        ("hatch", True): hatch.hatch(in_hall=True),
        ("fittings", None): props.door_fittings(),
        ("roots", None): relics.roots(),
        ("chain", None): relics.chain(),
    }
    for color in Color:
        made["bean", color], made["dropped", color] = props.bean(color), props.dropped_bean(color)
    for pieces in range(1, props.BIGGEST_PILE + 1):
        made["pile", pieces] = props.pile(pieces)
        made["far pile", pieces] = props.pile(pieces, fine=False)
    return made


class Renderer:
    """Nothing here depends on the labyrinth: one mesh serves every cell of the same shape."""

    def __init__(self) -> None:
        # A program for each count of small lights: most cells have none, and so pay for none.
        self._stone = [
            Program("stone", GLOWS=count, CELLS=_CELLS_AT_ONCE) for count in range(MOST_GLOWS + 1)
        ]
        self._prop = Program("prop", GLOWS=MOST_GLOWS)
        self._ghost, self._ghost_depth = (
            Program("ghost", DEPTH_ONLY=0),
            Program("ghost", DEPTH_ONLY=1),
        )
        self._spark, self._daylight = Program("spark"), Program("daylight")
        self._shadow, self._enlarge = Program("shadow"), Program("enlarge")
        self._textures = Texture(textures.textures(), tiling=True)
        self._faces = Texture(cat.faces())
        self._cells: dict[CellShape, Mesh] = {}
        self._stonework = {name: Mesh(make(), vaults.LAYOUT) for name, make in _STONEWORK.items()}
        self._solids = {model: Mesh(solid, solids.LAYOUT) for model, solid in _solids().items()}
        self._cat, self._square = Mesh(cat.ghost_cat(), solids.LAYOUT), corners()
        self._far_cat = Mesh(cat.ghost_cat(fine=False), solids.LAYOUT)
        self._whiskers = Mesh(cat.whisker_card(), solids.LAYOUT)
        self._sunbeams: dict[Model, Mesh] = {("door", None): Mesh(props.daylight(), (3, 2))}
        for in_hall in (False, True):
            self._sunbeams["hatch", in_hall] = Mesh(hatch.sunbeam(in_hall), (3, 2))
        self._picture, self._resolved = Target((1, 1), depth=True), Target((1, 1))
        self._fine = False

    def begin(self, effects: Effects, lens: Lens, detail: Detail, size: tuple[int, int]) -> None:
        """Start on Hedi's view. The driver works on it while the caller does something else."""
        if detail.fine != self._fine:
            self._fine = detail.fine
            self._textures.filter(finely=detail.fine)
        drawn = max(1, round(size[0] * detail.scale)), max(1, round(size[1] * detail.scale))
        picture = self._picture = fitted(self._picture, drawn, 4 if detail.fine else 0, depth=True)
        draw_on(picture.id, drawn)
        camera = Camera(effects.pose, lens, size[0] / size[1], effects.walked)
        scene = Scene(effects, camera)
        self._light(effects, camera, lens)

        gl.glDepthMask(True)
        gl.glClearColor(0, 0, 0, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)
        self._draw_cells(scene)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glDepthMask(False)
        gl.glDisable(gl.GL_CULL_FACE)
        for shadow in scene.shadows:
            self._shadow.use(camera=camera.matrix, placement=shadow)
            self._square.draw()
        if scene.daylight is not None:
            self._daylight.use(placement=scene.daylight.placement)
            self._sunbeams[scene.daylight.model].draw()
        gl.glEnable(gl.GL_CULL_FACE)
        self._draw_ghosts(scene, camera)
        for spark in scene.sparks:
            self._spark.use(ball=(*spark.at, spark.radius), paint=(*spark.color, spark.rayed))
            self._square.draw()
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glFlush()

    def show(self, framebuffer: int, size: tuple[int, int]) -> None:
        """Fill a framebuffer with the view that was begun, and leave it current."""
        picture = self._picture
        gl.glDisable(gl.GL_BLEND)
        if picture.samples:
            self._resolved = fitted(self._resolved, picture.size, 0, depth=False)
            picture.merge_samples_into(self._resolved)
            picture = self._resolved
        draw_on(framebuffer, size)
        picture.bind_texture()
        self._enlarge.use()
        self._square.draw()

    def _light(self, effects: Effects, camera: Camera, lens: Lens) -> None:
        shared: dict[str, Any] = {
            "camera": camera.matrix,
            "eye": camera.eye,
            "eye_axes": camera.axes,
            "hand": camera.eye + _HAND @ camera.axes,
            "beam_axes": axes(effects.beam.yaw, effects.beam.pitch - 0.03),
            "flashlight": float(effects.flashlight),
            "exposure": tuple(tint * lens.brightness**2 for tint in effects.tint),
            "now": effects.now % 3600,
        }
        airy = self._ghost, self._ghost_depth, self._spark, self._daylight
        for program in (*self._stone, self._prop, *airy):
            program.use(**shared)

    def _draw_cells(self, scene: Scene) -> None:
        self._textures.bind()
        open_floor = list[tuple[float, ...]]()
        for seen in scene.cells:
            glows = _glow_uniform(seen.glows) if seen.glows else _NO_GLOWS
            stone, place = (
                self._stone[len(seen.glows)],
                (seen.at[0], seen.at[2], seen.cell.col, seen.cell.row),
            )
            for prop in seen.props:
                if prop.model[0] in self._stonework:
                    # Its placement says where it is, so the cell's own offset is left out.
                    stone.use(glows=glows, placement=prop.placement, cells=[(0, 0, *place[2:])])
                    self._stonework[prop.model[0]].draw()
                else:
                    self._prop.use(placement=prop.placement, glows=glows)
                    self._solids[prop.model].draw()
            if len(seen.shape.open_corners) == 4 and not seen.glows:
                open_floor.append(place)  # They hide nothing, so they can wait and go together.
                open_shape = seen.shape
            else:
                self._draw_alike(stone, seen.shape, [place], glows)
        for first in range(0, len(open_floor), _CELLS_AT_ONCE):
            self._draw_alike(
                self._stone[0], open_shape, open_floor[first : first + _CELLS_AT_ONCE], _NO_GLOWS
            )

    def _draw_alike(
        self, stone: Program, shape: CellShape, places: list[tuple[float, ...]], glows: Floats
    ) -> None:
        if shape not in self._cells:
            build = halls.hall if shape.in_hall else vaults.vault
            self._cells[shape] = Mesh(build(shape), vaults.LAYOUT)
        stone.use(glows=glows, placement=_UNMOVED, cells=places)
        self._cells[shape].draw(len(places))

    def _draw_ghosts(self, scene: Scene, camera: Camera) -> None:
        self._faces.bind()
        for ghost in scene.ghosts:
            at = camera.local(ghost.x, ghost.y, ghost.z)
            placed = placement(at, ghost.yaw, ghost.size, ghost.tilt)
            mood = ghost.face, ghost.sated, ghost.dissolved, ghost.id % 64
            body = (
                self._cat
                if math.hypot(at[0] - camera.eye[0], at[2] - camera.eye[2]) < FINE_WITHIN
                else self._far_cat
            )
            gl.glDepthMask(True)
            # Depth first, so that only its nearest skin shows and not its insides.
            for program, in_color in ((self._ghost_depth, False), (self._ghost, True)):
                gl.glColorMask(in_color, in_color, in_color, in_color)
                program.use(placement=placed, mood=mood, hue=ghost_color(ghost))
                body.draw()
            gl.glDepthMask(False)
            self._ghost.use(mood=(cat.WHISKERS, *mood[1:]))
            self._whiskers.draw()


def _glow_uniform(glows: list[Glow]) -> Floats:
    """Place and colour by turns, padded with dark ones."""
    rows = _NO_GLOWS.copy()
    for index, glow in enumerate(glows):
        rows[2 * index : 2 * index + 2] = glow
    return rows
