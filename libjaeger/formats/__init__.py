"""Labyrinths in files: `read`, `write`, and the few modules that both use."""

from libjaeger.formats.files import write_file
from libjaeger.formats.read.loading import load_labyrinth, parse_labyrinth
from libjaeger.formats.write.as_json import to_json
from libjaeger.formats.write.saving import save_labyrinth
from libjaeger.formats.write.svg import to_svg
from libjaeger.formats.write.text import to_ascii, to_blocks, to_unicode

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
