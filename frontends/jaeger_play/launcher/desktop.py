"""Jäger started by a double click: with no terminal, trouble goes to a log and a message box."""

import contextlib
import ctypes
import faulthandler
import os
import platform
import subprocess
import sys
import time
import traceback

import click

from jaeger_play.storage.folders import data_file
from libjaeger import __version__

_NAME = "Jäger"
_TERMINAL_NAME = "Jaeger"


def main() -> None:
    """The `jaeger-play` command, with all its options."""
    if sys.stderr and sys.stderr.isatty():
        _run(standalone=True)
        return
    details = _start_log()
    try:
        _run(standalone=False)
    except click.ClickException as error:
        error.show()
        cause = error.format_message().partition("\n\n")[0]  # A driver may add pages to it.
        show_message(f"{_NAME} has stopped: {cause}{details}")
        sys.exit(error.exit_code)
    except Exception as error:
        traceback.print_exc()
        cause = traceback.format_exception_only(error)[0].strip()[:300]
        show_message(f"{_NAME} has crashed. Sorry.\n\n{cause}{details}")
        sys.exit(1)


def _run(*, standalone: bool) -> None:
    from jaeger_play.launcher import command  # Only now, so that a failed import is reported.

    command.main(prog_name=_TERMINAL_NAME, standalone_mode=standalone)


def _start_log() -> str:
    """Send standard error there, and return the words that say where it is."""
    path = data_file("log.txt")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = path.open("a", buffering=1, encoding="utf-8", errors="backslashreplace")
        system = f"{sys.platform} {platform.machine()}"
        print(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {_NAME} {__version__}, {system}", file=log)
    except OSError:  # A full disk is no reason not to play.
        return ""
    sys.stdout, sys.stderr = sys.stdout or log, log
    faulthandler.enable(log)  # For a crash in a driver, which no `except` sees.
    return f"\n\nThe details are in {path}"


def show_message(text: str) -> None:
    """In a box of the system's, since our own window may be what failed."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _NAME, 0x10)  # With the sign for an error.
        return
    alert = f'display alert "{_NAME}" message (item 1 of words_) as critical'
    boxes: list[list[str | bytes]] = [
        ["osascript", "-e", "on run words_", "-e", alert, "-e", "end run", text],
        ["zenity", "--error", "--no-markup", "--title", _NAME, "--text", text],
        ["kdialog", "--title", _NAME, "--error", text],
        ["xmessage", "-center", text.encode("latin-1", "replace")],
    ]
    # PyInstaller points this at the bundle's libraries, which are not theirs.
    environment = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    for box in boxes:
        with contextlib.suppress(OSError):
            subprocess.run(box, env=environment, check=False)
            return


if __name__ == "__main__":
    main()
