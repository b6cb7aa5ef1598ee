"""`status`: all that a frontend needs to show a run, so that it holds no rule."""

import itertools

import attrs

from libjaeger import ArgumentError, Cell, Direction, Game, Room
from libjaeger.descent import battery, lift
from libjaeger.descent.charms import Charm
from libjaeger.descent.floors import likely_gold
from libjaeger.descent.hearing import Sound, sounds, steps_between
from libjaeger.descent.mod import Descent
from libjaeger.descent.run import Light, Mood, RunState
from libjaeger.descent.tuning import FLOORS, region_of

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

    `leaving` is the charm that must make room for the `chosen` one, if any must. `light_below` is
    in ticks, and `gold_below` is about what the next floor holds; both count the chosen charm.
    If Hedi cannot descend, `barred` says why.
    """

    offer: tuple[Charm, ...]
    chosen: Charm | None
    leaving: Charm | None
    light_below: int
    gold_below: int
    barred: str | None


@attrs.frozen(kw_only=True)
class Status:
    """A run as it stands, with times in ticks. It hides nothing, so a fair bot does not read it."""

    floor: int
    """From 1 to `FLOORS`, or `VAULT`."""
    first_floor: int
    last_floor: int
    """`VAULT`, or `FLOORS` in a run whose numbers give it no vault."""
    look: int
    """The region: 0 for the cellars, 1 for the crypt, 2 for the mine and 3 for the vault."""
    floor_ticks: int
    """The time on this floor, until the gate shut."""
    battery: float
    """The charge, from 0 to 1."""
    light: Light
    light_ticks: int
    """How long the flashlight could stay on, on this floor."""
    dark_ticks: int
    """The time since the battery died, or since the hoard was taken."""
    lit: bool
    """Whether Hedi has a light to see by: his flashlight, or the vault's candles."""
    has_key: bool
    """Whether he has what the lift needs. In the vault that is the hoard."""
    hoard: bool
    """Whether he has the hoard. It is false again if the run is then lost."""
    pages: range
    """The numbers of the diary's pages that he has found in this run, counted from 1."""
    study: Room
    """In the vault it is the hall, with the hoard at its centre."""
    chair: Cell
    chair_facing: Direction
    lift_cell: Cell
    steps_from_lift: int
    lift: Lift | None
    """None until the gate shuts."""
    baron: Baron
    sounds: tuple[Sound, ...]
    """All that Hedi hears."""
    charms: tuple[Charm, ...]
    """Those that he holds, the oldest first."""
    watch_ticks: int | None
    """What is left on the Pocket Watch, or None without it."""
    cats: tuple[int, ...]
    """The number of each of this floor's cats, by its Ghoulie's id."""
    appeased: tuple[int, ...]
    """The numbers of the cats appeased in this run, in order."""
    gold_lost: int
    """The purse, after death or giving up. Otherwise 0."""


def is_descent(game: Game) -> bool:
    """Whether the game is a run of Descent."""
    return isinstance(game, Game) and any(isinstance(mod, Descent) for mod in game.mods)


def status(game: Game) -> Status:
    """The state of a run of Descent. It is cheap enough to ask for in every frame."""
    if not is_descent(game):
        raise ArgumentError("this is no run of Descent; libjaeger.descent.new_game makes one")
    run, labyrinth, hedi = RunState(game), game.labyrinth, game.hedi
    lost = game.ending not in (None, "escaped")
    return Status(
        floor=run.floor,
        first_floor=run.first_floor,
        last_floor=run.last_floor,
        look=region_of(run.floor),
        floor_ticks=lift.floor_ticks(run),
        battery=battery.charge_left(run) / battery.full_charge(run),
        light=Light(run.light),
        light_ticks=battery.ticks_left(run),
        dark_ticks=game.tick - run.dark_at if run.dark else 0,
        lit=run.lit,
        has_key=run.has_key,
        hoard=run.in_vault and run.has_key and not lost,
        pages=range(run.first_floor, min(run.floor + 1 if run.has_key else run.floor, FLOORS + 1)),
        study=Room(*run.study),
        chair=run.chair,
        chair_facing=run.chair_facing,
        lift_cell=labyrinth.entrance,
        steps_from_lift=steps_between(labyrinth, hedi.cell, labyrinth.entrance),
        lift=_lift(run) if run.in_lift else None,
        baron=_baron(run),
        sounds=sounds(run),
        charms=tuple(map(lift.worn(run).__getitem__, run.charms)),
        watch_ticks=lift.watch_ticks(run),
        cats=run.cats,
        appeased=run.appeased,
        gold_lost=hedi.gold if lost else 0,
    )


def _lift(run: RunState) -> Lift:
    charms, leaving, barred = lift.worn(run), lift.leaving(run), lift.why_not_down(run)
    return Lift(
        offer=tuple(charms[key] for key in lift.offer(run)),
        chosen=charms[run.chosen] if run.chosen else None,
        leaving=charms[leaving] if leaving else None,
        light_below=lift.light_below(run),
        gold_below=0 if barred else likely_gold(run, run.floor + 1, lift.charms_below(run)),
        barred=barred,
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
