"""`jaeger_play.play`."""

import os
import subprocess
import sys

import pytest

from jaeger_play import play
from libjaeger import ArgumentError, Game
from libjaeger.bots import ReferenceBot

THREE_GAMES = """
import signal, sys
from jaeger_play import Look, play
assert "pyglet" not in sys.modules
from jaeger_play.app import app
from jaeger_play.launcher import playing
from libjaeger import Action, Game, Mod, Thing

class Fuse(Mod):
    name = "fuse"
    def start(self, turn):
        turn.put(Thing(turn.hedi.cell, "bomb"))
    def tick(self, turn):
        assert turn.tick < 5, "bang"

def update(self, seconds, update=app.App.update):
    self.focused, self.screen.waiting = True, False
    update(self, seconds)
    if self.live.game.tick > 5 or self.live.game.over:
        self.quit()

def own_handler(*_): ...

signal.signal(signal.SIGINT, own_handler)
app.App.update, playing.WINDOW = update, (640, 360)
games = [Game.new(seed=1, rows=3, cols=3, mods=mods) for mods in ([], [Fuse()], [])]
play(games[0])
try:
    play(games[1], looks={"bomb": Look("orb")})
except AssertionError as error:
    print(error, games[1].tick)
play(games[2], bot=lambda seen: Action.LEAVE)
print(games[0].tick > 5, games[2].ending, signal.getsignal(signal.SIGINT).__name__)
"""


def test_it_steps_that_very_game_again_and_again_and_keeps_nothing(display, home):
    env = os.environ | {"DISPLAY": display}
    command = [sys.executable, "-c", THREE_GAMES]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert (result.stdout, result.stderr) == ("bang 4\nTrue escaped own_handler\n", "")
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (7, {}, "must be a Game"),
        (Game.new(seed=1), {"looks": {"key": "gold"}}, "must be a Look"),
        (Game.new(seed=1), {"bot": ReferenceBot}, "must be an instance"),
    ],
)
def test_bad_arguments_are_named_before_any_window_opens(game, options, cause):
    with pytest.raises(ArgumentError, match=cause):
        play(game, **options)
