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


def screen_after(keys, *arguments, lines=24, columns=80):
    """All that the game wrote to its terminal."""
    ours, its = pty.openpty()
    env = os.environ | {"TERM": "xterm", "LINES": str(lines), "COLUMNS": str(columns)}
    line = command("terminal", "3", *arguments)
    with subprocess.Popen(line, stdin=its, stdout=its, env=env) as process:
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


SPHINX = """
from libjaeger import Ask, Game, Gauge, Mod, Rules

class Sphinx(Mod):
    name, actions, endings = "sphinx", ("knock",), {"right": "The sphinx bows"}

    def act(self, turn, action):
        turn.memory["asking"] = action == "knock"

    def asks(self, turn):
        if turn.memory.get("asking"):
            return Ask("Which " + "very " * 99 + "number?", list("abcdefghijkl"), cancel=0)

    def answered(self, turn, index):
        turn.memory.update(asking=False, said=turn.memory.get("said", 0) * 100 + index + 1)
        if index == 11:
            turn.end("right")

    def scores(self, turn):
        return turn.memory.get("said", 0)

    def hud(self, turn):
        return [Gauge("Wits", 2, 3)]

def new_game(seed):
    return Game.new(seed=seed, rules=Rules(realtime=True), mods=[Sphinx()])
"""


def test_it_plays_a_mod_and_answers_by_digit_escape_and_arrows(tmp_path):
    (file := tmp_path / "sphinx.py").write_text(SPHINX, "utf-8")
    keys = b"w" + b"1w3" + b"1\x1b" + b"1" + b"\x1bOB" * 20 + b"\n" + b"q"
    screen = screen_after(keys, "--mod", str(file), lines=8)
    assert "Wits 2/3" in screen and "1 knock" in screen and "12. l" in screen
    assert "The sphinx bows. Your score is 30112." in screen


def test_it_says_what_is_wrong():
    assert "needs a terminal" in complaint_of("terminal")
    assert "seed must be" in complaint_of("terminal", "-1")
    assert "no file" in complaint_of("terminal", "--mod", "absent.py")
