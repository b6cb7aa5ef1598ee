"""Opening the window on an app, for the command and for `play`."""

from collections.abc import Mapping

from jaeger_play.app.app import App
from jaeger_play.gameplay.extras import Extras, is_guest
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.look import Look, checked_looks
from jaeger_play.gameplay.playback import BotPlayback
from jaeger_play.render.context import open_window
from jaeger_play.ui.screens.playing import title_of
from libjaeger import ArgumentError, Game
from libjaeger.bots import Bot, paced

WINDOW = 1280, 720


def run(app: App, size: tuple[int, int], *, owns_process: bool = True) -> None:
    """However the window closes, the app saves."""
    title = title_of(app.live.game) if app.live and is_guest(app.live.game) else ""
    window = open_window(size, caption=title or "Jäger", resizable=True, visible=False)
    from jaeger_play.app.window import GameWindow  # Only now: it loads OpenGL.

    game_window = GameWindow(window, app)
    try:
        game_window.run(owns_process=owns_process)
    finally:
        app.close()


def play_alone(game: Game, looks: Mapping[str, Look] | None, bot: Bot | None) -> None:
    """One game, with no opening screen and none of the player's files but his settings."""
    if not isinstance(game, Game):
        raise ArgumentError(f"game must be a Game, not {type(game).__name__}")
    if bot is not None:
        paced(bot, game)  # It says what is wrong with a bot, before any window opens.
    extras = Extras(looks=checked_looks(looks))
    app = App(extras=extras, keeps=False)
    if bot is None:
        app.play(LiveGame(game, None, looks=extras.looks), waiting=True)
    else:
        app.watch(BotPlayback(game, None, extras, bot))
    run(app, WINDOW, owns_process=False)
