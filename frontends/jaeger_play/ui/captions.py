"""A short message for each event that the player should hear of."""

from jaeger_play.gameplay.extras import is_guest
from jaeger_play.gameplay.floor_plan import exit_name
from jaeger_play.gameplay.live_game import LiveGame
from libjaeger import (
    BeanDropped,
    BeanEaten,
    EncounterBegan,
    Event,
    GhoulieAppeased,
    GoldStolen,
    GoldTaken,
    Happened,
    MushroomFaded,
    MushroomKind,
    MushroomPicked,
    Reason,
    Refused,
)

MESSAGE_SECONDS = 2.6

_REFUSALS = {
    Reason.ROOTED: "Hedi is rooted to the spot.",
    Reason.BEAN_HERE: "There is a bean here already.",
    Reason.NO_BEAN: "No bean here to eat.",
}


class Messages:
    unsaid: tuple[str, ...] = ()  # The mods' events that the HUD shows in some other way.

    def __init__(self, live: LiveGame) -> None:
        self._game, self._guest = live.game, is_guest(live.game)
        self.text, self.age = "", MESSAGE_SECONDS
        self._weighty = False
        live.listeners.append(self._on_event)

    def say(self, text: str, *, weighty: bool = False) -> None:
        """A `weighty` message stays longer, and no light one cuts it short."""
        if weighty or not self._weighty or self.age > MESSAGE_SECONDS / 4:
            self.text, self._weighty = text, weighty
            self.age = -min(len(text) / 40, 4) if weighty else 0.0

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Happened) and event.name in self.unsaid:
            return
        if words := self._game.describe(event):
            self.say(words, weighty=not isinstance(event, Refused))
        elif not self._guest:
            self._tell_of_gerts(event)
        elif isinstance(event, GoldTaken | GoldStolen) and event.pieces:
            self.say(f"{'+' if isinstance(event, GoldTaken) else '-'}{event.pieces} gold")

    def _tell_of_gerts(self, event: Event) -> None:
        match event:
            case GoldTaken() if not self._game.gold and not self._game.mods:
                way_out = exit_name(self._game.labyrinth)
                self.say(f"That is the last of Gert's gold. Now for the {way_out}!")
            case GoldTaken(pieces=pieces):
                self.say(f"+{pieces} gold")
            case BeanDropped(color=color):
                self.say(f"Dropped a {color.value} bean.")
            case BeanEaten():
                self.say("Yuck!")
            case MushroomPicked(kind=kind) if self._game.mods:  # Descent tells what comes of it.
                self.say(f"A {kind.value} mushroom!")
            case MushroomPicked(kind=MushroomKind.GOOD):
                self.say("A good mushroom! The Ghoulies shrink away.")
            case MushroomPicked():
                self.say("A bad mushroom! The Ghoulies have caught the scent.")
            case MushroomFaded():
                self.say("The mushroom crumbles.")
            case GhoulieAppeased() if self._game.mods:
                self.say("Appeased!", weighty=True)
            case GhoulieAppeased():
                self.say("Appeased! It purrs, and is gone for good.")
            case EncounterBegan() if not self.text.startswith("Robbed"):
                self.age = MESSAGE_SECONDS  # Old news would only muddle the triple.
            case GoldStolen(pieces=0):
                self.say("It rifles your empty pockets, and slinks off.")
            case GoldStolen(pieces=pieces):
                self.say(f"Robbed! It makes off with {pieces} gold.", weighty=bool(self._game.mods))
            case Refused(reason=reason) if reason in _REFUSALS:
                self.say(_REFUSALS[reason])
