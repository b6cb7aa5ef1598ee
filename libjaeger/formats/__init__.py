"""Text, JSON, SVG and saved games."""

from libjaeger.formats.files import write_file
from libjaeger.formats.reading import load_labyrinth, parse_labyrinth

__all__ = ["load_labyrinth", "parse_labyrinth", "write_file"]
