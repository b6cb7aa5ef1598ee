"""The window. `play` opens it on a game of your own, and a `Skin` says how that looks."""

from collections.abc import Callable, Mapping

from jaeger_play.skin.canvas import Canvas
from jaeger_play.skin.look import Look
from jaeger_play.skin.skin import Scenery, Skin
from libjaeger import Game
from libjaeger.bots import Bot

__all__ = ["Canvas", "Look", "Scenery", "Skin", "play"]


def play(
    game: Game | Callable[[int], Game],
    *,
    looks: Mapping[str, Look] | None = None,
    bot: Bot | None = None,
    skin: Skin | None = None,
) -> Game:
    """Open the window, and return the game last played when it is closed.

    Given a function that makes a `Game` from a seed, it is a whole program: it has a title page,
    saves by itself and keeps best scores, in a folder named after the first mod. Given a `Game`, it
    steps that very game and keeps nothing; after a restart or an undo, another is returned.

    `skin` says how the game looks and sounds, and `looks` adds to the skin's. A `bot` plays in
    place of the player, and then nothing is kept. The player's settings apply. Whatever a mod or
    the bot raises comes through, with the game as it was before that step.
    """
    from jaeger_play.launcher import playing  # Only now: it loads pyglet.

    return playing.play(game, looks, bot, skin)
