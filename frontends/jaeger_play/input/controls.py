"""Keys and buttons, by name, to what the player means by them."""

import enum
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from jaeger_play.gameplay.movement import Push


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
    HELP = "help"
    PAUSE = "pause"


class Nav(enum.Enum):
    """What a key means in a menu. These cannot be rebound, so no settings file locks one out."""

    UP = enum.auto()
    DOWN = enum.auto()
    LEFT = enum.auto()
    RIGHT = enum.auto()
    ACCEPT = enum.auto()
    BACK = enum.auto()


class Press(NamedTuple):
    command: Command | None
    nav: Nav | None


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
    Command.HELP: ("POS_H",),
    Command.PAUSE: ("ESCAPE",),
}
# Each bean is on the button that has its colour on most pads. The left shoulder is their Shift.
_BUTTONS = {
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
_ARROWS = {"UP": Nav.UP, "DOWN": Nav.DOWN, "LEFT": Nav.LEFT, "RIGHT": Nav.RIGHT}
_KEY_NAV = (
    _ARROWS | dict.fromkeys(("ENTER", "NUM_ENTER", "SPACE"), Nav.ACCEPT) | {"ESCAPE": Nav.BACK}
)
_BUTTON_NAV = _ARROWS | {"A": Nav.ACCEPT, "START": Nav.ACCEPT, "B": Nav.BACK}
_WALK_NAV: dict[Command | None, Nav] = {
    Command.FORWARD: Nav.UP,
    Command.BACKWARD: Nav.DOWN,
    Command.STEP_LEFT: Nav.LEFT,
    Command.STEP_RIGHT: Nav.RIGHT,
}
_DEAD_ZONE = 0.2


class Controls:
    """Knows what is held. A press counts for at least one frame, however short the tap."""

    def __init__(self, keys: Mapping[Command, Sequence[str]]) -> None:
        self._keys = keys
        self._by_key = {name: command for command, names in keys.items() for name in names}
        self._by_button = {name: command for command, name in _BUTTONS.items()}
        self._held: dict[str, Command | None] = {}
        self._tapped: set[Command | None] = set()
        self._sticks = {"left": (0.0, 0.0), "right": (0.0, 0.0)}
        self.on_gamepad = False
        self.last_key = ""
        self.letters: Mapping[str, str] = {}  # By position, where the layout is known.

    def key_down(self, name: str, shift: bool = False, position: str | None = None) -> Press:
        """With no `position`, the keyboard is taken for a US one."""
        position = name if position is None else position
        names = [name, BY_POSITION + position]  # A key's name comes first: the player chose it.
        self.on_gamepad, self.last_key = False, name
        # Shift counts only where a binding asks for it: on AZERTY, every digit is typed with it.
        wanted = [f"SHIFT+{name}" for name in names] * shift + names
        command = next(filter(None, map(self._by_key.get, wanted)), None)
        self._hold(
            _held_as(name, position), command
        )  # Shift can change a key's name while it is held.
        return Press(command, _KEY_NAV.get(name) or _WALK_NAV.get(command))

    def key_up(self, name: str, position: str | None = None) -> None:
        self._held.pop(_held_as(name, name if position is None else position), None)

    def button_down(self, name: str) -> Press:
        self.on_gamepad = True
        shifted = self._by_button.get(f"LB+{name}") if "pad LB" in self._held else None
        command = shifted or self._by_button.get(name)
        self._hold(f"pad {name}", command)
        return Press(command, _BUTTON_NAV.get(name))

    def button_up(self, name: str) -> None:
        self._held.pop(f"pad {name}", None)

    def stick(self, side: str, right: float, up: float) -> Press | None:
        """A flick of the left stick also steps through a menu."""
        before, tilt = self._sticks[side], math.hypot(right, up)
        gain = (min(tilt, 1) - _DEAD_ZONE) / (1 - _DEAD_ZONE) / tilt if tilt > _DEAD_ZONE else 0
        now = self._sticks[side] = right * gain, up * gain
        self.on_gamepad |= gain > 0
        if side != "left" or not math.hypot(*before) < 0.5 <= math.hypot(*now):
            return None
        if abs(up) >= abs(right):
            return Press(None, Nav.UP if up > 0 else Nav.DOWN)
        return Press(None, Nav.RIGHT if right > 0 else Nav.LEFT)

    def _hold(self, name: str, command: Command | None) -> None:
        self._held[name] = command
        self._tapped.add(command)

    def forget_taps(self) -> None:
        self._tapped.clear()

    def release_all(self) -> None:
        self._held.clear()
        self.forget_taps()
        self._sticks = dict.fromkeys(self._sticks, (0.0, 0.0))

    def take_push(self) -> Push:
        """This frame's walking and turning."""
        active = {*self._held.values(), *self._tapped}
        self.forget_taps()

        def axis(more: Command, less: Command, stick: float) -> float:
            return max(-1.0, min(1.0, (more in active) - (less in active) + stick))

        (step, walk), (turn, tilt) = self._sticks["left"], self._sticks["right"]
        return Push(
            axis(Command.FORWARD, Command.BACKWARD, walk),
            axis(Command.STEP_RIGHT, Command.STEP_LEFT, step),
            axis(Command.TURN_RIGHT, Command.TURN_LEFT, turn * abs(turn)),  # Squared, for fine aim.
            tilt * abs(tilt),
        )

    def label(self, command: Command) -> str:
        """What to press, on whichever of keyboard and gamepad was touched last."""
        return self.button_label(command) if self.on_gamepad else self.key_labels(command)[0]

    def key_labels(self, command: Command) -> list[str]:
        """In the letters of the player's own layout."""
        labels, spare = [], set()
        for name in self._keys[command]:
            shift, by_position, position = name.partition(BY_POSITION)
            if by_position:
                name = shift + self.letters.get(position, position)
                if self._by_key.get(name, command) is not command:
                    continue  # Another command has that key by name.
                spare.add(shift + position)
            elif name in spare:
                continue  # As the first release named this key. One label for the two is enough.
            labels.append(name.title().replace("Escape", "Esc"))
        return labels or ["(no key)"]

    def button_label(self, command: Command) -> str:
        name = _BUTTONS.get(command, "")
        return name.title() if name.isalpha() and len(name) > 2 else name


def _held_as(name: str, position: str) -> str:
    return BY_POSITION + position if position else name
