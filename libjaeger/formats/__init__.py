"""Text, JSON, SVG and saved games."""

from libjaeger.formats.files import write_file

__all__ = ["write_file"]
