"""A painter in a process of its own. `multiprocessing` would refuse to start one from a worker."""

import io
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from jaeger_play.render.errors import GraphicsError
from libjaeger import Game, Policies


class Remote:
    """Stands for `make(*arguments)`, which draws games. It is false once it has been closed."""

    def __init__(self, make: Callable[..., Any], *arguments: Any) -> None:
        self._lock = threading.Lock()
        self._process: Any = subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},  # For mods.
        )
        self._ask(pickle.dumps((make, arguments)))

    def __call__(self, game: Game) -> NDArray[np.uint8]:
        import cloudpickle  # It can send a mod that the main script defines.

        class Packer(cloudpickle.Pickler):  # type: ignore[misc]
            def reducer_override(self, value: object) -> Any:
                # No picture depends on them, and they may hold anything, such as a network.
                stock = isinstance(value, Policies)
                return (Policies, ()) if stock else super().reducer_override(value)

        Packer(packed := io.BytesIO()).dump(game)
        return cast(NDArray[np.uint8], self._ask(packed.getvalue()))

    def __bool__(self) -> bool:
        return self._process.returncode is None

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def _ask(self, question: bytes) -> Any:
        with self._lock:
            try:
                self._process.stdin.write(question)
                self._process.stdin.flush()
                if isinstance(answer := pickle.load(self._process.stdout), Exception):
                    raise answer
            except BaseException as error:
                self.close()  # Or the next question might get this one's answer.
                if isinstance(error, EOFError | BrokenPipeError):
                    raise GraphicsError("the process that draws the frames has stopped") from None
                raise
        return answer


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the one who asks.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a mod or a driver prints must not pass for an answer.

    def answer(value: object) -> None:
        pickle.dump(value, answers)
        answers.flush()

    try:
        make, arguments = pickle.load(sys.stdin.buffer)
        painter = make(*arguments)
        answer(None)
        while sys.stdin.buffer.peek(1):  # type: ignore[attr-defined, union-attr, unused-ignore]
            answer(painter(pickle.load(sys.stdin.buffer)))
    except Exception as error:
        answer(error)


if __name__ == "__main__":
    _serve()
