"""A reel as a web page that needs nothing beside it. The page only shows what it is given."""

import base64
import gzip
import html
import importlib.resources
import json
import string
from collections.abc import Iterator
from typing import Any

from libjaeger.films.reel import Reel
from libjaeger.formats.marks import Mark
from libjaeger.formats.write.diagram import CELL, composed
from libjaeger.formats.write.signs import SIGN_NAMED, Sign, Stamp, Stamper
from libjaeger.formats.write.svg import definitions, paths, use

_NAMES = {
    Mark.GHOULIE: "Ghoulie",
    Mark.GOLD: "gold",
    Mark.MUSHROOM: "mushroom",
    **{mark: f"{mark.name.lower()} bean" for mark in (Mark.RED, Mark.GREEN, Mark.BLUE)},
}


def page_of(reel: Reel) -> str:
    stamper = Stamper(reel.letters())
    film = {
        "cell": CELL,
        "speed": reel.speed,
        "levels": list(_levels(reel, stamper)),
        "palette": list(reel.colors.numbers),
        "contents": ["".join(map(use, stamper.stamps(each, 0, 0))) for each in reel.signs.numbers],
        "legend": list(_legend(reel, stamper)),
        "shots": reel.shots,
    }
    # Packed, it is a tenth of the size, and nothing that a mod says can pass for markup.
    packed = gzip.compress(json.dumps(film, separators=(",", ":")).encode(), 6, mtime=0)
    return string.Template(_file("player.html")).substitute(
        title=html.escape(reel.title).encode("utf-8", "replace").decode(),
        style=_file("player.css"),
        script=_file("player.js"),
        symbols="".join(definitions(stamper.symbols)),
        film=base64.b64encode(packed).decode(),
    )


def _file(name: str) -> str:
    return (importlib.resources.files(__package__) / name).read_text("utf-8")


def _levels(reel: Reel, stamper: Stamper) -> Iterator[dict[str, Any]]:
    """What lies under the coloured cells, and what lies over them."""
    for labyrinth in reel.levels:
        diagram = composed(labyrinth, {}, {}, {})
        stamper.symbols |= diagram.symbols
        *floors, walls = ("".join(paths(layer)) for layer in diagram.layers)
        yield {
            "rows": labyrinth.rows,
            "cols": labyrinth.cols,
            "ground": diagram.ground,
            "under": "".join(floors),
            "over": walls + "".join(map(use, diagram.stamps)),
        }


def _legend(reel: Reel, stamper: Stamper) -> Iterator[tuple[str, str]]:
    used: set[Sign] = {sign for signs in reel.signs.numbers for sign in signs}
    for mark, name in _NAMES.items():
        if (sign := SIGN_NAMED[mark.name]) in used:
            yield use(Stamp(stamper.name_of(sign), 0, 0)), name
    for letter, kind in stamper.kinds.items():
        yield use(Stamp(stamper.badge_of(letter), 0, 0)), kind
