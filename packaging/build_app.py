"""Builds Jäger for this system, as one archive in dist/ that runs with no Python."""

import platform
import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from PyInstaller.archive.readers import pkg_archive_contents

from jaeger_play.launcher import desktop
from jaeger_play.ui.hud import icons
from libjaeger import __version__

NAME = "Jaeger"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NEVER_INSIDE = {"gymnasium", "numba", "reportlab"}
UNUSED = [
    "libjaeger.formats.write.pdf.document",
    # Parts of Python that others import if they can, and that would each bring a system library.
    *("_bz2", "_curses", "_hashlib", "_lzma", "_sqlite3", "_ssl", "_uuid", "readline"),
]


def bundle(scratch: Path) -> Path:
    """Returns the folder of the program."""
    icons.coin(512).save(icon := scratch / "icon.png")
    options = [f"--name={NAME}", "--windowed", "--noupx", "--log-level=WARN"]
    options += [f"--{place}path={scratch / place}" for place in ("dist", "spec", "work")]
    options += [f"--exclude-module={module}" for module in UNUSED]
    # A Linux program holds no icon, so there it is a file for a menu entry to name.
    options += [] if SYSTEM == "linux" else [f"--icon={icon}"]
    PyInstaller.__main__.run([*options, desktop.__file__])
    if SYSTEM == "linux":
        shutil.copy(icon, scratch / "dist" / NAME)
    return scratch / "dist" / NAME


def distributions_in(folder: Path) -> set[str]:
    names = pkg_archive_contents(str(shutil.which(NAME, path=folder)))
    names += [path.name for path in (folder / "_internal").iterdir()]
    owners = metadata.packages_distributions()
    return {owner for name in names for owner in owners.get(name.partition(".")[0], [])}


def notices(distributions: set[str]) -> Iterator[tuple[str, list[Path]]]:
    """Each part's name, and the files of its licence."""
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    python = [file for home in homes for file in Path(home).glob("LICENSE*.txt")]
    yield f"Python {platform.python_version()}", python
    if SYSTEM == "linux":
        files = "doc/libffi[0-9]*/copyright", "licenses/libffi/*"
        yield "libffi", [file for pattern in files for file in Path("/usr/share").glob(pattern)]
    for name in sorted(distributions - {"libjaeger"} | {"pyinstaller"}, key=str.lower):
        listed = metadata.files(name) or []
        found = [file for file in listed if re.search(r"-info/.*(?i:licen|copying)", str(file))]
        yield f"{name} {metadata.version(name)}", [Path(str(file.locate())) for file in found]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = bundle(Path(scratch))
        inside = distributions_in(folder)
        if unwanted := inside & NEVER_INSIDE:
            sys.exit(f"The program has taken in {', '.join(sorted(unwanted))}.")
        if SYSTEM == "macos":
            shutil.rmtree(folder)
            folder.mkdir()
            shutil.move(folder.with_suffix(".app"), folder)
        with (folder / "NOTICES.txt").open("w", encoding="utf-8") as text:
            print(f"Jäger {__version__} includes the following, under these licences.", file=text)
            for part, files in notices(inside):
                if not files:
                    sys.exit(f"The licence of {part} cannot be found.")
                licences = (file.read_text("utf-8", "replace") for file in files)
                print(f"\n{'=' * 79}\n{part}", *licences, sep="\n\n", file=text)
        name = f"{NAME}-{__version__}-{SYSTEM}-{platform.machine().lower()}"
        kind = "zip" if SYSTEM == "windows" else "gztar"  # Python's zip would lose the links.
        print(shutil.make_archive(str(Path("dist", name).absolute()), kind, folder.parent, NAME))


if __name__ == "__main__":
    main()
