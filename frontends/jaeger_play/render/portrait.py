"""A Look as a flat picture, painted with no OpenGL."""

import numpy as np
from PIL import Image, ImageOps

from jaeger_play.render.camera import Floats, pitched, placement
from jaeger_play.render.meshes import floating_shapes, standing_shapes
from jaeger_play.render.meshes.creature import creature
from jaeger_play.render.meshes.solids import unit
from jaeger_play.render.scene import linear
from jaeger_play.skin.look import Look

_MAKERS = {**vars(floating_shapes), **vars(standing_shapes), "creature": creature}
_STAND_INS = {"flame": "torch", "wall": "crate"}
_LIGHT = unit((-0.45, 0.6, 0.66))
_FINER = 2  # Painted so many times larger, for smooth edges.


def portrait(look: Look, pixels: int, seconds: float = 0.0) -> Image.Image:
    """It fills a clear square as far as it can."""
    if picture := look.picture:
        scale = pixels / max(picture.size)
        width, height = (max(1, round(side * scale)) for side in picture.size)
        image = picture.scaled(picture.frame_at(seconds), (width, height))
        return ImageOps.pad(image, (pixels, pixels))
    mesh = _MAKERS[_STAND_INS.get(look.shape, look.shape)]()
    return _painted(mesh, linear(look.color), pixels * _FINER).reduce(_FINER)


def _painted(mesh: Floats, hue: tuple[float, float, float], pixels: int) -> Image.Image:
    """Seen from the front and a little above."""
    turn = (pitched(0.45) @ placement((0, 0, 0), 0.3))[:3, :3].T
    points, normals, paint = mesh[:, :3] @ turn * (1, -1, 1), mesh[:, 3:6] @ turn, mesh[:, 6:9]
    light = 0.3 + 1.1 * np.maximum(normals @ _LIGHT, 0) + mesh[:, 10]
    inks = np.minimum(np.where(paint < 0, -paint * hue, paint) * light[:, None], 1) ** (1 / 2.2)
    least, most = points.min(axis=0), points.max(axis=0)
    points = ((points - (least + most) / 2) * 0.9 / (most - least)[:2].max() + 0.5) * pixels
    image, nearest = np.zeros((pixels, pixels, 4), np.uint8), np.full((pixels, pixels), -np.inf)
    for corners, colors in zip(points.reshape(-1, 3, 3), inks.reshape(-1, 3, 3), strict=True):
        flat = np.hstack([corners[:, :2], np.ones((3, 1))])
        if abs(np.linalg.det(flat)) < 1e-3:
            continue
        (left, top, _), (right, bottom, _) = flat.min(axis=0), flat.max(axis=0)
        down, across = np.mgrid[int(top) : int(bottom) + 1, int(left) : int(right) + 1]
        shares = np.dstack([across, down, np.ones_like(down)]) @ np.linalg.inv(flat)
        depth = shares @ corners[:, 2]
        seen = (shares.min(axis=2) > -1e-6) & (depth > nearest[down, across])
        nearest[down[seen], across[seen]] = depth[seen]
        image[down[seen], across[seen], :3] = shares[seen] @ colors * 255
    image[nearest > -np.inf, 3] = 255
    return Image.fromarray(image)
