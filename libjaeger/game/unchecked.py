"""Constructors for the two values that each Ghoulie's move makes, from parts known to be good.

They fill each slot directly, which saves a seventh of a step: see benchmarks/bench_engine.py.
"""

from collections.abc import Callable
from typing import Any

import attrs

from libjaeger.game.entities import Ghoulie, Triple
from libjaeger.game.events import GhoulieMoved
from libjaeger.grid import Cell


def _setters(frozen: type) -> list[Callable[[Any, Any], None]]:
    return [getattr(frozen, field.name).__set__ for field in attrs.fields(frozen)]


_set_cell, _set_triple, _set_sated_until = _setters(Ghoulie)
_set_tick, _set_ghoulie, _set_origin, _set_destination = _setters(GhoulieMoved)


def ghoulie(cell: Cell, triple: Triple, sated_until: int) -> Ghoulie:
    new = object.__new__(Ghoulie)
    _set_cell(new, cell)
    _set_triple(new, triple)
    _set_sated_until(new, sated_until)
    return new


def ghoulie_moved(tick: int, ghoulie: int, origin: Cell, cell: Cell) -> GhoulieMoved:
    new = object.__new__(GhoulieMoved)
    _set_tick(new, tick)
    _set_ghoulie(new, ghoulie)
    _set_origin(new, origin)
    _set_destination(new, cell)
    return new
