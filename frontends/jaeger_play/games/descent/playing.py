"""The player on a floor of Descent, and the hints that teach it."""

from collections.abc import Callable

from jaeger_play.games.descent.hud import DescentHud
from jaeger_play.games.descent.lift.screen import InTheLift
from jaeger_play.games.descent.progress import Progress
from jaeger_play.ui.hints import Hint, any_of, at_a_fork
from jaeger_play.ui.presentation import Presentation
from jaeger_play.ui.screens.pause import Exits
from jaeger_play.ui.screens.playing import Playing
from jaeger_play.ui.screens.screen import Host
from libjaeger import (
    TICKS_PER_SECOND,
    Action,
    BeanDropped,
    Color,
    Event,
    Game,
    GhoulieAppeased,
    Happened,
    MushroomPicked,
)
from libjaeger.descent import Light, Mood, status


def _happened(name: str) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, Happened) and event.name == name


def descent_hints(game: Game) -> list[Hint]:
    """The most pressing first."""

    def hears(source: str) -> bool:
        return any(sound.source == source for sound in status(game).sounds)

    def asleep() -> bool:
        return status(game).baron.mood is Mood.ASLEEP

    def lit() -> bool:
        return status(game).light is not Light.DARK

    took_key, got_back = _happened("key taken"), _happened("gate shut")
    return [
        Hint(
            "descent cats",
            "A cat asks for three beans. Throw them in its order with {throw_red}, {throw_green} "
            "and {throw_blue}, or it robs you. Once fed, it tops up a light that still burns.",
            lambda: any(sight.ghoulie for sight in game.observe().view[:4]),
            any_of(GhoulieAppeased),
            urgent=lambda: game.encounter,
        ),
        Hint(
            "descent dark",
            "Nothing will relight it. Reach the lift with the key before he reaches you. "
            "Go by the marks of what you hear.",
            lambda: status(game).light is Light.DARK,
            got_back,
            urgent=lambda: 0 < status(game).dark_ticks < TICKS_PER_SECOND,
        ),
        Hint(
            "descent goal",
            "Gather gold, take the Baron’s key, and come back to this lift. "
            "Your light runs down, and in the dark he kills.",
            lambda: status(game).floor_ticks < 3 * TICKS_PER_SECOND,
            took_key,
        ),
        Hint(
            "descent baron",
            "The red mark is the Baron. You can outwalk him, so go round another way. "
            "While your light burns, his grab only costs you some of it.",
            lambda: hears("baron") and not asleep() and lit(),
            got_back,
        ),
        Hint(
            "descent flicker",
            "The light is nearly gone. Make for the lift with the key. "
            "Cats and good mushrooms give a little more.",
            lambda: status(game).light is Light.FLICKERING,
            lambda event: got_back(event) or _happened("light steadied")(event),
        ),
        Hint(
            "descent lift",
            "Now back to the lift. Follow your beans, and the green mark once you are near.",
            lambda: status(game).has_key and status(game).steps_from_lift > 3,
            got_back,
        ),
        Hint(
            "descent snoring",
            "Follow the white mark to the snoring. The key is on his chair, "
            "and taking it will wake him.",
            lambda: hears("baron") and asleep() and not status(game).has_key,
            took_key,
        ),
        Hint(
            "descent marks",
            "The marks show which way a sound comes from. The Baron sleeps on the key, "
            "so explore until you hear him snore.",
            lambda: asleep() and not hears("baron") and not status(game).has_key,
            took_key,
        ),
        Hint(
            "descent beans",
            "Mark your way back with beans: {drop_red}, {drop_green} or {drop_blue}.",
            lambda: at_a_fork(game) and not status(game).has_key,
            any_of(BeanDropped),
        ),
        Hint(
            "descent mushrooms",
            "A good mushroom gives light and drives the Baron off. A bad one costs light and "
            "draws him. They look alike: stand by one and press {use} to chance it.",
            lambda: lit() and any(sight.mushroom for sight in game.observe().view[:3]),
            any_of(MushroomPicked),
        ),
    ]


class Descending(Playing):
    """With no `progress`, there is no album and no record."""

    def __init__(
        self, host: Host, shown: Presentation, exits: Exits, progress: Progress | None
    ) -> None:
        super().__init__(host, shown, exits)
        live = shown.live
        self._progress, self._has_thrown = progress, False
        if progress and isinstance(self.shown.hud, DescentHud):
            progress.add_cats(status(live.game).appeased)
            self.shown.hud.album = progress.cats
            live.listeners.append(self._keep_cat)

    def _keep_cat(self, event: Event) -> None:
        if self._progress and isinstance(event, Happened) and event.name == "cat appeased":
            self._progress.add_cats([event.data])

    def _lessons(self) -> list[Hint]:
        return descent_hints(self._game)

    def _learning(self) -> bool:
        taught = self._has_thrown or "descent cats" in self.host.settings.current.hints_seen
        return self._game.encounter is not None and not taught

    def _step(self, action: Action | str) -> None:
        self._has_thrown |= self._learning() and action in [*map(Action.throw, Color)]
        super()._step(action)

    def _offers(self) -> list[str]:
        return ["Your first cat waits until you throw."] if self._learning() else super()._offers()

    def _after_steps(self) -> None:
        super()._after_steps()
        if not self._game.over and (now := status(self._game)).lift:
            record = self._progress.record(now.first_floor) if self._progress else None
            self.waiting = False
            self.host.go(InTheLift(self, self._live, self._exits, record))

    def _usable(self) -> str | None:
        return "shut the gate" if self._can(Action.LEAVE) else super()._usable()

    def _use(self) -> None:
        if self._can(Action.LEAVE):
            self._step(Action.LEAVE)
        else:
            super()._use()
