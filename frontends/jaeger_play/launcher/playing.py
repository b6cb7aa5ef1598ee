"""`play`, for a program that has a game in hand."""

from collections.abc import Mapping

from jaeger_play.app.app import App
from jaeger_play.app.launch import run
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.playback import BotPlayback
from jaeger_play.launcher.games import KITS
from jaeger_play.skin.look import Look
from jaeger_play.skin.skin import PLAIN, with_looks
from libjaeger import ArgumentError, Game
from libjaeger.bots import Bot, paced

WINDOW = 1280, 720


def play_alone(game: Game, looks: Mapping[str, Look] | None, bot: Bot | None) -> Game:
    """One game, with no opening screen and none of the player's files but his settings."""
    if not isinstance(game, Game):
        raise ArgumentError(f"game must be a Game, not {type(game).__name__}")
    if bot is not None:
        paced(bot, game)  # It says what is wrong with a bot, before any window opens.
    extras = Extras(mods=game.mods, skin=with_looks(PLAIN, looks))
    app, live = App(KITS, extras, folder=None), LiveGame(game, None, extras.skin)
    if bot is None:
        app.play(live)
    else:
        app.watch(BotPlayback(live, bot))
    run(app, WINDOW, owns_process=False)
    return app.live.game if app.live and bot is None else game
