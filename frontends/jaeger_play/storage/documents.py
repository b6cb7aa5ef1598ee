"""JSON files that a player may edit by hand."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from libjaeger import NewerFileError

_MOST_BYTES = 16 * 2**20


def read_document(path: Path, format: str, version: int) -> dict[str, Any]:
    """A JSON object of this format and at most this version, without those two keys."""
    if path.stat().st_size > _MOST_BYTES:
        raise ValueError(f"it is over the limit of {_MOST_BYTES >> 20} MiB")
    document = _parsed(path.read_bytes())
    if not isinstance(document, dict) or str(take(document, "format", format)).lower() != format:
        raise ValueError(f"it is not a {format} file")
    found = take(document, "version", 1)
    if type(found) is not int or found < 1:
        raise ValueError(f"its version is {found!r:.20}")
    if found > version:
        raise NewerFileError(f"it is of version {found}, and this game reads up to {version}")
    return document


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        import yaml  # It reads JSON with a hand's slips, such as True or a last comma, but slowly.

        try:
            return json.loads(json.dumps(yaml.safe_load(error.doc.expandtabs())))
        except (yaml.YAMLError, TypeError):
            raise error from None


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
