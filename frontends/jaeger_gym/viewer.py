"""The window of `render_mode="human"`.

It has a process of its own. There it can answer the desktop while the learner thinks, and pyglet,
which can draw either with a display or without one, is free to do the first.
"""

import contextlib
import logging
import pickle
import queue
import subprocess
import sys
import threading
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jaeger_play.render.errors import GraphicsError

_LEAST_WIDTH = 640


class Viewer:
    def __init__(self, size: tuple[int, int]) -> None:
        self._process: Any = subprocess.Popen(
            [sys.executable, "-m", __name__, *map(str, size)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._due = 0.0
        assert self._process.stdout
        if (answer := self._process.stdout.readline().decode().strip()) != "open":
            self.close()
            # No error, nor even a warning: Gymnasium's check_env tries every mode, on servers too.
            logging.getLogger(__name__).warning('render_mode="human" shows nothing: %s', answer)

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def show(self, frame: NDArray[np.uint8], caption: str, seconds: float) -> None:
        """Wait until the last frame has had its time, and show this one."""
        time.sleep(max(self._due - time.monotonic(), 0))
        self._due = time.monotonic() + seconds
        with contextlib.suppress(OSError):  # The window may be closed at any moment.
            pickle.dump((frame[::-1].tobytes(), caption), self._process.stdin)
            self._process.stdin.flush()

    def close(self) -> None:
        if not self._process.stdout.closed:
            self._process.terminate()
            self._process.communicate()


def _serve(width: int, height: int) -> None:
    import pyglet

    from jaeger_play.render.context import open_window

    zoom = -(-_LEAST_WIDTH // max(width, height))
    try:
        window = open_window((zoom * width, zoom * height), caption="Jäger", resizable=True)
    except GraphicsError as error:
        reason = str(error).partition(" --")[0]  # The flags that it suggests are jaeger-play's.
        sys.stdout.buffer.write(f"{reason}\n".encode())
        return
    print("open", flush=True)
    frames: queue.Queue[tuple[bytes, str] | None] = queue.Queue()
    threading.Thread(target=_read_frames, args=[frames], daemon=True).start()
    blocky = pyglet.gl.GL_NEAREST
    texture = pyglet.image.Texture.create(width, height, min_filter=blocky, mag_filter=blocky)
    picture = pyglet.sprite.Sprite(texture)
    while not window.has_exit:
        with contextlib.suppress(queue.Empty):
            if (frame := frames.get(timeout=0.05)) is None:
                return
            texture.blit_into(pyglet.image.ImageData(width, height, "RGB", frame[0]), 0, 0, 0)
            window.set_caption(f"Jäger: {frame[1]}")
        window.clear()
        picture.scale = min(window.width / width, window.height / height)
        picture.draw()
        window.flip()
        window.dispatch_events()


def _read_frames(frames: queue.Queue[tuple[bytes, str] | None]) -> None:
    # Not through sys.stdin, whose lock Python needs as it exits.
    with contextlib.suppress(EOFError, pickle.UnpicklingError), open(0, "rb") as pipe:
        while True:
            frames.put(pickle.load(pipe))
    frames.put(None)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        _serve(*map(int, sys.argv[1:]))
