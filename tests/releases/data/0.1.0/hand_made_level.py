"""A hand-made level: a hoard at the end of a hall, with a Ghoulie that never leaves its post.

python examples/hand_made_level.py
"""

from libjaeger import (
    Action,
    Color,
    Game,
    Ghoulie,
    Gold,
    Mushroom,
    MushroomKind,
    Policies,
    parse_labyrinth,
    to_ascii,
)

# The gap in the outer wall is the door.
HALL = """
+---+---+---+---+
                |
+---+   +---+---+
|               |
+---+---+---+---+
"""


def guarded_hoard() -> Game:
    return Game(
        parse_labyrinth(HALL, strict=True),
        seed=0,
        policies=Policies(calm=lambda situation: None),
        entities=[
            Ghoulie((0, 2), (Color.RED, Color.BLUE, Color.RED)),
            Gold((0, 3), 50),
            Mushroom((1, 3), MushroomKind.GOOD),
        ],
    )


if __name__ == "__main__":
    game = guarded_hoard()
    print(to_ascii(game.labyrinth, entities=game.entities))
    bribe = [Action.THROW_RED, Action.THROW_BLUE, Action.THROW_RED]
    way_back = [Action.BACKWARD] * 3
    for action in [Action.FORWARD, *bribe, Action.FORWARD, Action.FORWARD, *way_back, Action.LEAVE]:
        for event in game.step(action):
            print(event)
