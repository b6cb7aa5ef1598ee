"""jaeger-gen as a real process: terminals, pipes and encodings."""

import contextlib
import os
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from jaeger_options.order import PlainCommand, labyrinth_options
from libjaeger import Game, parse_labyrinth
from tests.formats.samples import MASKS, POSTS

GEN = [sys.executable, "-m", "jaeger_cli.gen"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def on_terminal(arguments, *, locale="C.UTF-8", cwd=None):
    ours, theirs = os.openpty()
    environment = os.environ | {"LC_ALL": locale, "TERM": "xterm"}
    environment.pop("PYTHONIOENCODING", None)
    shown = b""
    with subprocess.Popen(
        [*GEN, *arguments.split()], stdout=theirs, stderr=theirs, env=environment, cwd=cwd
    ):
        os.close(theirs)
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
            while piece := os.read(ours, 4096):
                shown += piece
    os.close(ours)
    return shown.decode()


@posix_only
@pytest.mark.parametrize(("locale", "wall"), [("C.UTF-8", "│"), ("C", "|")])
def test_a_terminal_gets_boxes_if_it_has_them(locale, wall):
    shown = on_terminal("--seed 7", locale=locale)
    assert wall in shown
    assert parse_labyrinth(shown) == Game.new(seed=7).labyrinth


@posix_only
def test_a_terminal_gets_a_progress_bar(tmp_path):
    assert "5/5" in on_terminal("--count 5 -o a.jsonl", cwd=tmp_path)


@posix_only
def test_a_terminal_is_spared_a_png():
    assert "add -o FILE.png" in on_terminal("--format png")


@pytest.mark.parametrize("arguments", ["--seed 1 --count 1000000", "--help"])
def test_a_closed_pipe_is_silent(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*GEN, *arguments.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert result.stderr == b""


@linux_only
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*GEN, "--seed", "1"], stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"Error: No space left on device\n")


def test_text_is_written_without_loading_pillow_and_in_utf8_anywhere():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *GEN[1:], "--format", "unicode"],
        capture_output=True,
        check=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert "│" in result.stdout.decode()
    assert b"click" in result.stderr
    assert b"PIL" not in result.stderr


def test_help_survives_a_stream_that_lacks_its_letters():
    command = click.command(cls=PlainCommand, help="Jäger")(lambda: None)
    result = CliRunner(charset="koi8-r").invoke(command, "--help", catch_exceptions=False)
    assert "J?ger" in result.stdout


def test_running_out_of_memory_is_one_line():
    @click.command(cls=PlainCommand)
    def greedy():
        raise MemoryError

    result = CliRunner().invoke(greedy, catch_exceptions=False)
    assert (result.exit_code, result.stderr[:20]) == (1, "Error: out of memory")


def test_standard_input_serves_for_more_than_one_game():
    @click.command(cls=PlainCommand)
    @labyrinth_options
    def twice(order):
        assert order.labyrinth(1).tiles.tolist() == order.labyrinth(2).tiles.tolist() == MASKS

    assert CliRunner().invoke(twice, "--from -", POSTS, catch_exceptions=False).exit_code == 0


def in_shell(line, folder):
    """`gen` stands for the command."""
    script = f'gen() {{ {shlex.join(GEN)} --seed 1 "$@"; }}; {line}'
    return subprocess.run(["sh", "-c", script], cwd=folder, capture_output=True, text=True)


@posix_only
def test_the_file_is_finished_though_nobody_reads_the_statistics(tmp_path):
    assert (
        in_shell("gen --size 2x2 --count 900 --stats -o a.jsonl | head -1", tmp_path).stderr == ""
    )
    assert (tmp_path / "a.jsonl").read_text().count("\n") == 900


@linux_only
def test_the_file_is_not_blamed_for_the_statistics(tmp_path):
    result = in_shell("gen --stats -o a.txt >/dev/full", tmp_path)
    assert (result.returncode, result.stderr) == (1, "Error: No space left on device\n")
    assert parse_labyrinth((tmp_path / "a.txt").read_text()) == Game.new(seed=1).labyrinth


@posix_only
@pytest.mark.parametrize("output", ["/dev/stderr 2", "/dev/fd/1 ", "/dev/fd/3 3"])
def test_a_log_behind_a_descriptor_is_added_to(tmp_path, output):
    in_shell(f"echo old >log; gen --count 2 --format json -o {output}>>log", tmp_path)
    assert [line[:3] for line in (tmp_path / "log").read_text().splitlines()] == [
        "old",
        '{"f',
        '{"f',
    ]


@posix_only
def test_a_failed_map_leaves_the_old_map_and_sheet(tmp_path):
    line = "echo old >t.tmj; echo painted >t-tiles.png; ulimit -f 20; gen --size 200x200 -o t.tmj"
    assert "Error: t.tmj: " in in_shell(line, tmp_path).stderr
    assert sorted(file.read_text() for file in tmp_path.iterdir()) == ["old\n", "painted\n"]


@posix_only
def test_sigterm_leaves_no_hidden_file(tmp_path):
    line = [*GEN, "--seed", "1", "--count", "1000000", "--stats", "-o", "a.jsonl"]
    with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        during = [file.suffix for file in tmp_path.iterdir()]
        process.terminate()
        process.wait()
    assert (during, list(tmp_path.iterdir())) == ([".tmp"], [])
