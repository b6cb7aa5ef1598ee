"""Reading a labyrinth from text or from a file."""

import json
import os
from typing import BinaryIO

from libjaeger.formats.files import FilePath, read_file, read_stream
from libjaeger.grid import Direction
from libjaeger.labyrinth import Labyrinth


def parse_labyrinth(text: str | bytes, *, strict: bool = False) -> Labyrinth:
    record = json.loads(text)
    return Labyrinth(record["tiles"], record["entrance"], Direction[record["door"].upper()])


def load_labyrinth(path: FilePath | BinaryIO, *, strict: bool = False) -> Labyrinth:
    named = isinstance(path, str | os.PathLike)
    data = read_file(path) if named else read_stream(path, "standard input")  # type: ignore[arg-type]
    return parse_labyrinth(data, strict=strict)
