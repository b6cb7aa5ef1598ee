"""From a labyrinth to text, JSON, pictures, PDF and Tiled maps."""

from libjaeger.formats.write.as_json import to_json
from libjaeger.formats.write.pdf.book import save_book
from libjaeger.formats.write.pdf.single import to_pdf
from libjaeger.formats.write.pixels import png_size
from libjaeger.formats.write.png import to_png
from libjaeger.formats.write.saving import FORMATS, save_labyrinth, save_level
from libjaeger.formats.write.svg import to_svg
from libjaeger.formats.write.text import to_ascii, to_blocks, to_unicode
from libjaeger.formats.write.tiled.sheet import tile_sheet

__all__ = [
    "FORMATS",
    "png_size",
    "save_book",
    "save_labyrinth",
    "save_level",
    "tile_sheet",
    "to_ascii",
    "to_blocks",
    "to_json",
    "to_pdf",
    "to_png",
    "to_svg",
    "to_unicode",
]
