"""`Style`: all that makes one labyrinth's stone, air and furnishings differ from another's."""

import attrs

from jaeger_play.render.camera import Floats
from jaeger_play.render.meshes.solids import Rgb
from jaeger_play.render.meshes.vaults import Vaulting
from jaeger_play.render.model import Model, model
from jaeger_play.render.textures import Material, masonry

CANDLELIGHT = (1.0, 0.48, 0.14)


@attrs.frozen(eq=False)
class Fixture:
    """Something that stands against a north wall, or hangs in the middle of a cell.

    `light` is where it shines from, in `color` or else in its dye. Flames have the same colour.
    `card` is a picture with its placement, and `shadow` is the placement of a dark patch.
    """

    models: tuple[Model, ...]
    light: Rgb | None = None
    color: Rgb | None = None
    flames: tuple[Rgb, ...] = ()
    card: tuple[Model, Floats] | None = None
    shadow: Floats | None = None
    flame_size: float = 0.055
    hangs: bool = False  # Then it is raised with the vault.
    front: float | None = 0.22  # From the cell's centre, unless the eye passes over or under it.


@attrs.frozen(eq=False, kw_only=True)
class Style:
    """`growth` is the colour of what fills the stone's hollows, and `dampness` adds to the share
    of it and of water. One of `clutter` is on about one wall in `one_wall_in`. `motes` is the
    colour of what drifts in the air, and `drift` how fast it rises. Only a style with `haze`
    shows `growth_glow`, or a scene's aura.
    """

    clutter: tuple[Fixture, ...]
    one_wall_in: int = 4
    vaulting: Vaulting = Vaulting()  # noqa: RUF009
    layers: tuple[Model, ...] = tuple(model(masonry, material) for material in Material)
    growth: Rgb = (0.24, 0.36, 0.13)
    growth_glow: Rgb = (0.0, 0.0, 0.0)
    dampness: tuple[float, float] = (0.0, 0.0)
    haze: Rgb = (0.0, 0.0, 0.0)
    motes: Rgb | None = None
    drift: float = 0.0
