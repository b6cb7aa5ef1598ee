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
from libjaeger.descent.charms import CHARMS, shuffled
from libjaeger.descent.lamp import LAMP
from libjaeger.descent.players.beans import Beans
from libjaeger.descent.players.habits import SKILLS, Habits, Lamp
from libjaeger.descent.players.lift_choices import in_the_lift
from libjaeger.descent.players.wayfinding import STRIDES, Groping
from libjaeger.descent.run import Mood
from libjaeger.descent.tuning import VAULT

_COLORS = tuple(Color)
_ANXIOUS_TICKS = 600  # With less light than this, he stops for no gold.
_DANGEROUS = Mood.ROAMING, Mood.HUNTING, Mood.WATCHING, Mood.LUNGING
# More for each cell in the dark: with a bean ahead, and without.
_DARK_TICKS, _GROPING_TICKS = 1, 6
_HIDING_STEPS, _HIDING_TICKS = 2, 80
_PATIENCE = 12  # How often he turns from the Baron on one floor, before he just walks into him.


class Player:
    """A "novice", a "careful" player or an "expert", for one run of Descent.

    He knows only his observations. He finds the key, takes the gold that he sees on the way, goes
    back, and banks when the light is low. In the dark he steers only by his beans and his ears.
    `seed` decides his slips, his whims and his taste in charms. Until the tick `busy_until` he
    only waits.
    """

    def __init__(self, skill: str | Habits, *, seed: int = 0) -> None:
        if not isinstance(skill, Habits) and not (isinstance(skill, str) and skill in SKILLS):
            given = printable(repr(skill))
            raise ArgumentError(f"skill must be one of {', '.join(SKILLS)}, not {given}")
        self._habits = SKILLS[skill] if isinstance(skill, str) else skill
        self._seeds = Rng.for_stream(seed, Stream.COSMETICS)
        self._taste = shuffled(tuple(CHARMS), self._seeds)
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
            return in_the_lift(senses, self._habits, self._taste)
        action, ticks = self._feed(seen.encounter) if seen.encounter else self._roam(seen, senses)
        self.busy_until = seen.tick + ticks
        return action

    def _begin_floor(self, floor: int, seen: Observation) -> None:
        # New streams on each floor, so that two strategies part no more than they must.
        self._whims, self._slips = (Rng(self._seeds.below(2**64)) for _ in range(2))
        self._floor, self._way = floor, self._habits.wayfinder(self._whims)
        self._beans, self._touch = Beans(), Groping(self._whims)
        self._arrive(None, seen.view[0].tile.sides)
        self._loiters_until = seen.tick + self._habits.loitering
        self._came: Direction | None = None
        self._bound: Direction | None = None
        self._arrived, self._has_read, self._pause = True, False, 0
        self._hides_until = 0
        self._spurned: set[int] = set()  # Where he has left a mushroom.
        self._clearing, self._patience = self._habits.clears_floors, _PATIENCE

    def _arrive(self, came: Direction | None, sides: Sequence[Direction]) -> None:
        for way in self._way, self._touch:
            way.here += STRIDES[came] if came else 0
            way.arrive(came, sides)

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

    def _roam(self, seen: Observation, senses: dict[str, Any]) -> tuple[Action | str, int]:
        habits, here = self._habits, seen.view[0]
        self._has_read, sides = False, here.tile.sides
        if seen.tick < self._loiters_until:
            return Action.WAIT, 8
        if not self._arrived:
            self._arrived = True
            self._arrive(self._came, sides)
        if habits.picks_mushrooms and here.mushroom:
            if _would_pick(senses):
                return Action.PICK_UP, habits.throwing
            self._spurned.add(self._way.here)
        if senses["light"] <= 2 * _ANXIOUS_TICKS:
            self._clearing = False
        if here.door and senses["key"] and not self._clearing:
            return Action.LEAVE, 0
        if senses["switch"] and senses["lit"] != self._wants_light(seen, senses):
            return LAMP, 1
        if senses["lit"]:
            self._way.see(seen.facing, seen.view)
        safe = self._safe(sides, senses)
        if self._bound not in safe:
            self._bound = self._choose(seen, senses, safe)
            # Nobody stops to think with the Baron behind him, or a bean to follow.
            if len(sides) > 2 and self._came and len(safe) == len(sides) and senses["lit"]:
                self._pause = habits.junction
            if habits.lamp is Lamp.BETWEEN_CELLS and senses["switch"] and senses["lit"]:
                return LAMP, 1
        return self._walk(seen, senses)

    def _walk(self, seen: Observation, senses: dict[str, Any]) -> tuple[Action, int]:
        habits, bound, place = self._habits, self._bound, self._way.here
        if bound is None:
            return Action.WAIT, habits.cell
        # Even a novice heeds the warning in the vault.
        marking = habits.marks_the_vault if self._floor == VAULT else habits.lays_beans
        if (
            marking
            and not senses["key"]
            and self._beans.wanted(place, turning=bound is not self._came)
        ):
            return self._beans.lay(place), 1
        pause, self._pause = self._pause, 0
        if bound is not seen.facing:
            turn = Action.TURN_LEFT if bound is seen.facing.left else Action.TURN_RIGHT
            return turn, habits.corner + pause
        if not senses["lit"] and habits.lamp is not Lamp.BETWEEN_CELLS:
            guided = any(side is bound for side, _, _ in senses["beans"])
            pause += _DARK_TICKS if guided else _GROPING_TICKS
        self._beans.leave(place)
        self._came, self._bound, self._arrived = bound, None, False
        return Action.FORWARD, habits.cell + pause

    def _wants_light(self, seen: Observation, senses: dict[str, Any]) -> bool:
        habits = self._habits
        if habits.lamp is Lamp.BETWEEN_CELLS:
            return self._bound is None
        if habits.lamp is not Lamp.WISELY:
            return habits.lamp is Lamp.NEVER
        if senses.get("baron") == Mood.HUNTING and senses["hears baron"][1] <= _HIDING_STEPS:
            self._hides_until = seen.tick + _HIDING_TICKS
        if seen.tick < self._hides_until:
            return False
        if not (habits.lays_beans and senses["key"]) or self._clearing:
            return True
        if senses["lit"]:
            return not self._beans.marks(self._way.here)
        trail = self._beans.home(self._way.here, senses["beans"], seen.view[0].tile.sides)
        return trail is None and "hears lift" not in senses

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
        habits, way = self._habits, self._way if senses["lit"] else self._touch
        homing = senses["key"] and not self._clearing
        greedy = habits.greedy and senses["light"] > _ANXIOUS_TICKS and senses["lit"]
        lures = [senses.get("hears lift" if homing else "hears key", (None,))[0]]
        if homing and not senses["lit"]:
            lures.append(self._beans.home(way.here, senses["beans"], safe))
        if any(kind == "hoard" for sight in seen.view for kind, _ in sight.things):
            lures.append(seen.facing)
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
