"""Install every dependency at its lowest and at its newest, on each supported Python.

    python tests/catalog/everywhere.py [VERSION ...]

Each run gets a throwaway virtual environment from uv, and checks the seed catalog. The two ends,
the lowest on the first Python and the newest on the last, also run a short test of each feature.
It exits non-zero if any run fails, or if a Python is missing.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
LOWEST, NEWEST = "lowest-direct", "highest"
ENDS = {(PYTHONS[0], LOWEST), (PYTHONS[-1], NEWEST)}
# The manual's examples reach most features, and the rest reach the dependencies that those miss.
FEATURES = [
    "tests/test_docs.py::test_the_code_runs_and_prints_what_the_page_says",
    "tests/bundles",  # PyInstaller
    "tests/formats/read/drawing/test_reader.py",  # chardet
    "tests/formats/read/grids/tiled/test_map_file.py",  # Zstandard
    "tests/formats/write/test_pdf.py",  # ReportLab
    "tests/play/launcher/test_command.py",  # click and pyglet
    "tests/play/skin",  # miniaudio and Pillow
    "tests/play/storage",  # filelock, platformdirs and PyYAML
]
ROOT = Path(__file__).resolve().parents[2]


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


def succeeds(*command):
    return subprocess.run(command, cwd=ROOT).returncode == 0


def check(version, resolution):
    print(f"Python {version}, {resolution}", flush=True)
    if (base := find_python(version)) is None:
        print(f"It is missing: put python{version} on PATH, or install it with pyenv.")
        return False
    at_an_end = (version, resolution) in ENDS
    with tempfile.TemporaryDirectory() as folder:
        python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
        uv = [sys.executable, "-m", "uv", "--quiet"]
        install = [*uv, "pip", "install", "--python", python]
        # Wheels only, since building an old numpy for a new Python takes long and often fails.
        wanted = ["--resolution", resolution, "--only-binary", ":all:", "-r", "pyproject.toml"]
        return (
            succeeds(*uv, "venv", "--python", base, folder)
            and succeeds(*install, *wanted, *(["--extra", "dev"] if at_an_end else []))
            and succeeds(*install, "--no-deps", "--editable", ".")
            and succeeds(python, "tests/catalog/catalog.py")
            and (not at_an_end or succeeds(python, "-m", "pytest", "-q", *FEATURES))
        )


if __name__ == "__main__":
    runs = [(version, end) for version in sys.argv[1:] or PYTHONS for end in (LOWEST, NEWEST)]
    failed = [" ".join(run) for run in runs if not check(*run)]
    sys.exit(f"Failed: {', '.join(failed)}." if failed else None)
