"""A first bot: keep one hand on the wall, and leave on coming back to the door with gold.

python examples/first_bot.py
"""

from libjaeger import Action, Observation
from libjaeger.bots import run_bot


class WallFollower:
    def __init__(self) -> None:
        self.just_turned = False

    def __call__(self, seen: Observation) -> Action:
        if seen.encounter:
            return Action.throw(seen.encounter.triple[seen.encounter.progress])
        here = seen.view[0]
        if here.door and seen.gold:
            return Action.LEAVE
        if seen.facing.right in here.tile.sides and not self.just_turned:
            self.just_turned = True
            return Action.TURN_RIGHT
        if seen.facing in here.tile.sides:
            self.just_turned = False
            return Action.FORWARD
        self.just_turned = True
        return Action.TURN_LEFT


if __name__ == "__main__":
    for seed in range(5):
        outcome = run_bot(WallFollower(), seed=seed, tick_limit=10_000)
        print(
            f"seed {seed}: left with {outcome.score} of {outcome.total_gold} gold "
            f"after {outcome.ticks} ticks, having seen {outcome.visited} of {outcome.cells} cells"
        )
