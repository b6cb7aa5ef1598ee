"""Games from drawings, so that a rule's test reads like the rule.

    +--D--+-----+--------+
    |  >    3 r   RRG bad|
    +-----+-----+--------+

`D` in the outer wall is the door. In a cell, with spaces between:

    ^ > v <     Hedi, and his facing     3       a pile of gold
    RRG         a Ghoulie's triple       r g b   a jellybean
    good bad    a mushroom               :key    a Thing of that kind

Ghoulies get their ids in reading order, and stand still unless `ghoulie_ticks` is given.
"""

import itertools
import textwrap
from collections.abc import Iterable
from typing import Any, TypeVar

from libjaeger import (
    Action,
    Cell,
    Color,
    Direction,
    Entity,
    Event,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    HeldMushroom,
    Jellybean,
    Labyrinth,
    Mod,
    Mushroom,
    MushroomKind,
    Policies,
    Rules,
    Thing,
)

E = TypeVar("E", bound=Event)

NEVER = 10**6
COLORS = dict(zip("RGB", Color, strict=True))
_FACINGS = dict(zip("^>v<", Direction, strict=True))
_STOCK = Policies()


def scenario(
    drawing: str,
    *,
    seed: int = 0,
    purse: int = 0,
    holding: str | None = None,
    policies: Policies = _STOCK,
    mods: Iterable[Mod] = (),
    **rules: Any,
) -> Game:
    """`purse` is the gold that Hedi starts with; `holding` a mushroom that never wears off."""
    labyrinth, contents = read_drawing(drawing)
    held = None if holding is None else HeldMushroom(MushroomKind(holding), NEVER)
    entities = [
        Hedi(cell, _FACINGS[word], purse, held) if word in _FACINGS else _entity(cell, word)
        for cell, words in contents.items()
        for word in words
    ]
    chosen = Rules(**{"ghoulie_ticks": NEVER} | rules)
    return Game(labyrinth, seed=seed, rules=chosen, policies=policies, entities=entities, mods=mods)


def read_drawing(drawing: str) -> tuple[Labyrinth, dict[Cell, list[str]]]:
    lines = textwrap.dedent(drawing).strip("\n").splitlines()
    posts = [x for x, mark in enumerate(lines[0]) if mark == "+"]
    assert all(len(line) == len(lines[0]) for line in lines), "the drawing is ragged"
    tiles, contents, doors = [], {}, []
    for row in range(len(lines) // 2):
        above, middle, below = lines[2 * row : 2 * row + 3]
        tiles.append([])
        for col, (west, east) in enumerate(itertools.pairwise(posts)):
            inside = slice(west + 1, east)
            marks = above[inside], middle[east], below[inside], middle[west]
            sides = dict(zip(Direction, marks, strict=True))
            tiles[-1].append(sum(side.value for side, wall in sides.items() if wall.isspace()))
            doors += [(Cell(row, col), side) for side, wall in sides.items() if "D" in wall]
            contents[Cell(row, col)] = middle[inside].split()
    [(entrance, door)] = doors
    return Labyrinth(tiles, entrance, door), contents


def _entity(cell: Cell, word: str) -> Entity:
    if word.startswith(":"):
        return Thing(cell, word[1:])
    if word.isdigit():
        return Gold(cell, int(word))
    if word in ("good", "bad"):
        return Mushroom(cell, MushroomKind(word))
    if word.islower():
        return Jellybean(cell, COLORS[word.upper()])
    return Ghoulie(cell, triple(word))


def triple(initials: str) -> tuple[Color, ...]:
    return tuple(COLORS[initial] for initial in initials)


def play(game: Game, *actions: Action) -> list[Event]:
    return [event for action in actions for event in game.step(action)]


def wait(game: Game, ticks: int) -> list[Event]:
    return play(game, *[Action.WAIT] * ticks)


def throw(game: Game, initials: str) -> list[Event]:
    return play(game, *map(Action.throw, triple(initials)))


def only(kind: type[E], events: Iterable[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def kinds(events: Iterable[Event]) -> list[type[Event]]:
    return [type(event) for event in events]
