"""A level with something of everything, and a way to edit maps."""

import json
import sys
import warnings

from libjaeger import (
    Cell,
    Color,
    Direction,
    Ghoulie,
    Gold,
    Hedi,
    HeldMushroom,
    Jellybean,
    Labyrinth,
    Level,
    Mushroom,
    MushroomKind,
    Thing,
    load_level,
    save_level,
)

ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
DATA = [
    *(None, True, False, 0, 1, -7, 2**31, 2**53 + 1, -(2**200)),
    *("", "7", "true", " a\n\0\tb ", "Jäger 🍄", '{"cell": [1, 1]}'),
    *(Cell(1, 2), (1, 2), Direction.WEST, (), (("a", (None, Cell(0, 0), Direction.NORTH)),)),
]
KINDS = ["key", "door", "Gold", "thing", " gate ", "route", "钥匙"]
FULL = Level(
    Labyrinth(
        [[6, 12, 0, 4], [7, 15, 10, 13], [3, 9, 0, 1]],
        (1, 1),
        Direction.SOUTH,
        goal=(2, 3),
        way_out=Direction.WEST,
        rooms=[(0, 0, 3, 2)],
        hatch=True,
    ),
    (
        Ghoulie((2, 3), (Color.BLUE, Color.BLUE, Color.RED), sated_until=40),
        *(Thing((2 - n % 3, n % 2), KINDS[n % 7], data) for n, data in enumerate(DATA)),
        Gold((0, 0), 2**40),
        Hedi((1, 2), Direction.WEST, 12, HeldMushroom(MushroomKind.BAD, 90)),
        Ghoulie((0, 3), tuple(Color)),
        Mushroom((0, 1), MushroomKind.BAD),
        Mushroom((0, 0), MushroomKind.GOOD),
        Jellybean((2, 0), Color.GREEN),
    ),
)


def all_of(level):
    """With the notes that `==` ignores, and the types that it does not tell apart."""
    labyrinth, entities = level
    return labyrinth, labyrinth.goal, labyrinth.way_out, labyrinth.rooms, repr(entities)


def loaded(path, **options):
    """The level, and all its warnings as one text."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return load_level(path, **options), "\n".join(str(each.message) for each in caught)


class Map:
    """A level's Tiled map, to be changed and read again."""

    def __init__(self, folder, level):
        self.path = folder / "map.tmj"
        save_level(level, self.path)
        self.json = json.loads(self.path.read_text())
        self.tiles = self.json["layers"][0]

    def layer(self, name):
        return next(layer for layer in self.json["layers"] if layer["name"] == name)

    def add(self, **fields):
        self.json["nextobjectid"] += 1
        added = {"id": self.json["nextobjectid"] - 1, "x": 48, "y": 48, **fields}
        self.json["layers"].append({"type": "objectgroup", "name": "new", "objects": [added]})

    def read(self, **options):
        self.path.write_text(json.dumps(self.json))
        return loaded(self.path, **options)
