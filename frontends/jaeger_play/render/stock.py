"""The meshes and textures that are in video memory, each made when it is first wanted."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jaeger_play.render.gpu import Mesh, Texture
from jaeger_play.render.meshes import blocks, solids, vaults
from jaeger_play.render.model import Model

_SHAFT_LAYOUT = (3, 2)
_LAYOUTS = {sum(it): it for it in (solids.LAYOUT, vaults.LAYOUT, blocks.LAYOUT, _SHAFT_LAYOUT)}
_MOST_PICTURES = 256  # A mod can have any number of kinds, each with its label.


class Stock:
    def __init__(self) -> None:
        self._meshes: dict[Model, Mesh] = {}
        self._pictures: dict[Model, Texture] = {}
        self._layers: dict[Model, NDArray[Any]] = {}
        self._stones: dict[tuple[Model, ...], Texture] = {}

    def mesh(self, model: Model) -> Mesh:
        if (mesh := self._meshes.get(model)) is None:
            vertices = model.make()
            mesh = self._meshes[model] = Mesh(vertices, _LAYOUTS[vertices.shape[1]])
        return mesh

    def picture(self, model: Model, blocky: bool = False) -> Texture:
        known = self._pictures.pop(model, None)
        self._pictures[model] = known or Texture(model.make(), blocky=blocky)
        if len(self._pictures) > _MOST_PICTURES:
            self._pictures.pop(next(iter(self._pictures))).delete()
        return self._pictures[model]

    def stone(self, layers: tuple[Model, ...], fine: bool) -> Texture:
        """One layer for each Material."""
        if layers not in self._stones:
            made = {
                it: self._layers.pop(it) if it in self._layers else it.make() for it in {*layers}
            }
            self._stones[layers] = Texture(np.stack([made[it] for it in layers]), tiling=True)
        return self._stones[layers].filtered(fine)

    def get_ahead(self, layers: tuple[Model, ...], meshes: Iterable[Model]) -> None:
        """Make one thing that will soon be wanted. Spread over frames, they cause no stall."""
        if layers and layers not in self._stones:
            if missing := next((layer for layer in layers if layer not in self._layers), None):
                self._layers[missing] = missing.make()
            else:
                self.stone(layers, fine=False)
        elif missing := next((mesh for mesh in meshes if mesh not in self._meshes), None):
            self.mesh(missing)
