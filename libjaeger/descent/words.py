"""What Descent says to a player: captions for its events, and its HUD."""

from collections.abc import Iterator

from libjaeger import Direction, Gauge, Happened, clock
from libjaeger.descent import battery, lift
from libjaeger.descent.cats import cat
from libjaeger.descent.charms import CHARMS
from libjaeger.descent.floors import likely_gold
from libjaeger.descent.hearing import sounds
from libjaeger.descent.run import Mood, RunState
from libjaeger.descent.story import DIARY
from libjaeger.descent.tuning import FLOORS, VAULT

_CAPTIONS = {
    "key taken": "You have the key. Back to the lift!",
    "baron stirred": "The snoring has stopped.",
    "baron woke": "A chair scrapes. The Baron is up.",
    "baron hunted": "He has heard you. Keep moving!",
    "baron lost": "He has lost you in the dark.",
    "baron missed": "Cold fingers close on air.",
    "baron fled": "The Baron shrinks from the mushroom.",
    "baron drawn": "The Baron has caught the stink of it.",
    "baron came": "He is coming.",
    "grabbed": "The Baron drinks your light, and reels. Get past him!",
    "caught": "The Baron has you.",
    "light flickered": "The light is failing.",
    "light steadied": "The light steadies.",
    "light died": "The light is dead. If he catches you now, so are you.",
    "wrong bean": "Wrong bean. It is losing patience.",
    "gate shut": "The gate rattles shut.",
}
_NOISES = {"key": "The key jingles", "lift": "The lift hums", "gold": "Gold rings"}
_BARON_NOISES: dict[str, str] = {
    Mood.ASLEEP: "Snoring",
    Mood.HUNTING: "Quick steps",
    Mood.LUNGING: "Cold breath",
    Mood.WATCHING: "A fond murmur",
    Mood.STUNNED: "Groaning",
    Mood.FLEEING: "Coughing",
}


def caption(run: RunState, event: Happened) -> str | None:
    match event.name, event.data:
        case "arrived", floor if floor == VAULT:
            return "The vault. Mark your way in: these candles will not light you out."
        case "arrived", floor:
            return f"Floor {floor} of {FLOORS}."
        case "hoard taken", _:
            return "The hoard is yours, and every light goes out. Run!"
        case "gold found", pieces:
            return f"There is gold at your feet: {pieces:,}."
        case "cat met", number:
            return f"It is {cat(number).name}."
        case "cat appeased", number:
            return f"{cat(number).name}. {cat(number).epitaph}"
        case "mushroom smelt", kind:
            return f"By its smell, this is a {kind} mushroom."
        case "charm taken", key:
            return _told(run, key)
        case "charm paid", (key, pieces):
            return f"{CHARMS[key].name}: {pieces:,} gold."
    return _CAPTIONS.get(event.name)


def hud(run: RunState) -> Iterator[str | Gauge]:
    yield "The vault" if run.in_vault else f"Floor {run.floor} of {FLOORS}"
    light = "No light" if run.dark else f"Light {clock(battery.ticks_left(run))}"
    if run.switched_off:
        light += ", switched off"
    yield Gauge(light, -(-battery.charge_left(run) // 100), battery.full_charge(run) // 100)
    if run.charms:
        yield ", ".join(CHARMS[key].name for key in run.charms)
    if run.in_lift:
        yield from _in_the_lift(run)
        return
    if run.in_vault:
        yield "Take the hoard to the lift" if run.has_key else "Find the hoard"
    else:
        yield "Take the key to the lift" if run.has_key else "Find the key in the Baron's study"
    if left := lift.watch_ticks(run):
        yield f"Pocket Watch {clock(left)}"
    for source, direction, _ in sounds(run):
        noise = _NOISES.get(source) or _BARON_NOISES.get(run.mood, "Humming")
        yield f"{noise} {_bearing(run.game.hedi.facing, direction)}"


def _in_the_lift(run: RunState) -> Iterator[str]:
    yield f"This floor took {clock(lift.floor_ticks(run))}"
    if not run.in_vault:
        yield f"The Baron's diary: {' '.join(DIARY[run.floor - 1].split())}"
    yield lift.why_not_down(run) or _prospect(run)
    for action, key in zip(lift.CHOICES, lift.offer(run), strict=False):
        chosen = " (chosen)" if key == run.chosen else ""
        yield f"{action.capitalize()}{chosen}, {_told(run, key)}"
    if left := lift.leaving(run):
        yield f"To make room you leave the {CHARMS[left].name}. Swap picks another"


def _prospect(run: RunState) -> str:
    gold = likely_gold(run, run.floor + 1, lift.charms_below(run))
    if run.floor == FLOORS:
        return f"Below is the vault, with its own light and a hoard of {gold:,}"
    return f"Below lie about {gold:,} gold, and the light would last {clock(lift.light_below(run))}"


def _told(run: RunState, key: str) -> str:
    charm = lift.worn(run)[key]
    return f"{charm.name}: {charm.line}"


def _bearing(facing: Direction, direction: Direction | None) -> str:
    sides = {facing: "ahead", facing.left: "to the left", facing.right: "to the right"}
    return sides.get(direction, "behind you") if direction else "right here"
