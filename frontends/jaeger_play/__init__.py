"""`jaeger-play`: the first-person window. `play` opens it on a game of your own."""

from collections.abc import Mapping

from jaeger_play.skin.look import Look
from libjaeger import Game
from libjaeger.bots import Bot

__all__ = ["Look", "play"]


def play(game: Game, *, looks: Mapping[str, Look] | None = None, bot: Bot | None = None) -> Game:
    """Open the window on a game, and return the game last played when it is closed.

    That very game is stepped, by the player or by `bot`. `looks` says how each kind of Thing is
    drawn. The player's settings apply, but his saved games and scores are not touched. Whatever a
    mod or the bot raises comes through, with the game as it was before that step.
    """
    from jaeger_play.launcher.playing import play_alone  # Only now: it loads pyglet.

    return play_alone(game, looks, bot)
