"""Pictures in video memory, to draw on and to scale up from."""

import numpy as np
from numpy.typing import NDArray
from pyglet import gl

WINDOW = 0


class Target:
    def __init__(self, size: tuple[int, int], samples: int = 0) -> None:
        self.size, self.samples = size, samples
        framebuffer, self._buffers = gl.GLuint(), (gl.GLuint * 2)()
        gl.glGenFramebuffers(1, framebuffer)
        gl.glGenRenderbuffers(2, self._buffers)
        self.id = framebuffer.value
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.id)
        uses = (
            (gl.GL_RGBA8, gl.GL_COLOR_ATTACHMENT0),
            (gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_ATTACHMENT),
        )
        for buffer, (format, attachment) in zip(self._buffers, uses, strict=True):
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, buffer)
            gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, format, *size)
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, attachment, gl.GL_RENDERBUFFER, buffer)

    def copy_to(self, framebuffer: int, size: tuple[int, int]) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.id)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, framebuffer)
        smoothing = gl.GL_NEAREST if size == self.size else gl.GL_LINEAR
        gl.glBlitFramebuffer(0, 0, *self.size, 0, 0, *size, gl.GL_COLOR_BUFFER_BIT, smoothing)
        draw_on(framebuffer, size)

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
        gl.glDeleteRenderbuffers(2, self._buffers)


def draw_on(framebuffer: int, size: tuple[int, int]) -> None:
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glViewport(0, 0, *size)


def fitted(target: Target | None, size: tuple[int, int], samples: int = 0) -> Target:
    """The same target if it is already right, else a new one in its place."""
    if target is not None:
        if (target.size, target.samples) == (size, samples):
            return target
        target.delete()
    return Target(size, samples)
