"""Descent's regions: the cellars, the crypt and the mine."""

import math

import numpy as np

from jaeger_play.games.descent.floors import cellars, crypt, mine, stones
from jaeger_play.render.camera import placement, stretched
from jaeger_play.render.dressing.fixtures import BUST, CHAIN, WALL_FOOT
from jaeger_play.render.meshes.vaults import PIER, WALL, Vaulting
from jaeger_play.render.meshes.wall_clutter import rubble
from jaeger_play.render.model import model
from jaeger_play.render.style import CANDLELIGHT, Fixture, Style
from jaeger_play.render.textures import Material, masonry

_SHARED = model(masonry, Material.WOOD), model(masonry, Material.CARVING)
_FLAT_ARCH = tuple(
    (math.cos(turn), 0.6 + 0.22 * math.sin(turn) ** 1.25) for turn in np.linspace(0, math.pi / 2, 6)
)

_WEB = Fixture(
    (),
    card=(
        model(cellars.cobweb),
        placement((0.17 - PIER, 0.4, 0.07 - WALL), 0.12) @ stretched(0.36, 0.36),
    ),
)
_CASKS = Fixture((model(cellars.casks),), shadow=WALL_FOOT)
_LIT_BARREL = Fixture(
    (model(cellars.lit_barrel),),
    (0, 0.42, 0.2 - WALL),
    CANDLELIGHT,
    cellars.WICKS,
    shadow=WALL_FOOT,
)
CELLARS = Style(
    clutter=(
        _CASKS,
        _CASKS,
        _WEB,
        _WEB,
        _WEB,
        _LIT_BARREL,
        _LIT_BARREL,
        *[Fixture((model(cellars.wine_rack),))] * 2,
    ),
    one_wall_in=3,
    vaulting=Vaulting(
        curve=_FLAT_ARCH,
        rib=0.1,
        tints=(
            (0.56, 0.23, 0.14),
            (0.36, 0.31, 0.26),
            (0.6, 0.3, 0.18),
            (0.3, 0.16, 0.08),
            (0.6, 0.5, 0.4),
        ),
        ceiling=1.15,
    ),
    layers=(model(stones.bricks), model(stones.cobbles), model(stones.bricks), *_SHARED),
    growth=(0.62, 1.15, 1.45),
    dampness=(-0.02, -0.02),
    haze=(0.006, 0.0032, 0.0014),
    motes=(1.6, 1.4, 1.1),
    drift=-0.012,
)

_CANDELABRUM = Fixture(
    (model(crypt.candelabrum),), (0, 0.52, 0.2 - WALL), (0.16, 0.42, 1.0), crypt.WICKS
)
CRYPT = Style(
    clutter=(
        *[Fixture((model(crypt.ossuary),))] * 3,
        *[Fixture((model(crypt.tomb),), shadow=WALL_FOOT)] * 2,
        _CANDELABRUM,
        _CANDELABRUM,
        BUST,
        CHAIN,
    ),
    one_wall_in=3,
    vaulting=Vaulting(
        curve=crypt.POINTED,
        rib=crypt.RIB,
        tints=(
            (0.3, 0.4, 0.55),
            (0.4, 0.5, 0.64),
            (0.36, 0.47, 0.64),
            (0.2, 0.16, 0.14),
            (0.6, 0.72, 0.9),
        ),
        ceiling=1.6,
        boards=Material.CARVING,
        trim=crypt.shaft_and_rib,
    ),
    layers=(
        model(stones.marble, 16, False),
        model(stones.chequers),
        model(stones.marble, 24, True),
        *_SHARED,
    ),
    growth=(0.2, 0.36, 0.32),
    dampness=(-0.04, 0.08),
    haze=(0.003, 0.008, 0.017),
    motes=(1.2, 1.6, 2.2),
    drift=-0.05,
)

_CRYSTALS = Fixture((model(mine.crystals),), (0, 0.25, 0.2 - WALL), (0.5, 0.14, 1.0))
MINE = Style(
    clutter=(
        _CRYSTALS,
        _CRYSTALS,
        Fixture((model(mine.lantern),), (0.1, 0.5, 0.2 - WALL), CANDLELIGHT, (mine.WICK,)),
        Fixture((model(mine.ore_cart),), shadow=WALL_FOOT),
        *[Fixture((model(rubble, 0.3),), shadow=WALL_FOOT, front=None)] * 3,
    ),
    one_wall_in=3,
    vaulting=Vaulting(
        curve=mine.TIMBERED,
        tints=(
            (0.5, 0.47, 0.6),
            (0.36, 0.31, 0.33),
            (0.42, 0.27, 0.17),
            (0.3, 0.16, 0.08),
            (0.36, 0.3, 0.3),
        ),
        ceiling=1.2,
        rough=0.075,
        trim=mine.stalactites,
    ),
    layers=(model(stones.rock, 16, 8), model(stones.rock, 8, 8), model(stones.timber), *_SHARED),
    growth=(0.3, 0.1, 0.03),
    growth_glow=(2.2, 0.7, 0.12),
    dampness=(0.05, -0.3),
    haze=(0.009, 0.0016, 0.002),
    motes=(3.0, 0.9, 0.15),
    drift=0.11,
)
