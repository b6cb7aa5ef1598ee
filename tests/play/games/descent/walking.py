from tests.descent.staging import step_towards


def walk_to(live, goal):
    """In no time, and so that the window hears of each step."""

    class Heard:
        def __getattr__(self, name):
            return getattr(live if name == "step" else live.game, name)

    while live.game.hedi.cell != goal:
        step_towards(Heard(), goal)
