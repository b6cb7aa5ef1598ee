"""`Player`: a bot with a person's speed, slips and memory."""

from collections.abc import Sequence
from typing import Any

from libjaeger import (
    Action,
    ArgumentError,
    Color,
    Direction,
    Encounter,
    Observation,
    Rng,
    Stream,
    printable,
)
from libjaeger.descent.lift import BANK, CHOICES, DESCEND
from libjaeger.descent.players.habits import SKILLS, Habits
from libjaeger.descent.players.wayfinding import STRIDES
from libjaeger.descent.run import Mood

_COLORS = tuple(Color)
_ANXIOUS_TICKS = 600  # With less light than this, he stops for no gold.
_DANGEROUS = Mood.ROAMING, Mood.HUNTING, Mood.WATCHING, Mood.LUNGING
_PATIENCE = 12  # How often he turns from the Baron on one floor, before he just walks into him.


class Player:
    """A "novice", a "careful" player or an "expert", for one run of Descent.

    He knows only his observations. He finds the key, takes the gold that he sees on the way, goes
    back, and banks when the light is low. `seed` decides his slips and his whims.
    """

    def __init__(self, skill: str | Habits, *, seed: int = 0) -> None:
        if not isinstance(skill, Habits) and not (isinstance(skill, str) and skill in SKILLS):
            given = printable(repr(skill))
            raise ArgumentError(f"skill must be one of {', '.join(SKILLS)}, not {given}")
        self._habits = SKILLS[skill] if isinstance(skill, str) else skill
        self._seeds = Rng.for_stream(seed, Stream.COSMETICS)
        self._floor = 0
        self.busy_until = 0  # Before this tick he only waits, whatever he is shown.

    def __call__(self, seen: Observation) -> Action | str:
        if seen.tick < self.busy_until:
            return Action.WAIT
        senses = dict(seen.senses)
        if "floor" not in senses:
            raise ArgumentError("a Player can play only Descent")
        if senses["floor"] != self._floor:
            self._begin_floor(senses["floor"], seen)
        if "offer" in senses:
            return self._in_the_lift(senses)
        action, ticks = self._feed(seen.encounter) if seen.encounter else self._roam(seen, senses)
        self.busy_until = seen.tick + ticks
        return action

    def _begin_floor(self, floor: int, seen: Observation) -> None:
        # New streams on each floor, so that two strategies part no more than they must.
        self._whims, self._slips = (Rng(self._seeds.below(2**64)) for _ in range(2))
        self._floor, self._way = floor, self._habits.wayfinder(self._whims)
        self._way.arrive(None, seen.view[0].tile.sides)
        self._loiters_until = seen.tick + self._habits.loitering
        self._came: Direction | None = None
        self._bound: Direction | None = None
        self._has_read = False
        self._spurned: set[int] = set()  # Where he has left a mushroom.
        self._clearing, self._patience = self._habits.clears_floors, _PATIENCE

    def _in_the_lift(self, senses: dict[str, Any]) -> str:
        if senses["light below"] is None or senses["light below"] < self._habits.reserve:
            return BANK
        if self._habits.takes_charms and senses["offer"] and not senses["chosen"]:
            return self._whims.choice(CHOICES[: len(senses["offer"])])
        return DESCEND

    def _feed(self, encounter: Encounter) -> tuple[Action, int]:
        habits = self._habits
        if not self._has_read:
            self._has_read = True
            if habits.reading:
                return Action.WAIT, habits.reading
        color = encounter.triple[encounter.progress]
        if self._slips.below(100) < habits.wrong_percent:
            color = self._slips.choice([other for other in _COLORS if other is not color])
        return Action.throw(color), habits.throwing

    def _roam(self, seen: Observation, senses: dict[str, Any]) -> tuple[Action, int]:
        habits, way, here = self._habits, self._way, seen.view[0]
        self._has_read, sides, pause = False, here.tile.sides, 0
        if seen.tick < self._loiters_until:
            return Action.WAIT, 8
        if self._came:
            way.arrive(self._came, sides)
        if habits.picks_mushrooms and here.mushroom:
            if _would_pick(senses):
                return Action.PICK_UP, habits.throwing
            self._spurned.add(way.here)
        if senses["light"] <= 2 * _ANXIOUS_TICKS:
            self._clearing = False
        if here.door and senses["key"] and not self._clearing:
            return Action.LEAVE, 0
        if way.drops_beans and len(sides) > 2 and not here.bean:
            return Action.DROP_RED, 1
        way.see(seen.facing, seen.view)
        safe = self._safe(sides, senses)
        if self._bound not in safe:
            self._bound = self._choose(seen, senses, safe)
            # Nobody stops to think with the Baron behind him, or the light gone.
            if len(sides) > 2 and self._came and len(safe) == len(sides) and senses["light"]:
                pause = habits.junction
        self._came, bound = None, self._bound
        if bound is None:
            return Action.WAIT, habits.cell
        if bound is not seen.facing:
            turn = Action.TURN_LEFT if bound is seen.facing.left else Action.TURN_RIGHT
            return turn, habits.corner + pause
        way.here += STRIDES[bound]
        self._came, self._bound = bound, None
        return Action.FORWARD, habits.cell + pause

    def _safe(self, sides: Sequence[Direction], senses: dict[str, Any]) -> Sequence[Direction]:
        side, steps = senses.get("hears baron", (None, 0))
        mood = senses.get("baron")
        reach = 1 if mood == Mood.STALKING else 0
        if mood in _DANGEROUS:
            reach = self._habits.shy_steps
        if side is None or steps > reach or (self._patience <= 0 and senses["light"]):
            return sides
        return [other for other in sides if other is not side]

    def _choose(
        self, seen: Observation, senses: dict[str, Any], safe: Sequence[Direction]
    ) -> Direction | None:
        habits, way = self._habits, self._way
        homing = senses["key"] and not self._clearing
        greedy = habits.greedy and senses["light"] > _ANXIOUS_TICKS
        lures = [senses.get("hears lift" if homing else "hears key", (None,))[0]]
        if greedy:
            lures.insert(0, senses.get("hears gold", (None,))[0])
            if self._sees_a_prize(seen):
                lures.insert(0, seen.facing)
        if not safe:
            self._patience -= 1
            return None
        side = next((lure for lure in lures if lure in safe), None)
        side = side or (way.home(safe) if homing else way.explore(safe, greedy))
        if len(safe) < len(seen.view[0].tile.sides):
            if side is None or side.opposite is self._came:
                self._patience -= 1
        elif side is None:
            self._clearing = False
        return side or self._whims.choice(safe)

    def _sees_a_prize(self, seen: Observation) -> bool:
        for steps, sight in enumerate(seen.view[1:], 1):
            place = self._way.here + steps * STRIDES[seen.facing]
            wanted = self._habits.picks_mushrooms and place not in self._spurned
            if sight.gold or (sight.mushroom and wanted):
                return True
        return False


def _would_pick(senses: dict[str, Any]) -> bool:
    """A bad one could put out the last of the light."""
    worth_the_risk = senses["light"] > _ANXIOUS_TICKS // 2
    return bool(senses["smells"] == "good" if "smells" in senses else worth_the_risk)
