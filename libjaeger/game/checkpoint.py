"""Taking back a step that a user's policy broke off."""

from libjaeger.game.entities import Ghoulie, Gold, Jellybean, Mushroom
from libjaeger.game.events import (
    BeanDropped,
    BeanEaten,
    Event,
    GoldStolen,
    GoldTaken,
    MushroomPicked,
)
from libjaeger.game.world import World


class Checkpoint:
    """The world before a step.

    A copy would cost in step with the grid. Instead the pack notes the Ghoulies that change, and
    the step's events say how to put back what lay on the floor.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._before = world.tick, world.hedi, world.encounter, world.rng.state
        self._ghoulies: dict[int, Ghoulie] = {}
        world.pack.before = self._ghoulies

    def restore(self, events: list[Event]) -> None:
        world = self._world
        world.tick, world.hedi, world.encounter, world.rng.state = self._before
        world.pack.reset(world.pack.by_id | self._ghoulies)
        for event in reversed(events):
            match event:
                case GoldTaken(cell=cell, pieces=pieces):
                    world.gold[cell] = Gold(cell, pieces)
                case GoldStolen(cell=landed, pieces=pieces) if landed is not None:
                    if rest := world.gold.pop(landed).pieces - pieces:
                        world.gold[landed] = Gold(landed, rest)
                case BeanDropped(cell=cell):
                    del world.jellybeans[cell]
                case BeanEaten(cell=cell, color=color):
                    world.jellybeans[cell] = Jellybean(cell, color)
                case MushroomPicked(cell=cell, kind=kind):
                    world.mushrooms[cell] = Mushroom(cell, kind)
