"""The 3D view alone, with no HUD over it."""

from jaeger_play.launcher.games import kit_for


def stage_of(live):
    return kit_for(live).presentation_class.stage_class(live)


def view(capture, live, stage=None, settings=None):
    if stage is None:
        stage = stage_of(live)
        stage.effects.settle(1)
    capture.frame.begin(stage, settings or capture.settings, capture.target.size, sharp=True)
    capture.frame.show(capture.target.id, capture.target.size)
    return capture.target.pixels().astype(int)
