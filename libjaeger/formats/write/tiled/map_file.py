"""A `.tmj` file: layers of tiles, and a layer of objects for each other kind of thing."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, as_path, write_file
from libjaeger.formats.json_names import LEVEL_FORMAT, LEVEL_VERSION
from libjaeger.formats.write.diagram import is_dungeon
from libjaeger.formats.write.tiled.objects import LAYER_COLORS, objects_of
from libjaeger.formats.write.tiled.sheet import (
    PATCH,
    SIZE,
    WALL_COLOR,
    Json,
    patchset,
    properties,
    tile_sheet,
    tileset,
)
from libjaeger.game.setup import Level
from libjaeger.grid import Cell


def write_map(level: Level, path: FilePath, route: list[Cell], *, sheet: FilePath | None) -> None:
    """A sheet that is there may have been repainted, so it is never replaced."""
    target = as_path(path)
    image = target.parent / f"{target.stem}-tiles.png" if sheet is None else as_path(sheet)
    if (name := Path(os.path.relpath(image, target.parent)).as_posix()) == target.name:
        raise ArgumentError("a map and its sheet cannot be the same file")
    text = json.dumps(_map(level, name, route)) + "\n"

    def pieces() -> Iterable[bytes]:
        # Between opening the map and finishing it, so that neither is left without the other.
        yield text.encode()
        if not os.path.isfile(image):  # noqa: PTH113 (a name too long is for write_file to report)
            write_file(image, tile_sheet())

    write_file(path, pieces())


def _map(level: Level, image: str, route: list[Cell]) -> Json:
    labyrinth, entities = level
    everything = list(objects_of(labyrinth, route, entities or ()))
    groups: dict[str, list[Json]] = {}
    for number, (name, each) in enumerate(everything, 1):  # The ids keep the entities' order.
        each.update(id=number, name=each.get("name", ""), rotation=0, visible=True)
        groups.setdefault(name, []).append(each)
    tilesets, layers = [tileset(image)], [_tile_layer("tiles", labyrinth.tiles)]
    if labyrinth.rooms or not labyrinth.floor.all():
        # Every tile has a post at each corner, which would fill a room with pillars.
        lone_posts = ~labyrinth.to_walls()[2::2, :-1:2]
        if lone_posts.any():
            tilesets.append(patchset(image))
            layers.append(_tile_layer("patches", lone_posts * np.uint8(PATCH)))
    layers += [_object_layer(name, objects) for name, objects in groups.items()]
    for number, layer in enumerate(layers, 1):
        layer.update(id=number, x=0, y=0, opacity=1, visible=True)
    # Without this, a map with no entities is a labyrinth, in which a game scatters its own.
    marked = {} if entities is None else properties(**{LEVEL_FORMAT: LEVEL_VERSION})
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": labyrinth.cols,
        "height": labyrinth.rows,
        "tilewidth": SIZE,
        "tileheight": SIZE,
        **({"backgroundcolor": WALL_COLOR} if is_dungeon(labyrinth) else {}),
        **marked,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(everything) + 1,
        "tilesets": tilesets,
        "layers": layers,
    }


def _tile_layer(name: str, ids: NDArray[np.uint8]) -> Json:
    size = {"width": ids.shape[1], "height": ids.shape[0]}
    return {"type": "tilelayer", "name": name, **size, "data": ids.ravel().tolist()}


def _object_layer(name: str, objects: list[Json]) -> Json:
    look = {"color": LAYER_COLORS.get(name, "#808080"), "draworder": "topdown"}
    return {"type": "objectgroup", "name": name, **look, "objects": objects}
