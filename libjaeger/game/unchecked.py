"""Constructors for the three values that the rules make most, from parts already known good.

A frozen class checks each field and sets it through a slow detour. Filling in a writable twin and
then giving it the frozen class takes a quarter of the time, and the result is no different.
"""

from typing import Any

from libjaeger.game.entities import Ghoulie, Hedi, HeldMushroom, Triple
from libjaeger.game.events import GhoulieMoved
from libjaeger.grid import Cell, Direction


def _writable(frozen: type) -> Any:
    plain = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"_Writable{frozen.__name__}", (frozen,), {"__slots__": (), **plain})


_Hedi, _Ghoulie, _GhoulieMoved = map(_writable, (Hedi, Ghoulie, GhoulieMoved))


def hedi(cell: Cell, facing: Direction, gold: int, mushroom: HeldMushroom | None) -> Hedi:
    new = _Hedi()
    new.cell, new.facing, new.gold, new.mushroom = cell, facing, gold, mushroom
    new.__class__ = Hedi
    return new  # type: ignore[no-any-return]


def ghoulie(cell: Cell, triple: Triple, sated_until: int) -> Ghoulie:
    new = _Ghoulie()
    new.cell, new.triple, new.sated_until = cell, triple, sated_until
    new.__class__ = Ghoulie
    return new  # type: ignore[no-any-return]


def ghoulie_moved(tick: int, ghoulie: int, origin: Cell, cell: Cell) -> GhoulieMoved:
    new = _GhoulieMoved()
    new.tick, new.ghoulie = tick, ghoulie
    new.origin, new.cell = origin, cell
    new.__class__ = GhoulieMoved
    return new  # type: ignore[no-any-return]
