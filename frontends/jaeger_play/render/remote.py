"""An object in a process of its own. `multiprocessing` would refuse to start one from a worker."""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from typing import Any

from jaeger_play.render.errors import GraphicsError

_IDLE_SECONDS = 0.05


class Remote:
    """Call it as you would call what `make(*arguments)` returns. Errors come back too.

    If that has an `idle` method, it is called between calls. The process ends with this object.
    """

    def __init__(self, make: Callable[..., Any], *arguments: Any) -> None:
        self._lock = threading.Lock()
        self._process: Any = subprocess.Popen(
            [sys.executable, "-m", __name__], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.close = weakref.finalize(self, _end, self._process, os.getpid())
        self(make, arguments)

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def __call__(self, *arguments: Any) -> Any:
        question = pickle.dumps((sys.path, pickle.dumps(arguments)))
        with self._lock:
            try:
                self._process.stdin.write(question)
                self._process.stdin.flush()
                answer = pickle.load(self._process.stdout)
            except BaseException as error:
                self.close()  # Or the next question might get this one's answer.
                if isinstance(error, Exception):
                    raise GraphicsError("the process that draws has stopped") from error
                raise
        if isinstance(answer, Exception):
            raise answer
        return answer


def _end(process: Any, owner: int) -> None:
    if os.getpid() == owner:  # After a fork it is still the parent's.
        with contextlib.suppress(BrokenPipeError), process:
            process.kill()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the one who asks.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a mod or a driver prints must not pass for an answer.
    questions: queue.Queue[tuple[list[str], bytes]] = queue.Queue()
    threading.Thread(target=_listen, args=[questions], daemon=True).start()
    served: Any = None
    while True:
        try:
            sys.path[:], packed = questions.get(timeout=_IDLE_SECONDS)  # The path leads to mods.
        except queue.Empty:
            if hasattr(served, "idle"):
                served.idle()
            continue
        try:
            if served is None:
                make, arguments = pickle.loads(packed)
                served, answer = make(*arguments), None
            else:
                answer = served(*pickle.loads(packed))
        except Exception as error:
            answer = error
        pickle.dump(answer, answers)
        answers.flush()


def _listen(questions: queue.Queue[Any]) -> None:
    # Not through sys.stdin, whose lock Python needs as it exits.
    with contextlib.suppress(EOFError, pickle.UnpicklingError), open(0, "rb") as pipe:
        while True:
            questions.put(pickle.load(pipe))
    os._exit(0)  # The one who asked has gone.


if __name__ == "__main__":
    _serve()
