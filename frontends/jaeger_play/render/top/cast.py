"""The hero and a mod's Things, each as its Look says."""

import math
from typing import NamedTuple

from jaeger_play.animation.effects import Effects
from jaeger_play.animation.figures import LEAVING_SECONDS, MOST_IN_A_CELL, Figure
from jaeger_play.animation.lighting import ramp
from jaeger_play.gameplay.pose import centre, yaw_of
from jaeger_play.render.cards import LABEL_ASPECT
from jaeger_play.render.model import model
from jaeger_play.render.shapes import FLOATING, floats, glow_of
from jaeger_play.render.top.collage import FLOOR, LABELS, SHADOWS, STANDING, Collage, Spot
from jaeger_play.render.top.figurines import blur, drawing, figurine, shape_of, tablet
from jaeger_play.render.top.light import WARM, Shine
from jaeger_play.skin.look import Look
from libjaeger import Cell

_HERO, _GATE = Look("creature", color="#e04838", size=1.12), Look("gate")
_PITCHES = {"pad": math.pi / 2, "crate": 0.95, "stairs": 0.8, "gate": 0.3, "portal": 0.2}
_SHADOW = model(blur, (0, 0, 0), 0.6)


class Bearing(NamedTuple):
    """How a Look is held. A creature faces `yaw`, and a picture is `turned` or `mirrored`."""

    yaw: float = math.pi
    turned: float = 0.0
    mirrored: bool = False
    size: float = 1.0
    grown: float = 1.0  # Unlike the size, it needs no new picture.
    up: float = 0.0
    alpha: float = 1.0
    flash: float = 0.0
    flat_layer: int = FLOOR


def add_hero(collage: Collage, effects: Effects, mirrored: bool) -> None:
    """His picture is taken to face east. Standing, it is mirrored; on the floor, it is turned."""
    live, (east, south) = effects.live, effects.nudge
    x, z, yaw = live.pose.x + east, live.pose.z + south + 1e-3, yaw_of(live.heading)
    own = live.skin.looks.get(f"hedi {live.heading.name.lower()}")
    look = own or live.skin.looks.get("hedi", _HERO)
    hop = 0.06 * abs(math.sin(math.pi * (live.pose.x + live.pose.z)))
    bearing = Bearing(yaw, up=0 if look.on else hop, flash=effects.hurt, flat_layer=STANDING)
    if look.picture and not own:
        turned = yaw - math.pi / 2 if look.on else 0.0
        bearing = bearing._replace(turned=turned, mirrored=mirrored and not look.on)
    add_look(collage, look, (x, z), bearing)
    if live.scenery and live.scenery.flashlight and effects.flashlight:
        reach = min(live.game.rules.flashlight_range + 1.5, 9)
        collage.lamps += [Shine(x, z, WARM, reach, yaw), Shine(x, z, WARM, 2.2)]
    else:
        collage.lamps.append(Shine(x, z, (90, 100, 130), 1.3))


def add_things(
    collage: Collage, effects: Effects, cells: list[Cell], shut: list[tuple[Cell, Cell]]
) -> None:
    """`shut` has the steps that mods bar. Where no Thing explains one, there is a gate."""
    barred, beside_a_bar = {to for _, to in shut}, {cell for step in shut for cell in step}
    obstacles, doors = set[Cell](), set[frozenset[Cell]]()
    for cell in filter(effects.game.things_at, cells):
        here = effects.figures.at(cell)[-MOST_IN_A_CELL:]
        loose = [figure for figure in here if floats(figure.look)]
        for figure in here:
            look = figure.look
            if figure.side:
                doors.add(frozenset([cell, cell.neighbor(figure.side)]))
            elif look.shape == "gate" or (cell in barred and not _is_flat(look)):
                obstacles.add(cell)
            raised = look.shape == "gate" and cell not in beside_a_bar
            aside = (loose.index(figure) + 0.5) / len(loose) - 0.5 if figure in loose else 0
            _add_thing(collage, effects, figure, 0.7 * aside, 0.3 if raised else 1)
    for figure in effects.figures.leaving:
        if figure.look.shape != "wall":
            alpha = ramp(effects.now - figure.removed_at, LEAVING_SECONDS / 2, 0)
            _add_thing(collage, effects, figure, 0, alpha)
    for one, other in set(map(frozenset, shut)) - doors:
        if not obstacles & {one, other}:
            add_look(collage, _GATE, _between(one, other), Bearing(size=0.8))


def _add_thing(
    collage: Collage, effects: Effects, figure: Figure, aside: float, alpha: float
) -> None:
    now, look, cell, side = effects.now, figure.look, figure.thing.cell, figure.side
    if look.shape == "wall":
        collage.false_walls.append((cell, side))
        return
    (x, z), size, up = figure.place(now), 1.0, 0.0
    if side:  # Only a north wall shows its face, so on any wall it stands upright.
        x, z = _between(cell, cell.neighbor(side))
        size = 0.9 if effects.game.labyrinth.is_open(cell, side) else 0.6
    elif floats(look):
        up = 0.05 + 0.025 * math.sin(3 * now + x + z)
    elif look.shape == "creature":
        up = 0.08 * math.sin(math.pi * figure.progress(now))
    grown, yaw = figure.grown(now), (figure.yaws or [math.pi])[-1]
    bearing = Bearing(yaw, size=size, grown=grown, up=up, alpha=alpha, flash=figure.hit(now))
    add_look(collage, look, (x + aside, z), bearing)


def add_look(collage: Collage, look: Look, at: Spot, bearing: Bearing) -> None:
    flat, size, alpha = _is_flat(look), bearing.size * look.size, bearing.alpha
    if look.picture:
        frame, foot = look.picture.frame_at(collage.now), collage.room / 2
        pixels = collage.pixels(size)
        picture = model(drawing, look.picture, frame, look.color, pixels, flat, bearing.turned)
    else:
        afloat = look.shape in FLOATING
        size *= collage.room * (0.62 if afloat else 0.96)
        pitch = 0.2 if afloat else _PITCHES.get(look.shape, 0.45)
        yaw = (bearing.yaw + math.pi) % math.tau if look.shape == "creature" else 0.0
        shape = model(shape_of, "hero" if look is _HERO else look.shape)
        picture = model(figurine, shape, look.color, collage.pixels(size), pitch, yaw)
        foot = min(size / 2, 0.46 * collage.room)
    size, up = size * bearing.grown, bearing.up
    if not (flat or look.on):
        up += size / 2 - foot
        collage.put(SHADOWS, _SHADOW, at, (size * 0.95, size * 0.4), size * 0.1 - foot, alpha)
    wide = -size if bearing.mirrored else size
    layer = bearing.flat_layer if flat else STANDING
    collage.put(layer, picture, at, (wide, size), up, alpha, bearing.flash)
    collage.glow(at, look.color, glow_of(look) * alpha, size)
    if look.label:
        pixels = collage.pixels(0.4)
        words, tall = model(tablet, look.label, pixels), pixels / collage.cell
        collage.put(LABELS, words, at, (tall * LABEL_ASPECT, tall), up + (size + tall) / 2, alpha)


def _is_flat(look: Look) -> bool:
    return look.on == "floor" or look.shape == "pad"


def _between(one: Cell, other: Cell) -> Spot:
    (x, z), (other_x, other_z) = centre(one), centre(other)
    return (x + other_x) / 2, (z + other_z) / 2
