"""`play`: the window, for a program of somebody else's."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path

import attrs

from jaeger_play.app.app import App
from jaeger_play.app.launch import run
from jaeger_play.app.own_title import OwnTitle
from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import UsersGame
from jaeger_play.gameplay.playback import BotPlayback
from jaeger_play.launcher.games import KITS
from jaeger_play.skin.look import Look
from jaeger_play.skin.skin import PLAIN, Skin, with_looks
from libjaeger import ArgumentError, Game
from libjaeger.bots import Bot, paced
from libjaeger.checks import instance_of, takes

WINDOW = 1280, 720


def play(
    game: Game | Callable[[int], Game],
    looks: Mapping[str, Look] | None,
    bot: Bot | None,
    skin: Skin | None,
) -> Game:
    app = opened(game, with_looks(instance_of("skin", skin or PLAIN, Skin), looks), bot)
    first = app.screen.shown.game
    run(app, WINDOW, owns_process=False)
    return app.live.game if app.live and bot is None else first


def opened(game: Game | Callable[[int], Game], skin: Skin, bot: Bot | None) -> App:
    if isinstance(game, Game):
        return _one_game(LiveGame(game, None, skin), bot)
    if not (callable(game) and takes(game, 1)):
        kind = type(game).__name__
        raise ArgumentError(f"game must be a Game, or a function of a seed, not {kind}")
    extras = Extras(skin=skin, new_game=game, program=Path(sys.argv[0]).stem)
    new_game = UsersGame(extras)
    first = new_game.make()
    if bot is not None:
        return _one_game(first, bot)
    mods = first.game.mods
    extras = attrs.evolve(extras, mods=mods, policies=first.game.policies)
    app = App(KITS, extras)
    app.new_game, app.title = new_game, lambda: OwnTitle(app, new_game)
    app.go_to_title()
    return app


def _one_game(live: LiveGame, bot: Bot | None) -> App:
    """With no title page, and none of the player's files but his settings."""
    app = App(KITS, Extras(mods=live.game.mods, skin=live.skin), keeps=False)
    if bot is None:
        app.play(live)
    else:
        paced(bot, live.game)  # It says what is wrong with a bot, before any window opens.
        app.watch(BotPlayback(live, bot))
    return app
