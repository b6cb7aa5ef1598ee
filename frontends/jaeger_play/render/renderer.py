"""Draws a scene: stone and props from near to far, then ghosts and sparks over them."""

import functools
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pyglet import gl

from jaeger_play.gameplay.floor_plan import CellShape
from jaeger_play.render.camera import Floats, Lens, placement
from jaeger_play.render.dressing.air import ghost_color
from jaeger_play.render.gpu import Program, Rows, corners
from jaeger_play.render.meshes import blocks, cat, halls, vaults
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.model import model
from jaeger_play.render.place import Place
from jaeger_play.render.quality import Detail
from jaeger_play.render.scene import FINE_WITHIN, MOST_GLOWS, NONE, WHITE, Prop, Scene, Spectre
from jaeger_play.render.sky import dome
from jaeger_play.render.stage import Stage
from jaeger_play.render.stock import Stock
from jaeger_play.render.target import Target, draw_on, fitted
from jaeger_play.render.uniforms import NO_GLOWS, glow_uniform, shared_uniforms
from libjaeger import Cell

_UNMOVED = placement((0, 0, 0))
_FACES, _WHISKERS = model(cat.faces), model(cat.whisker_card)


class Renderer:
    """Nothing here depends on the labyrinth: one mesh serves every cell of the same shape."""

    def __init__(self) -> None:
        self._compiled = functools.cache(Program)
        self._stock, self._square = Stock(), corners()
        self._warm: set[tuple[tuple[Path, ...], bool]] = set()
        self._picture, self._resolved = Target((1, 1), depth=True), Target((1, 1))

    def begin(self, stage: Stage, lens: Lens, detail: Detail, size: tuple[int, int]) -> None:
        """Start on Hedi's view. The driver works on it while the caller does something else."""
        drawn = max(1, round(size[0] * detail.scale)), max(1, round(size[1] * detail.scale))
        self._picture = fitted(self._picture, drawn, 4 if detail.fine else 0, depth=True)
        draw_on(self._picture.id, drawn)
        scene = stage.compose(stage.camera(lens, size[0] / size[1]))
        self._warm_up(scene)
        self._stock.get_ahead(*scene.coming)
        stone = self._stock.stone(scene.style.layers, detail.fine)
        self._shared, self._lit = shared_uniforms(scene, lens), set[Program]()
        self._blocky = bool(scene.place and scene.place.is_pixel_art)

        gl.glDepthMask(True)
        red, green, blue = self._shared.get("horizon", (0, 0, 0))
        gl.glClearColor(red, green, blue, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glDisable(gl.GL_BLEND)
        stone.bind()
        for prop in scene.loose:
            self._draw_prop(scene, prop, NO_GLOWS)
        if scene.place:
            self._draw_place(scene, scene.place, detail.fine)
        else:
            self._draw_cells(scene)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glDepthMask(False)
        gl.glDisable(gl.GL_CULL_FACE)
        self._draw_flat_things(scene)
        stone.bind()
        for shader, parts, hue, mood in scene.spectres:
            for program in self._depth_first(shader):
                for part in parts:
                    mesh = self._stock.mesh(part.model)
                    program.draw(mesh, placement=part.placement, hue=hue, mood=mood)
        gl.glEnable(gl.GL_CULL_FACE)
        self._draw_ghosts(scene)
        sparks: Rows = [(*it.at, it.radius, *it.color, it.form) for it in scene.sparks]
        self._program("spark").draw_copies(self._square, sparks)
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_CULL_FACE)
        if hurt := scene.effects.hurt:
            self._compiled("hurt").draw(self._square, hurt=hurt * (0.4 if lens.steady else 1))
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
        self._compiled("enlarge").draw(self._square)

    def _program(self, shader: str | Path, **constants: int) -> Program:
        """With this frame's light."""
        program = self._compiled(shader, **constants)
        if program not in self._lit:
            self._lit.add(program)
            program.use(**self._shared)
        return program

    def _warm_up(self, scene: Scene) -> None:
        """Drivers compile a shader at its first use: better now than as a figure appears."""
        needs = scene.shaders, bool(scene.place)
        if (scene.game.mods or scene.place) and needs not in self._warm:
            self._warm.add(needs)
            unseen = Prop(_WHISKERS, placement((0, -9, 0)))
            scene.loose.append(unseen)
            scene.cards.append((scene.game.hedi.cell, unseen._replace(model=_FACES)))
            scene.spectres += [Spectre(shader, [unseen], WHITE, NONE) for shader in scene.shaders]

    def _draw_place(self, scene: Scene, place: Place, fine: bool) -> None:
        """Cells of one shape go together, unless a small light reaches them."""
        groups = defaultdict[tuple[CellShape, Cell | None], Rows](list)
        for cell, shape in scene.cells.items():
            (x, _, z), (count, glows) = scene.at(cell), glow_uniform(scene, cell)
            groups[shape, cell if count else None].append((x, z, 0, 0))
            for prop in scene.props.get(cell, ()):
                self._draw_prop(scene, prop, glows)
        beam = int(place.flashlight and scene.effects.shining)
        program = self._program("scenery", GLOWS=MOST_GLOWS, BEAM=beam, OPEN_AIR=1)
        for surface in place.surfaces:
            self._stock.picture(*place.picture(surface, scene.now, fine)).filtered(fine).bind()
            for (shape, lit), cells in groups.items():
                mesh = model(blocks.block, surface, shape, scene.wall, place.outdoors, bool(lit))
                glows = glow_uniform(scene, lit)[1] if lit else NO_GLOWS
                program.draw_copies(self._stock.mesh(mesh), cells, glows=glows)
        if place.outdoors:
            self._stock.picture(*place.picture("sky", scene.now, fine)).bind()
            sky, mesh = self._program("sky", OPEN_AIR=1), model(dome)
            sky.draw(self._stock.mesh(mesh), zenith=place.zenith, fit=place.sky_fit)

    def _draw_cells(self, scene: Scene) -> None:
        open_floor: Rows = []
        for cell, shape in scene.cells.items():
            count, glows = glow_uniform(scene, cell)
            aura, (x, _, z) = scene.aura.corners.get(cell, NONE), scene.at(cell)
            stone = self._stone(scene, count)
            stone.use(glows=glows, aura_corners=aura)
            for prop in scene.props.get(cell, ()):
                if (mesh := self._stock.mesh(prop.model)).layout == vaults.LAYOUT:
                    # Its placement says where it is, so the cell's own offset is left out.
                    stone.draw_copies(mesh, [(0, 0, cell.col, cell.row)], placement=prop.placement)
                else:
                    self._draw_prop(scene, prop, glows, scene.aura.light(cell))
            build = halls.hall if shape.in_hall else vaults.vault
            mesh = self._stock.mesh(model(build, scene.style.vaulting, shape))
            if len(shape.open_corners) == 4 and not count and aura == NONE:
                # They hide nothing, so they can wait and go together.
                open_floor.append((x, z, cell.col, cell.row))
                open_mesh = mesh
            else:
                stone.draw_copies(mesh, [(x, z, cell.col, cell.row)], placement=_UNMOVED)
        if open_floor:
            stone = self._stone(scene, 0)
            stone.draw_copies(open_mesh, open_floor, aura_corners=NONE, placement=_UNMOVED)

    def _stone(self, scene: Scene, glows: int) -> Program:
        """One for each count of small lights: most cells have none, and so pay for none."""
        return self._program("stone", GLOWS=glows, AIRS=int(any(scene.style.haze)))

    def _draw_prop(self, scene: Scene, prop: Prop, glows: Floats, aura: Rgb = (0, 0, 0)) -> None:
        program = self._program("prop", GLOWS=MOST_GLOWS, OPEN_AIR=int(bool(scene.place)))
        mesh, hue = self._stock.mesh(prop.model), (*prop.hue, prop.glow)
        program.draw(mesh, placement=prop.placement, glows=glows, hue=hue, aura_light=aura)

    def _draw_flat_things(self, scene: Scene) -> None:
        for shadow in scene.shadows:
            self._program("shadow").draw(self._square, placement=shadow)
        gl.glDepthMask(True)
        for cell, card in sorted(scene.cards, key=lambda pair: -scene.distance(pair[0])):
            picture = self._stock.picture(card.model)
            picture.bind()
            self._program("card", GLOWS=MOST_GLOWS, OPEN_AIR=int(bool(scene.place))).draw(
                self._square,
                bounds=picture.bounds,
                placement=card.placement,
                hue=(*card.hue, card.glow),
                glows=glow_uniform(scene, cell)[1],
                aura_light=scene.aura.light(cell),
            )
        gl.glDepthMask(False)
        for shaft in scene.shafts:
            self._program("daylight").draw(self._stock.mesh(shaft.model), placement=shaft.placement)

    def _draw_ghosts(self, scene: Scene) -> None:
        self._stock.picture(_FACES).bind()
        for ghost in scene.ghosts:
            at = scene.camera.local(ghost.x, ghost.y, ghost.z)
            placed = placement(at, ghost.yaw, ghost.size, ghost.tilt)
            mood = ghost.face, ghost.sated, ghost.dissolved, ghost.id % 64
            near = scene.pose.distance(ghost.x, ghost.z) < FINE_WITHIN
            body = self._stock.mesh(model(cat.ghost_cat, near))
            coat = scene.coats.get(ghost.id, [NONE])
            for program in self._depth_first("ghost"):
                program.draw(body, placement=placed, mood=mood, hue=ghost_color(ghost), coat=coat)
            program.draw(self._stock.mesh(_WHISKERS), mood=(cat.WHISKERS, *mood[1:]))

    def _depth_first(self, shader: str | Path) -> Iterator[Program]:
        """A see-through thing is drawn twice, so that only its nearest skin shows."""
        for in_color in False, True:
            gl.glDepthMask(not in_color)
            gl.glColorMask(in_color, in_color, in_color, in_color)
            yield self._program(shader, DEPTH_ONLY=int(not in_color))
