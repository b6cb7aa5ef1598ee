"""Where `jaeger-gen` writes, and in which format. What cannot work is refused before any work."""

import locale
import os
import sys
from pathlib import Path
from typing import Any

import attrs
import click

from libjaeger import FORMATS, printable

TEXT_FORMATS = ("ascii", "unicode", "blocks")

_BINARY_FORMATS = ("png", "pdf")
_STDOUT = ("-", "/dev/stdout", "/dev/fd/1")
_FORMAT_OF_SUFFIX = {suffix: name for name, suffixes in FORMATS.items() for suffix in suffixes}


@attrs.frozen
class Output:
    format: str
    path: Path | None  # None is standard output.
    numbered: bool  # Whether each labyrinth has a file of its own.


def choose_output(format: str | None, name: str | None, *, many: bool) -> Output:
    if name is None or name in _STDOUT:
        return Output(_format_for_stdout(format, many), None, numbered=False)
    path = Path(name)
    if not path.name or name.endswith(("/", os.sep)):
        raise click.UsageError(f"-o needs a file's name, not {printable(name)}.")
    if not path.parent.is_dir():
        raise click.ClickException(
            f"cannot write {printable(name)}: there is no folder {printable(path.parent)}"
        )
    suffix = path.suffix.lower()
    format = format or _FORMAT_OF_SUFFIX.get(suffix or ".txt")
    if format is None:
        raise click.UsageError(
            f"{printable(suffix)} is not a format that jaeger-gen knows. "
            f"End the name in one of {', '.join(_FORMAT_OF_SUFFIX)}, or give --format."
        )
    _refuse_misleading_suffix(format, suffix)
    in_one_file = (
        format == "json" and suffix in FORMATS["json"] and suffix != ".json"
    )  # JSON Lines.
    is_device = _is_device(path)
    if is_device and format == "tiled":
        raise click.UsageError(
            f"A Tiled map has a tile sheet beside it, so {printable(name)} will not do."
        )
    return Output(format, path, numbered=many and not in_one_file and not is_device)


def _refuse_misleading_suffix(format: str, suffix: str) -> None:
    promised = _FORMAT_OF_SUFFIX.get(suffix, format)
    # Any text may be called .txt, and Tiled opens maps that are called .json.
    fair = (suffix == ".txt" and format not in _BINARY_FORMATS) or (suffix, format) == (
        ".json",
        "tiled",
    )
    if format != promised and not fair:
        raise click.UsageError(f"A name that ends in {suffix} is for {promised}, not {format}.")


def _is_device(path: Path) -> bool:
    """/dev/stderr is one even when a shell has put a plain file behind it."""
    folders = map(os.path.realpath, ("/dev", "/dev/fd"))
    return path.exists() and (not path.is_file() or os.path.realpath(path.parent) in folders)


def _format_for_stdout(format: str | None, many: bool) -> str:
    if sys.stdout is None:
        raise click.ClickException("standard output is closed; give -o FILE")
    if format == "tiled":
        raise click.UsageError("A Tiled map has a tile sheet beside it, so it needs -o FILE.tmj.")
    if format in ("csv", "svg", *_BINARY_FORMATS) and many:
        raise click.UsageError(f"--count makes a file of each: add -o FILE.{format}.")
    if format in _BINARY_FORMATS and sys.stdout.isatty():
        raise click.UsageError(f"A terminal cannot show a {format.upper()}: add -o FILE.{format}.")
    if format is not None:
        return format
    if many:
        return "json"
    return "unicode" if _terminal_draws_boxes() else "ascii"


def _terminal_draws_boxes() -> bool:
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return False
    # Python writes UTF-8 even under LC_ALL=C, so on POSIX the locale has a say as well.
    encodings = [sys.stdout.encoding] + ([] if os.name == "nt" else [locale.getencoding()])
    return all(name.lower().replace("-", "") == "utf8" for name in encodings)


def is_terminal(stream: object) -> bool:
    return hasattr(stream, "isatty") and bool(stream.isatty())


def progress_bar(length: int, *, wanted: bool = True) -> Any:
    shown = wanted and length > 1 and is_terminal(sys.stderr)
    return click.progressbar(length=length, file=sys.stderr, hidden=not shown, show_pos=True)


def write_stdout(content: bytes) -> None:
    rest = memoryview(content)
    while rest:  # An unbuffered stream may take only a part.
        rest = rest[sys.stdout.buffer.write(rest) or 0 :]
    sys.stdout.buffer.flush()
