"""The battery, which is both the clock and Hedi's health.

A run keeps its charge and drain in hundredths of `Tuning`'s unit, so that a percent is exact.
"""

from libjaeger import Turn
from libjaeger.descent.run import NEVER, Light, RunState
from libjaeger.descent.tuning import capacity, depth_of


def drain_on(run: RunState, floor: int, charms: tuple[str, ...]) -> int:
    tuning = run.tuning
    percent = 100 - (tuning.shutter_percent if "shutter" in charms else 0)
    return (tuning.drain + floor + tuning.deep_drain * depth_of(floor)) * percent


def drain_now(run: RunState) -> int:
    if run.in_lift or run.in_vault:
        return 0
    drain = drain_on(run, run.floor, run.charms)
    return max(drain * (100 - run.tuning.saving_percent) // 100, 1) if run.switched_off else drain


def full_charge(run: RunState) -> int:
    return 100 * capacity(run.tuning, run.first_floor)


def charge_left(run: RunState) -> int:
    return max(run.charge - run.drain * (run.game.tick - run.charged_at), 0)


def ticks_left(run: RunState, drain: int | None = None) -> int:
    """With the flashlight on, on this floor or else at that drain."""
    return -(-charge_left(run) // (drain or drain_on(run, run.floor, run.charms)))


def set_drain(run: RunState, drain: int) -> None:
    run.charge, run.charged_at, run.drain = charge_left(run), run.game.tick, drain


def spend(run: RunState, ticks: int) -> None:
    """As much as the flashlight would take in that time."""
    run.charge -= ticks * drain_on(run, run.floor, run.charms)


def add_charge(turn: Turn, run: RunState, amount: int) -> None:
    """Or take some away. Nothing relights it."""
    if before := charge_left(run):
        run.charge = min(max(before + 100 * amount, 0), full_charge(run))
        run.charged_at = turn.tick
        if percent := round(100 * (run.charge - before) / full_charge(run)):
            turn.emit("battery changed", percent)


def update_light(turn: Turn, run: RunState) -> int:
    """Bring the light in line with the charge, and return the tick of its next change."""
    if run.dark:
        return NEVER
    left, flicker = ticks_left(run), run.tuning.flicker_ticks
    if not left:
        put_out(turn, run)
        turn.emit("light died")
        return NEVER
    light = Light.STEADY if left > flicker else Light.FLICKERING
    if light != run.light:
        run.light = light.value
        turn.emit("light steadied" if left > flicker else "light flickered")
    if not run.drain:
        return NEVER
    change_at = flicker * drain_on(run, run.floor, run.charms) if left > flicker else 0
    return turn.tick - (change_at - charge_left(run)) // run.drain


def put_out(turn: Turn, run: RunState) -> None:
    if charge_left(run):
        run.charge = 0
    run.light, run.dark_at, run.off_at = Light.DARK.value, turn.tick, NEVER
