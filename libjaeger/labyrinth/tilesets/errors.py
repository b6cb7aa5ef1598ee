"""The two ways in which a tile set can fail."""

from libjaeger.errors import GenerationError


class CannotExistError(GenerationError):
    """It is proved that no labyrinth of that size has only those shapes. No seed will help."""


class GaveUpError(GenerationError):
    """The search used up its allowance of work. A labyrinth may exist; another seed may find it."""
