"""Check the seed catalog on each supported Python, with the oldest and the newest numpy.

    python tests/catalog/everywhere.py

Each Python gets a throwaway virtual environment, so this needs pip's package index. It exits
non-zero if any run differs from the catalog, or if a Python is missing.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13")
ROOT = Path(__file__).resolve().parents[2]
# Building an old numpy for a new Python takes long, and often fails.
WHEELS_ONLY = "--only-binary=:all:"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def numbers(version):
    return tuple(map(int, re.findall(r"\d+", version)))


def candidates(version):
    yield sys.executable
    if on_path := shutil.which(f"python{version}"):
        yield on_path
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    yield from sorted(pyenv.glob(f"versions/{version}.*/bin/python"))


def find_python(version):
    for candidate in candidates(version):
        # Asked, since pyenv puts a shim on PATH even for a version that it will not run.
        answer = subprocess.run([candidate, "--version"], capture_output=True, text=True)
        if answer.stdout.startswith(f"Python {version}."):
            return candidate
    return None


def requirement(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return next(line for line in project["dependencies"] if re.match(rf"{name}\b", line))


def oldest(python, name):
    """The first release that pyproject.toml allows and that has a wheel for this Python."""
    floor = numbers(re.search(r">=([\d.]+)", requirement(name))[1])
    listing = run(python, "-m", "pip", "index", "versions", name)
    versions = re.search(r"Available versions: (.*)", listing)[1].split(", ")
    # The listing may count releases that have only source, so each has to be tried.
    for version in sorted((v for v in versions if numbers(v) >= floor), key=numbers):
        pinned = f"{name}=={version}"
        with contextlib.suppress(subprocess.CalledProcessError):
            run(python, "-m", "pip", "install", WHEELS_ONLY, pinned)
            return pinned
    raise subprocess.CalledProcessError(1, "pip", f"no release of {name} could be installed")


def agrees(python, requirements):
    run(python, "-m", "pip", "install", "--upgrade", WHEELS_ONLY, *requirements)
    versions = "import attrs, numpy; print(f'numpy {numpy.__version__}, attrs {attrs.__version__}')"
    print(f"{run(python, '--version').strip()}, {run(python, '-c', versions).strip()}: ", end="")
    catalog = subprocess.run(
        [python, ROOT / "tests/catalog/catalog.py"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    print(f"DIFFERS\n{catalog.stderr}" if catalog.returncode else "same", flush=True)
    return catalog.returncode == 0


def check(version):
    if (base := find_python(version)) is None:
        print(f"Python {version} is MISSING: put python{version} on PATH, or install it with pyenv")
        return False
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
        try:
            run(base, "-m", "venv", folder)
            old = agrees(python, [oldest(python, "numpy"), oldest(python, "attrs")])
            return agrees(python, [requirement("numpy"), requirement("attrs")]) and old
        except subprocess.CalledProcessError as error:
            print(f"Python {version} could not be SET UP:\n{error.stderr or error.stdout}")
            return False


if __name__ == "__main__":
    failed = [version for version in PYTHONS if not check(version)]
    sys.exit(f"The catalog is not confirmed on Python {', '.join(failed)}." if failed else None)
