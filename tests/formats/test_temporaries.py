"""No hidden file is left for good."""

import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from libjaeger import write_file

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")

PROGRAM = """
import os, signal, sys
from libjaeger import write_file

def pieces():
    yield b"new"
    write_file("inner", b"")
    {midway}
    yield b"er"

{first}
write_file("a.txt", pieces())
"""


def run(folder, midway, first=""):
    (folder / "a.txt").write_text("old")
    program = PROGRAM.format(midway=midway, first=first)
    return subprocess.run([sys.executable, "-c", program], cwd=folder).returncode


def names(folder):
    return {file.name for file in folder.iterdir()} - {"inner"}


def age(file):
    then = time.time() - 25 * 60 * 60
    os.utime(file, (then, then))


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_program_dies_of_the_signal_and_leaves_the_old_file_alone(tmp_path, name):
    default = f"signal.signal(signal.{name}, signal.SIG_DFL)"  # As nohup may have changed it.
    assert run(tmp_path, f"signal.raise_signal(signal.{name})", default) == -getattr(signal, name)
    assert names(tmp_path) == {"a.txt"}
    assert (tmp_path / "a.txt").read_text() == "old"


@posix_only
def test_a_programs_own_handler_stays_in_charge(tmp_path):
    own = "signal.signal(signal.SIGTERM, lambda *_: None)"
    assert run(tmp_path, "signal.raise_signal(signal.SIGTERM)", own) == 0
    assert (tmp_path / "a.txt").read_text() == "newer"


@posix_only
def test_a_forked_child_that_is_terminated_spares_its_parents_file(tmp_path):
    assert run(tmp_path, "os.wait() if os.fork() else signal.raise_signal(signal.SIGTERM)") == 0
    assert (tmp_path / "a.txt").read_text() == "newer"


@posix_only
def test_what_a_kill_left_goes_once_it_is_old(tmp_path):
    run(tmp_path, "signal.raise_signal(signal.SIGKILL)")
    [left] = tmp_path.glob(".*.tmp")
    write_file(tmp_path / "b.txt", b"")
    assert left.exists()
    age(left)
    write_file(tmp_path / "b.txt", b"")
    assert names(tmp_path) == {"a.txt", "b.txt"}


def test_only_our_own_files_are_swept(tmp_path):
    others = {".b.txt.0123abcd.tmp", ".a.txt.tmp", "notes.tmp"}
    for name in (*others, ".a.txt.0123abcd.tmp"):
        (tmp_path / name).touch()
        age(tmp_path / name)
    write_file(tmp_path / "a.txt", b"")
    assert names(tmp_path) == {*others, "a.txt"}


def test_a_big_folder_is_seldom_listed(tmp_path, monkeypatch):
    looks = []
    monkeypatch.setattr(os, "listdir", lambda folder: looks.append(folder) or ["x"] * 1000)
    for _ in range(12):
        write_file(tmp_path / "a", b"")
    assert len(looks) == 2


def test_any_thread_can_write_and_no_handler_is_left(tmp_path):
    before = signal.getsignal(signal.SIGTERM)
    write_file(tmp_path / "a", b"")
    thread = threading.Thread(target=write_file, args=(tmp_path / "b", b""))
    thread.start()
    thread.join()
    assert names(tmp_path) == {"a", "b"}
    assert signal.getsignal(signal.SIGTERM) is before
