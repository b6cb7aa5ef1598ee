"""The terminal frontend, played through a pseudo-terminal."""

import contextlib
import os
import subprocess

import pytest

from libjaeger import Action, Game
from libjaeger.bots import ReferenceBot, play_out
from tests.examples.running import command, complaint_of

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")

KEYS = {
    Action.FORWARD: b"w",
    Action.TURN_LEFT: b"\x1bOD",
    Action.TURN_RIGHT: b"\x1bOC",
    Action.THROW_RED: b"r",
    Action.THROW_GREEN: b"g",
    Action.THROW_BLUE: b"b",
    Action.DROP_RED: b"R",
    Action.DROP_GREEN: b"G",
    Action.EAT: b"e",
    Action.LEAVE: b"x",
}


def screen_after(keys, *, lines=24, columns=80):
    """All that the game wrote to its terminal."""
    ours, its = pty.openpty()
    env = os.environ | {"TERM": "xterm", "LINES": str(lines), "COLUMNS": str(columns)}
    with subprocess.Popen(command("terminal", "3"), stdin=its, stdout=its, env=env) as process:
        os.close(its)
        written = b""
        with os.fdopen(ours, "r+b", buffering=0) as terminal:
            while b"Gold" not in written:  # From then on, keys reach it one by one.
                written += terminal.read(4096)
            terminal.write(keys)
            with contextlib.suppress(OSError):  # How Linux tells that the other end has closed.
                while more := terminal.read(4096):
                    written += more
    assert process.returncode == 0
    return written.decode()


def test_a_whole_game_can_be_played():
    game = Game.new(seed=3, rows=8, cols=10)
    outcome = play_out(ReferenceBot(), game)
    screen = screen_after(b"".join(KEYS[action] for action in game.history) + b"q")
    assert "Yuck!" in screen
    assert f"You escaped with {outcome.total_gold} gold." in screen


def test_it_fits_a_tiny_terminal_and_ignores_other_keys():
    assert "You gave up." in screen_after(b"w?s q", lines=3, columns=8)


def test_it_says_what_is_wrong():
    assert "needs a terminal" in complaint_of("terminal")
    assert "seed must be" in complaint_of("terminal", "-1")
