"""Telling from a step's events that Hedi has pushed a Thing ahead of him."""

from typing import NamedTuple

from libjaeger import TICKS_PER_SECOND, EntityMoved, Event, Thing, Walked

# Cells a second. He and the Thing keep the same pace, so that he stays against it.
SHOVE_SPEED = 1.4


class Shove(NamedTuple):
    thing: Thing  # As it is afterwards.
    tick: int

    def lasts(self, tick: int) -> bool:
        return tick - self.tick <= TICKS_PER_SECOND / SHOVE_SPEED


def shove_in(events: list[Event]) -> Shove | None:
    """A Thing that left the cell which he walked into, the same way."""
    for walk in (event for event in events if isinstance(event, Walked)):
        push = walk.tick, walk.cell, walk.cell.neighbor(walk.direction)
        for event in events:
            match event:
                case EntityMoved(entity=Thing() as it) if (
                    event.tick,
                    event.origin,
                    it.cell,
                ) == push:
                    return Shove(it, event.tick)
    return None
