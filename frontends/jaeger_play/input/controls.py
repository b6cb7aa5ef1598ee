"""Keys and buttons, by name, to what the player means by them."""

import math
from collections.abc import Mapping, Sequence

from jaeger_play.gameplay.movement import Push
from jaeger_play.input.commands import BUTTONS, BY_POSITION, Command, Nav, Press
from jaeger_play.input.mod_keys import share_keys
from libjaeger import Mod

_SPARE_BUTTONS = "A", "X", "Y", "B", "RB", "LB+UP", "LB+DOWN", "LB+LEFT", "LB+RIGHT", "LB+RB"
_ARROWS = {"UP": Nav.UP, "DOWN": Nav.DOWN, "LEFT": Nav.LEFT, "RIGHT": Nav.RIGHT}
_KEY_NAV = (
    _ARROWS | dict.fromkeys(("ENTER", "NUM_ENTER", "SPACE"), Nav.ACCEPT) | {"ESCAPE": Nav.BACK}
)
_BUTTON_NAV = _ARROWS | {"A": Nav.ACCEPT, "START": Nav.ACCEPT, "B": Nav.BACK}
_WALK_NAV: dict[Command | str | None, Nav] = {
    Command.FORWARD: Nav.UP,
    Command.BACKWARD: Nav.DOWN,
    Command.STEP_LEFT: Nav.LEFT,
    Command.STEP_RIGHT: Nav.RIGHT,
}
_REPEATING = {*_WALK_NAV, Command.TURN_LEFT, Command.TURN_RIGHT, Command.WAIT}
_DEAD_ZONE = 0.2


class Controls:
    """Knows what is held. A press counts for at least one frame, however short the tap."""

    def __init__(self, keys: Mapping[Command, Sequence[str]]) -> None:
        self._mods: Sequence[Mod] = ()
        self.commands = [it for it in Command if it in BUTTONS or it in _WALK_NAV]
        self.bind(keys)
        self._held: dict[str, Command | str | None] = {}
        self._tapped: set[Command | str | None] = set()
        self._sticks = {"left": (0.0, 0.0), "right": (0.0, 0.0)}
        self.on_gamepad = False
        self.last_key = ""
        self.letters: Mapping[str, str] = {}  # By position, where the layout is known.

    def bind(
        self,
        keys: Mapping[Command, Sequence[str]],
        mods: Sequence[Mod] | None = None,
        commands: Sequence[Command] | None = None,
    ) -> None:
        """Use these keys for the commands, and give one to each action of the mods.

        By default those are the same as before.
        """
        self._mods = self._mods if mods is None else mods
        self.commands = list(commands or self.commands)
        self._keys, self.clashes = share_keys({it: keys[it] for it in self.commands}, self._mods)
        self.mod_actions = [action for mod in self._mods for action in mod.actions]
        self._buttons: dict[Command | str, str] = {
            it: BUTTONS[it] for it in self.commands if it in BUTTONS
        }
        spare = [button for button in _SPARE_BUTTONS if button not in self._buttons.values()]
        wanting = [
            *self.mod_actions,
            *(it for it in (Command.UNDO, Command.WAIT) if it in self.commands),
        ]
        self._buttons.update(zip(wanting, spare, strict=False))
        self._by_key = {name: command for command, names in self._keys.items() for name in names}
        self._by_button = {name: command for command, name in self._buttons.items()}

    def key_down(self, name: str, shift: bool = False, position: str | None = None) -> Press:
        """With no `position`, the keyboard is taken for a US one."""
        position = name if position is None else position
        names = [name, BY_POSITION + position]  # A key's name comes first: the player chose it.
        self.on_gamepad, self.last_key = False, name
        # Shift counts only where a binding asks for it: on AZERTY, every digit is typed with it.
        wanted = [*(f"SHIFT+{name}" for name in names), *names] if shift else names
        command = next(filter(None, map(self._by_key.get, wanted)), None)
        # Shift can change a key's name while it is held.
        self._hold(_held_as(name, position), command)
        placed = len(position) == 1 and position.isascii() and position.isalnum()
        key = BY_POSITION + position if placed else name
        nav = _KEY_NAV.get(name) or _WALK_NAV.get(command)
        return Press(command, nav, f"SHIFT+{key}" if shift else key)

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

    def _hold(self, name: str, command: Command | str | None) -> None:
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

    def held(self) -> list[Command]:
        """What may repeat: the keys that are down, the latest first, and then a stick's tilt."""
        keys = (it for it in reversed(self._held.values()) if isinstance(it, Command))
        (step, walk), (turn, _) = self._sticks["left"], self._sticks["right"]
        tilts = {
            Command.FORWARD: walk,
            Command.BACKWARD: -walk,
            Command.STEP_RIGHT: step,
            Command.STEP_LEFT: -step,
            Command.TURN_RIGHT: turn,
            Command.TURN_LEFT: -turn,
        }
        tilted = [
            it for it in sorted(tilts, key=tilts.__getitem__, reverse=True) if tilts[it] > 0.5
        ]
        return [*filter(_REPEATING.__contains__, keys), *tilted]

    def label(self, command: Command | str) -> str:
        """What to press, on whichever of keyboard and gamepad was touched last."""
        return self.button_label(command) if self.on_gamepad else self.key_labels(command)[0]

    def key_labels(self, command: Command | str) -> list[str]:
        """In the letters of the player's own layout."""
        labels, spare = [], set()
        for name in self._keys.get(command, ()):
            shift, by_position, position = name.partition(BY_POSITION)
            if by_position:
                name = shift + self.letters.get(position, position)
                if self._by_key.get(name, command) != command:
                    continue  # Another command has that key by name.
                spare.add(shift + position)
            elif name in spare:
                continue  # As the first release named this key. One label for the two is enough.
            labels.append(name.title().replace("Escape", "Esc").replace("_", " "))
        return labels or ["(no key)"]

    def button_label(self, command: Command | str) -> str:
        name = self._buttons.get(command, "")
        return "+".join(part if part in ("LB", "RB") else part.title() for part in name.split("+"))


def _held_as(name: str, position: str) -> str:
    return BY_POSITION + position if position else name
