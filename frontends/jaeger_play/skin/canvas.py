"""`Canvas`: what a skin's `draw` is given."""

from abc import ABC, abstractmethod
from typing import Literal

from jaeger_play.skin.picture import ColorLike, PictureLike


class Canvas(ABC):
    """A page of 1280 by 720, measured from the top left and scaled to the window.

    A colour is "#rrggbb", a CSS name or three numbers from 0 to 255. `alpha` runs from 0, unseen,
    to 1. `since` is the seconds since the game's last step, by which a HUD can be animated.
    """

    since: float = 1e6

    @abstractmethod
    def key(self, action: str) -> str:
        """What the player presses for one of a mod's actions, or for a name in the settings."""

    @abstractmethod
    def text(
        self,
        words: object,
        x: float,
        y: float,
        size: float = 22,
        color: ColorLike = "white",
        *,
        align: Literal["left", "center", "right"] = "left",
        width: float | None = None,
        bold: bool = False,
        alpha: float = 1.0,
    ) -> None:
        """Write with the top of the first line at `y`. With a `width`, the lines are wrapped."""

    @abstractmethod
    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: ColorLike,
        *,
        radius: float = 0,
        alpha: float = 1.0,
    ) -> None:
        """Fill a rectangle, whose corners are rounded by `radius`."""

    @abstractmethod
    def picture(
        self,
        picture: PictureLike,
        x: float,
        y: float,
        width: float | None = None,
        height: float | None = None,
        *,
        alpha: float = 1.0,
    ) -> None:
        """Show a file or a Pillow image, with its top left corner at that place.

        With only a `width` or a `height` it keeps its shape, and with neither its size. A file is
        read once, and an image that is changed afterwards is not read again.
        """
