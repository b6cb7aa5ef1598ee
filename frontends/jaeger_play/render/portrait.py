"""A Look or a mesh as a flat picture, painted with no OpenGL."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from jaeger_play.render.camera import Floats
from jaeger_play.render.cards import squared
from jaeger_play.render.meshes.parts import vessel
from jaeger_play.render.meshes.solids import Rgb, dyed, joined, moved, unit
from jaeger_play.render.meshes.standing_shapes import crate, gate
from jaeger_play.render.scene import WHITE, linear
from jaeger_play.render.shapes import SHAPES
from jaeger_play.skin.look import Look

_MAKERS = {name: shape.maker for name, shape in SHAPES.items()} | {"gate": gate, "wall": crate}
_FIRES = {"torch": (0.47, 0.26), "flame": (0.0, 0.45)}  # Where each begins, and how tall it is.
_LIGHT = unit((-0.4, 0.62, 0.68))
_GLINT = unit(_LIGHT + np.array([0, 0, 1]))
_FINEST = 256  # A smaller picture is painted larger, for smooth edges.


def portrait(look: Look, pixels: int, seconds: float = 0.0) -> Image.Image:
    """It fills a clear square as far as it can."""
    if picture := look.picture:
        return squared(picture, picture.frame_at(seconds), pixels, stands=False)
    mesh = moved(moved(mesh_of(look.shape), yaw=0.3), pitch=0.45)
    return painted(fitted(mesh, 0.9), pixels, linear(look.color))


def mesh_of(shape: str) -> Floats:
    """With a solid flame for the sparks that the 3D view would add."""
    if shape not in _FIRES:
        return _MAKERS[shape]()
    base, tall = _FIRES[shape]
    drop = np.array([(0, 0), (0.2, 0.08), (0.29, 0.28), (0.2, 0.55), (0.07, 0.8), (0, 1)]) * tall
    outer, core = vessel(drop, dyed(0.6), 0, 1), vessel(drop * 0.55, (1, 0.85, 0.4), 0, 1)
    fire = moved(joined(outer, moved(core, (0, tall * 0.12, tall * 0.2))), (0, base, 0))
    return joined(_MAKERS[shape](), fire)


def fitted(mesh: Floats, span: float) -> Floats:
    """In the middle, with its width or its height, whichever is more, made `span`."""
    least, most = mesh[:, :3].min(axis=0), mesh[:, :3].max(axis=0)
    return moved(moved(mesh, tuple(-(least + most) / 2)), size=span / (most - least)[:2].max())


def painted(mesh: Floats, pixels: int, hue: Rgb = WHITE) -> Image.Image:
    """The square of one unit round the origin, as seen from the south."""
    side = min(3 * pixels, max(pixels, _FINEST))
    places, points = _nearest_points(mesh, side)
    normal, paint, gloss, glow = unit(points[:, 3:6]), points[:, 6:9], points[:, 9], points[:, 10]
    light = 0.24 + 0.95 * np.maximum(normal @ _LIGHT, 0) ** 1.5 + 0.7 * glow
    glint = 0.8 * np.maximum(gloss, 0) * np.maximum(normal @ _GLINT, 0) ** 40
    color = np.where(paint < 0, -paint * hue, paint) * light[:, None] + glint[:, None]
    rgba = np.zeros((side * side, 4), np.uint8)
    rgba[places, :3], rgba[places, 3] = 255 * color.clip(0, 1) ** (1 / 2.2), 255
    image = Image.fromarray(rgba.reshape(side, side, 4))
    return image.resize((pixels, pixels), Image.Resampling.HAMMING)


def _nearest_points(mesh: Floats, side: int) -> tuple[NDArray[np.intp], Floats]:
    """The pixels that the mesh covers, and for each a blend of its nearest triangle's vertices."""
    faces = mesh.reshape(-1, 3, mesh.shape[-1])
    flat = (faces[..., 0] + 0.5 + 1j * (0.5 - faces[..., 1])) * side
    facing = ((flat[:, 1] - flat[:, 0]).conj() * (flat[:, 2] - flat[:, 0])).imag < -1e-6
    faces, flat = faces[facing], flat[facing]
    left, top = (np.ceil(it.min(axis=1)).clip(0, side).astype(int) for it in (flat.real, flat.imag))
    wide = np.ceil(flat.real.max(axis=1)).clip(0, side).astype(int) - left
    counts = wide * (np.ceil(flat.imag.max(axis=1)).clip(0, side).astype(int) - top)
    # One row for each pixel in each triangle's box.
    face = np.repeat(np.arange(len(faces)), counts)
    down, across = np.divmod(np.arange(len(face)) - (counts.cumsum() - counts)[face], wide[face])
    x, y = left[face] + across, top[face] + down
    rays = flat[face] - (x + 1j * y)[:, None]
    shares = (np.roll(rays, 1, axis=1).conj() * np.roll(rays, 2, axis=1)).imag
    inside = (shares >= -1e-6).all(axis=1) & (shares.sum(axis=1) > 0)
    face, places, shares = face[inside], (y * side + x)[inside], shares[inside]
    shares /= shares.sum(axis=1, keepdims=True)
    order = np.argsort(-(faces[face, :, 2] * shares).sum(axis=1))
    places, first = np.unique(places[order], return_index=True)
    return places, np.einsum("nv,nva->na", shares[order[first]], faces[face[order[first]]])
