"""What Hedi can do, and why he sometimes cannot."""

from __future__ import annotations

import enum
import itertools
from collections.abc import Iterable
from typing import Any

from libjaeger.checks import instance_of, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.entities import Color
from libjaeger.grid import DIRECTIONS, Direction


class Action(enum.IntEnum):
    """One command to Hedi. The numbers are stored in saved games and never change."""

    WAIT = 0
    FORWARD = 1
    BACKWARD = 2
    STRAFE_LEFT = 3
    STRAFE_RIGHT = 4
    TURN_LEFT = 5
    TURN_RIGHT = 6
    THROW_RED = 7
    THROW_GREEN = 8
    THROW_BLUE = 9
    DROP_RED = 10
    DROP_GREEN = 11
    DROP_BLUE = 12
    EAT = 13
    PICK_UP = 14
    LEAVE = 15

    def __repr__(self) -> str:
        return f"Action.{self.name}"

    @classmethod
    def throw(cls, color: Color) -> Action:
        """The action that throws a bean of that colour."""
        return cls[f"THROW_{instance_of('color', color, Color).name}"]

    @classmethod
    def drop(cls, color: Color) -> Action:
        """The action that drops a bean of that colour."""
        return cls[f"DROP_{instance_of('color', color, Color).name}"]

    @classmethod
    def walk(cls, facing: Direction, direction: Direction) -> Action:
        """The walk that takes Hedi, facing one way, in a compass direction."""
        instance_of("facing", facing, Direction)
        instance_of("direction", direction, Direction)
        return next(walk for walk, heading in HEADINGS.items() if heading[facing] is direction)


class Reason(enum.Enum):
    """Why an action was refused (T4). The value says it in words."""

    WALL = "a wall is in the way"
    ROOTED = "a Ghoulie has Hedi rooted"
    BEAN_HERE = "a jellybean lies here already"
    NO_BEAN = "there is no jellybean here"
    NO_MUSHROOM = "there is no mushroom here"
    NOT_AT_DOOR = "the door is not here"
    GAME_OVER = "the game is over"
    SHUT = "the way is shut"
    FORBIDDEN = "that cannot be done now"
    NOT_IN_GAME = "this game has no such action"
    UNANSWERED = "a question waits for its answer"
    NOT_OFFERED = "that answer is not on offer"

    def __repr__(self) -> str:
        return f"Reason.{self.name}"


# For each walk and turn: from the way Hedi faces to the way that he goes, or comes to face.
HEADINGS = {
    Action.FORWARD: {facing: facing for facing in DIRECTIONS},
    Action.BACKWARD: {facing: facing.opposite for facing in DIRECTIONS},
    Action.STRAFE_LEFT: {facing: facing.left for facing in DIRECTIONS},
    Action.STRAFE_RIGHT: {facing: facing.right for facing in DIRECTIONS},
}
TURNS = {
    Action.TURN_LEFT: HEADINGS[Action.STRAFE_LEFT],
    Action.TURN_RIGHT: HEADINGS[Action.STRAFE_RIGHT],
}
THROWS = {Action.throw(color): color for color in Color}
DROPS = {Action.drop(color): color for color in Color}
ACTIONS = tuple(Action)
WAIT = Action.WAIT  # An Enum is slow to hand out a member.
ANSWERS = tuple(f"answer {number}" for number in range(1, 33))
# A history has a byte for each action. Those of mods are numbered from 128, in the mods' order.
ANSWER_NUMBERS = dict(zip(ANSWERS, itertools.count(64)))
FIRST_MOD_ACTION = 128


def as_action(value: Any, others: Iterable[str] = ()) -> Action:
    """An Action, or its number as a learner would give it. `others` are named in the error."""
    try:
        return ACTIONS[whole_number("action", value, 0, len(ACTIONS) - 1)]
    except ArgumentError:
        allowed = f"an Action or its number, from 0 to {len(ACTIONS) - 1}"
        allowed += "".join(f", or {name!r}" for name in others)
        raise ArgumentError(f"action must be {allowed}, not {shown(value)}") from None


def numbered(names: Iterable[str]) -> dict[str, int]:
    """The number that each of the mods' actions has in a history."""
    numbers = dict(zip(dict.fromkeys(names), itertools.count(FIRST_MOD_ACTION)))
    if len(numbers) > (most := 256 - FIRST_MOD_ACTION):
        raise ArgumentError(f"a game's mods may have {most} actions in all, not {len(numbers)}")
    return numbers
