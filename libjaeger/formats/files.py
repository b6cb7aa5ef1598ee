"""Reading within a limit, and writing so that a failure leaves the old file whole."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, TypeAlias

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError, FormatError

MAX_FILE_BYTES = 256 * 2**20

FilePath: TypeAlias = str | os.PathLike[str]


def _as_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise ArgumentError(f"path must be a file's name, not {shown(path)}")
    return Path(path)


def _too_big(name: object) -> FormatError:
    return FormatError(f"{name} is over the limit of {MAX_FILE_BYTES >> 20} MiB to a file")


def read_stream(stream: BinaryIO, name: str) -> bytes:
    """All of an open file or pipe, refused as soon as it passes the limit."""
    pieces, size = [], 0
    while piece := stream.read(2**20):
        pieces.append(piece)
        size += len(piece)
        if size > MAX_FILE_BYTES:
            raise _too_big(name)
    return b"".join(pieces)


def read_file(path: FilePath) -> bytes:
    with _as_path(path).open("rb") as stream:
        if os.fstat(stream.fileno()).st_size > MAX_FILE_BYTES:
            raise _too_big(path)
        return read_stream(stream, str(path))


def write_file(path: FilePath, content: bytes | Iterable[bytes]) -> None:
    """Write to a temporary name, then rename: the file is either the old one or the new one."""
    pieces = [content] if isinstance(content, bytes) else content
    target = _as_path(path)
    try:
        if target.exists() and not target.is_file():
            # A device or a pipe must be written to, not replaced. A folder raises here.
            with target.open("wb") as stream:
                stream.writelines(pieces)
        else:
            _replace(Path(os.path.realpath(target)), pieces)  # Through a link, not over it.
    except OSError as error:
        # Name the file that the caller knows, not the temporary one.
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def _replace(target: Path, pieces: Iterable[bytes]) -> None:
    temporary = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as stream:
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
