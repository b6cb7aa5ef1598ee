"""Reading within a limit, and writing so that a failure leaves the old file whole."""

import contextlib
import errno
import functools
import io
import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeAlias

from libjaeger.checks import MAX_FILE_BYTES, patiently, printable, shown
from libjaeger.errors import ArgumentError, FormatError

_LONGEST_PATH = 32_000  # No system takes more, and Windows would refuse it with a ValueError.

FilePath: TypeAlias = str | os.PathLike[str]
Bytes: TypeAlias = bytes | bytearray | memoryview


def as_path(path: FilePath) -> Path:
    with contextlib.suppress(TypeError, UnicodeError):
        if b"\0" not in os.fsencode(target := Path(path)):
            if len(str(target)) > _LONGEST_PATH:
                with _blaming(path):
                    raise OSError(errno.ENAMETOOLONG, os.strerror(errno.ENAMETOOLONG))
            return target
    raise ArgumentError(f"path must be a file's name, not {shown(path)}")


def _too_big(name: object) -> FormatError:
    return FormatError(f"{name} is over the limit of {MAX_FILE_BYTES >> 20} MiB to a file")


def _read_stream(stream: BinaryIO, name: str) -> bytes:
    """All of an open file or pipe, refused as soon as it passes the limit."""
    pieces, size = [], 0
    while piece := stream.read(2**20):
        pieces.append(piece)
        size += len(piece)
        if size > MAX_FILE_BYTES:
            raise _too_big(name)
    return b"".join(pieces)


def read_file(path: FilePath | BinaryIO) -> tuple[bytes, str]:
    """All of a file, named or open, and what to call it in a message."""
    if isinstance(path, str | os.PathLike):
        name, source = printable(path), as_path(path)
        with _blaming(path), patiently(lambda: source.open("rb")) as stream:
            if os.fstat(stream.fileno()).st_size > MAX_FILE_BYTES:
                raise _too_big(name)
            return _read_stream(stream, name), name
    if not hasattr(path, "read") or not isinstance(path.read(0), bytes):
        raise ArgumentError(
            f"path must be a file's name or a file open in 'rb' mode, not {shown(path)}"
        )
    name = printable(getattr(path, "name", "<stream>"))
    return _read_stream(path, name), name


def write_file(path: FilePath, content: Bytes | Iterable[Bytes]) -> None:
    """Write to a temporary name, then rename: the file is either the old one or the new one.

    A device, a pipe or an open descriptor such as /dev/stderr is added to as it is. `content`
    is bytes, or pieces of bytes. A rename that is denied is tried again for 0.8 seconds.
    """
    target = as_path(path)
    pieces: Iterable[object] = [content]
    if isinstance(content, Iterable) and not isinstance(content, Bytes | str):
        pieces = content
    with contextlib.ExitStack() as stack:
        with _blaming(path):
            stream = stack.enter_context(_opened(target))
        for piece in pieces:  # What fails in making a piece is no fault of this file.
            if not isinstance(piece, Bytes):
                raise ArgumentError(f"content must be bytes or pieces of bytes, not {shown(piece)}")
            with _blaming(path):
                stream.write(piece)
        with _blaming(path):
            stack.close()


def writer_to(path: FilePath | BinaryIO) -> Callable[[bytes], object]:
    """What writes a whole file, named or open. A wrong `path` is refused before any work."""
    if isinstance(path, str | os.PathLike):
        return functools.partial(write_file, path)
    if isinstance(path, io.BufferedIOBase) and not path.closed and path.writable():
        return path.write
    raise ArgumentError(
        f"path must be a file's name or a file open in 'wb' mode, not {shown(path)}"
    )


class _UnprintableName(str):
    """Whole in an OSError's `filename`, but cut short in its message."""

    def __repr__(self) -> str:
        return printable(self)


@contextlib.contextmanager
def _blaming(path: FilePath) -> Iterator[None]:
    """Name the file that the caller knows, not the temporary one."""
    try:
        yield
    except OSError as error:
        name = os.fspath(path)
        name = _UnprintableName(name) if printable(name) != name else name
        raise OSError(error.errno, error.strerror or str(error), name) from None


def _opened(target: Path) -> contextlib.AbstractContextManager[BinaryIO]:
    # A shell may have put a log behind a name such as /dev/stderr.
    in_dev = os.path.realpath(target.parent) in map(os.path.realpath, ("/dev", "/dev/fd"))
    if target.exists() and (in_dev or not target.is_file()):
        return _closing(target.open("ab"))  # A folder raises here.
    return _replacing(Path(os.path.realpath(target)))  # Through a link, not over it.


@contextlib.contextmanager
def _closing(stream: BinaryIO) -> Iterator[BinaryIO]:
    try:
        yield stream
        stream.close()
    finally:
        with contextlib.suppress(OSError):  # A second failure must not hide the first.
            stream.close()


@contextlib.contextmanager
def _replacing(target: Path) -> Iterator[BinaryIO]:
    # Not from `tempfile`, whose files only their owner can read, whatever the umask says.
    temporary = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        with _closing(temporary.open("xb")) as stream:
            with contextlib.suppress(OSError):
                shutil.copymode(target, temporary)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        patiently(lambda: temporary.replace(target))
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
