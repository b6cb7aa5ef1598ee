"""Pictures in video memory, to draw on and to scale up from."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

from jaeger_play.render.errors import GraphicsError

WINDOW = 0


class Target:
    def __init__(self, size: tuple[int, int], samples: int = 0, *, depth: bool = False) -> None:
        self.size, self.samples = size, samples
        framebuffer, self._texture, self._buffers = gl.GLuint(), gl.GLuint(), (gl.GLuint * 2)()
        gl.glGenFramebuffers(1, framebuffer)
        gl.glGenTextures(1, self._texture)
        gl.glGenRenderbuffers(2, self._buffers)
        self.id = framebuffer.value
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        if samples:
            self._attach(self._buffers[0], gl.GL_RGBA8, gl.GL_COLOR_ATTACHMENT0)
        else:
            self._attach_texture()
        if depth:
            self._attach(self._buffers[1], gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_ATTACHMENT)
        status = gl.glCheckFramebufferStatus(gl.GL_FRAMEBUFFER)
        if status != gl.GL_FRAMEBUFFER_COMPLETE:
            self.delete()
            raise GraphicsError(
                f"the graphics driver cannot draw a picture of {size[0]}x{size[1]} (status "
                f"{status:#x}); try a smaller window, or a lower quality"
            )

    def _attach(self, buffer: int, format: int, attachment: int) -> None:
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, buffer)
        gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, self.samples, format, *self.size)
        gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, buffer)

    def _attach_texture(self) -> None:
        kind = gl.GL_TEXTURE_2D
        self.bind_texture()
        # Mesa's software renderer enlarges a picture twice as fast if it is stored as BGRA.
        gl.glTexImage2D(kind, 0, gl.GL_RGBA, *self.size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        for wrap in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(kind, wrap, gl.GL_CLAMP_TO_EDGE)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, kind, self._texture, 0
        )

    def bind_texture(self, blocky: bool = False) -> None:
        """A `blocky` one is enlarged with no blending."""
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        mode = gl.GL_NEAREST if blocky else gl.GL_LINEAR
        for when in gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER:
            gl.glTexParameteri(gl.GL_TEXTURE_2D, when, mode)

    def merge_samples_into(self, other: "Target") -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.id)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, other.id)
        whole = 0, 0, *self.size
        gl.glBlitFramebuffer(*whole, *whole, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

    def finish(self) -> None:
        """Wait until all that was asked for has been drawn."""
        gl.glFinish()

    def pixels(self) -> NDArray[np.uint8]:
        """RGB, top row first."""
        width, height = self.size
        rgba = np.empty((height, width, 4), np.uint8)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.id)
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, rgba.ctypes.data)
        return np.ascontiguousarray(rgba[::-1, :, :3])

    def delete(self) -> None:
        gl.glDeleteFramebuffers(1, gl.GLuint(self.id))
        gl.glDeleteTextures(1, self._texture)
        gl.glDeleteRenderbuffers(2, self._buffers)


def draw_on(framebuffer: int, size: tuple[int, int]) -> None:
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glViewport(0, 0, *size)


def fitted(target: Target, size: tuple[int, int], samples: int, *, depth: bool) -> Target:
    """The same target if it is already right, else a new one in its place."""
    if (target.size, target.samples) == (size, samples):
        return target
    target.delete()
    return Target(size, samples, depth=depth)
