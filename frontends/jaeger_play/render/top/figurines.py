"""The pictures of all that stands on the ground, each painted at the size at which it is shown."""

import math

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from jaeger_play.animation.ghosts import Face
from jaeger_play.render.camera import Floats
from jaeger_play.render.cards import LABEL_ASPECT, card, label, squared
from jaeger_play.render.meshes import cat
from jaeger_play.render.meshes.parts import ball, box, limb, paired, vessel
from jaeger_play.render.meshes.solids import BLACK, METAL, OAK, dyed, joined, moved
from jaeger_play.render.model import Model
from jaeger_play.render.portrait import fitted, mesh_of, painted
from jaeger_play.render.scene import linear
from jaeger_play.render.top.ground import Octets
from jaeger_play.skin.picture import Ink, Picture


def figurine(shape: Model, ink: Ink, pixels: int, pitch: float, yaw: float = 0.0) -> Octets:
    """A mesh with a dark outline, which sets it off from any floor. It stands on the lower edge."""
    mesh = fitted(moved(moved(shape.make(), yaw=yaw), pitch=pitch), 0.92)
    mesh[:, 1] -= mesh[:, 1].min() + 0.46
    return card(_outlined(painted(mesh, pixels, linear(ink))))


def _outlined(image: Image.Image) -> Image.Image:
    under = Image.new("RGBA", image.size, (14, 10, 20))
    spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(0.5 + image.width / 160))
    under.putalpha(spread.point(lambda alpha: min(225, 4 * alpha)))
    return Image.alpha_composite(under, image)


def drawing(
    picture: Picture, frame: int, ink: Ink, pixels: int, flat: bool, turned: float
) -> Octets:
    """A user's picture on the lower edge of a square or, `flat`, in its middle."""
    square = squared(picture, frame, pixels, stands=not flat)
    dyed_square = ImageChops.multiply(square, Image.new("RGBA", square.size, ink))
    return card(dyed_square.rotate(-round(math.degrees(turned))))


def shape_of(name: str) -> Floats:
    """From above, the 3D view's gate would be a board, its stairs a tower and its crate bare."""
    if name == "gate":
        bars = [box((x, 0.4, 0), (0.035, 0.4, 0.02), dyed(), METAL) for x in (-0.2, 0, 0.2)]
        posts = [box((x, 0.45, 0), (0.065, 0.45, 0.07), dyed(0.55)) for x in (-0.42, 0.42)]
        rails = [box((0, y, 0.02), (0.42, 0.04, 0.03), dyed(0.7), METAL) for y in (0.2, 0.68)]
        return joined(*bars, *posts, *rails)
    if name == "stairs":
        return joined(
            *(box((0, n, -n), (3.4 - n / 3, 0.5, 0.5), dyed(0.4 + n / 5)) for n in range(4))
        )
    if name == "crate":
        planks = [
            box((x / 9, 0.33, 0), (0.05, 0.004, 0.22), dyed(0.55)) for x in (-1.5, -0.5, 0.5, 1.5)
        ]
        brace = box((0, 0.335, 0), (0.03, 0.004, 0.3), dyed(1.1))
        lid = box((0, 0.329, 0), (0.23, 0.001, 0.23), dyed(0.15))
        braces = moved(brace, yaw=math.pi / 4), moved(brace, yaw=-math.pi / 4)
        crate = joined(mesh_of(name), lid, *planks, *braces)
        crate[:, 0] *= 1.16  # So that it is as wide as it looks deep.
        return crate
    return _hero() if name == "hero" else mesh_of(name)


def _hero() -> Floats:
    """An explorer with a hat and a pack, facing south."""
    skin, felt = (0.9, 0.55, 0.36), (0.62, 0.42, 0.16)
    half = joined(
        ball((0.075, 0.04, 0.03), (0.06, 0.045, 0.085), np.multiply(OAK, 0.5)),
        limb([(0.07, 0.03, 0, 0.045), (0.06, 0.2, 0, 0.055)], (0.05, 0.08, 0.2)),
        limb([(0.1, 0.37, 0, 0.05), (0.18, 0.3, 0.01, 0.045), (0.19, 0.22, 0.04, 0.04)], dyed()),
        ball((0.19, 0.2, 0.05), 0.045, skin),
        ball((0.068, 0.535, 0.157), (0.022, 0.034, 0.02), BLACK, 0.6),
    )
    hat = [(0, 0), (0.23, 0), (0.235, 0.015), (0.15, 0.03), (0.145, 0.07), (0.12, 0.15), (0, 0.17)]
    return joined(
        paired(half),
        ball((0, 0.28, 0), (0.145, 0.16, 0.12), dyed(), sides=14),
        box((0, 0.29, -0.15), (0.1, 0.1, 0.055), OAK),
        ball((0, 0.54, 0.01), (0.175, 0.16, 0.165), skin, sides=18),
        ball((0, 0.56, -0.03), (0.182, 0.16, 0.16), np.multiply(OAK, 0.6), sides=18),
        ball((0, 0.5, 0.175), 0.028, skin),
        moved(vessel(hat, felt, sides=20), (0, 0.64, -0.02), pitch=-0.35),
    )


def ghoulie(face: Face, ink: Ink, pixels: int) -> Octets:
    mesh = moved(cat.ghost_cat(), (0, 0.2, 0), math.pi, 1.8)
    mesh[:, 6:] = *dyed(0.8), 0, 0.4
    image = _outlined(painted(mesh, pixels, linear(ink)))
    features = Image.fromarray(cat.faces()[face][::-1]).resize((round(0.54 * pixels),) * 2)
    image.alpha_composite(features, (round(0.23 * pixels), round(0.03 * pixels)))
    return card(image)


def arrow(pixels: int, yaw: float) -> Octets:
    """On the floor, to the way out."""
    image = Image.new("RGBA", (200, 200))
    points = [(45, 80), (100, 80), (100, 45), (165, 100), (100, 155), (100, 120), (45, 120)]
    ImageDraw.Draw(image).polygon(points, (255, 226, 150))
    return card(_outlined(image.rotate(90 - round(math.degrees(yaw))).resize((pixels, pixels))))


def tablet(words: str, height: int) -> Octets:
    bands = Image.fromarray(label(words)[0]).split()  # They are multiplied by alpha already.
    return np.dstack([np.asarray(it.resize((height * LABEL_ASPECT, height))) for it in bands])[None]


def blur(ink: Ink, cover: float) -> Octets:
    """A soft spot. With no `cover` it adds its light, and in black it is a shadow."""
    y, x = np.mgrid[-1:1:128j, -1:1:128j]
    near = (1 - x * x - y * y).clip(0) ** (1 if cover else 2)
    return np.asarray(near[None, ..., None] * (*ink, 255 * cover), np.uint8)
