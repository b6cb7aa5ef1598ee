"""The engine stands on attrs and numpy alone."""

import subprocess
import sys

PROGRAM = """
import random, sys
import attrs, numpy.random

def global_streams():
    return random.getstate(), numpy.random.get_state()[1].tobytes(), numpy.random.get_state()[2]

loaded, streams = set(sys.modules), global_streams()
import libjaeger.bots
libjaeger.bots.run_bot(libjaeger.bots.ReferenceBot(), seed=1, rows=4, cols=4)
packages = {name.partition(".")[0] for name in set(sys.modules) - loaded}
pythons_own = {*sys.stdlib_module_names, "_missing_stdlib_info"}  # 3.15 does not list that one.
print(sorted(packages - pythons_own - {"attr", "attrs", "numpy"}))
print(global_streams() == streams)
"""


def test_a_whole_game_loads_no_other_package_and_touches_no_global_random_state():
    run = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert run.stdout.splitlines() == ["['libjaeger']", "True"], run.stderr
