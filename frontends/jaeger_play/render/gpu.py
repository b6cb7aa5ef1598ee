"""Thin handles on OpenGL's programs, meshes and textures."""

import functools
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderException, ShaderProgram

from jaeger_play.render.camera import Floats
from jaeger_play.render.errors import GraphicsError

Rows: TypeAlias = list[tuple[float, ...]]  # Each of one vec4, or of several.
Uniform: TypeAlias = float | tuple[float, ...] | Rows | Floats

_VECTORS: dict[int, Callable[..., None]] = {2: gl.glUniform2f, 3: gl.glUniform3f, 4: gl.glUniform4f}
_AT_ONCE = 64  # Copies of a mesh.
_MARGIN = -0.02, -0.02, 0.02, 0.02


def _source(name: str | Path) -> str:
    path = name if isinstance(name, Path) else Path(__file__).with_name("shaders") / f"{name}.glsl"
    text = path.read_text("utf-8")
    return re.sub(r'#include "(\w+)\.glsl"', lambda match: _source(match[1]), text)


class Program:
    """Both stages come from one .glsl file, which tests for VERTEX or FRAGMENT."""

    def __init__(self, name: str | Path, **constants: int) -> None:
        constants["AT_ONCE"] = _AT_ONCE
        head = "#version 330 core\n" + "".join(f"#define {k} {v}\n" for k, v in constants.items())
        try:
            self._program = ShaderProgram(
                Shader(f"{head}#define VERTEX\n#define pass out\n{_source(name)}", "vertex"),
                Shader(f"{head}#define FRAGMENT\n#define pass in\n{_source(name)}", "fragment"),
            )
        except ShaderException as error:
            raise GraphicsError(
                f"the graphics driver refused the {name} shader; try updating the driver.\n{error}"
            ) from None
        self._id = self._program.id
        self._place = functools.cache(lambda it: gl.glGetUniformLocation(self._id, it.encode()))

    def use(self, **uniforms: Uniform) -> None:
        """Make this the current program, and set uniforms. One that it does not use is ignored."""
        gl.glUseProgram(self._id)
        for name, value in uniforms.items():
            if (place := self._place(name)) < 0:
                continue
            if isinstance(value, tuple):
                _VECTORS[len(value)](place, *value)
            elif isinstance(value, list):
                flat = [number for row in value for number in row]
                gl.glUniform4fv(place, len(flat) // 4, (gl.GLfloat * len(flat))(*flat))
            elif isinstance(value, np.ndarray):  # A mat4, or any number of vec3.
                floats = (gl.GLfloat * value.size).from_buffer_copy(value.astype("f4").tobytes())
                if value.shape == (4, 4):
                    gl.glUniformMatrix4fv(place, 1, True, floats)
                else:
                    gl.glUniform3fv(place, value.size // 3, floats)
            else:
                gl.glUniform1f(place, value)

    def draw(self, mesh: "Mesh", **uniforms: Uniform) -> None:
        self.use(**uniforms)
        mesh.draw()

    def draw_copies(self, mesh: "Mesh", rows: Rows, **uniforms: Uniform) -> None:
        """One for each row. The shader finds the rows in its uniform `copies`."""
        for first in range(0, len(rows), _AT_ONCE):
            some = rows[first : first + _AT_ONCE]
            self.use(copies=some, **uniforms)
            mesh.draw(len(some))


class Mesh:
    """Triangles. `layout` gives the floats in each attribute, by location."""

    def __init__(self, vertices: Floats, layout: Sequence[int]) -> None:
        self.layout = layout
        self._array, buffers = gl.GLuint(), (gl.GLuint * 2)()
        gl.glGenVertexArrays(1, self._array)
        gl.glGenBuffers(2, buffers)
        gl.glBindVertexArray(self._array)
        distinct, indices = _indexed(vertices)
        self._count = len(indices)
        kinds = gl.GL_ARRAY_BUFFER, gl.GL_ELEMENT_ARRAY_BUFFER
        for kind, buffer, data in zip(kinds, buffers, (distinct, indices), strict=True):
            gl.glBindBuffer(kind, buffer)
            gl.glBufferData(kind, data.nbytes, data.tobytes(), gl.GL_STATIC_DRAW)
        for index, size in enumerate(layout):
            gl.glEnableVertexAttribArray(index)
            offset = 4 * sum(layout[:index])
            gl.glVertexAttribPointer(index, size, gl.GL_FLOAT, False, 4 * sum(layout), offset)

    def draw(self, copies: int = 1) -> None:
        gl.glBindVertexArray(self._array)
        gl.glDrawElementsInstanced(gl.GL_TRIANGLES, self._count, gl.GL_UNSIGNED_INT, 0, copies)


def _indexed(vertices: Floats) -> tuple[Floats, NDArray[np.uint32]]:
    """Each vertex once, and no triangle without area: a software renderer pays for them all."""
    rows = np.ascontiguousarray(vertices, np.float32)
    whole = rows.view(f"V{rows.shape[1] * 4}").ravel()
    _, first, indices = np.unique(whole, return_index=True, return_inverse=True)
    points = rows[:, :3].reshape(-1, 3, min(rows.shape[1], 3))
    sides = np.abs(points - np.roll(points, 1, axis=1)).max(axis=2)
    return rows[first], indices.reshape(-1, 3)[sides.min(axis=1) > 1e-6].ravel().astype(np.uint32)


def corners() -> Mesh:
    """A square from (0, 0) to (1, 1)."""
    return Mesh(np.array([[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]], np.float32), (2,))


class Texture:
    """A stack of RGBA pictures, shaped (layers, height, width, 4)."""

    def __init__(
        self, layers: NDArray[np.uint8], *, tiling: bool = False, blocky: bool = False
    ) -> None:
        self._id = gl.GLuint()
        gl.glGenTextures(1, self._id)
        self.bind()
        count, height, width, _ = layers.shape
        kind, rgba = gl.GL_TEXTURE_2D_ARRAY, (gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        gl.glPixelStorei(gl.GL_UNPACK_ROW_LENGTH, 0)
        gl.glTexImage3D(kind, 0, gl.GL_RGBA8, width, height, count, 0, *rgba, layers.tobytes())
        gl.glGenerateMipmap(kind)
        for wrap in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(kind, wrap, gl.GL_REPEAT if tiling else gl.GL_CLAMP_TO_EDGE)
        if blocky:
            gl.glTexParameteri(kind, gl.GL_TEXTURE_MAG_FILTER, gl.GL_NEAREST)
            # As much sharper as it can be without shimmering, for floors that are seen at a slant.
            gl.glTexParameterf(kind, gl.GL_TEXTURE_LOD_BIAS, -0.5)
        self._fine = True
        # Left, top, right and bottom of what is not clear, with a margin for filtering.
        seen = Image.fromarray(layers[0, ..., 3]).getbbox() or (0, 0, 0, 0)
        self.bounds = tuple(np.clip(np.divide(seen, (width, height) * 2) + _MARGIN, 0, 1))
        self.filtered(finely=False)

    def filtered(self, finely: bool) -> "Texture":
        """Fine filtering is free on a GPU, and more than doubles a software renderer's work."""
        if finely == self._fine:
            return self
        self._fine = finely
        self.bind()
        kind = gl.GL_TEXTURE_2D_ARRAY
        mode = gl.GL_LINEAR_MIPMAP_LINEAR if finely else gl.GL_LINEAR_MIPMAP_NEAREST
        gl.glTexParameteri(kind, gl.GL_TEXTURE_MIN_FILTER, mode)
        if gl.gl_info.have_extension("GL_EXT_texture_filter_anisotropic"):
            gl.glTexParameterf(kind, gl.GL_TEXTURE_MAX_ANISOTROPY, 8 if finely else 1)
        return self

    def bind(self) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D_ARRAY, self._id)

    def delete(self) -> None:
        gl.glDeleteTextures(1, self._id)
