"""From a labyrinth to text, JSON and pictures."""

from libjaeger.formats.write.as_json import to_json
from libjaeger.formats.write.saving import save_labyrinth
from libjaeger.formats.write.svg import to_svg
from libjaeger.formats.write.text import to_ascii, to_blocks, to_unicode

__all__ = ["save_labyrinth", "to_ascii", "to_blocks", "to_json", "to_svg", "to_unicode"]
