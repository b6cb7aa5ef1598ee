"""Runs jaeger-play unchanged, and notes its state in a file after each frame.

So a test can wait for what its keys should bring about, however slow the machine.
"""

import json
import sys
from pathlib import Path

import pyglet

from jaeger_play.app.app import App
from jaeger_play.input.commands import Command
from jaeger_play.launcher.command import main

if __name__ == "__main__":
    note, update = Path(sys.argv[1]), App.update

    def update_and_note(app, seconds):
        update(app, seconds)
        effects = app.screen.effects
        game, held = effects.game, effects.game.hedi.mushroom
        state = {
            "screen": type(app.screen).__name__,
            "moving": app.screen.moving,
            "fullscreen": any(window.fullscreen for window in pyglet.app.windows),
            "forward": app.controls.label(Command.FORWARD),
            "tick": game.tick,
            "cell": game.hedi.cell,
            "facing": game.hedi.facing.name,
            "gold": game.hedi.gold,
            "mushroom": held and held.kind.value,
            "triple": game.encounter and [color.value for color in game.encounter.triple],
            "ghoulies": len(game.ghoulies),
            "beans": [bean.color.value for bean in game.jellybeans.values()],
            "yaw": effects.pose.yaw,
            "pitch": effects.pose.pitch,
            "at": [effects.pose.x, effects.pose.z],
            "flashlight": effects.flashlight,
        }
        note.with_suffix(".new").write_text(json.dumps(state))
        note.with_suffix(".new").replace(note)

    App.update = update_and_note
    main(sys.argv[2:], prog_name="jaeger-play")
