"""A short message for each event that the player should hear of."""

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
    MushroomPicked,
    Reason,
    Refused,
)

MESSAGE_SECONDS = 2.6

_REFUSALS = {
    Reason.ROOTED: "You are rooted to the spot.",
    Reason.BEAN_HERE: "There is a bean here already.",
    Reason.NO_BEAN: "No bean here to eat.",
}


class Messages:
    unsaid: tuple[str, ...] = ()  # The mods' events that the HUD shows in some other way.
    weighty: tuple[type[Event], ...] = ()  # Of the engine's events. A mod's words all are.

    def __init__(self, live: LiveGame) -> None:
        self._game, self._turn_based = live.game, live.turn_based
        self.text, self.age = "", MESSAGE_SECONDS
        self._weighty = False
        self._about: Event | None = None
        self._told_in = self._said_in = -1
        live.listeners.append(self._on_event)

    def say(self, text: str, *, weighty: bool = False, about: Event | None = None) -> None:
        """A `weighty` message stays longer, and no light one cuts it short."""
        if weighty or self._turn_based or not self._weighty or self.age > MESSAGE_SECONDS / 4:
            self.text, self._weighty, self._about = text, weighty, about
            self._said_in = self._game.steps
            self.age = -min(len(text) / 40, 20) if weighty else 0.0

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Happened) and event.name in self.unsaid:
            return
        if self._turn_based and self._said_in != self._game.steps:  # It is of an earlier move.
            self.age = max(self.age, MESSAGE_SECONDS - 1)
        if words := self._game.describe(event):
            if self._told_in == self._game.steps and self.text != words:  # All of one step's news.
                words = f"{self.text}\n{words}"
            self._told_in = self._game.steps
            self.say(words, weighty=not isinstance(event, Refused), about=event)
        elif words := self.words_for(event):
            self.say(words, weighty=isinstance(event, self.weighty), about=event)
        elif isinstance(event, EncounterBegan) and not isinstance(self._about, GoldStolen):
            self.age = MESSAGE_SECONDS  # Old news would only muddle the triple.

    def words_for(self, event: Event) -> str | None:
        match event:
            case GoldTaken(pieces=pieces):
                return f"+{pieces:,} gold"
            case BeanDropped(color=color):
                return f"Dropped a {color.value} bean."
            case BeanEaten():
                return "Yuck!"
            case MushroomPicked(kind=kind):
                return f"A {kind.value} mushroom!"
            case MushroomFaded():
                return "The mushroom crumbles."
            case GhoulieAppeased():
                return "Appeased!"
            case GoldStolen(pieces=0):
                return "It rifles your empty pockets, and slinks off."
            case GoldStolen(pieces=pieces):
                return f"Robbed! It makes off with {pieces:,} gold."
            case Refused(reason=reason):
                return _REFUSALS.get(reason)
        return None
