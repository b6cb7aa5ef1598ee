"""Unpacks the archive that is named, and has it draw Descent with no Python on the path."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PROGRAM = {"win32": "Jaeger.exe", "darwin": "Jaeger.app/Contents/MacOS/Jaeger"}

with tempfile.TemporaryDirectory() as scratch:
    home = Path(scratch)
    shutil.unpack_archive(sys.argv[1], home)
    program = home / "Jaeger" / PROGRAM.get(sys.platform, "Jaeger")
    try:
        subprocess.run(
            [program, "--descent", "--seed", "7", "--screenshot", "view.png"],
            cwd=home,
            env=os.environ | {"PATH": scratch, "JAEGER_HOME": scratch},
            timeout=120,  # A message box would wait for ever.
            check=True,
        )
    finally:
        for log in home.glob("log.txt"):
            sys.stdout.buffer.write(log.read_bytes())
    with Image.open(home / "view.png") as view:
        shades = len(view.convert("L").getcolors() or [])
    if shades < 100:
        sys.exit(f"The picture has only {shades} shades.")
    print("The program works.")
