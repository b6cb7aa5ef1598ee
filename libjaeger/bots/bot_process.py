"""A bot in a process of its own. It gets observations and nothing else: no game and no seed."""

import contextlib
import faulthandler
import json
import operator
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, TypeAlias

from libjaeger.bots.loading import as_bot, bot_in
from libjaeger.bots.pacing import Bot
from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.game.observation import Observation
from libjaeger.user_code import run_source

# A pickled callable; or a file's source, its path, and the name in it.
Packed: TypeAlias = bytes | tuple[bytes, Path, str | None]

_PROGRAM = "import sys; sys.path[:0] = sys.argv[1:]; from {} import serve; serve()"
_START_SECONDS = 60  # For Python itself to start, which is no fault of the bot.
_LAST_WORDS = 8000
_RAISED = 3  # The exit status after an exception.


class ForfeitError(Exception):
    """Its arguments are the cause, in a few words, and the traceback."""


@contextlib.contextmanager
def bot_process(entrant: Packed, seconds: float) -> Iterator[Bot]:
    """A stand-in that asks the real bot, and raises `ForfeitError` when there is no answer."""
    command = [sys.executable, "-c", _PROGRAM.format(__name__), *map(str, sys.path)]
    with tempfile.TemporaryFile() as log:
        pipe = subprocess.PIPE
        child = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=log, start_new_session=True
        )
        deadline = time.monotonic() + _START_SECONDS
        # The child times itself, so as to say where it hung. This is for when that fails.
        watchdog = threading.Timer(_START_SECONDS, _kill, [child])

        def ask(question: object) -> Any:
            with contextlib.suppress(OSError, ValueError):
                if child.stdin and child.stdout:
                    child.stdin.write(pickle.dumps(question))
                    child.stdin.flush()
                    return json.loads(child.stdout.readline(2**16))  # Never a pickle, this way.
            late = time.monotonic() >= deadline
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(1)
            if child.returncode == _RAISED:
                cause = "raised an exception"
            elif late or "Timeout (" in _tail(log):  # That is how faulthandler begins.
                cause = f"took more than {seconds:g} seconds"
            else:
                cause = "exited"
            raise ForfeitError(cause, _tail(log))

        try:
            watchdog.start()
            ask((entrant, seconds))
            deadline = time.monotonic() + seconds
            watchdog.cancel()
            watchdog = threading.Timer(seconds + 1, _kill, [child])
            watchdog.start()
            yield ask
        finally:
            watchdog.cancel()
            _kill(child)
            with contextlib.suppress(OSError), child:
                pass


def _kill(child: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(OSError):
        if sys.platform != "win32":
            os.killpg(child.pid, signal.SIGKILL)  # With whatever it has started.
        child.kill()


def _tail(log: IO[bytes]) -> str:
    log.seek(max(log.seek(0, os.SEEK_END) - _LAST_WORDS, 0))
    return log.read().decode(errors="replace")


def serve() -> None:
    """The child's side. The bot's own print and input must not reach the pipes."""
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for descriptor in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    entrant, seconds = pickle.load(questions)
    print("null", file=answers, flush=True)
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        if isinstance(entrant, bytes):
            bot = as_bot(pickle.loads(entrant))
        else:
            bot = bot_in(*run_source(*entrant))
        while questions.peek(1):
            seen: Observation = pickle.load(questions)
            print(json.dumps(_plain(bot(seen))), file=answers, flush=True)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        sys.stderr.flush()
        os._exit(1 if isinstance(error, SystemExit) else _RAISED)


def _plain(answer: Any) -> int | str:
    if isinstance(answer, str):
        return answer
    if type(answer) is bool or not hasattr(answer, "__index__"):
        raise ArgumentError(f"a bot must answer with an Action, not {shown(answer)}")
    return operator.index(answer)
