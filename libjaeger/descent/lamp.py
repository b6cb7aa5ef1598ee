"""The flashlight's switch, and what Hedi can see and find with the light off."""

from libjaeger import Color, Direction, Gold, Turn
from libjaeger.descent import battery
from libjaeger.descent.charms import earn, reward_the_moth
from libjaeger.descent.run import NEVER, RunState

LAMP = "lamp"


def refusal(run: RunState) -> str | None:
    if not run.tuning.saving_percent:
        return "In this run the flashlight has no switch."
    if run.in_vault and not run.has_key:
        return "The vault has its own light."
    return "The battery is dead." if run.dark else None


def switch(turn: Turn, run: RunState) -> None:
    if run.switched_off:
        turn.emit("lamp on")
        run.off_at = NEVER
        battery.spend(run, run.tuning.switch_ticks)
    else:
        turn.emit("lamp off")
        run.off_at = turn.tick
    battery.set_drain(run, battery.drain_now(run))
    adjust(turn, run)


def adjust(turn: Turn, run: RunState) -> None:
    """Bring how far he sees, and whether he finds gold, in line with the light."""
    reach = run.sight or turn.rules.flashlight_range
    if "shutter" in run.charms:
        reach = run.tuning.shutter_sight
    turn.change_rules(flashlight_range=reach if run.lit else 1)
    if run.lit:
        _find_gold(turn, run)
    else:
        hide_gold(turn, run)


def hide_gold(turn: Turn, run: RunState) -> None:
    """The rules give him any pile that he treads on, so in the dark the piles are put away."""
    if run.tuning.saving_percent and (piles := list(turn.gold.values())):
        run.unseen = (*run.unseen, *((pile.cell, pile.pieces) for pile in piles))
        for pile in piles:
            turn.remove(pile)


def put_gold_back(turn: Turn, run: RunState) -> None:
    for cell, pieces in run.unseen:
        lying = turn.gold.get(cell)  # A thief's loot may have fallen on a hidden pile.
        turn.put(Gold(cell, pieces + (lying.pieces if lying else 0)))
    run.unseen = ()


def _find_gold(turn: Turn, run: RunState) -> None:
    was_hidden = bool(run.unseen)
    put_gold_back(turn, run)
    if was_hidden and (pile := turn.gold.get(turn.hedi.cell)):
        turn.remove(pile)
        earn(turn, pile.pieces)
        turn.emit("gold found", pile.pieces)
        reward_the_moth(turn, run, pile.pieces)


def glowing_beans(turn: Turn, run: RunState) -> tuple[tuple[Direction, int, str], ...]:
    """The side, the steps and the colour of each bean that lies in a straight line from him."""
    labyrinth, beans = turn.labyrinth, turn.jellybeans
    found: list[tuple[Direction, int, Color]] = []
    for side in labyrinth.tile(turn.hedi.cell).sides:
        cell = turn.hedi.cell
        for steps in range(1, run.tuning.glow_steps + 1):
            cell = cell.neighbor(side)
            if bean := beans.get(cell):
                found.append((side, steps, bean.color))
            if not labyrinth.is_open(cell, side):
                break
    return tuple((side, steps, color.value) for side, steps, color in found)
