"""The lift: its gate, its charms and its two levers."""

from collections.abc import Mapping

from libjaeger import Action, Turn
from libjaeger.descent import baron, battery, lamp
from libjaeger.descent.charms import ON_OFFER, Charm, charms_of, pay
from libjaeger.descent.floors import arrive
from libjaeger.descent.run import NEVER, Mood, RunState
from libjaeger.descent.tuning import FLOORS

BANK = "bank"
DESCEND = "descend"
SWAP = "swap"
CHOICES = tuple(f"charm {number + 1}" for number in range(ON_OFFER))


def refusal(run: RunState, action: Action | str) -> str | None:
    if not run.in_lift:
        if action is Action.LEAVE and not run.has_key:
            if run.in_vault:
                return "The lift will not rise without the hoard."
            return "The lift needs the key from the Baron's chair."
        if action == lamp.LAMP:
            return lamp.refusal(run)
        return "That is done in the lift, with the gate shut." if isinstance(action, str) else None
    if action == DESCEND:
        return why_not_down(run)
    if action in CHOICES:
        return None if action in CHOICES[: len(offer(run))] else "There is no such charm here."
    if action == SWAP:
        return None if leaving(run) else "No charm has to be left behind."
    return None if action == BANK else "The gate is shut. Bank your gold, or descend."


def why_not_down(run: RunState) -> str | None:
    if run.floor == run.last_floor:
        return "The shaft goes no deeper."
    return "There is no light left to go down with." if run.dark and run.floor < FLOORS else None


def offer(run: RunState) -> tuple[str, ...]:
    if run.dark or run.floor >= FLOORS:
        return ()
    return tuple(charm for charm in run.offers[run.floor - 1] if charm not in run.charms)


def worn(run: RunState) -> Mapping[str, Charm]:
    """Every charm, with its numbers for this floor or, in the lift, for the next."""
    floor = min(run.floor + 1 if run.in_lift else run.floor, FLOORS)
    return charms_of(run.tuning, floor, run.first_floor)


def leaving(run: RunState) -> str | None:
    """The charm that must make room for the chosen one: the oldest, until he picks another."""
    full = len(run.charms) >= run.tuning.most_charms
    return run.charms[run.swapped] if run.chosen and full else None


def charms_below(run: RunState) -> tuple[str, ...]:
    left = leaving(run)
    return tuple(charm for charm in (*run.charms, run.chosen) if charm and charm != left)


def light_below(run: RunState) -> int:
    return battery.ticks_left(run, battery.drain_on(run, run.floor + 1, charms_below(run)))


def floor_ticks(run: RunState) -> int:
    return (run.game.tick if run.shut_at is None else run.shut_at) - run.arrived_at


def watch_ticks(run: RunState) -> int | None:
    """What is left on the Pocket Watch, if he has it."""
    if "watch" not in run.charms or run.in_vault:
        return None
    return max(run.tuning.watch_ticks * run.game.labyrinth.rows - floor_ticks(run), 0)


def shut_gate(turn: Turn, run: RunState) -> None:
    """Behind it nothing drains and nothing can reach him, however long he thinks."""
    run.shut_at, run.due = turn.tick, NEVER
    battery.set_drain(run, 0)
    if run.switched_off:
        run.off_at = NEVER
        lamp.adjust(turn, run)
    lamp.put_gold_back(turn, run)
    for ghoulie in list(turn.ghoulies.values()):
        turn.remove(ghoulie)
    baron.stand(turn, run, Mood.WAITING, NEVER)
    turn.emit("gate shut")
    if watch_ticks(run):
        pay(turn, "watch", run.tuning.watch_gold * run.tuning.worth(run.floor))


def choose(turn: Turn, run: RunState, action: str) -> None:
    """To choose it again puts it back."""
    charm = offer(run)[CHOICES.index(action)]
    run.chosen = None if charm == run.chosen else charm
    turn.emit("charm chosen", run.chosen)


def swap(turn: Turn, run: RunState) -> None:
    run.swapped = (run.swapped + 1) % len(run.charms)
    turn.emit("charm swapped", leaving(run))


def descend(turn: Turn, run: RunState) -> None:
    if left := leaving(run):
        turn.emit("charm left", left)
    if run.chosen:
        turn.emit("charm taken", run.chosen)
    run.charms = charms_below(run)
    arrive(turn, run, run.floor + 1)
