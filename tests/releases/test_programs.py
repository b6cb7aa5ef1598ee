"""Programs that were written against a release run unchanged, and print what they did then.

Each release has a folder with the code of its manual's pages and of its examples, and with a
transcript of `jaeger-gen`. None of them may ever be edited.
"""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from jaeger_cli.gen import main

DATA = Path(__file__).with_name("data")


def each_of(pattern):
    paths = sorted(DATA.glob(pattern))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=[f"{p.parent.name}/{p.name}" for p in paths])


@each_of("*/*.py")
def test_a_program_prints_what_it_did(path, tmp_path, request):
    if "rgb_array" in path.read_text("utf-8"):
        request.getfixturevalue("gl")
    command = [sys.executable, "-X", "utf8", str(path)]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    assert run.stdout == path.with_suffix(".txt").read_text("utf-8")


@each_of("*/jaeger-gen.txt")
def test_the_command_prints_what_it_did(path):
    runs = re.findall(r"(?ms)^\$ jaeger-gen (.*?)\n(.*?)(?=^\$ |\Z)", path.read_text("utf-8"))
    assert runs
    for arguments, printed in runs:
        assert CliRunner().invoke(main, arguments).stdout == printed, arguments
