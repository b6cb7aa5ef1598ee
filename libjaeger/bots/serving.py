"""The bot's side of a `BotProcess`: it answers observations, and keeps the bot's time."""

import contextlib
import faulthandler
import json
import operator
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, Self, TypeAlias

from libjaeger.bots.loading import as_bot, bot_in
from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.user_code import run_source

# A pickled callable; or a file's source, its path, and the name in it.
Packed: TypeAlias = bytes | tuple[bytes, Path, str | None]

NAP = 0.1  # Seconds between two looks at a bot.
# The wall clock only catches a bot that sleeps, so it leaves room for a very busy machine.
_CLOCK_FACTOR, _CLOCK_SLACK = 10, 2
_LONGEST_ERROR, _LONGEST_TRACEBACK = 200, 8000


class Forfeit(NamedTuple):
    """Why a game was broken off: in a few words, in the exception's own, and where."""

    cause: str
    error: str = ""
    traceback: str = ""

    @classmethod
    def of(cls, cause: str, error: BaseException) -> Self:
        summary = traceback.TracebackException.from_exception(error)
        words = f"{type(error).__name__}: {summary}".removesuffix(": ")
        return cls(cause, words[:_LONGEST_ERROR], "".join(summary.format())[-_LONGEST_TRACEBACK:])


class Allowance(NamedTuple):
    """A bot's processor time for a game: some seconds, and some more for each answer."""

    seconds: float
    per_answer: float = 0

    def by_the_processor(self, answers: int) -> float:
        return self.seconds + self.per_answer * answers

    def by_the_clock(self, answers: int) -> float:
        return _CLOCK_FACTOR * self.by_the_processor(answers) + _CLOCK_SLACK

    def overspent(self, answers: int) -> Forfeit:
        return Forfeit(f"took more than {round(self.by_the_processor(answers), 2):g} seconds")

    def overslept(self, answers: int) -> Forfeit:
        return Forfeit(
            f"kept the game waiting for {round(self.by_the_clock(answers), 1):g} seconds"
        )


class _Server:
    def __init__(self) -> None:
        """The bot's own print and input must not reach the pipes."""
        self._questions, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        streams: Any = sys.stdout, sys.stderr
        for stream in streams:
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        self._entrant, self._allowance, self._asker = pickle.load(self._questions)
        self._lock = threading.RLock()
        self._answers = 0
        self._processor = self._clock = 0.0  # Spent in the bot's own code, in finished calls.
        self._began: tuple[float, float] | None = None

    def run(self) -> None:
        self._reply(None)
        threading.Thread(target=self._keep_time, daemon=True).start()
        try:
            self._questions.peek(1)  # What goes wrong from here on is the reply to a question.
            with self._timed():
                if isinstance(self._entrant, bytes):
                    bot = as_bot(pickle.loads(self._entrant))
                else:
                    bot = bot_in(*run_source(*self._entrant))
            while self._questions.peek(1):
                seen = pickle.load(self._questions)
                self._answers += 1
                with self._timed():
                    answer = _plain(bot(seen))
                self._reply(answer)
        except SystemExit as error:
            self._give_up(Forfeit.of("exited", error))
        except BaseException as error:
            self._give_up(Forfeit.of("raised an exception", error))
        _end()

    @contextlib.contextmanager
    def _timed(self) -> Iterator[None]:
        self._began = time.process_time(), time.monotonic()
        yield
        with self._lock:
            self._processor, self._clock = self._check()
            self._began = None

    def _check(self) -> tuple[float, float]:
        """The time spent so far, by the processor and by the clock, if it is not too much."""
        processor, clock = self._processor, self._clock
        if self._began:
            processor += time.process_time() - self._began[0]
            clock += time.monotonic() - self._began[1]
        if processor > self._allowance.by_the_processor(self._answers):
            self._give_up(self._allowance.overspent(self._answers)._replace(traceback=_where()))
        if clock > self._allowance.by_the_clock(self._answers):
            self._give_up(self._allowance.overslept(self._answers)._replace(traceback=_where()))
        return processor, clock

    def _keep_time(self) -> None:
        while True:
            with self._lock:
                spent, _ = self._check()
            if sys.platform != "win32":
                if os.getppid() != self._asker:  # It was killed, and could not tidy up.
                    _end()
                # One long call of compiled code starves this thread. The signal ends even that.
                left = self._allowance.by_the_processor(self._answers) - spent
                signal.setitimer(signal.ITIMER_PROF, left + 1)
            time.sleep(NAP)

    def _reply(self, reply: object) -> None:
        with self._lock:
            print(json.dumps(reply), file=self._replies, flush=True)

    def _give_up(self, forfeit: Forfeit) -> NoReturn:
        with self._lock, contextlib.suppress(OSError):
            self._reply(forfeit._asdict())
        _end()


def serve() -> None:
    faulthandler.enable()
    if sys.platform != "win32":
        faulthandler.register(signal.SIGPROF, all_threads=False, chain=True)
    _Server().run()


def _end() -> NoReturn:
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)  # With whatever the bot has started.
    os._exit(1)


def _where() -> str:
    frame = sys._current_frames().get(threading.main_thread().ident or 0)
    return "".join(traceback.format_stack(frame))[-_LONGEST_TRACEBACK:]


def _plain(answer: Any) -> int | str:
    if isinstance(answer, str):
        return answer[:_LONGEST_TRACEBACK]
    if type(answer) is bool or not hasattr(answer, "__index__"):
        raise ArgumentError(f"a bot must answer with an Action, not {shown(answer)}")
    return operator.index(answer)
