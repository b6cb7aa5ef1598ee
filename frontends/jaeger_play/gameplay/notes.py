"""Reading what the window noted beside a saved game. Any of it may be missing or wrong."""

import math
from typing import Any

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.pose import MAX_PITCH, Pose, cell_at
from jaeger_play.gameplay.route import MOST_LEGS, Route
from libjaeger import Cell, Difficulty, Game


def _our(notes: dict[str, Any]) -> dict[str, Any]:
    ours = notes.get("jaeger-play")
    return ours if isinstance(ours, dict) else {}


def noted_difficulty(notes: dict[str, Any]) -> Difficulty | None:
    """The difficulty that a saved game's notes name."""
    named = _our(notes).get("difficulty")
    return next((difficulty for difficulty in Difficulty if difficulty.value == named), None)


def noted_from_level(notes: dict[str, Any]) -> bool:
    return _our(notes).get("from_level") is True


def noted_appeased(notes: dict[str, Any], otherwise: int) -> int:
    count = _our(notes).get("appeased")
    return count if type(count) is int and 0 <= count < 2**32 else otherwise


def noted_pose(game: Game, notes: dict[str, Any]) -> Pose:
    match _our(notes).get("pose"):
        case [float(x), float(z), float(yaw), float(pitch)] if (
            all(map(math.isfinite, (x, z, yaw)))
            and cell_at(x, z) == game.hedi.cell
            and abs(pitch) <= MAX_PITCH
        ):
            return Pose(*keep_clear(game.labyrinth, game.hedi.cell, x, z), yaw, pitch)
    return Pose.of(game.hedi)


def noted_route(game: Game, notes: dict[str, Any]) -> Route | None:
    walks, noted, legs = _our(notes).get("walks"), _our(notes).get("legs", []), []
    if not isinstance(walks, str) or not isinstance(noted, list):
        return None
    for leg in noted[-MOST_LEGS:]:
        match leg:
            case [int(row), int(col), str(stretch)]:
                legs.append((Cell(int(row), int(col)), stretch))
    return Route.leading_to(game.hedi.cell, game.labyrinth, walks, legs)


def noted_seen(game: Game, notes: dict[str, Any]) -> set[Cell]:
    numbers = _our(notes).get("seen")
    if not isinstance(numbers, list) or any(type(number) is not int for number in numbers):
        return set()
    cells = map(Cell, numbers[::2], numbers[1::2])
    return {cell for cell in cells if cell in game.labyrinth}
