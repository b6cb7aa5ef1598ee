"""Tiles, the validated grid, carvers, rooms, masks, tile sets and routes."""

from libjaeger.labyrinth.generation import ALGORITHMS, generate
from libjaeger.labyrinth.labyrinth import Labyrinth
from libjaeger.labyrinth.rooms import Room
from libjaeger.labyrinth.tiles import Shape, Tile
from libjaeger.labyrinth.validation import MAX_CELLS

__all__ = [
    "ALGORITHMS",
    "MAX_CELLS",
    "Labyrinth",
    "Room",
    "Shape",
    "Tile",
    "generate",
]
