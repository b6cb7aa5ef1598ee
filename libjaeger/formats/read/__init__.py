"""From a file to a labyrinth. Each reader makes a `Draft`, and `mending` makes that legal."""

from libjaeger.formats.read.grids.tiled.documents import linked_files
from libjaeger.formats.read.loading import load_labyrinth, load_level, parse_labyrinth, parse_level
from libjaeger.formats.read.masks import load_mask
from libjaeger.game.setup import Level

__all__ = [
    "Level",
    "linked_files",
    "load_labyrinth",
    "load_level",
    "load_mask",
    "parse_labyrinth",
    "parse_level",
]
