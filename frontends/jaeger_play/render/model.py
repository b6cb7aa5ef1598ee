"""`Model`: a mesh or a picture, named by the call that makes it."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from numpy.typing import NDArray


class Model(NamedTuple):
    """It is made when it is first drawn, and then kept. Equal ones share one copy."""

    maker: Callable[..., NDArray[Any]]
    arguments: tuple[Hashable, ...] = ()

    def make(self) -> NDArray[Any]:
        return self.maker(*self.arguments)


def model(maker: Callable[..., NDArray[Any]], *arguments: Hashable) -> Model:
    return Model(maker, arguments)
