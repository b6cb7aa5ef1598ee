"""A bot in a process of its own. It gets observations and nothing else: no game and no seed."""

import contextlib
import io
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from typing import Any, Self

from libjaeger.bots import serving
from libjaeger.bots.serving import Allowance, Forfeit, Packed
from libjaeger.game.observation import Observation

_PROGRAM = f"import sys; sys.path[:0] = sys.argv[1:]; from {serving.__name__} import serve; serve()"
_START_SECONDS = 120  # For Python itself to start, which is no fault of the bot.
_LONGEST_REPLY = 2**20
_PRINTED_BYTES = 20_000  # Kept of the beginning, and as many of the end.


class ForfeitError(Exception):
    def __init__(self, forfeit: Forfeit) -> None:
        self.forfeit = forfeit


class BotProcess:
    """A stand-in that asks the real bot, and raises `ForfeitError` when there is no answer.

    The process ends when the `with` block does, or as soon as `stop` is set.
    """

    def __init__(self, entrant: Packed, allowance: Allowance, stop: threading.Event | None) -> None:
        self._entrant, self._allowance, self._stop = entrant, allowance, stop
        self._asked = 0
        self._patience: float | None = None  # The seconds left for the reply that is awaited.
        self._overdue = False
        self._printed, self._left_out = bytearray(), 0

    def __enter__(self) -> Self:
        self._child: Any = subprocess.Popen(
            [sys.executable, "-u", "-c", _PROGRAM, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # A pool of threads that spin while they wait would be charged to the bot.
            env={"OMP_NUM_THREADS": "1", **os.environ},
            start_new_session=True,
        )
        self._guard = threading.Thread(target=self._stand_guard, daemon=True)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._guard.start()
        self._listener.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._child.kill()
        self._guard.join()
        self._listener.join(5)  # On Windows, a process that the bot started may hold the pipe.
        for pipe in self._child.stdin, self._child.stdout:
            with contextlib.suppress(OSError):
                pipe.close()

    def __call__(self, seen: Observation) -> Any:
        if not self._asked:
            self._ask((self._entrant, self._allowance, os.getpid()), _START_SECONDS)
        self._asked += 1
        # The child times itself, so as to say where it hung. This is for when that fails.
        return self._ask(seen, self._allowance.by_the_clock(self._asked) + 20)

    @property
    def printed(self) -> str:
        """Its standard output and error, less the middle if they are long."""
        first, last = self._printed[:_PRINTED_BYTES], self._printed[_PRINTED_BYTES:]
        gap = f"\n[{self._left_out:,} bytes are left out]\n".encode() if self._left_out else b""
        return (first + gap + last).decode(errors="replace").replace("\r\n", "\n")

    def _ask(self, question: object, seconds: float) -> Any:
        self._patience = seconds
        with contextlib.suppress(OSError, ValueError):
            self._child.stdin.write(pickle.dumps(question))
            self._child.stdin.flush()
            reply = json.loads(self._child.stdout.readline(_LONGEST_REPLY))  # Never a pickle.
            self._patience = None
            if isinstance(reply, dict):
                raise ForfeitError(Forfeit(**reply))
            return reply
        self._guard.join()
        if self._overdue:
            raise ForfeitError(self._allowance.overslept(self._asked))
        if sys.platform != "win32" and self._child.returncode == -signal.SIGPROF:
            raise ForfeitError(self._allowance.overspent(self._asked))
        raise ForfeitError(Forfeit("exited"))

    def _stand_guard(self) -> None:
        """It counts its naps and reads no clock, so the time of a suspended run is not charged."""
        asked, waited = self._asked, 0.0
        while not (self._overdue or (self._stop and self._stop.is_set())):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(serving.NAP)
                break
            patience = self._patience
            if patience is None or asked != self._asked:
                asked, waited = self._asked, 0.0
            else:
                waited += serving.NAP
                self._overdue = waited > patience
        with contextlib.suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._child.pid, signal.SIGKILL)  # With whatever it has started.
        self._child.kill()
        self._child.wait()

    def _listen(self) -> None:
        with self._child.stderr as stream:
            while piece := stream.read1(io.DEFAULT_BUFFER_SIZE):
                self._printed += piece
                self._left_out += max(0, len(self._printed) - 2 * _PRINTED_BYTES)
                del self._printed[_PRINTED_BYTES:-_PRINTED_BYTES]
