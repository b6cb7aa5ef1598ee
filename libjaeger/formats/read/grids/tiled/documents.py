"""Tiled's files, in JSON or in XML, as the records of its JSON; and the files that they name."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from libjaeger.errors import FormatError
from libjaeger.formats.files import FilePath, as_path, read_file
from libjaeger.formats.read.decoding import as_text
from libjaeger.formats.read.fields import Record
from libjaeger.formats.read.from_json import decode_json, whole_if_so
from libjaeger.formats.read.grids.grid import check_count
from libjaeger.labyrinth import MAX_CELLS

XML = re.compile(r"\s*(?:<[?!][^>]*>\s*){0,9}<(map|tileset|template)[\s>]")

_NUMBER = re.compile("(first)?g?id|(offset)?[xy]|(tile)?(width|height)|rotation|visible")
_LAYERS = {"layer": "tilelayer", "objectgroup": "", "imagelayer": "", "group": ""}


def from_xml(text: str) -> Record:
    if "<!ENTITY" in text or text.count("<") > 2 * MAX_CELLS:
        raise FormatError("this XML has entities or too many elements; save it as .tmj")
    try:
        return _record(ElementTree.fromstring(text.lstrip()))
    except ElementTree.ParseError as error:
        raise FormatError(f"bad XML: {error}") from None
    except (ValueError, RecursionError):
        raise FormatError("bad XML: it nests too deeply, or a number is damaged") from None


def _record(element: ElementTree.Element) -> Record:
    record: Record = {k: whole_if_so(v) if _NUMBER.fullmatch(k) else v for k, v in element.items()}
    for child in element:
        if child.tag == "properties":
            record["properties"] = [{**each.attrib, "value": _value(each)} for each in child]
        elif child.tag == "data":
            record |= {"compression": child.get("compression", ""), "data": _tiles(child, child)}
            if chunks := child.findall("chunk"):
                record["chunks"] = [_record(it) | {"data": _tiles(it, child)} for it in chunks]
        elif child.tag in ("polygon", "polyline"):
            points = (point.split(",") for point in child.get("points", "").split())
            record[child.tag] = [{"x": float(x), "y": float(y)} for x, y in points]
        elif child.tag in _LAYERS:
            record.setdefault("layers", []).append(_record(child) | {"type": _LAYERS[child.tag]})
        elif child.tag in ("tileset", "tile", "object") and element.tag != "template":
            record.setdefault(f"{child.tag}s", []).append(_record(child))
        else:
            record[child.tag] = _record(child)
    return record


def _tiles(element: ElementTree.Element, data: ElementTree.Element) -> str | list[int]:
    written = element.text or ""
    if data.get("encoding") == "base64":
        return written
    check_count(written.count(","), MAX_CELLS)
    gids = written.replace(",", " ").split() or [tile.get("gid", "0") for tile in element]
    return list(map(int, gids))


def _value(element: ElementTree.Element) -> Any:
    written = element.get("value", element.text or "")
    if (kind := element.get("type")) == "class":
        return {each.get("name", ""): _value(each) for each in element.iterfind("properties/*")}
    if kind == "list":
        return [{**item.attrib, "value": _value(item)} for item in element]
    if kind in ("int", "float", "object"):
        return whole_if_so(written)
    return written == "true" if kind == "bool" else written


def load_document(path: Path) -> Record | None:
    """None if it is no such file. A map may name any file, so no message may quote this one."""
    with contextlib.suppress(OSError, ValueError):
        if os.path.isfile(path):  # noqa: PTH113 (it takes any name without raising)
            content, _ = read_file(path)
            if b"{" in content[:99] or b"<" in content[:99]:
                text = as_text(content).lstrip()
                return from_xml(text) if XML.match(text) else decode_json(text, 0)[0]
    return None


def linked_files(path: FilePath) -> set[Path]:
    """The files that a Tiled map needs: its tilesets, templates, pictures and file properties.

    Those that are missing are left out. Any other kind of file needs none.
    """
    found: set[Path] = set()
    waiting = [as_path(path)]
    while waiting:
        for name in _names(load_document(document := waiting.pop())):
            with contextlib.suppress(OSError, ValueError, RuntimeError):
                if (file := (document.parent / name).resolve(strict=True)) not in found:
                    found.add(file)
                    waiting.append(file)
    return found


def _names(document: Record | None) -> Iterator[str]:
    records: list[Any] = [document]
    while records:
        if isinstance(record := records.pop(), dict):
            keys = ("value",) if record.get("type") == "file" else ("source", "image", "template")
            yield from (name for name in map(record.get, keys) if name and isinstance(name, str))
            records += record.values()
        elif isinstance(record, list) and record and isinstance(record[0], dict):
            records += record
