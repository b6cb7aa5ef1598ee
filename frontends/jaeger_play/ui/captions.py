"""The words during play: a short message for an event, and hints that are given once."""

from collections.abc import Callable, Iterable

from jaeger_play.gameplay.floor_plan import exit_name, floor_plan
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.input.controls import Command, Controls
from libjaeger import (
    TICKS_PER_SECOND,
    BeanDropped,
    BeanEaten,
    EncounterBegan,
    Event,
    GhoulieAppeased,
    GoldStolen,
    GoldTaken,
    MushroomFaded,
    MushroomKind,
    MushroomPicked,
    Reason,
    Refused,
)

MESSAGE_SECONDS = 2.6
HINT_SECONDS = 7.0

_REFUSALS = {
    Reason.ROOTED: "Hedi is rooted to the spot.",
    Reason.BEAN_HERE: "There is a bean here already.",
    Reason.NO_BEAN: "No bean here to eat.",
}
_HINTS = {
    "goal": "Gather what gold you dare, then find your way back to the {exit}.\n"
    "{help} shows the controls.",
    "beans": "The way forks. Drop a bean to mark it: {drop_red}, {drop_green} or {drop_blue}. "
    "One colour for the way home, perhaps, and another for dead ends.",
    "mushrooms": "Good mushrooms drive Ghoulies off and bad ones call them. They look just alike. "
    "Stand by one and press {use} to chance it.",
    "ghoulies": "A Ghoulie wants three beans, in order, or it robs you.\n"
    "Throw them with {throw_red}, {throw_green} and {throw_blue}.",
    "theft": "Stolen gold is never gone. It turns up elsewhere in the labyrinth.",
}


class Messages:
    def __init__(self, live: LiveGame) -> None:
        self._game = live.game
        self.text, self.age = "", MESSAGE_SECONDS
        live.listeners.append(self._on_event)

    def say(self, text: str) -> None:
        self.text, self.age = text, 0.0

    def _on_event(self, event: Event) -> None:
        match event:
            case GoldTaken() if not self._game.gold:
                way_out = exit_name(self._game.labyrinth)
                self.say(f"That is the last of Gert's gold. Now for the {way_out}!")
            case GoldTaken(pieces=pieces):
                self.say(f"+{pieces} gold")
            case BeanDropped(color=color):
                self.say(f"Dropped a {color.value} bean.")
            case BeanEaten():
                self.say("Yuck!")
            case MushroomPicked(kind=MushroomKind.GOOD):
                self.say("A good mushroom! The Ghoulies shrink away.")
            case MushroomPicked():
                self.say("A bad mushroom! The Ghoulies have caught the scent.")
            case MushroomFaded():
                self.say("The mushroom crumbles.")
            case GhoulieAppeased():
                self.say("Appeased! It purrs, and is gone for good.")
            case EncounterBegan() if not self.text.startswith("Robbed"):
                self.age = MESSAGE_SECONDS  # Old news would only muddle the triple.
            case GoldStolen(pieces=0):
                self.say("It rifles your empty pockets, and slinks off.")
            case GoldStolen(pieces=pieces):
                self.say(f"Robbed! It makes off with {pieces} gold.")
            case Refused(reason=reason) if reason in _REFUSALS:
                self.say(_REFUSALS[reason])


class Hints:
    """`remember` is told of each hint once it has been up long enough to read."""

    def __init__(
        self,
        live: LiveGame,
        controls: Controls,
        seen: Iterable[str],
        remember: Callable[[str], None],
    ) -> None:
        self._game, self._controls, self._remember = live.game, controls, remember
        self._unseen = [name for name in _HINTS if name not in seen]
        self._showing: str | None = None
        self._robbed = False
        self.age = 0.0
        live.listeners.append(self._on_event)

    @property
    def text(self) -> str:
        if self._showing is None:
            return ""
        labels = {command.value: self._controls.label(command) for command in Command}
        return _HINTS[self._showing].format(exit=exit_name(self._game.labyrinth), **labels)

    def _on_event(self, event: Event) -> None:
        self._robbed |= isinstance(event, GoldStolen) and event.pieces > 0

    def update(self, seconds: float, ghoulie_near: bool) -> None:
        before, self.age = self.age, self.age + seconds
        if self._showing and before < HINT_SECONDS / 2 <= self.age:
            self._unseen.remove(self._showing)
            self._remember(self._showing)
        if self.age >= HINT_SECONDS:
            self._showing = None
        # An encounter will not wait for another hint to be read.
        if self._game.encounter and "ghoulies" in self._unseen and self._showing != "ghoulies":
            self._showing, self.age = "ghoulies", 0.0
        elif self._showing is None and self._unseen:
            view = self._game.observe().view
            shape = floor_plan(self._game.labyrinth).shape(self._game.hedi.cell)
            matters = {
                "goal": self._game.tick < TICKS_PER_SECOND,
                "beans": len(shape.open_sides) > 2 and not shape.in_hall,
                "mushrooms": any(sight.mushroom for sight in view[:3]),
                "ghoulies": ghoulie_near,
                "theft": self._robbed,
            }
            self._showing, self.age = next((n for n in self._unseen if matters[n]), None), 0.0
