"""Text, JSON, SVG and saved games."""

from libjaeger.formats.files import write_file
from libjaeger.formats.reading import load_labyrinth, parse_labyrinth
from libjaeger.formats.record import to_json
from libjaeger.formats.saving import save_labyrinth
from libjaeger.formats.svg import to_svg
from libjaeger.formats.text import to_ascii, to_blocks, to_unicode

__all__ = [
    "load_labyrinth",
    "parse_labyrinth",
    "save_labyrinth",
    "to_ascii",
    "to_blocks",
    "to_json",
    "to_svg",
    "to_unicode",
    "write_file",
]
