"""The lift: its gate, its charms and its two levers."""

from libjaeger import Action, Turn
from libjaeger.descent import baron, battery
from libjaeger.descent.charms import ON_OFFER, pay
from libjaeger.descent.floors import arrive
from libjaeger.descent.run import NEVER, Mood, RunState
from libjaeger.descent.tuning import FLOORS

BANK = "bank"
DESCEND = "descend"
CHOICES = tuple(f"charm {number + 1}" for number in range(ON_OFFER))


def refusal(run: RunState, action: Action | str) -> str | None:
    if not run.in_lift:
        if action is Action.LEAVE and not run.has_key:
            return "The lift needs the key from the Baron's chair."
        return "That is done in the lift, with the gate shut." if isinstance(action, str) else None
    if action == DESCEND:
        return why_not_down(run)
    if action in CHOICES:
        return None if action in CHOICES[: len(offer(run))] else "There is no such charm here."
    return None if action == BANK else "The gate is shut. Bank your gold, or descend."


def why_not_down(run: RunState) -> str | None:
    if run.floor == FLOORS:
        return "The shaft goes no deeper."
    return "There is no light left to go down with." if run.dark else None


def offer(run: RunState) -> tuple[str, ...]:
    if why_not_down(run):
        return ()
    return tuple(charm for charm in run.offers[run.floor - 1] if charm not in run.charms)


def charms_below(run: RunState) -> tuple[str, ...]:
    return (*run.charms, run.chosen) if run.chosen else run.charms


def light_below(run: RunState) -> int:
    return battery.ticks_left(run, battery.drain_on(run, run.floor + 1, charms_below(run)))


def floor_ticks(run: RunState) -> int:
    return (run.game.tick if run.shut_at is None else run.shut_at) - run.arrived_at


def watch_ticks(run: RunState) -> int | None:
    """What is left on the Pocket Watch, if he has it."""
    if "watch" not in run.charms:
        return None
    return max(run.tuning.watch_ticks * run.game.labyrinth.rows - floor_ticks(run), 0)


def shut_gate(turn: Turn, run: RunState) -> None:
    """Behind it nothing drains and nothing can reach him, however long he thinks."""
    run.shut_at, run.due = turn.tick, NEVER
    battery.set_drain(run, 0)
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


def descend(turn: Turn, run: RunState) -> None:
    if run.chosen:
        turn.emit("charm taken", run.chosen)
    run.charms = charms_below(run)
    arrive(turn, run, run.floor + 1)
