"""Frames drawn offscreen, and ways to compare them."""

import numpy as np

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.launcher.games import kit_for


def frame(capture, game, flashlight=True):
    live = LiveGame(game, None)
    presentation = kit_for(live).presentation_class(live)
    presentation.effects.settle(1)
    presentation.effects.flashlight = flashlight
    return np.asarray(capture.photograph(presentation)).astype(int)


def changed(one, other, by=24):
    return int((np.abs(one - other).reshape(*one.shape[:2], -1).max(axis=2) > by).sum())


def grey(pixels):
    return pixels[..., :3] @ [0.299, 0.587, 0.114]
