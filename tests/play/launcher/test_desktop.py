"""With no terminal, trouble ends in a message box and a log."""

import os
import subprocess
import sys

import pytest

from jaeger_play.launcher import desktop

PROGRAM = """
import os, pathlib, sys
from jaeger_play.launcher import command, desktop

def window(app, size):
    app.report("the window is open")
    {then}

command.run = window
desktop.show_message = lambda text: pathlib.Path("box").write_text(text, "utf-8")
sys.stdin = sys.stdout = sys.stderr = None
desktop.main()
"""


@pytest.fixture
def double_click(home, tmp_path):
    def start(then, *arguments):
        command = [sys.executable, "-c", PROGRAM.format(then=then), *arguments]
        code = subprocess.run(command, cwd=tmp_path).returncode
        files = tmp_path / "box", home / "log.txt"
        return code, *(file.read_text("utf-8") if file.is_file() else None for file in files)

    return start


def test_a_crash_leaves_a_message_and_a_log_that_the_next_start_keeps(double_click, home):
    code, box, log = double_click("1 / 0")
    assert code == 1
    assert "ZeroDivisionError" in box and str(home / "log.txt") in box
    assert "Warning: the window is open" in log and "in window" in log
    code, _, later = double_click("pass")
    assert code == 0 and later.startswith(log)


def test_a_known_fault_is_told_in_its_own_words(double_click):
    code, box, log = double_click("pass", "--resume", "gone.json")
    assert code == 1
    assert "gone.json" in box and "crashed" not in box
    assert "gone.json" in log and "Traceback" not in log


def test_it_plays_where_no_log_can_be_written(double_click, home):
    (home / "log.txt").mkdir()
    assert double_click("sys.exit(7)") == (7, None, None)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a call for it")
def test_the_box_is_the_first_that_the_system_has_and_uses_its_libraries(tmp_path, monkeypatch):
    for name in "kdialog", "xmessage":
        (tmp_path / name).write_text('#!/bin/sh\necho "$LD_LIBRARY_PATH|$*" > "$0.shown"')
        (tmp_path / name).chmod(0o755)
    bundled = {"PATH": str(tmp_path), "LD_LIBRARY_PATH": "bundle", "LD_LIBRARY_PATH_ORIG": ""}
    monkeypatch.setattr(os, "environ", bundled)
    desktop.show_message("It broke.")
    [shown] = tmp_path.glob("*.shown")
    assert shown.read_text("utf-8") == "|--title Jäger --error It broke.\n"
