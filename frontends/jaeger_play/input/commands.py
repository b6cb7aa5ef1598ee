"""What a player can mean by a key or a button, and which ones mean it by default."""

import enum
from typing import NamedTuple

from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import Action


class Command(enum.Enum):
    """The values are the names in the settings file."""

    FORWARD = "forward"
    BACKWARD = "backward"
    STEP_LEFT = "step_left"
    STEP_RIGHT = "step_right"
    TURN_LEFT = "turn_left"
    TURN_RIGHT = "turn_right"
    THROW_RED = "throw_red"
    THROW_GREEN = "throw_green"
    THROW_BLUE = "throw_blue"
    DROP_RED = "drop_red"
    DROP_GREEN = "drop_green"
    DROP_BLUE = "drop_blue"
    EAT = "eat"
    USE = "use"
    FLASHLIGHT = "flashlight"
    WAIT = "wait"
    UNDO = "undo"
    HELP = "help"
    PAUSE = "pause"


BEAN_COMMANDS = [it for it in Command if it.name.startswith(("THROW", "DROP", "EAT"))]


ACTIONS = {
    Command.STEP_LEFT: Action.STRAFE_LEFT,
    Command.STEP_RIGHT: Action.STRAFE_RIGHT,
    **{Command[it.name]: it for it in Action if it.name in Command.__members__},
}


def commands_of(live: LiveGame) -> list[Command]:
    """Those that a game has a use for. The others have no key there."""
    actions = live.game.actions
    lacking = {command for command, action in ACTIONS.items() if action not in actions}
    if live.skin.view == "top":  # They walk by the compass.
        lacking -= {Command.TURN_LEFT, Command.TURN_RIGHT}
    uses = {
        Command.USE: Action.PICK_UP in actions or Action.LEAVE in actions,
        Command.FLASHLIGHT: live.scenery is None or live.scenery.flashlight,
        Command.WAIT: live.turn_based,
        Command.UNDO: live.skin.undo,
    }
    return [command for command in Command if uses.get(command, command not in lacking)]


class Nav(enum.Enum):
    """What a key means in a menu. These cannot be rebound, so no settings file locks one out."""

    UP = enum.auto()
    DOWN = enum.auto()
    LEFT = enum.auto()
    RIGHT = enum.auto()
    ACCEPT = enum.auto()
    BACK = enum.auto()


class Press(NamedTuple):
    """A `command` that is a str is a mod's action. `key` names the key as a binding would."""

    command: Command | str | None
    nav: Nav | None
    key: str = ""


MOUSE_BUTTONS = {1: "MOUSE_LEFT", 2: "MOUSE_MIDDLE", 4: "MOUSE_RIGHT", 8: "MOUSE_4", 16: "MOUSE_5"}
# POS_W is the key that lies where a US keyboard has W, whatever it types.
BY_POSITION = "POS_"
DEFAULT_KEYS: dict[Command, tuple[str, ...]] = {
    Command.FORWARD: ("POS_W", "UP"),
    Command.BACKWARD: ("POS_S", "DOWN"),
    Command.STEP_LEFT: ("POS_A",),
    Command.STEP_RIGHT: ("POS_D",),
    Command.TURN_LEFT: ("LEFT",),
    Command.TURN_RIGHT: ("RIGHT",),
    Command.THROW_RED: ("POS_R", "POS_1"),
    Command.THROW_GREEN: ("POS_G", "POS_2"),
    Command.THROW_BLUE: ("POS_B", "POS_3"),
    Command.DROP_RED: ("SHIFT+POS_R", "POS_4"),
    Command.DROP_GREEN: ("SHIFT+POS_G", "POS_5"),
    Command.DROP_BLUE: ("SHIFT+POS_B", "POS_6"),
    Command.EAT: ("POS_E",),
    Command.USE: ("SPACE",),
    Command.FLASHLIGHT: ("POS_F",),
    Command.WAIT: ("POS_X",),
    Command.UNDO: ("POS_Z", "BACKSPACE"),
    Command.HELP: ("POS_H",),
    Command.PAUSE: ("ESCAPE",),
}
# Each bean is on the button that has its colour on most pads. The left shoulder is their Shift.
BUTTONS = {
    Command.FORWARD: "UP",
    Command.BACKWARD: "DOWN",
    Command.TURN_LEFT: "LEFT",
    Command.TURN_RIGHT: "RIGHT",
    Command.THROW_RED: "B",
    Command.THROW_GREEN: "A",
    Command.THROW_BLUE: "X",
    Command.DROP_RED: "LB+B",
    Command.DROP_GREEN: "LB+A",
    Command.DROP_BLUE: "LB+X",
    Command.EAT: "Y",
    Command.USE: "RB",
    Command.FLASHLIGHT: "LB+Y",
    Command.HELP: "BACK",
    Command.PAUSE: "START",
}
