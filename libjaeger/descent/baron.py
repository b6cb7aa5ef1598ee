"""Gert's ghost, who keeps to the walls that he built.

He picks each step a whole pace before he takes it, so that he can be drawn gliding, and dodged.
"""

import attrs

from libjaeger import Direction, Thing, Turn
from libjaeger.descent.battery import add_charge
from libjaeger.descent.charms import pay
from libjaeger.descent.hearing import heard, steps_between, ways
from libjaeger.descent.lamp import put_gold_back
from libjaeger.descent.run import NEVER, Mood, RunState

DEAD = "dead"

_IN_HIS_CHAIR = Mood.ASLEEP, Mood.STIRRING
_DANGEROUS = Mood.ROAMING, Mood.STALKING, Mood.HUNTING, Mood.WATCHING


def seat(turn: Turn, run: RunState) -> None:
    tuning = run.tuning
    sleep = max(tuning.least_sleep, tuning.sleep_ticks - tuning.sleep_step * (run.floor - 1))
    run.baron, run.mood, run.walks = run.chair, Mood.ASLEEP.value, ""
    run.flees_until = run.hunts_until = run.stalks_until = -NEVER
    turn.put(Thing(run.chair, "baron", Mood.ASLEEP.value))
    snoring = 0 if "ring" in run.charms else sleep - tuning.stir_ticks
    snoring += tuning.slippers_ticks if "slippers" in run.charms else 0
    stand(turn, run, Mood.ASLEEP, NEVER if run.in_vault else snoring)


def stand(turn: Turn, run: RunState, mood: Mood, ticks: int) -> None:
    _set_off(turn, run, mood, None, None, ticks)


def disturb(turn: Turn, run: RunState) -> None:
    if run.mood == Mood.ASLEEP:
        stand(turn, run, Mood.STIRRING, run.tuning.stir_ticks)
        turn.emit("baron stirred")


def drive_off(turn: Turn, run: RunState, until: int) -> None:
    run.flees_until = until
    if run.mood in (*_DANGEROUS, Mood.LUNGING):
        _plan(turn, run, None)
        turn.emit("baron fled")


def draw(turn: Turn, run: RunState, until: int) -> None:
    if run.mood not in _IN_HIS_CHAIR:
        run.flees_until = 0
        _hunt(run, until)
        turn.emit("baron drawn")


def bump(turn: Turn, run: RunState) -> None:
    """Hedi has walked into his cell."""
    if run.mood in _DANGEROUS and not _spared(turn, run):
        _lunge(turn, run, None)


def move(turn: Turn, run: RunState) -> None:
    """His turn has come."""
    mood, heading = run.mood, run.heading
    if mood == Mood.ASLEEP:
        disturb(turn, run)
        return
    if mood == Mood.STIRRING:
        turn.emit("baron woke")
    elif mood == Mood.WAITING:
        turn.emit("baron came")
    elif mood == Mood.LUNGING:
        if run.baron == turn.hedi.cell and not _spared(turn, run):
            _grab(turn, run)
            return
        turn.emit("baron missed")
    elif heading and _spared(turn, run) and run.baron.neighbor(heading) == turn.hedi.cell:
        heading = None
    elif heading:
        run.baron, run.walks = run.baron.neighbor(heading), run.walks + heading.name[0]
        if sound := heard(run, "baron", run.baron, run.tuning.baron_hearing):
            turn.emit("baron stepped", (sound.direction, sound.steps))
    if mood == Mood.STUNNED and turn.tick < run.reels_until:
        ticks = run.tuning.reel_ticks if heading else run.reels_until - turn.tick
        _set_off(turn, run, Mood.STUNNED, heading, None, ticks)
    else:
        _plan(turn, run, heading)


def _plan(turn: Turn, run: RunState, came: Direction | None) -> None:
    tuning, steps = run.tuning, steps_between(turn.labyrinth, run.baron, turn.hedi.cell)
    mood = _mood(turn, run, steps)
    recovering = run.mood == Mood.STUNNED and tuning.reel_ticks > 0
    if not steps and not recovering and mood not in (Mood.FLEEING, Mood.WATCHING):
        _lunge(turn, run, came)
        return
    onward = ways(turn.labyrinth, run.baron, turn.hedi.cell)
    in_earshot, resting = steps <= tuning.baron_hearing, _resting(turn, run)
    lost = _has_lost_him(turn, run)
    aimless, near = resting or lost, steps < tuning.stalk_steps
    shy = near and (resting or recovering or mood is Mood.STALKING)
    if mood is Mood.WATCHING or (mood is Mood.STALKING and steps == tuning.stalk_steps):
        options = []
    elif mood is Mood.FLEEING or shy or (resting and in_earshot) or (lost and near):
        options = [side for side, left in onward.items() if left > steps]
    elif mood is Mood.ROAMING and (in_earshot or aimless):
        options = [side for side in onward if side.opposite is not came] or list(onward)
    else:
        options = [side for side, left in onward.items() if left < steps]
    # He gives way faster than Hedi walks, and makes up ground where nobody can hear it.
    pace = _pace(turn, run, hurried=shy or not (in_earshot or aimless))
    _set_off(turn, run, mood, came, turn.rng.choice(tuple(options)) if options else None, pace)


def _mood(turn: Turn, run: RunState, steps: int) -> Mood:
    """In the light he goes round: a short hunt, a longer stalk, and a rest out of earshot."""
    tick, tuning = turn.tick, run.tuning
    if tick < run.flees_until:
        return Mood.FLEEING
    if _spared(turn, run) and steps <= tuning.baron_hearing:
        return Mood.WATCHING
    if _has_lost_him(turn, run):
        if run.mood in (Mood.HUNTING, Mood.STALKING) and steps <= tuning.baron_hearing:
            turn.emit("baron lost")
        run.hunts_until = min(run.hunts_until, tick)
        return Mood.ROAMING
    if run.dark or tick < run.hunts_until:
        return Mood.HUNTING
    if tick < run.stalks_until:
        return Mood.STALKING
    noticed = steps <= tuning.hunt_steps or _sees_the_light(turn, run, steps)
    if noticed and not _resting(turn, run):
        _hunt(run, tick + tuning.hunt_ticks)
        turn.emit("baron hunted")
        return Mood.HUNTING
    return Mood.HUNTING if run.has_key else Mood.ROAMING


def _has_lost_him(turn: Turn, run: RunState) -> bool:
    return turn.tick >= run.off_at + run.tuning.lose_ticks


def _sees_the_light(turn: Turn, run: RunState, steps: int) -> bool:
    his, hedis = run.baron, turn.hedi.cell
    in_line = (his.row == hedis.row or his.col == hedis.col) and steps == his.distance(hedis)
    return in_line and steps <= run.tuning.glare_steps and run.lit


def _spared(turn: Turn, run: RunState) -> bool:
    """Hedi is not grabbed while he is rooted, nor at the lift with its key."""
    return bool(turn.encounter) or (turn.hedi.cell == turn.labyrinth.entrance and run.has_key)


def _hunt(run: RunState, until: int) -> None:
    run.hunts_until, run.stalks_until = until, until + run.tuning.stalk_ticks


def _resting(turn: Turn, run: RunState) -> bool:
    """He takes no rest once the key or the light is gone."""
    rested = turn.tick - run.stalks_until
    return 0 <= rested < run.tuning.rest_ticks and not (run.has_key or run.dark)


def _pace(turn: Turn, run: RunState, *, hurried: bool) -> int:
    tuning = run.tuning
    pace, grace = max(tuning.least_pace, tuning.pace - run.floor), tuning.grace_ticks
    if run.in_vault:
        pace, grace = tuning.vault_pace, tuning.vault_grace_ticks
    if run.dark:
        gained = (turn.tick - run.dark_at - grace) // tuning.quicken_ticks
        pace = max(pace - gained, tuning.dark_pace)
    if hurried:
        pace = min(pace, tuning.hurry_pace)
    if "toffee" in run.charms and run.baron in turn.jellybeans:
        pace += tuning.toffee_ticks
    return pace


def _lunge(turn: Turn, run: RunState, came: Direction | None) -> None:
    _set_off(turn, run, Mood.LUNGING, came, None, run.tuning.lunge_ticks)
    turn.emit("baron lunged")


def _grab(turn: Turn, run: RunState) -> None:
    tuning = run.tuning
    if run.dark:
        turn.emit("caught")
        put_gold_back(turn, run)
        turn.end(DEAD)
        return
    turn.emit("grabbed")
    add_charge(turn, run, -tuning.grab_cost)
    if "glove" in run.charms:
        pay(turn, "glove", tuning.glove_gold * tuning.worth(run.floor))
    run.hunts_until, run.stalks_until = (
        turn.tick,
        turn.tick + tuning.stun_ticks + tuning.stalk_ticks,
    )
    if tuning.reel_ticks:
        run.reels_until = turn.tick + tuning.stun_ticks
        _set_off(turn, run, Mood.STUNNED, None, _way_back(turn, run), tuning.reel_ticks)
    else:
        stand(turn, run, Mood.STUNNED, tuning.stun_ticks)


def _way_back(turn: Turn, run: RunState) -> Direction:
    """Where he came from or, if it was Hedi who walked into him, straight before Hedi's eyes."""
    sides = turn.labyrinth.tile(run.baron).sides
    wanted = run.came.opposite if run.came else turn.hedi.facing
    return wanted if wanted in sides else sides[0]


def _set_off(
    turn: Turn,
    run: RunState,
    mood: Mood,
    came: Direction | None,
    heading: Direction | None,
    ticks: int,
) -> None:
    run.mood, run.came, run.heading = mood.value, came, heading
    run.moved_at, run.moves_at = turn.tick, min(turn.tick + max(ticks, 1), NEVER)
    (thing,) = turn.things_of("baron")
    if (thing.cell, thing.data) != (run.baron, mood):
        turn.put(attrs.evolve(thing, cell=run.baron, data=mood.value))
