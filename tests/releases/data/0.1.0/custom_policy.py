"""A new kind of Ghoulie: one that smells gold, and hunts Hedi once he carries enough.

python examples/custom_policy.py
"""

from libjaeger import Direction, Policies, Situation, chase, wander
from libjaeger.bots import ReferenceBot, run_bot


def bloodhound(situation: Situation) -> Direction | None:
    """Each piece that Hedi carries can be smelt from one cell farther off."""
    if situation.ghoulie.cell.distance(situation.hedi.cell) > situation.hedi.gold:
        return wander(situation)
    # Chance must come from the game's own stream, or a replay would go another way.
    return None if situation.rng.below(4) == 0 else chase(situation)


if __name__ == "__main__":
    for name, policies in ("wandering", Policies()), ("bloodhounds", Policies(calm=bloodhound)):
        outcomes = [
            run_bot(ReferenceBot(), seed=seed, policies=policies, tick_limit=1200)
            for seed in range(10)
        ]
        met = sum(outcome.appeased for outcome in outcomes)
        print(f"{name}: {met} Ghoulies met in the first minute of {len(outcomes)} games")
