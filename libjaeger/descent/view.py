"""`status`: all that a frontend needs to show a run, so that it holds no rule."""

import itertools

import attrs

from libjaeger import ArgumentError, Cell, Direction, Game, Room
from libjaeger.descent import battery, lift
from libjaeger.descent.charms import Charm, charms_of
from libjaeger.descent.hearing import Sound, sounds, steps_between
from libjaeger.descent.mod import Descent
from libjaeger.descent.run import Light, Mood, RunState
from libjaeger.descent.tuning import region_of

_SIDES = {side.name[0]: side for side in Direction}


@attrs.frozen(kw_only=True)
class Baron:
    """He entered `cell` going `came` in tick `moved_at`, and leaves by `heading` in `moves_at`.

    Either direction is None if he was, or will be, standing. `steps` is how far he is from Hedi.
    """

    cell: Cell
    mood: Mood
    came: Direction | None
    heading: Direction | None
    moved_at: int
    moves_at: int
    steps: int
    _chair: Cell = attrs.field(repr=False)
    _walks: str = attrs.field(repr=False)

    def position(self, tick: float) -> tuple[float, float]:
        """The row and column at which to draw him: whole in a cell's middle, and within `cell`."""
        offset = min(max((tick - self.moved_at) / (self.moves_at - self.moved_at), 0), 1) - 0.5
        side, (row, col) = self.came if offset < 0 else self.heading, self.cell
        return (row + offset * side.drow, col + offset * side.dcol) if side else (row, col)

    def route(self) -> tuple[Cell, ...]:
        """Every cell of his walk on this floor, from his chair on."""
        sides = (_SIDES[letter] for letter in self._walks)
        return tuple(itertools.accumulate(sides, Cell.neighbor, initial=self._chair))


@attrs.frozen(kw_only=True)
class Lift:
    """The choice behind the shut gate. The action "charm 1" chooses the first of `offer`.

    `light_below` is in ticks, with the chosen charm. If he cannot descend, `barred` says why.
    """

    offer: tuple[Charm, ...]
    chosen: Charm | None
    light_below: int
    barred: str | None


@attrs.frozen(kw_only=True)
class Status:
    """A run as it stands. All times are in ticks."""

    floor: int
    first_floor: int
    look: int  # The region: 0 for the cellars, 1 for the crypt and 2 for the mine.
    floor_ticks: int  # It stops when the gate shuts.
    battery: float  # From 0 to 1.
    light: Light
    light_ticks: int
    dark_ticks: int
    has_key: bool
    study: Room
    chair: Cell
    chair_facing: Direction
    lift_cell: Cell
    steps_from_lift: int
    lift: Lift | None  # Only while the gate is shut.
    baron: Baron
    sounds: tuple[Sound, ...]
    charms: tuple[Charm, ...]
    watch_ticks: int | None  # Only with the Pocket Watch.
    cats: tuple[int, ...]  # The number of each of this floor's Ghoulies, by its id.
    appeased: tuple[int, ...]  # Over the whole run, in order.
    gold_lost: int  # 0 unless the run has ended badly.


def is_descent(game: Game) -> bool:
    """Whether the game is a run of Descent."""
    return isinstance(game, Game) and any(isinstance(mod, Descent) for mod in game.mods)


def status(game: Game) -> Status:
    """The state of a run of Descent. It is cheap enough to ask for in every frame."""
    if not is_descent(game):
        raise ArgumentError("this is no run of Descent; libjaeger.descent.new_game makes one")
    run, labyrinth, hedi = RunState(game), game.labyrinth, game.hedi
    return Status(
        floor=run.floor,
        first_floor=run.first_floor,
        look=region_of(run.floor),
        floor_ticks=lift.floor_ticks(run),
        battery=battery.charge_left(run) / battery.full_charge(run),
        light=Light(run.light),
        light_ticks=battery.ticks_left(run),
        dark_ticks=game.tick - run.dark_at if run.dark else 0,
        has_key=run.has_key,
        study=Room(*run.study),
        chair=run.chair,
        chair_facing=run.chair_facing,
        lift_cell=labyrinth.entrance,
        steps_from_lift=steps_between(labyrinth, hedi.cell, labyrinth.entrance),
        lift=_lift(run) if run.in_lift else None,
        baron=_baron(run),
        sounds=sounds(run),
        charms=tuple(charms_of(run.tuning)[key] for key in run.charms),
        watch_ticks=lift.watch_ticks(run),
        cats=run.cats,
        appeased=run.appeased,
        gold_lost=0 if game.ending in (None, "escaped") else hedi.gold,
    )


def _lift(run: RunState) -> Lift:
    charms = charms_of(run.tuning)
    return Lift(
        offer=tuple(charms[key] for key in lift.offer(run)),
        chosen=charms[run.chosen] if run.chosen else None,
        light_below=lift.light_below(run),
        barred=lift.why_not_down(run),
    )


def _baron(run: RunState) -> Baron:
    return Baron(
        cell=run.baron,
        mood=Mood(run.mood),
        came=run.came,
        heading=run.heading,
        moved_at=run.moved_at,
        moves_at=run.moves_at,
        steps=steps_between(run.game.labyrinth, run.baron, run.game.hedi.cell),
        chair=run.chair,
        walks=run.walks,
    )
