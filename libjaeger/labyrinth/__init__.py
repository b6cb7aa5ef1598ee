"""Tiles, the validated grid, carvers and routes."""

from libjaeger.labyrinth.labyrinth import Labyrinth
from libjaeger.labyrinth.tiles import Shape, Tile

__all__ = ["Labyrinth", "Shape", "Tile"]
