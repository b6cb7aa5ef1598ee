"""`Overlay`: the page on which text, boxes and pictures are placed, over the 3D view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Literal, TypeAlias

from PIL import Image

from jaeger_play.ui.hud.style import NIGHT, PARCHMENT, Box, Ink

Align: TypeAlias = Literal["left", "center", "right"]


class Overlay(ABC):
    """`left`, `right`, `top` and `bottom` are the window's edges on the page."""

    left, top, right, bottom = 0.0, 0.0, 1280.0, 720.0

    @abstractmethod
    def box(
        self, box: Box, ink: Ink = NIGHT, alpha: float = 1, radius: float = 10, softness: float = 0
    ) -> None: ...

    @abstractmethod
    def picture(
        self,
        key: Hashable,
        paint: Callable[[int], Image.Image],
        box: Box,
        alpha: float = 1.0,
        *,
        turned: float = 0.0,
        zoom: float = 1.0,
    ) -> None:
        """`paint` is given the width in pixels, and asked again only if that or `key` changes.

        The picture is `turned` clockwise by so many radians, and zoomed about its middle.
        """

    @abstractmethod
    def measure(self, text: str, size: float, wrap: float | None = None) -> tuple[float, float]: ...

    @abstractmethod
    def text(
        self,
        text: str,
        at: tuple[float, float],
        size: float = 22,
        ink: Ink = PARCHMENT,
        *,
        align: Align = "center",
        bold: bool = False,
        alpha: float = 1.0,
        wrap: float | None = None,
    ) -> None:
        """`at` is level with the middle of the text."""
