"""Draws a scene: stone and props from near to far, then ghosts and sparks over them."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pyglet import gl

from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.render.camera import Floats, Lens, placement
from jaeger_play.render.dressing.air import ghost_color
from jaeger_play.render.gpu import Program, Texture, corners
from jaeger_play.render.meshes import blocks, cat, halls, vaults
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.model import model
from jaeger_play.render.place import Place
from jaeger_play.render.quality import Detail
from jaeger_play.render.scene import FINE_WITHIN, MOST_GLOWS, Four, Prop, Scene, Spectre, dimmed
from jaeger_play.render.sky import dome
from jaeger_play.render.stage import Stage
from jaeger_play.render.stock import Stock
from jaeger_play.render.target import Target, draw_on, fitted
from jaeger_play.render.uniforms import NO_GLOWS, glow_uniform, shared_uniforms, stone_uniforms
from libjaeger import Cell

_AT_ONCE = 64  # Cells, or sparks.
_UNMOVED = placement((0, 0, 0))
_NONE: Four = (0.0, 0.0, 0.0, 0.0)


class Renderer:
    """Nothing here depends on the labyrinth: one mesh serves every cell of the same shape."""

    def __init__(self) -> None:
        self._stones: dict[bool, list[Program]] = {}
        self._stone = self._stone_programs(airs=False)
        self._prop, self._card = (Program(name, GLOWS=MOST_GLOWS) for name in ("prop", "card"))
        self._ghost, self._spectres = _see_through("ghost"), dict[Path, list[Program]]()
        self._spark, self._daylight = Program("spark", SPARKS=_AT_ONCE), Program("daylight")
        self._shadow, self._enlarge = Program("shadow"), Program("enlarge")
        self._scenery = [
            Program("scenery", GLOWS=MOST_GLOWS, CELLS=_AT_ONCE, BEAM=beam) for beam in (0, 1)
        ]
        self._sky, self._hurt = Program("sky"), Program("hurt")
        self._stock, self._faces, self._square = Stock(), Texture(cat.faces()), corners()
        self._warm = self._blocky = False
        self._picture, self._resolved = Target((1, 1), depth=True), Target((1, 1))

    def _stone_programs(self, airs: bool) -> list[Program]:
        """One for each count of small lights: most cells have none, and so pay for none."""
        if airs not in self._stones:
            self._stones[airs] = [
                Program("stone", GLOWS=count, CELLS=_AT_ONCE, AIRS=int(airs))
                for count in range(MOST_GLOWS + 1)
            ]
        return self._stones[airs]

    def begin(self, stage: Stage, lens: Lens, detail: Detail, size: tuple[int, int]) -> None:
        """Start on Hedi's view. The driver works on it while the caller does something else."""
        drawn = max(1, round(size[0] * detail.scale)), max(1, round(size[1] * detail.scale))
        picture = self._picture = fitted(self._picture, drawn, 4 if detail.fine else 0, depth=True)
        draw_on(picture.id, drawn)
        scene = stage.compose(stage.camera(lens, size[0] / size[1]))
        self._stock.get_ahead(*scene.coming)
        stone = self._stock.stone(scene.style.layers, detail.fine)
        self._stone = self._stone_programs(airs=any(scene.style.haze))
        new_shaders = [shader for shader in scene.shaders if shader not in self._spectres]
        self._spectres |= {shader: _see_through(shader) for shader in new_shaders}
        self._blocky = bool(scene.place and scene.place.is_pixel_art)
        shared = shared_uniforms(scene, lens)
        self._light(scene, shared)

        gl.glDepthMask(True)
        red, green, blue = shared.get("horizon", (0, 0, 0))
        gl.glClearColor(red, green, blue, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)
        stone.bind()
        for prop in scene.loose:
            self._draw_prop(prop, NO_GLOWS, (0, 0, 0))
        if scene.place:
            self._draw_place(scene, scene.place, shared, detail.fine)
        else:
            self._draw_cells(scene)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glDepthMask(False)
        gl.glDisable(gl.GL_CULL_FACE)
        if new_shaders or (scene.game.mods and not self._warm):
            self._warm_up(stone)
        self._draw_flat_things(scene)
        stone.bind()
        for spectre in scene.spectres:
            self._draw_spectre(spectre)
        gl.glEnable(gl.GL_CULL_FACE)
        self._draw_ghosts(scene)
        for first in range(0, len(scene.sparks), _AT_ONCE):
            some = scene.sparks[first : first + _AT_ONCE]
            self._spark.use(
                sparks=[(*at, radius, *color, form) for at, radius, color, form in some]
            )
            self._square.draw(len(some))
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_CULL_FACE)
        if scene.effects.hurt:
            self._hurt.use(hurt=scene.effects.hurt * (0.4 if lens.steady else 1))
            self._square.draw()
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
        picture.bind_texture(self._blocky)
        self._enlarge.use()
        self._square.draw()

    def _warm_up(self, stone: Texture) -> None:
        """Drivers compile a shader at its first use: better now than as a figure appears."""
        self._warm, nowhere = True, placement((0, -9, 0))
        stone.bind()
        for programs in self._spectres.values():
            for program in _depth_first(programs):
                program.use(placement=nowhere)
                self._stock.mesh(model(cat.whisker_card)).draw()
        self._faces.bind()
        gl.glDepthMask(True)
        self._card.use(placement=nowhere, bounds=(0, 0, 1, 1))
        self._square.draw()
        gl.glDepthMask(False)

    def _light(self, scene: Scene, shared: dict[str, Any]) -> None:
        needs = (
            (True, [self._prop, self._spark]),
            (scene.cards, [self._card]),
            (scene.shafts, [self._daylight]),
            (scene.ghosts, self._ghost),
            *((True, self._spectres[spectre.shader]) for spectre in scene.spectres),
        )
        for program in (program for needed, programs in needs if needed for program in programs):
            program.use(**shared)
        for program in () if scene.place else self._stone:
            program.use(**shared, **stone_uniforms(scene))

    def _draw_place(self, scene: Scene, place: Place, shared: dict[str, Any], fine: bool) -> None:
        """Cells of one shape go together, unless a small light reaches them."""
        groups = defaultdict[tuple[CellShape, Cell | None], list[tuple[float, ...]]](list)
        for cell, shape in scene.cells.items():
            (x, _, z), (count, glows) = scene.at(cell), glow_uniform(scene, cell)
            groups[shape, cell if count else None].append((x, z, 0, 0))
            for prop in scene.props.get(cell, ()):
                self._draw_prop(prop, glows, (0, 0, 0))
        program = self._scenery[shared["flashlight"] > 0]
        program.use(**shared)
        for surface in place.surfaces:
            self._stock.picture(*place.picture(surface, scene.now, fine)).filtered(fine).bind()
            for (shape, lit), cells in groups.items():
                mesh = model(blocks.block, surface, shape, scene.wall, place.outdoors, bool(lit))
                glows = glow_uniform(scene, lit)[1] if lit else NO_GLOWS
                for first in range(0, len(cells), _AT_ONCE):
                    some = cells[first : first + _AT_ONCE]
                    program.use(cells=some, glows=glows)
                    self._stock.mesh(mesh).draw(len(some))
        if place.outdoors:
            self._stock.picture(*place.picture("sky", scene.now, fine)).bind()
            self._sky.use(**shared, zenith=place.zenith, height=place.sky_height)
            self._stock.mesh(model(dome)).draw()

    def _draw_cells(self, scene: Scene) -> None:
        open_floor = list[tuple[float, ...]]()
        for cell, shape in scene.cells.items():
            count, glows = glow_uniform(scene, cell)
            aura, (x, _, z) = scene.aura.corners.get(cell, _NONE), scene.at(cell)
            stone, place = self._stone[count], (x, z, cell.col, cell.row)
            for prop in scene.props.get(cell, ()):
                mesh = self._stock.mesh(prop.model)
                if mesh.layout == vaults.LAYOUT:
                    # Its placement says where it is, so the cell's own offset is left out.
                    stone.use(
                        glows=glows,
                        aura_corners=aura,
                        placement=prop.placement,
                        cells=[(0, 0, *place[2:])],
                    )
                    mesh.draw()
                else:
                    self._draw_prop(prop, glows, dimmed(scene.aura.color, sum(aura) / 4))
            if len(shape.open_corners) == 4 and not count and aura == _NONE:
                open_floor.append(place)  # They hide nothing, so they can wait and go together.
                open_shape = shape
            else:
                stone.use(glows=glows, aura_corners=aura, placement=_UNMOVED, cells=[place])
                self._draw_stonework(scene, shape, 1)
        for first in range(0, len(open_floor), _AT_ONCE):
            places = open_floor[first : first + _AT_ONCE]
            self._stone[0].use(aura_corners=_NONE, placement=_UNMOVED, cells=places)
            self._draw_stonework(scene, open_shape, len(places))

    def _draw_prop(self, prop: Prop, glows: Floats, aura: Rgb) -> None:
        hue = *prop.hue, prop.glow
        self._prop.use(placement=prop.placement, glows=glows, hue=hue, aura_light=aura)
        self._stock.mesh(prop.model).draw()

    def _draw_stonework(self, scene: Scene, shape: CellShape, copies: int) -> None:
        build = halls.hall if shape.in_hall else vaults.vault
        self._stock.mesh(model(build, scene.style.vaulting, shape)).draw(copies)

    def _draw_flat_things(self, scene: Scene) -> None:
        for shadow in scene.shadows:
            self._shadow.use(camera=scene.camera.matrix, placement=shadow)
            self._square.draw()
        gl.glDepthMask(True)
        for cell, card in sorted(scene.cards, key=lambda pair: -scene.distance(pair[0])):
            lit = dimmed(scene.aura.color, sum(scene.aura.corners.get(cell, _NONE)) / 4)
            picture = self._stock.picture(card.model)
            picture.bind()
            self._card.use(
                bounds=picture.bounds,
                placement=card.placement,
                hue=(*card.hue, card.glow),
                glows=glow_uniform(scene, cell)[1],
                aura_light=lit,
            )
            self._square.draw()
        gl.glDepthMask(False)
        for shaft in scene.shafts:
            self._daylight.use(placement=shaft.placement)
            self._stock.mesh(shaft.model).draw()

    def _draw_spectre(self, spectre: Spectre) -> None:
        for program in _depth_first(self._spectres[spectre.shader]):
            program.use(hue=spectre.hue, mood=spectre.mood)
            for part in spectre.parts:
                program.use(placement=part.placement)
                self._stock.mesh(part.model).draw()

    def _draw_ghosts(self, scene: Scene) -> None:
        self._faces.bind()
        for ghost in scene.ghosts:
            at = scene.camera.local(ghost.x, ghost.y, ghost.z)
            placed = placement(at, ghost.yaw, ghost.size, ghost.tilt)
            mood = ghost.face, ghost.sated, ghost.dissolved, ghost.id % 64
            near = scene.pose.distance(ghost.x, ghost.z) < FINE_WITHIN
            coat = scene.coats.get(ghost.id, [_NONE])
            for program in _depth_first(self._ghost):
                program.use(placement=placed, mood=mood, hue=ghost_color(ghost), coat=coat)
                self._stock.mesh(model(cat.ghost_cat, near)).draw()
            program.use(mood=(cat.WHISKERS, *mood[1:]))
            self._stock.mesh(model(cat.whisker_card)).draw()


def _see_through(shader: str | Path) -> list[Program]:
    """It is drawn twice: for its depth, then for its colour."""
    return [Program(shader, DEPTH_ONLY=only) for only in (1, 0)]


def _depth_first(programs: list[Program]) -> Iterator[Program]:
    """So that only the nearest skin of a see-through thing shows, and not its insides."""
    for in_color, program in enumerate(programs):
        gl.glDepthMask(not in_color)
        gl.glColorMask(in_color, in_color, in_color, in_color)
        yield program
