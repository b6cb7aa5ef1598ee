from libjaeger import Action, Observation
from libjaeger.bots import ReferenceBot, run_bot


class Snatcher:
    def __init__(self) -> None:
        self.way_back = []

    def __call__(self, seen: Observation) -> Action:
        if seen.encounter:
            return Action.throw(seen.encounter.triple[seen.encounter.progress])
        if seen.gold:
            return Action.walk(seen.facing, self.way_back.pop()) if self.way_back else Action.LEAVE
        sides = seen.view[0].tile.sides
        side = sides[seen.tick // 8 % len(sides)]
        self.way_back.append(side.opposite)
        return Action.walk(seen.facing, side)


for bot in Snatcher(), ReferenceBot():
    outcome = run_bot(bot, seed=3, tick_limit=20_000)
    print(outcome.score, "of", outcome.total_gold, "in", outcome.ticks, "ticks")
assert outcome.score == outcome.total_gold

from libjaeger import Direction, Game, GhoulieMoved, Policies, Situation


def earthbound(situation: Situation) -> Direction | None:
    cell = situation.ghoulie.cell
    ways = [way for way in situation.options if situation.labyrinth.is_open(cell, way)]
    return situation.rng.choice(ways) if ways else None


game = Game.new(seed=3, policies=Policies(calm=earthbound))
for _ in range(100):
    for event in game.step(Action.WAIT):
        if isinstance(event, GhoulieMoved):
            assert len(game.labyrinth.path(event.origin, event.cell)) == 2

from libjaeger import Escaped, GoldTaken, Refused, Walked

WORDS = {"go": Action.FORWARD, "back": Action.BACKWARD, "eat": Action.EAT, "out": Action.LEAVE}


def narrate(game: Game, words) -> None:
    for word in words:
        for event in game.step(WORDS[word]):
            match event:
                case Walked(direction=direction):
                    print(f"You walk {direction.name.lower()}.")
                case GoldTaken(pieces=pieces):
                    print(f"You find {pieces} gold.")
                case Refused(reason=reason):
                    print(f"No: {reason.value}.")
                case Escaped(gold=gold):
                    print(f"You are out, with {gold} gold.")


narrate(Game.new(seed=3), ["eat", "go", "back", "out"])

from libjaeger import TICKS_PER_SECOND, Rules

game = Game.new(seed=3, rules=Rules(realtime=True))


def frame(seconds_played: float, pressed: list[Action]) -> list:
    events = [event for action in pressed if not game.over for event in game.step(action)]
    while not game.over and game.tick < int(seconds_played * TICKS_PER_SECOND):
        events += game.step(Action.WAIT)
    return events


frame(0.5, [Action.TURN_LEFT, Action.DROP_RED])
assert game.tick == 10
