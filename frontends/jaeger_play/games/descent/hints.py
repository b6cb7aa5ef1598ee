"""The hints that teach Descent."""

from collections.abc import Callable
from functools import partial

from jaeger_play.ui.hints import Hint, any_of, at_a_fork, cat_hint
from libjaeger import (
    TICKS_PER_SECOND,
    BeanDropped,
    Event,
    Game,
    GoldTaken,
    Happened,
    MushroomPicked,
)
from libjaeger.descent import VAULT, Light, Mood, status

_ARRIVAL, _MINUTE = 3 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND


def _happened(*names: str) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, Happened) and event.name in names


def descent_hints(game: Game, robbed_lately: Callable[[], bool] = lambda: False) -> list[Hint]:
    """The most pressing first. Those that can wait are kept out of the first minute."""
    now = partial(status, game)

    def hears(source: str) -> bool:
        return any(sound.source == source for sound in now().sounds)

    def baron_is(*moods: Mood) -> bool:
        return now().baron.mood in moods

    def can_switch_off() -> bool:
        return now().lit and game.refusal("lamp") is None

    def on_his_trail() -> bool:
        beans = any(sight.bean for sight in game.observe().view[1:])
        return now().has_key and now().steps_from_lift > 5 and beans

    def could_hide() -> bool:
        return baron_is(Mood.HUNTING) and now().baron.steps <= 4 and can_switch_off()

    def unmarked_vault() -> bool:
        return now().floor == VAULT and not (game.jellybeans or now().has_key)

    def on_a_floor() -> bool:
        return now().floor != VAULT

    def asleep() -> bool:
        return on_a_floor() and baron_is(Mood.ASLEEP)

    took_key, got_back = _happened("key taken"), _happened("gate shut")
    return [
        cat_hint(
            game,
            "descent cats",
            "A cat asks for three beans. Throw them in its order with {throw_red}, {throw_green} "
            "and {throw_blue}, or it robs you. Once fed, it tops up your battery.",
        ),
        Hint(
            "descent vault",
            "When you take the hoard, every light will go out. Drop a bean at each turn of your "
            "way in, with {drop_red}, {drop_green} or {drop_blue}: they glow in the dark.",
            unmarked_vault,
            _happened("hoard taken"),
            urgent=unmarked_vault,
        ),
        Hint(
            "descent dark",
            "The battery is dead. Reach the lift with the key before the Baron reaches you. "
            "Go by your beans, and by the marks of what you hear.",
            lambda: on_a_floor() and now().light is Light.DARK,
            got_back,
            urgent=lambda: on_a_floor() and 0 < now().dark_ticks < TICKS_PER_SECOND,
        ),
        Hint(
            "descent baron",
            "The red mark is the Baron. You can outwalk him, so go round another way. "
            "While your battery lasts, his grab only costs you some of it.",
            lambda: hears("baron") and not baron_is(Mood.ASLEEP) and not now().dark_ticks,
            got_back,
            urgent=lambda: baron_is(Mood.LUNGING, Mood.STUNNED) and not now().dark_ticks,
        ),
        Hint(
            "descent theft",
            "It took a tenth of your purse. That gold now lies somewhere on this floor, "
            "if you can spare the light to look.",
            robbed_lately,
            any_of(GoldTaken),
            urgent=robbed_lately,
        ),
        Hint(
            "descent hiding",
            "The Baron is following your light. Switch it off with {flashlight} and keep "
            "moving: in two seconds he will lose you.",
            could_hide,
            _happened("baron lost"),
            urgent=could_hide,
        ),
        Hint(
            "descent lamp",
            "Switch your light off with {flashlight}, and follow your beans home. "
            "They glow in the dark, and the battery lasts four times as long.",
            lambda: on_his_trail() and can_switch_off(),
            _happened("lamp off"),
        ),
        Hint(
            "descent unlit",
            "In the dark you find no gold. {flashlight} switches the light on again, "
            "for a second of its charge.",
            lambda: not (now().lit or now().light is Light.DARK or now().has_key),
            _happened("lamp on"),
        ),
        Hint(
            "descent goal",
            "The Baron’s hoard lies below floor 12. On each floor, gather gold, take his key, "
            "and come back to this lift. If your battery dies, he kills.",
            lambda: now().floor < now().last_floor == VAULT and now().floor_ticks < _ARRIVAL,
            took_key,
        ),
        Hint(
            "descent flicker",
            "The light is nearly gone. Make for the lift with the key. "
            "Cats and good mushrooms give a little more.",
            lambda: on_a_floor() and now().light is Light.FLICKERING,
            _happened("gate shut", "light steadied"),
        ),
        Hint(
            "descent lift",
            "Now back to the lift. Follow your beans, and the green mark once you are near.",
            lambda: on_a_floor() and now().has_key and now().steps_from_lift > 3,
            got_back,
        ),
        Hint(
            "descent snoring",
            "Follow the white mark to the snoring. The key is on his chair, "
            "and taking it will wake him.",
            lambda: asleep() and hears("baron"),
            took_key,
        ),
        Hint(
            "descent beans",
            "Mark your way back with beans: {drop_red}, {drop_green} or {drop_blue}. "
            "They glow in the dark.",
            lambda: at_a_fork(game) and not now().has_key,
            any_of(BeanDropped),
        ),
        Hint(
            "descent marks",
            "The marks show which way a sound comes from. The Baron sleeps on the key, "
            "so explore until you hear him snore.",
            lambda: game.tick > _MINUTE and asleep() and not hears("baron"),
            took_key,
        ),
        Hint(
            "descent mushrooms",
            "A good mushroom gives light and drives the Baron off. A bad one costs light and "
            "draws him. They look alike: stand by one and press {use} to chance it.",
            lambda: (
                game.tick > _MINUTE
                and not now().dark_ticks
                and any(sight.mushroom for sight in game.observe().view[:3])
            ),
            any_of(MushroomPicked),
        ),
    ]
