"""`Descent`: the mod, whose hooks hand the work to the battery, the Baron and the lift."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any

from libjaeger import (
    Action,
    ArgumentError,
    BeanThrown,
    EncounterBegan,
    Event,
    Game,
    Gauge,
    GhoulieAppeased,
    GoldStolen,
    GoldTaken,
    Happened,
    Mod,
    MushroomKind,
    MushroomPicked,
    Rules,
    Turn,
    Walked,
    printable,
)
from libjaeger.descent import baron, battery, lamp, lift, vault, words
from libjaeger.descent.charms import CHARMS, deal, reward_the_moth
from libjaeger.descent.floors import arrive
from libjaeger.descent.hearing import sounds
from libjaeger.descent.run import NAME, NEVER, Light, Mood, RunState
from libjaeger.descent.tuning import FIRST_FLOORS, FLOORS, RELEASED, Tuning, first_percent, packed

GIVE_UP = "give up"
GAVE_UP = "gave up"

_TUNING = Tuning()
_ALWAYS_ALLOWED = frozenset([Action.WAIT, Action.TURN_LEFT, Action.TURN_RIGHT, GIVE_UP])


class Descent(Mod):
    """Only `start` reads its settings, so any instance can go on with any saved run."""

    name = NAME
    title = "Descent"
    actions = (lift.BANK, lift.DESCEND, *lift.CHOICES, GIVE_UP, lamp.LAMP, lift.SWAP)
    keys = MappingProxyType(
        {lift.BANK: "U", lift.DESCEND: "N", lamp.LAMP: "F", lift.SWAP: "0"}
        | dict(zip(lift.CHOICES, "789", strict=True))
    )
    endings = MappingProxyType(
        {"escaped": "Banked", baron.DEAD: "The Baron has you", GAVE_UP: "You gave up"}
    )
    alarm = "due"
    reacts_to = (
        Walked,
        GoldTaken,
        GoldStolen,
        MushroomPicked,
        EncounterBegan,
        BeanThrown,
        GhoulieAppeased,
    )

    def __init__(
        self, first_floor: int = 1, charms: Iterable[str] = (), tuning: Tuning = _TUNING
    ) -> None:
        if type(first_floor) is not int or first_floor not in FIRST_FLOORS:
            allowed, given = ", ".join(map(str, FIRST_FLOORS)), printable(repr(first_floor))
            raise ArgumentError(f"first_floor must be one of {allowed}, not {given}")
        if not isinstance(tuning, Tuning):
            raise ArgumentError(f"tuning must be a Tuning, not {printable(repr(tuning))}")
        listed = isinstance(charms, Iterable) and not isinstance(charms, str)
        held = tuple(charms) if listed else ()
        if not listed or not all(type(charm) is str and charm in CHARMS for charm in held):
            given = printable(repr(held or charms))
            raise ArgumentError(f"charms must be a list of any of {', '.join(CHARMS)}, not {given}")
        self._first_floor, self._tuning = first_floor, tuning
        self._charms = tuple(charm for charm in CHARMS if charm in held)

    def remade(self, memory: Mapping[str, Any]) -> Mod:
        """A run that began under an earlier release's defaults is held to those."""
        then = next((each for each in RELEASED if packed(each) == memory.get("numbers")), None)
        return Descent(self._first_floor, self._charms, then) if then else self

    def start(self, turn: Turn) -> None:
        run, tuning, first = RunState(turn), self._tuning, self._first_floor
        run.numbers, run.first_floor = packed(tuning), first
        run.seeds = tuple(turn.rng.below(2**53) for _ in range(FLOORS))
        run.offers = deal(FLOORS - 1, turn.rng)
        run.charms, run.appeased = self._charms, ()
        run.charge, run.charged_at, run.drain = tuning.battery * first_percent(tuning, first), 0, 0
        if tuning.saving_percent or tuning.most_charms < len(CHARMS):
            run.sight = turn.rules.flashlight_range
        run.light, run.dark_at = Light.STEADY.value, NEVER
        turn.change_rules(encounter_ticks=tuning.encounter_ticks)
        arrive(turn, run, first)
        _catch_up(turn, run)

    def refuses(self, turn: Turn, action: Action | str) -> str | None:
        if action in _ALWAYS_ALLOWED or (isinstance(action, str) and action not in self.actions):
            return None
        return lift.refusal(RunState(turn), action)

    def act(self, turn: Turn, action: Action | str) -> int | None:
        if action is Action.LEAVE:
            lift.shut_gate(turn, RunState(turn))
        elif not isinstance(action, str) or action not in self.actions:
            return None
        elif action == lift.DESCEND:
            run = RunState(turn)
            lift.descend(turn, run)
            _catch_up(turn, run)
        elif action == lamp.LAMP:
            run = RunState(turn)
            lamp.switch(turn, run)
            _catch_up(turn, run)
            return 1
        elif action == lift.SWAP:
            lift.swap(turn, RunState(turn))
        elif action in lift.CHOICES:
            lift.choose(turn, RunState(turn), action)
        else:
            lamp.put_gold_back(turn, RunState(turn))
            turn.end("escaped" if action == lift.BANK else GAVE_UP)
        return 0

    def tick(self, turn: Turn) -> None:
        _catch_up(turn, RunState(turn))

    def react(self, turn: Turn, event: Event) -> None:
        run = RunState(turn)
        match event:
            case Walked():
                _walked(turn, run)
            case GoldTaken():
                reward_the_moth(turn, run, event.pieces)
            case GoldStolen() if not run.lit:
                lamp.hide_gold(turn, run)
            case MushroomPicked():
                _picked(turn, run, event)
            case EncounterBegan():
                turn.emit("cat met", run.cats[event.ghoulie])
            case BeanThrown(wanted=False) if turn.encounter:
                turn.set_deadline(turn.encounter.deadline - run.tuning.wrong_bean_ticks)
                turn.emit("wrong bean")
            case GhoulieAppeased():
                tuning, cat = run.tuning, run.cats[event.ghoulie]
                run.appeased = (*run.appeased, cat)
                turn.emit("cat appeased", cat)
                gift = tuning.cream_charge if "cream" in run.charms else tuning.cat_charge
                battery.add_charge(turn, run, gift)
                _catch_up(turn, run)

    def scores(self, turn: Turn) -> int:
        return turn.hedi.gold if turn.ending == "escaped" else 0

    def steals(self, turn: Turn, pieces: int) -> int:
        return -(-turn.hedi.gold * RunState(turn).tuning.theft_percent // 100)

    def senses(self, turn: Turn) -> Mapping[str, Any]:
        run = RunState(turn)
        senses: dict[str, Any] = {
            "floor": run.floor,
            "light": battery.ticks_left(run),
            "lit": run.lit,
            "switch": not (run.in_lift or lamp.refusal(run)),
            "key": run.has_key,
            "charms": run.charms,
        }
        for source, direction, steps in sounds(run):
            senses[f"hears {source}"] = direction, steps
        if "hears baron" in senses:
            senses["baron"] = run.mood
        if not senses["lit"]:
            senses["beans"] = lamp.glowing_beans(turn, run)
        if smell := _smell(turn, run):
            senses["smells"] = smell
        if run.in_lift:
            senses["light below"] = None if lift.why_not_down(run) else lift.light_below(run)
            senses["floor took"], senses["offer"] = lift.floor_ticks(run), lift.offer(run)
            senses["chosen"], senses["leaving"] = run.chosen, lift.leaving(run)
        return senses

    def words(self, turn: Turn, event: Event) -> str | None:
        return words.caption(RunState(turn), event) if isinstance(event, Happened) else None

    def hud(self, turn: Turn) -> Iterator[str | Gauge]:
        return words.hud(RunState(turn))


MODS: tuple[Mod, ...] = (Descent(),)
"""The mods to pass to `load_game` for a saved run, whatever its numbers."""


def new_game(
    seed: int,
    *,
    realtime: bool = False,
    first_floor: int = 1,
    charms: Iterable[str] = (),
    tuning: Tuning = _TUNING,
) -> Game:
    """A run of Descent. `charms` are the keys of any that Hedi holds from the start.

    `first_floor` is 1, 5 or 9. To verify a run that was made with `first_floor`, `charms` or
    `tuning`, pass `verify_game` a new game with the same arguments.
    """
    mod = Descent(first_floor, charms, tuning)
    return Game.new(seed=seed, rules=Rules(realtime=realtime), mods=[mod])


def _walked(turn: Turn, run: RunState) -> None:
    cell = turn.hedi.cell
    if smell := _smell(turn, run):
        turn.emit("mushroom smelt", smell)
    if run.in_vault:
        if cell == vault.HOARD and not run.has_key:
            vault.take_hoard(turn, run)
            lamp.adjust(turn, run)
            _catch_up(turn, run)
    elif cell == run.chair and not run.has_key:
        run.has_key = True
        turn.remove(*turn.things_of("key"))
        turn.emit("key taken")
        if "slippers" not in run.charms:
            baron.disturb(turn, run)
    if cell == run.baron:
        baron.bump(turn, run)
    if cell == run.baron or cell == turn.labyrinth.entrance or cell == run.chair:
        _catch_up(turn, run)


def _smell(turn: Turn, run: RunState) -> str | None:
    mushroom = turn.mushrooms.get(turn.hedi.cell)
    return mushroom.kind.value if mushroom and "guide" in run.charms else None


def _picked(turn: Turn, run: RunState, event: MushroomPicked) -> None:
    tuning = run.tuning
    if event.kind is MushroomKind.GOOD:
        gift = tuning.guide_charge if "guide" in run.charms else tuning.good_charge
        battery.add_charge(turn, run, gift)
        baron.drive_off(turn, run, event.until)
    else:
        battery.add_charge(turn, run, -tuning.bad_cost)
        baron.draw(turn, run, event.until)
    _catch_up(turn, run)


def _catch_up(turn: Turn, run: RunState) -> None:
    """Do what is due, and note when the next thing will be."""
    # A lunge that lands in the tick when the light dies is still one in the light.
    if turn.tick >= run.moves_at:
        baron.move(turn, run)
    was_dark, light_changes = run.dark, battery.update_light(turn, run)
    if run.dark and not was_dark:
        lamp.adjust(turn, run)
        baron.stand(turn, run, Mood.WAITING, run.tuning.grace_ticks)
    run.due = min(light_changes, run.moves_at)
    # With the Baron at his heels, nobody should die fumbling for the gate.
    if run.dark and run.has_key and turn.hedi.cell == turn.labyrinth.entrance:
        lift.shut_gate(turn, run)
