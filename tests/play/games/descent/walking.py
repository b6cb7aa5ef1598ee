from jaeger_play.gameplay.pose import centre
from jaeger_play.render.camera import Camera, Lens
from tests.descent.staging import step_towards


def walk_to(live, goal):
    """In no time, and so that the window hears of each step."""

    class Heard:
        def __getattr__(self, name):
            return getattr(live if name == "step" else live.game, name)

    while live.game.hedi.cell != goal:
        step_towards(Heard(), goal)


def stroll_to(app, goal):
    """By the keys, past whatever the stage puts in his way, which it does only as it is drawn."""
    live, game = app.live, app.live.game
    app.controls.key_down("W")
    for cell in game.labyrinth.path(game.hedi.cell, goal)[1:]:
        app.screen.stage.compose(Camera(live.pose, Lens(), 2))
        for _ in range(30):
            if game.hedi.cell != cell:
                live.pose.yaw = live.pose.bearing(*centre(cell))
                app.update(0.05)
        assert game.hedi.cell == cell
    app.controls.key_up("W")
