"""A real jaeger-play window on a virtual screen, worked with real keys."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

PATIENCE = 45


class Player:
    def __init__(self, display, folder, *arguments):
        self._env = os.environ | {"DISPLAY": display}
        self._note = folder / "state.json"
        self._note.unlink(missing_ok=True)
        observed = Path(__file__).with_name("observed.py")
        self.process = subprocess.Popen(
            [sys.executable, observed, self._note, *map(str, arguments)],
            env=self._env,
            stderr=subprocess.PIPE,
            text=True,
        )

    def focus(self):
        self.until(lambda state: state)
        self.window = self.x("search", "--sync", "--onlyvisible", "--name", "ger").split()[0]
        self.x("windowfocus", "--sync", self.window)

    def x(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._env, text=True, timeout=PATIENCE)

    @property
    def state(self):
        return json.loads(self._note.read_text()) if self._note.exists() else {}

    def until(self, test=lambda state: True, **wanted):
        deadline = time.monotonic() + PATIENCE
        while not (wanted.items() <= (state := self.state).items() and test(state)):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, f"waited for {wanted}, but it is {state}"
            time.sleep(0.005)
        return state

    def tap(self, *keys, **wanted):
        self.x("key", *keys)
        return self.until(**wanted)

    def hold(self, key, test=lambda state: True, **wanted):
        self.x("keydown", key)
        try:
            return self.until(test, **wanted)
        finally:
            self.x("keyup", key)

    def exit(self):
        """Its exit code and what it wrote to standard error."""
        _, errors = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, errors
