"""Running an example as its reader would."""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def command(name: str, *arguments: str) -> list[str]:
    return [sys.executable, str(EXAMPLES / f"{name}.py"), *arguments]


def output_of(name: str, *arguments: str) -> str:
    run = subprocess.run(command(name, *arguments), capture_output=True, text=True, timeout=120)
    assert (run.returncode, re.sub(r"\s\d+ of \d+ games\s*?", "", run.stderr).strip()) == (0, "")
    return run.stdout


def complaint_of(name: str, *arguments: str) -> str:
    run = subprocess.run(command(name, *arguments), capture_output=True, text=True, timeout=120)
    assert run.returncode == 2
    assert "Traceback" not in run.stderr
    return run.stderr
