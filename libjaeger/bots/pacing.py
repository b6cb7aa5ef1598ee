"""A bot at the pace of a game that is played in real time."""

from collections.abc import Callable, Iterator
from typing import SupportsIndex, TypeAlias

from libjaeger.checks import instance_of, shown, takes
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import Action
from libjaeger.game.game import Game
from libjaeger.game.observation import Observation

Bot: TypeAlias = Callable[[Observation], Action | SupportsIndex | str]


def paced(bot: Bot, game: Game) -> Iterator[Action | str]:
    """The bot's actions until the game ends. Step the game with each before taking the next.

    Under realtime rules each is followed by a WAIT for every tick that it would otherwise last,
    so the bot meets the same game as under rules that are not. None is added while an `Ask` is
    open.
    """
    checked_bot(bot)
    instance_of("game", game, Game)

    def actions() -> Iterator[Action | str]:
        while not game.over:
            yield from with_waits(bot(game.observe()), game)

    return actions()


def with_waits(answer: object, game: Game) -> Iterator[Action | str]:
    try:
        action = game._checked_action(answer)
    except ArgumentError as error:
        raise ArgumentError(f"the bot's {error}") from None
    yield action
    for _ in range(game.ticks_owed):
        if game.over or game.ask:
            return
        yield Action.WAIT


def checked_bot(bot: Bot) -> Bot:
    if isinstance(bot, type):
        raise ArgumentError(f"bot must be an instance: {bot.__name__}(), not {bot.__name__}")
    if not (callable(bot) and takes(bot, 1)):
        raise ArgumentError(f"bot must be a callable that takes an Observation, not {shown(bot)}")
    return bot
