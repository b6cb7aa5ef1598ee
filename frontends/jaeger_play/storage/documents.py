"""JSON files that a player may edit by hand."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_MOST_BYTES = 16 * 2**20
# A string, which is left alone; a comma with nothing after it; or a word such as True.
_SLIPS = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[]}])|\b(true|false|null)\b', re.I | re.S)


def read_document(path: Path, format: str, version: int) -> dict[str, Any]:
    """A JSON object of this format and at most this version, without those two keys."""
    if path.stat().st_size > _MOST_BYTES:
        raise ValueError(f"it is over the limit of {_MOST_BYTES >> 20} MiB")
    content = path.read_bytes()
    text = content.decode(json.detect_encoding(content))
    document = json.loads(_SLIPS.sub(lambda slip: slip[1] or (slip[2] or " ").lower(), text))
    if not isinstance(document, dict) or str(take(document, "format", format)).lower() != format:
        raise ValueError(f"it is not a {format} file")
    found = take(document, "version", 1)
    if type(found) is not int or not 1 <= found <= version:
        raise ValueError(f"it is of version {found!r:.20}, and this game reads up to {version}")
    return document


def take(entries: dict[str, Any], name: str, default: object = None) -> Any:
    """Remove an entry, in whatever case its name is written, and return its value."""
    found = [entries.pop(key) for key in list(entries) if key.lower() == name]
    return found[-1] if found else default


def document(format: str, version: int, content: dict[str, Any]) -> Iterator[bytes]:
    """JSON with a line to each entry, and to each entry of a table or list, for editing by hand."""

    def lines(value: object) -> str:
        if isinstance(value, dict) and value:
            rows = [f"{json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()]
            return "{\n    " + ",\n    ".join(rows) + "\n  }"
        if isinstance(value, list) and value:
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    entries = {"format": format, "version": version, **content}
    body = ",\n".join(f"  {json.dumps(key)}: {lines(value)}" for key, value in entries.items())
    yield f"{{\n{body}\n}}\n".encode()
