"""What can go wrong in the window, besides the engine's errors."""

from libjaeger import JaegerError


class GraphicsError(JaegerError):
    """This machine lacks something that drawing needs. The message says what, and what to do."""


class NoDisplayError(GraphicsError):
    """There is OpenGL, perhaps, but no screen for a window."""
