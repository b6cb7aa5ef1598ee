"""The 3D view alone, with no HUD over it."""

from jaeger_play.animation.effects import Effects


def view(capture, live, effects=None, settings=None):
    if effects is None:
        effects = Effects(live)
        effects.settle(1)
    capture.frame.begin(effects, settings or capture.settings, capture.target.size, sharp=True)
    capture.frame.show(capture.target.id, capture.target.size)
    return capture.target.pixels().astype(int)
