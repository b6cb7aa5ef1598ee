"""Frames drawn offscreen, and ways to compare them."""

import numpy as np

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.ui.presentation import Presentation


def frame(capture, game, flashlight=True):
    presentation = Presentation(LiveGame(game, None))
    presentation.effects.settle(1)
    presentation.effects.flashlight = flashlight
    return np.asarray(capture.photograph(presentation)).astype(int)


def changed(one, other, by=24):
    return int((np.abs(one - other).reshape(*one.shape[:2], -1).max(axis=2) > by).sum())


def grey(pixels):
    return pixels[..., :3] @ [0.299, 0.587, 0.114]
