"""The cache of compiled code, the bounds check, and life without numba."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import libjaeger

HERE = Path(__file__).parent
# A small kernel stands for them all: they are compiled and cached alike.
KERNEL = """
from libjaeger.batch.compiled.jit import kernel
@kernel
def nothing(edition): pass
"""
PROBE = """
from libjaeger.batch.compiled import jit, probe
probe.nothing(jit.EDITION)
print(probe.__file__, sum(probe.nothing.stats.cache_hits.values()))
"""


def python(*arguments, cwd=None, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=env | variables, cwd=cwd, capture_output=True, text=True)


def test_the_other_tests_pass_with_the_bounds_check_on(tmp_path):
    overrun = (
        "import numpy, pytest, sys\n"
        "from libjaeger.batch import Batch\n"
        "batch = Batch([0]); batch._games['place'] = batch._cells.size\n"
        "pytest.raises(IndexError, batch.masks)\n"  # Or else the check is not on.
        "sys.exit(pytest.main(sys.argv[1:]))"
    )
    others = [str(path) for path in HERE.glob("test_*.py") if path != Path(__file__)]
    options = "-xq", "-pno:cacheprovider", f"--basetemp={tmp_path}"
    run = python("-c", overrun, *options, *others, NUMBA_BOUNDSCHECK="1")
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the user's cache is moved in Linux's way")
def test_the_cache_with_a_folder_that_cannot_be_written_to(tmp_path):
    package = tmp_path / "libjaeger"
    source = Path(libjaeger.__file__).parent
    shutil.copytree(source, package, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "batch/compiled/probe.py").write_text(KERNEL)
    for folder in "compiled", "pixels":  # A file in the way stops even root.
        (package / "batch" / folder / "__pycache__").touch()

    def hits(cache):
        run = python("-c", PROBE, cwd=tmp_path, XDG_CACHE_HOME=str(cache))
        assert run.stdout.startswith(str(package)), run.stderr
        return int(run.stdout.split()[-1])

    assert [hits(tmp_path / "cache"), hits(tmp_path / "cache")] == [0, 1]
    with (package / "batch/compiled/layout.py").open("a") as another_file:
        another_file.write("# Changed.\n")
    assert hits(tmp_path / "cache") == 0
    assert hits(package / "__init__.py") == 0  # There is nowhere at all.


def test_without_numba_the_import_names_the_extra():
    run = python("-c", "import sys; sys.modules['numba'] = None; import libjaeger.batch")
    assert 'pip install ".[fast]"' in run.stderr.splitlines()[-1]
